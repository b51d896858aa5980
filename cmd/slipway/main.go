// Slipway is the command line. It works on the same file as the window, also while that is open.
package main

import (
	"context"
	"os"

	"slipway/app/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
