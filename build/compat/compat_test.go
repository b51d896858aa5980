// Package compat holds Slipway to its promise that a program written against a release keeps working.
//
// released.txt has a line for each thing that a release offered. At a release, add what is new with
// "go test ./build/compat -release". Never take a line out.
package compat

import (
	"flag"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

var release = flag.Bool("release", false, "add all that is offered today to released.txt")

// surface is a set of lines such as "flag sync --prefer".
type surface map[string]bool

func (s surface) add(words ...string) { s[strings.TrimSpace(strings.Join(words, " "))] = true }

func TestAllThatWasReleasedIsStillOffered(t *testing.T) {
	offered := surface{}
	addGoNames(t, offered)
	program := newProgram(t)
	program.addCommands(offered)
	program.addJSON(offered)
	program.addTools(offered)
	program.addRoutes(offered)

	released, err := os.ReadFile("released.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(released)) {
		if line = strings.TrimSpace(line); !offered[line] {
			t.Errorf("gone or changed: %s", line)
		}
	}
	if *release && !t.Failed() {
		if err := os.WriteFile("released.txt", []byte(strings.Join(slices.Sorted(maps.Keys(offered)), "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
