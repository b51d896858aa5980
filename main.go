// Slipway-desktop is the window.
package main

import (
	_ "embed"
	"flag"
	"fmt"
	"os"

	"slipway/app/desktop"
)

//go:embed build/appicon.png
var icon []byte

func main() {
	path := flag.String("db", "", "the data `FILE` (default: $SLIPWAY_DB, or the one in your data folder)")
	flag.Parse()
	if err := desktop.Run(*path, icon); err != nil {
		fmt.Fprintln(os.Stderr, "slipway-desktop:", err)
		os.Exit(1)
	}
}
