// Bare is a Wails window with nothing in it but text: the floor for Slipway's start-up time and memory.
package main

import (
	"fmt"
	"log"
	"net/http"
	"strings"

	"github.com/wailsapp/wails/v2"
	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/options/assetserver"
)

func main() {
	page := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		fmt.Fprint(w, "<!doctype html><html><head></head><body>", strings.Repeat("A bare window. ", 500), "</body></html>")
	})
	err := wails.Run(&options.App{
		Title: "Bare", Width: 1280, Height: 800, BackgroundColour: options.NewRGB(0xff, 0xff, 0xff),
		AssetServer: &assetserver.Options{Handler: page},
	})
	if err != nil {
		log.Fatal(err)
	}
}
