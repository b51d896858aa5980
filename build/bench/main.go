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

// A part measures a few rows, each on fresh copies of the seeded files.
type part struct {
	name    string
	measure func(current, released sandbox) ([]row, error)
}

var parts = []part{
	{"start", onDesktop(measureStart)},
	{"memory", onDesktop(measureMemory)},
	{"growth", onDesktop(measureGrowth)},
	{"open", onDesktop(measureOpening)},
	{"keystroke", onDesktop(measureKeystrokes)},
	{"page-open", inChromium("open")},
	{"page-keystroke", inChromium("keystroke")},
	{"page-actions", inChromium("actions")},
	{"page-scroll", inChromium("scroll")},
	{"page-document", inChromium("document")},
	{"commands", measureCommands},
	{"list", measureList},
	{"import", measureImport},
	{"sync", measureSync},
}

func main() {
	log.SetFlags(log.Ltime)
	var names []string
	for _, part := range parts {
		names = append(names, part.name)
	}
	only := flag.String("only", strings.Join(names, ","), "the `PARTS` to measure")
	reuse := flag.Bool("reuse", false, "keep the file that the last run seeded")
	flag.Parse()
	if err := run(strings.Split(*only, ","), *reuse); err != nil {
		log.Fatal(err)
	}
}

func run(only []string, reuse bool) error {
	var chosen []part
	for _, name := range only {
		i := slices.IndexFunc(parts, func(p part) bool { return p.name == name })
		if i < 0 {
			return fmt.Errorf("there is no part called %q; -help lists them", name)
		}
		chosen = append(chosen, parts[i])
	}
	if !reuse {
		log.Print("seeding")
		if err := seed(seeded); err != nil {
			return err
		}
	}
	var rows []row
	defer func() { printTable(rows) }() // What was measured before a failure is still of use.
	for _, part := range chosen {
		log.Print("measuring ", part.name)
		measured, err := inSandboxes(part.measure)
		if err != nil {
			return fmt.Errorf("%s: %w", part.name, err)
		}
		rows = append(rows, measured...)
	}
	return nil
}
