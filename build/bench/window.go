package main

import (
	"cmp"
	"fmt"
	"image"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// onDesktop gives a part a screen with a window manager.
func onDesktop(measure func(screen screen, current, released sandbox) ([]row, error)) func(current, released sandbox) ([]row, error) {
	return func(current, released sandbox) ([]row, error) {
		screen, err := openScreen()
		if err != nil {
			return nil, err
		}
		defer screen.Close()
		manager := exec.Command("openbox")
		if err := manager.Start(); err != nil {
			return nil, err
		}
		defer func() { _, _ = manager.Process.Kill(), manager.Wait() }() // It ends with an error, being killed.
		time.Sleep(time.Second)
		if err := cmp.Or(current.backUp(), released.backUp()); err != nil {
			return nil, err
		}
		return measure(screen, current, released)
	}
}

// window is a running program that has painted its text.
type window struct {
	process *exec.Cmd
	screen  screen
	id      string
	start   time.Duration
}

// withWindow opens a program's window for as long as it is used.
func withWindow(screen screen, process *exec.Cmd, use func(*window) error) error {
	w, began := &window{process: process, screen: screen}, time.Now()
	if err := process.Start(); err != nil {
		return err
	}
	err := screen.waitForText(true)
	if w.start = time.Since(began); err == nil {
		w.id, err = activeWindow()
	}
	if err == nil {
		err = use(w)
	}
	if err := cmp.Or(err, w.close()); err != nil {
		return fmt.Errorf("%s: %w", process, err)
	}
	return nil
}

func (w *window) pid() string { return strconv.Itoa(w.process.Process.Pid) }

// onWindow runs one of xdotool's commands on the window.
func (w *window) onWindow(command string) error { return xdotool(command, "--sync", w.id) }

func activeWindow() (string, error) {
	id, err := exec.Command("xdotool", "getactivewindow").Output()
	return strings.TrimSpace(string(id)), err
}

func (w *window) close() error {
	timer := time.AfterFunc(30*time.Second, func() { _ = w.process.Process.Kill() }) // Wait then tells of it.
	defer timer.Stop()
	return cmp.Or(w.onWindow("windowactivate"), xdotool("key", "alt+F4"), w.process.Wait(), w.screen.waitForText(false))
}

func xdotool(args ...string) error { return exec.Command("xdotool", args...).Run() }

func pointAt(at image.Point) error {
	return xdotool("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y))
}

func measureStart(screen screen, box, _ sandbox) ([]row, error) {
	starting := func(program string) timer {
		return func() (took float64, err error) {
			err = withWindow(screen, box.command(program), func(w *window) error {
				took = milliseconds(w.start)
				return nil
			})
			return took, err
		}
	}
	return one(compare("Start, to the first cards, against a bare window", 1.4, 7, starting("slipway-desktop"), starting("bare")))
}
