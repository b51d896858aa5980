// Bench measures the built programs on a file of 100,000 tasks, and prints each figure beside its goal.
// "make bench" runs it; docs/performance.md describes the method.
package main

import (
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"
)

const (
	programs = "build/bin"
	seeded   = programs + "/seeded.db"
)

var parts = []struct {
	name    string
	measure func(sandbox) ([]row, error)
}{{"page", measurePage}, {"window", measureWindow}, {"commands", measureCommands}}

func main() {
	log.SetFlags(log.Ltime)
	only := flag.String("only", "page,window,commands", "the `PARTS` to measure")
	reuse := flag.Bool("reuse", false, "keep the file that the last run seeded")
	flag.Parse()
	if err := run(strings.Split(*only, ","), *reuse); err != nil {
		log.Fatal(err)
	}
}

func run(only []string, reuse bool) error {
	if !reuse {
		log.Print("seeding")
		if err := seed(seeded); err != nil {
			return err
		}
	}
	var rows []row
	for _, part := range parts {
		if !slices.Contains(only, part.name) {
			continue
		}
		log.Print("measuring the ", part.name)
		measured, err := inSandbox(part.measure)
		if err != nil {
			return fmt.Errorf("%s: %w", part.name, err)
		}
		rows = append(rows, measured...)
	}
	printTable(rows)
	return nil
}
