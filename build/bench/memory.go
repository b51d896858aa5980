package main

import (
	"fmt"
	"time"

	"slipway/app"
)

const (
	idling = 10 * time.Second
	// Caches fill and code is compiled during the first actions, which is no leak.
	firstActions, countedActions = 200, 1000
)

func (w *window) usageAfter(pause time.Duration) (usage, error) {
	time.Sleep(pause)
	return usageOf(w.pid())
}

// usageAtRest first lets the program finish its work. It then has some time to collect its garbage.
func (w *window) usageAtRest(rest time.Duration) (usage, error) {
	var before usage
	for range 60 {
		now, err := w.usageAfter(time.Second)
		if err != nil || now.cpu-before.cpu < 50*time.Millisecond {
			break
		}
		before = now
	}
	return w.usageAfter(rest)
}

// measureMemory opens one window at a time, as two would share their libraries' memory.
func measureMemory(screen screen, box, _ sandbox) ([]row, error) {
	var bare, settled, idle usage
	if err := withWindow(screen, box.command("bare"), func(w *window) (err error) {
		bare, err = w.usageAtRest(idling)
		return err
	}); err != nil {
		return nil, err
	}
	err := withWindow(screen, box.command("slipway-desktop"), func(w *window) (err error) {
		if settled, err = w.usageAtRest(idling); err == nil {
			idle, err = w.usageAfter(idling)
		}
		return err
	})
	share := 100 * (idle.cpu - settled.cpu).Seconds() / idling.Seconds()
	return []row{
		against("Memory of all its processes (PSS), against a bare window", settled.megabytes, bare.megabytes, "MB", 1.35),
		{"CPU when idle", fmt.Sprintf("%.1f%% of a core", share), "under 1%", share < 1},
	}, err
}

func measureGrowth(screen screen, box, _ sandbox) ([]row, error) {
	var after [2]usage
	err := withWindow(screen, box.command("slipway-desktop"), func(w *window) (err error) {
		// The click focuses a card. Its panel is closed again, as the history there would grow with every tick.
		if err := pointAt(cardArea.Min.Add(cardArea.Max).Div(2)); err != nil {
			return err
		}
		if err := xdotool("click", "1", "sleep", "1", "key", "Escape"); err != nil {
			return err
		}
		for i, count := range []int{firstActions, countedActions} {
			if err := act(box, count); err != nil {
				return err
			}
			if after[i], err = w.usageAtRest(2 * idling); err != nil {
				return err
			}
		}
		return nil
	})
	return one(against("That memory after 1,000 more actions by a held key, against before", after[1].megabytes, after[0].megabytes, "MB", 1.05), err)
}

// act moves, ticks and reopens the focused card until the file has had that many actions.
func act(box sandbox, count int) error {
	session, err := app.Open(app.Config{Path: box.file(), Origin: app.OriginCLI})
	if err != nil {
		return err
	}
	defer session.Close()
	// Steps are numbered in turn, so one of our own tells how many the window has made.
	mark := func() (int, error) {
		outcome, err := session.Service.CreateTask(app.CreateTaskRequest{Board: small, Fields: app.TaskFields{Title: new("Mark")}})
		return outcome.Step.ID, err
	}
	last, err := mark()
	for err == nil && count > 0 {
		// A held key repeats 25 times a second.
		keys := []string{"key", "--delay", "40", "--repeat", "5", "alt+Down", "alt+Down", "alt+Down", "alt+Up", "alt+Up", "alt+Up", "d", "d"}
		if err := xdotool(keys...); err != nil {
			return err
		}
		before := last
		if last, err = mark(); err == nil && last == before+1 {
			return fmt.Errorf("the keys changed nothing, with %d actions to go", count)
		}
		count -= last - before - 1
	}
	return err
}
