//go:build twin

package main

import (
	"context"
	"os"

	"slipway/app/cli"
)

// The Windows packages link this program twice, as the window and as the command line. The two files then differ in
// a few bytes, so the installer compresses them to the size of one. Windows has no WebKit to slow the command line.

// role is "desktop" or "command". The linker sets it. They are equally long, so that no address shifts.
var role string

func init() {
	if role == "command" {
		os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
}
