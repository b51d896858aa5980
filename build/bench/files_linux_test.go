package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"slipway/app"
)

// BenchmarkFiles compares a board of 10,000 tasks that has no files with one that has 500 MB of them. It needs "make cli".
func BenchmarkFiles(b *testing.B) {
	const fileSize = 25 << 20
	b.Chdir(filepath.Join("..", ".."))
	for _, count := range []int{0, 20} {
		b.Run(fmt.Sprint(count*fileSize>>20, "MB"), func(b *testing.B) {
			box := sandbox{folder: b.TempDir(), checkout: filepath.Join("..", "..")}
			box.run(b, strings.NewReader(plan(largeSize)), "import", "-", "--board", large)
			for n := range count {
				box.run(b, io.LimitReader(rand.NewChaCha8([32]byte{byte(n)}), fileSize), "attach", fmt.Sprint(n+1), "-", "--name", "noise")
			}
			// The commands come first, as Linux counts this program's memory towards a child's peak.
			export := box.path("export.json")
			for _, args := range [][]string{{"show", "1"}, {"check"}, {"backup", box.path("copy.db")}, {"export", "-o", export}, {"restore", export}} {
				b.Run(args[0], func(b *testing.B) {
					var peak float64
					for b.Loop() {
						peak = max(peak, box.run(b, nil, args...))
					}
					b.ReportMetric(peak, "peak-MB")
				})
			}
			benchmarkEditing(b, box)
		})
	}
}

// run returns the most memory that a command held, in MB.
func (s sandbox) run(b *testing.B, stdin io.Reader, args ...string) float64 {
	command := s.command("slipway", args...)
	command.Stdin, command.Stderr = stdin, os.Stderr
	if err := command.Run(); err != nil {
		b.Fatal(args, err)
	}
	return float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
}

func benchmarkEditing(b *testing.B, box sandbox) {
	b.Setenv("SLIPWAY_HOME", box.path("home"))
	edits := 0
	edit := func(b *testing.B, session *app.Session) {
		edits++
		if _, err := session.Service.EditTask(app.EditTaskRequest{Number: 1, Fields: app.TaskFields{Title: new(fmt.Sprint("Edit ", edits))}}); err != nil {
			b.Fatal(err)
		}
	}
	// It opens the file as the window does, so the first edit waits for the start-up check.
	openAndEdit := func(b *testing.B) *app.Session {
		session, err := app.Open(app.Config{Path: box.file(), Origin: app.OriginWindow, Verify: true, Meanwhile: true})
		if err != nil {
			b.Fatal(err)
		}
		edit(b, session)
		return session
	}
	b.Run("first-edit", func(b *testing.B) {
		for b.Loop() {
			openAndEdit(b).Close()
		}
	})
	session := openAndEdit(b)
	defer session.Close()
	b.Run("100-edits", func(b *testing.B) {
		for b.Loop() {
			for range 100 {
				edit(b, session)
			}
		}
	})
}
