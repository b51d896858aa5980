package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"time"
)

// timed times a whole command, from its start to its exit.
func (s sandbox) timed(args ...string) timer {
	return func() (float64, error) { return timeCommand(s.command("slipway", args...)) }
}

func timeCommand(command *exec.Cmd) (float64, error) {
	var complaints strings.Builder
	command.Stderr = &complaints
	began := time.Now()
	if err := command.Run(); err != nil {
		return 0, fmt.Errorf("%s: %w: %s", command, err, &complaints)
	}
	return milliseconds(time.Since(began)), nil
}

func measureCommands(current, released sandbox) (rows []row, err error) {
	if err := cmp.Or(current.backUp(), released.backUp()); err != nil {
		return nil, err
	}
	for _, command := range []struct {
		what string
		args []string
	}{
		{"`slipway --version`", []string{"--version"}},
		{"`slipway add`", []string{"add", "Mulch", "--board", large}},
		{"`list` with a keyword", []string{"list", "512", "--board", large}},
		{"`list` with a keyword, over all boards", []string{"list", "512"}},
	} {
		row, err := compare(command.what+", against the last release", noSlower, 21, current.timed(command.args...), released.timed(command.args...))
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func measureImport(current, released sandbox) ([]row, error) {
	document := current.path("plan.md")
	if err := cmp.Or(current.backUp(), released.backUp(), os.WriteFile(document, []byte(plan(largeSize)), 0o600)); err != nil {
		return nil, err
	}
	importing := []string{"import", document, "--board", "Imported"}
	times, err := inTurns(5, current.timed(importing...), released.timed(importing...), current.timed("undo"), released.timed("undo"))
	if err != nil {
		return nil, err
	}
	return []row{
		against("Import 10,000 tasks, against the last release", times[0], times[1], "ms", noSlower),
		against("Undo that import, against the last release", times[2], times[3], "ms", noSlower),
	}, nil
}

func measureSync(box, _ sandbox) ([]row, error) {
	if err := box.backUp(); err != nil {
		return nil, err
	}
	row, err := compare("A second shuffled sync of 20,000 siblings, against 5,000", 5, 3, secondSync(box, 20_000), secondSync(box, 5_000))
	return one(row, err)
}

// secondSync imports a list as a new board, and syncs it twice, each time in a new order.
func secondSync(box sandbox, siblings int) timer {
	lines, random, boards := make([]string, siblings), rand.New(rand.NewPCG(1, 2)), 0
	for n := range lines {
		lines[n] = fmt.Sprintf("- [ ] Plant seed %d\n", n)
	}
	return func() (took float64, err error) {
		boards++
		document, board := box.path("list.md"), fmt.Sprint("List ", siblings, " ", boards)
		for _, command := range []string{"import", "sync", "sync"} {
			random.Shuffle(siblings, func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
			if err := os.WriteFile(document, []byte(strings.Join(lines, "")), 0o600); err != nil {
				return 0, err
			}
			if took, err = box.timed(command, document, "--board", board)(); err != nil {
				return 0, err
			}
		}
		return took, nil
	}
}

func one(r row, err error) ([]row, error) { return []row{r}, err }
