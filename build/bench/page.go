package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
)

// pageFigures is what frontend/e2e/speed.bench.ts writes. Times are in milliseconds.
type pageFigures struct {
	Views []struct {
		What         string
		Large, Small []float64
	}
	Overviews, Keystrokes []struct {
		What  string
		Times []float64
	}
	Actions []struct {
		What                       string
		Frames, Painted, Committed []float64
	}
	Motions []struct {
		What        string
		LongestTask float64
		Elements    int
	}
}

// measurePage drives Chromium against "slipway serve".
func measurePage(box sandbox) ([]row, error) {
	output := box.path("figures.json")
	browser := exec.Command("npx", "playwright", "test", "--project", "bench")
	browser.Dir, browser.Stdout, browser.Stderr = "frontend", os.Stderr, os.Stderr
	browser.Env = append(os.Environ(), "BENCH_FILE="+box.file(), "BENCH_FIGURES="+output, "BENCH_LARGE="+large, "BENCH_SMALL="+small)
	if err := browser.Run(); err != nil {
		return nil, err
	}
	data, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	var figures pageFigures
	if err := json.Unmarshal(data, &figures); err != nil {
		return nil, err
	}
	return figures.rows(), nil
}

func (f pageFigures) rows() (rows []row) {
	for _, view := range f.Views {
		rows = append(rows,
			within("Open the "+view.What+" view, to its first tasks painted", median(view.Large), 300),
			against("The same, against a board of 100 tasks", median(view.Large), median(view.Small), "ms", 2))
	}
	for _, page := range f.Overviews {
		rows = append(rows, row{what: "Open the " + page.What + " of all 100,000 tasks", measured: fmt.Sprintf("%.0f ms", median(page.Times))})
	}
	for _, keystroke := range f.Keystrokes {
		rows = append(rows, within("A filter keystroke "+keystroke.What+", to its result painted", median(keystroke.Times), 100))
	}
	for _, action := range f.Actions {
		frames := slices.Max(action.Frames)
		rows = append(rows,
			row{action.What + ", to painted", fmt.Sprintf("frame %.0f, %.0f ms", frames, median(action.Painted)), "the next frame", frames <= 1},
			within(action.What+", to committed", median(action.Committed), 50))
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
