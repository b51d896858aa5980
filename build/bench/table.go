package main

import (
	"fmt"
	"slices"
	"time"
)

// noSlower is the goal for what the last release did quickly enough. The tenth allows for the noise between two equal programs.
const noSlower = 1.1

// row is one line of the table. One that is there only for scale has no goal.
type row struct {
	what, measured, goal string
	met                  bool
}

// A timer does something once, and returns how many milliseconds that took.
type timer func() (float64, error)

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func median(samples []float64) float64 { return slices.Sorted(slices.Values(samples))[len(samples)/2] }

// inTurns returns each timer's median. They take turns, so that a slow spell of the machine falls on all alike.
func inTurns(runs int, timers ...timer) ([]float64, error) {
	samples := make([][]float64, len(timers))
	for range runs {
		for i, run := range timers {
			took, err := run()
			if err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], took)
		}
	}
	medians := make([]float64, len(timers))
	for i, own := range samples {
		medians[i] = median(own)
	}
	return medians, nil
}

// against holds a figure against a multiple of another.
func against(what string, figure, floor float64, unit string, times float64) row {
	measured := fmt.Sprintf("%.2f times (%.0f and %.0f %s)", figure/floor, figure, floor, unit)
	return row{what, measured, fmt.Sprintf("%g times", times), figure <= times*floor}
}

// compare times two things in turns, and holds the first against a multiple of the second.
func compare(what string, times float64, runs int, figure, floor timer) (row, error) {
	medians, err := inTurns(runs, figure, floor)
	if err != nil {
		return row{}, err
	}
	return against(what, medians[0], medians[1], "ms", times), nil
}

// printTable writes Markdown, as docs/performance.md holds it.
func printTable(rows []row) {
	fmt.Print("\n| On a board of 10,000 tasks | Measured | Goal | |\n|---|---|---|---|\n")
	for _, r := range rows {
		verdict := "MISS"
		if r.goal == "" {
			verdict = ""
		} else if r.met {
			verdict = "met"
		}
		fmt.Printf("| %s | %s | %s | %s |\n", r.what, r.measured, r.goal, verdict)
	}
}
