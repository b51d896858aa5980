// Package desktop is the native window, and the only package that knows Wails.
package desktop

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"path/filepath"
	"runtime"

	"github.com/wailsapp/wails/v2"
	"github.com/wailsapp/wails/v2/pkg/menu"
	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/options/assetserver"
	"github.com/wailsapp/wails/v2/pkg/options/linux"
	"github.com/wailsapp/wails/v2/pkg/options/mac"

	"slipway/internal/fault"
	"slipway/store"
)

// Run shows the window until it is closed. If the file can't be opened, the window says why.
func Run(path string, icon []byte) error {
	host := newHost(path)
	size := loadGeometry()
	avoidXIM()
	undoTuning := tuneEngine()
	return wails.Run(&options.App{
		Title:            "Slipway",
		Width:            size.Width,
		Height:           size.Height,
		MinWidth:         smallest.Width,
		MinHeight:        smallest.Height,
		WindowStartState: size.startState(),
		BackgroundColour: options.NewRGB(0xf6, 0xf7, 0xf6),
		AssetServer:      &assetserver.Options{Handler: host.assets()},
		Menu:             standardMenu(),
		Bind:             []any{host.service, host},
		ErrorFormatter:   formatError,
		OnStartup:        host.start,
		OnDomReady: func(ctx context.Context) {
			undoTuning()
			size.settle(ctx)
		},
		OnBeforeClose: host.beforeClose,
		OnShutdown:    host.shutDown,
		DragAndDrop:   &options.DragAndDrop{EnableFileDrop: true},
		// Wails shows it only in a text field or on selected text.
		EnableDefaultContextMenu: true,
		SingleInstanceLock: &options.SingleInstanceLock{
			UniqueId:               instanceID(path),
			OnSecondInstanceLaunch: func(options.SecondInstanceData) { host.raise() },
		},
		// Given Linux options, Wails turns on GPU rendering, which leaves the window blank on some drivers.
		Linux: &linux.Options{Icon: icon, ProgramName: "slipway", WebviewGpuPolicy: linux.WebviewGpuPolicyNever},
		Mac: &mac.Options{
			About: &mac.AboutInfo{Title: "Slipway", Icon: icon},
			// Without it, Tab reaches only text fields.
			Preferences: &mac.Preferences{TabFocusesLinks: mac.Enabled},
		},
	})
}

// standardMenu is for macOS, where copy, paste and quit work only through the menu bar.
func standardMenu() *menu.Menu {
	if runtime.GOOS != "darwin" {
		return nil
	}
	return menu.NewMenuFromItems(menu.AppMenu(), menu.EditMenu(), menu.WindowMenu())
}

// formatError returns JSON as a string, as Wails would show anything else as "[object Object]".
func formatError(err error) any {
	text, _ := json.Marshal(fault.From(err)) // Strings always encode.
	return string(text)
}

// instanceID is the same for every way of naming one file.
func instanceID(path string) string {
	location, _ := store.Locate(path) // Opening the file reports this failure.
	path = location.Path
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	} else if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		path = filepath.Join(folder, filepath.Base(path))
	}
	sum := sha256.Sum256([]byte(path))
	return fmt.Sprintf("slipway-%x", sum[:12])
}
