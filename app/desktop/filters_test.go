package desktop

import (
	"slices"
	"testing"

	"github.com/wailsapp/wails/v2/pkg/runtime"
)

func TestAnOpenDialogReachesEveryFileAndMacOSGetsNoStar(t *testing.T) {
	usual, all := runtime.FileFilter{DisplayName: "Backups", Pattern: "*.db;*.json"}, runtime.FileFilter{DisplayName: "All", Pattern: "*"}
	for system, want := range map[string][]runtime.FileFilter{"linux": {usual, all}, "windows": {usual, all}, "darwin": nil} {
		if got := openFilters(system, usual, "All"); !slices.Equal(got, want) {
			t.Errorf("%s: %v", system, got)
		}
	}
}

func TestASaveDialogKnowsItsExtension(t *testing.T) {
	for name, want := range map[string][]runtime.FileFilter{"Plan v1.2.md": {{DisplayName: "*.md", Pattern: "*.md"}}, "Plan": nil, "Plan.": nil} {
		if got := saveFilters(name); !slices.Equal(got, want) {
			t.Errorf("%s: %v", name, got)
		}
	}
}
