package main

import (
	"fmt"
	"slices"
	"time"
)

// row is one line of the table. One that is there only for scale has no goal.
type row struct {
	what, measured, goal string
	met                  bool
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func median(samples []float64) float64 { return slices.Sorted(slices.Values(samples))[len(samples)/2] }

// within holds a time against its goal, both in milliseconds.
func within(what string, took, goal float64) row {
	return row{what, fmt.Sprintf("%.0f ms", took), fmt.Sprintf("%.0f ms", goal), took <= goal}
}

// against holds a figure against a multiple of another.
func against(what string, figure, floor float64, unit string, times float64) row {
	measured := fmt.Sprintf("%.2f times (%.0f and %.0f %s)", figure/floor, figure, floor, unit)
	return row{what, measured, fmt.Sprintf("%g times", times), figure <= times*floor}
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
