package words

import (
	"strings"
	"testing"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

func TestEveryListInTheFileIsKnown(t *testing.T) {
	found := map[string]bool{}
	for line := range strings.Lines(allLists()) {
		if name, ok := strings.CutPrefix(strings.TrimSpace(line), "["); ok {
			if found[name] = true; lists[strings.TrimSuffix(name, "]")] == 0 {
				t.Errorf("[%s is no list", name)
			}
		}
	}
	if len(found) != len(lists) || known()[""] != 0 {
		t.Errorf("the file has %d of %d lists, or an empty entry", len(found), len(lists))
	}
}

func TestFoldAgreesWithTheUnicodeTables(t *testing.T) {
	for r := rune('!'); r < 0x1FB00; r++ {
		text := "a" + string(r) + "z"
		want := strings.Join(strings.FieldsFunc(cases.Fold().String(norm.NFKC.String(text)), func(r rune) bool { return r == ' ' }), " ")
		if got := Fold(text); got != want {
			t.Fatalf("%U folds to %q, want %q", r, got, want)
		}
	}
}

func TestSection(t *testing.T) {
	for want, names := range map[Class][]string{
		Context:           {"📌 Key Risks (v2)", "Definitions, Acronyms, and Abbreviations", "Purpose and scope", "Persona 2: Kim", "术语与缩写", "附录A"},
		Context | NonGoal: {"Non-Goals", "Explicitly out of scope", "What we’re not doing", "本期不做"},
		Wrapper:           {"Features & Requirements", "Non-Functional Requirements", "核心功能列表", "Acceptance criteria"},
		0:                 {"Background sync", "Goal tracking", "Requirement 1", "Feature: Search", "Import and export", "风险预警", "聊天背景"},
	} {
		for _, name := range names {
			if got := Section(name) & (Context | NonGoal | Wrapper); got != want {
				t.Errorf("%q is %b, want %b", name, got, want)
			}
		}
	}
}
