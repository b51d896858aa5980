// Bare is a Wails and React window with nothing in it but text: the floor for Slipway's start-up time and memory.
// "make bench" builds it, and its page beside it.
package main

import (
	"log"
	"os"

	"github.com/wailsapp/wails/v2"
	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/options/assetserver"
)

func main() {
	err := wails.Run(&options.App{
		Title: "Bare", Width: 1280, Height: 800, BackgroundColour: options.NewRGB(0xff, 0xff, 0xff),
		AssetServer: &assetserver.Options{Assets: os.DirFS(os.Args[0] + "-page")},
	})
	if err != nil {
		log.Fatal(err)
	}
}
