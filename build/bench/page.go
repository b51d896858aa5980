package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// pageFigures is what frontend/e2e/speed.bench.ts writes. Times are in milliseconds.
type pageFigures struct {
	Views, Overviews, Keystrokes, Commits []pair
	Paints, Documents                     []struct {
		What          string
		Frames, Times []float64
	}
	Motions []struct {
		What        string
		LongestTask float64
		Elements    int
	}
}

// pair has the times of something, and of what it is held against.
type pair struct {
	What         string
	Times, Floor []float64
}

// inChromium runs one of the page's benchmarks against "slipway serve".
func inChromium(name string) func(current, released sandbox) ([]row, error) {
	return func(current, released sandbox) ([]row, error) {
		output := current.path("figures.json")
		releasedProgram, err := filepath.Abs(released.program("slipway"))
		browser := exec.Command("npx", "playwright", "test", "--project", "bench", "--grep", "@"+name)
		browser.Dir, browser.Stdout, browser.Stderr = "frontend", os.Stderr, os.Stderr
		browser.Env = append(os.Environ(), "BENCH_FILE="+current.file(), "BENCH_FIGURES="+output, "BENCH_LARGE="+large, "BENCH_SMALL="+small,
			"BENCH_RELEASED_FILE="+released.file(), "BENCH_RELEASED_PROGRAM="+releasedProgram)
		if err := cmp.Or(err, browser.Run()); err != nil {
			return nil, err
		}
		data, err := os.ReadFile(output)
		if err != nil {
			return nil, err
		}
		var figures pageFigures
		err = json.Unmarshal(data, &figures)
		return figures.rows(), err
	}
}

func (f pageFigures) rows() (rows []row) {
	add := func(pairs []pair, wording string, times float64) {
		for _, p := range pairs {
			rows = append(rows, against(fmt.Sprintf(wording, p.What), median(p.Times), median(p.Floor), "ms", times))
		}
	}
	add(f.Views, "In Chromium, open the %s view, against 100 tasks", 1.3)
	add(f.Overviews, "In Chromium, open the %s of all boards, against one board", 2)
	add(f.Keystrokes, "In Chromium, a filter keystroke %s, against the last release", 0.5)
	add(f.Commits, "%s, to committed, against the last release", noSlower)
	for _, paint := range f.Paints {
		frames := slices.Max(paint.Frames)
		rows = append(rows, row{paint.What + ", to painted", fmt.Sprintf("frame %.0f, %.0f ms", frames, median(paint.Times)), "the next frame", frames <= 1})
	}
	for _, document := range f.Documents {
		took := median(document.Times)
		rows = append(rows, row{document.What, fmt.Sprintf("%.0f ms", took), "300 ms", took <= 300})
	}
	for _, motion := range f.Motions {
		longest := "no task over 50 ms"
		if motion.LongestTask > 0 {
			longest = fmt.Sprintf("a task of %.0f ms", motion.LongestTask)
		}
		rows = append(rows, row{
			motion.What, fmt.Sprintf("%s; %d elements", longest, motion.Elements),
			"none over 50 ms; under 3000", motion.LongestTask <= 50 && motion.Elements < 3000,
		})
	}
	return rows
}
