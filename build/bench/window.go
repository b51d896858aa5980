package main

import (
	"cmp"
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"

	"slipway/app"
)

const (
	starts   = 5
	settling = 5 * time.Second
	idling   = 10 * time.Second
	// Caches fill and code is compiled during the first actions, which is no leak.
	firstActions, countedActions = 200, 1000
)

// window is a running program that has painted its text.
type window struct {
	process *exec.Cmd
	screen  screen
	start   time.Duration
}

func openWindow(box sandbox, screen screen, program string) (*window, error) {
	w := &window{process: box.command(program), screen: screen}
	began := time.Now()
	if err := w.process.Start(); err != nil {
		return nil, err
	}
	if err := screen.waitForText(true); err != nil {
		return nil, cmp.Or(err, w.close())
	}
	w.start = time.Since(began)
	return w, nil
}

func (w *window) close() error {
	timer := time.AfterFunc(30*time.Second, func() { _ = w.process.Process.Kill() }) // Wait then tells of it.
	defer timer.Stop()
	return cmp.Or(xdotool("key", "alt+F4"), w.process.Wait(), w.screen.waitForText(false))
}

func (w *window) usageAfter(pause time.Duration) (usage, error) {
	time.Sleep(pause)
	return usageOf(strconv.Itoa(w.process.Process.Pid))
}

// usageAtRest first lets the page work off its queue of keys. WebKit then collects its garbage.
func (w *window) usageAtRest() (usage, error) {
	var before usage
	for range 60 {
		now, err := w.usageAfter(time.Second)
		if err != nil || now.cpu-before.cpu < 50*time.Millisecond {
			break
		}
		before = now
	}
	return w.usageAfter(2 * idling)
}

func xdotool(args ...string) error { return exec.Command("xdotool", args...).Run() }

// measureWindow sets the real window against a bare one. Only one is open at a time, as they would share their libraries' memory.
func measureWindow(box sandbox) ([]row, error) {
	screen, err := openScreen()
	if err != nil {
		return nil, err
	}
	defer screen.Close()
	manager := exec.Command("openbox")
	if err := manager.Start(); err != nil {
		return nil, err
	}
	defer func() { _ = manager.Process.Kill() }()
	time.Sleep(time.Second)

	using := func(program string, use func(*window) error) error {
		w, err := openWindow(box, screen, program)
		if err != nil {
			return fmt.Errorf("%s: %w", program, err)
		}
		return cmp.Or(use(w), w.close())
	}
	times := map[string][]float64{}
	for range starts {
		for _, program := range []string{"bare", "slipway-desktop"} {
			if err := using(program, func(w *window) error {
				times[program] = append(times[program], milliseconds(w.start))
				return nil
			}); err != nil {
				return nil, err
			}
		}
	}
	rows := []row{against("Start, to the first cards, against a bare window", median(times["slipway-desktop"]), median(times["bare"]), "ms", 1.5)}

	var bare usage
	if err := using("bare", func(w *window) (err error) {
		bare, err = w.usageAfter(settling)
		return err
	}); err != nil {
		return nil, err
	}
	err = using("slipway-desktop", func(w *window) error {
		rested, err := w.rest(box, bare)
		if err != nil {
			return err
		}
		growth, err := w.work(box)
		rows = append(append(rows, rested...), growth)
		return err
	})
	return rows, err
}

func (w *window) rest(box sandbox, bare usage) ([]row, error) {
	if err := waitFor("the day's backup", func() (bool, error) {
		made, err := filepath.Glob(box.path("home/backups/*/*-daily.db"))
		return len(made) > 0, err
	}); err != nil {
		return nil, err
	}
	settled, err := w.usageAfter(settling)
	if err != nil {
		return nil, err
	}
	idle, err := w.usageAfter(idling)
	share := 100 * (idle.cpu - settled.cpu).Seconds() / idling.Seconds()
	return []row{
		against("Memory of all its processes (PSS), against a bare window", settled.megabytes, bare.megabytes, "MB", 1.4),
		{"CPU when idle", fmt.Sprintf("%.1f%% of a core", share), "under 1%", share < 1},
	}, err
}

func (w *window) work(box sandbox) (row, error) {
	// The click focuses a card. Its panel is closed again, as the history there would grow with every tick.
	middle := cardArea.Min.Add(cardArea.Max).Div(2)
	if err := xdotool("mousemove", strconv.Itoa(middle.X), strconv.Itoa(middle.Y), "click", "1", "sleep", "1", "key", "Escape"); err != nil {
		return row{}, err
	}
	var megabytes [2]float64
	for i, count := range []int{firstActions, countedActions} {
		if err := act(box, count); err != nil {
			return row{}, err
		}
		after, err := w.usageAtRest()
		if err != nil {
			return row{}, err
		}
		megabytes[i] = after.megabytes
	}
	growth := 100 * (megabytes[1]/megabytes[0] - 1)
	return row{"Growth of that memory over 1,000 actions", fmt.Sprintf("%+.1f%% (%.0f to %.0f MB)", growth, megabytes[0], megabytes[1]), "none: under 5%", growth < 5}, nil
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
		// A quick user's pace. A held key is quicker, and docs/performance.md says what happens then.
		keys := []string{"key", "--delay", "150", "--repeat", "5", "alt+Down", "alt+Down", "alt+Down", "alt+Up", "alt+Up", "alt+Up", "d", "d"}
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
