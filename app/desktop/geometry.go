package desktop

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	goruntime "runtime"

	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/runtime"
)

// geometry belongs to the device, so it is kept apart from the data file.
// If it can't be read or written, the window just opens at its usual size.
type geometry struct {
	Width     int  `json:"width"`
	Height    int  `json:"height"`
	Maximized bool `json:"maximized"`
}

var (
	usual    = geometry{Width: 1280, Height: 800}
	smallest = geometry{Width: 860, Height: 540}
)

func geometryPath() (string, error) {
	folder, err := os.UserConfigDir()
	return filepath.Join(folder, "slipway", "window.json"), err
}

func loadGeometry() geometry {
	var saved geometry
	path, _ := geometryPath()
	data, _ := os.ReadFile(path)
	if json.Unmarshal(data, &saved) != nil || saved.Width < smallest.Width || saved.Height < smallest.Height {
		return usual
	}
	return saved
}

func saveGeometry(ctx context.Context) {
	current := loadGeometry()
	current.Maximized = runtime.WindowIsMaximised(ctx)
	if runtime.WindowIsNormal(ctx) {
		current.Width, current.Height = runtime.WindowGetSize(ctx)
	}
	path, err := geometryPath()
	if err != nil || os.MkdirAll(filepath.Dir(path), 0o700) != nil {
		return
	}
	data, _ := json.Marshal(current)
	_ = os.WriteFile(path, data, 0o600)
}

func (g geometry) startState() options.WindowStartState {
	if g.Maximized {
		return options.Maximised
	}
	return options.Normal
}

// settle corrects the size of a window that has just opened.
func (g geometry) settle(ctx context.Context) {
	// On macOS, Wails reports and sets the size of the frame, but opens a window with that size as its content's.
	if goruntime.GOOS == "darwin" && !g.Maximized {
		runtime.WindowSetSize(ctx, g.Width, g.Height)
	}
	g.fitScreen(ctx)
}

// fitScreen maximises a window that was last on a larger screen, where its title bar would be out of reach.
func (g geometry) fitScreen(ctx context.Context) {
	screens, _ := runtime.ScreenGetAll(ctx) // With none known, it stays as it is.
	for _, screen := range screens {
		if screen.IsCurrent && (g.Width > screen.Size.Width || g.Height > screen.Size.Height) {
			runtime.WindowMaximise(ctx)
		}
	}
}
