// Slipway is the command line. It works on the same file as the window, also while that is open.
package main

import (
	"context"
	"os"
	"runtime/debug"

	"slipway/app/cli"
)

func main() {
	debug.SetGCPercent(400) // Most commands end before their garbage matters.
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
