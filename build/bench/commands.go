package main

import (
	"fmt"
	"os"
	"strings"
	"time"
)

// measureCommands times whole commands, from their start to their exit.
func measureCommands(box sandbox) ([]row, error) {
	document := box.path("plan.md")
	if err := os.WriteFile(document, []byte(plan(largeSize)), 0o600); err != nil {
		return nil, err
	}
	type timed struct {
		what string
		goal float64
		args []string
	}
	// The commands of a group take turns, so that each undo has an import to take back.
	groups := []struct {
		runs     int
		commands []timed
	}{
		{11, []timed{
			{"`slipway add`", 30, []string{"add", "Mulch", "--board", large}},
			{"`list` with a keyword", 100, []string{"list", "512", "--board", large}},
			{"`list` with a keyword, over all boards", 200, []string{"list", "512"}},
			{"`list` of the board", 250, []string{"list", "--board", large}},
		}},
		{3, []timed{
			{"Import 10,000 tasks", 1500, []string{"import", document, "--board", "Imported"}},
			{"Undo that import", 1500, []string{"undo"}},
		}},
	}
	var rows []row
	for _, group := range groups {
		samples := make([][]float64, len(group.commands))
		for range group.runs {
			for i, command := range group.commands {
				took, err := timeCommand(box, command.args)
				if err != nil {
					return nil, err
				}
				samples[i] = append(samples[i], took)
			}
		}
		for i, command := range group.commands {
			rows = append(rows, within(command.what, median(samples[i]), command.goal))
		}
	}
	return rows, nil
}

func timeCommand(box sandbox, args []string) (float64, error) {
	command := box.command("slipway", args...)
	command.Stderr = os.Stderr
	began := time.Now()
	if err := command.Run(); err != nil {
		return 0, fmt.Errorf("slipway %s: %w", strings.Join(args, " "), err)
	}
	return milliseconds(time.Since(began)), nil
}
