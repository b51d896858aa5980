//go:build window

package desktop

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slipway/app"
)

const (
	desktopProgram = "../../build/bin/slipway-desktop"
	cliProgram     = "../../build/bin/slipway"
	screenFile     = "../../build/bin/Xvfb_screen0"
	patience       = 30 * time.Second
)

func TestMain(m *testing.M) {
	// Without a window manager, a window gets neither the focus nor a request to close.
	manager := exec.Command("openbox")
	if err := manager.Start(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer func() { _ = manager.Process.Kill() }()
	m.Run()
}

// user drives the real window with a real pointer and keyboard, in a home folder of its own.
type user struct {
	*testing.T
	reader      screenReader
	home        string
	exited      chan error
	environment []string
}

func newUser(t *testing.T) *user {
	return &user{T: t, reader: newScreenReader(t), home: t.TempDir()}
}

func (u *user) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), "SLIPWAY_DB=", "SLIPWAY_HOME=", "LANGUAGE=", "LC_ALL=C.UTF-8",
		"XDG_DATA_HOME="+filepath.Join(u.home, "data"), "XDG_CONFIG_HOME="+filepath.Join(u.home, "config"))
	command.Env = append(command.Env, u.environment...)
	return command
}

// background runs a program until the test ends.
func (u *user) background(command *exec.Cmd) {
	u.Helper()
	if err := command.Start(); err != nil {
		u.Fatal(err)
	}
	u.Cleanup(func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	})
}

func (u *user) run(program string, args ...string) string {
	u.Helper()
	output, err := u.command(program, args...).Output()
	if err != nil {
		u.Fatalf("%s %v: %v", program, args, err)
	}
	return strings.TrimSpace(string(output))
}

func (u *user) start(args ...string) {
	u.Helper()
	window := u.command(desktopProgram, args...)
	if err := window.Start(); err != nil {
		u.Fatal(err)
	}
	exited := make(chan error, 1)
	u.exited = exited
	go func() {
		exited <- window.Wait()
		close(exited)
	}()
	u.Cleanup(func() {
		_ = window.Process.Kill()
		u.Log("the window ended:", <-exited)
	})
}

func (u *user) quit() {
	u.Helper()
	u.press("alt+F4")
	select {
	case err := <-u.exited:
		if err != nil {
			u.Fatal(err)
		}
	case <-time.After(patience):
		u.Fatal("the window did not close")
	}
}

func (u *user) waitUntil(what string, holds func() bool) {
	u.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			u.Fatal("gave up waiting for " + what)
		}
	}
}

// see waits for a control to appear and come to rest.
func (u *user) see(name string) (box image.Rectangle) {
	u.Helper()
	u.waitUntil(name, func() bool {
		before := box
		now, found := u.reader.find(name)
		box = now
		return found && now == before
	})
	return box
}

// seeField waits for a field to have the focus.
func (u *user) seeField() {
	u.Helper()
	u.waitUntil("a field to have the focus", func() bool { _, found := u.reader.typed(); return found })
}

// seeTyped waits for the field with the focus to start with a text. A file dialog adds a slash to a folder's path.
func (u *user) seeTyped(text string) {
	u.Helper()
	u.waitUntil(text+" in a field", func() bool { held, _ := u.reader.typed(); return strings.HasPrefix(held, text) })
}

// pixels are those of the whole screen, which Xvfb keeps in a file.
func (u *user) pixels() []byte {
	u.Helper()
	pixels, err := os.ReadFile(screenFile)
	if err != nil {
		u.Fatal(err)
	}
	return pixels
}

func middle(box image.Rectangle) image.Point { return box.Min.Add(box.Max).Div(2) }

func (u *user) pointAt(p image.Point) {
	u.run("xdotool", "mousemove", fmt.Sprint(p.X), fmt.Sprint(p.Y))
}

func (u *user) press(keys ...string) { u.run("xdotool", append([]string{"key"}, keys...)...) }

func (u *user) write(text string) { u.run("xdotool", "type", "--", text) }

func (u *user) click(name string) {
	u.Helper()
	u.pointAt(middle(u.see(name)))
	u.run("xdotool", "click", "1")
}

// scrollDown turns the wheel over a control.
func (u *user) scrollDown(name string, notches int) {
	u.Helper()
	u.pointAt(middle(u.see(name)))
	u.run("xdotool", "click", "--repeat", fmt.Sprint(notches), "--delay", "20", "5")
}

func (u *user) drag(from, to image.Point) {
	const steps = 12
	u.pointAt(from)
	u.run("xdotool", "mousedown", "1")
	for step := 1; step <= steps; step++ {
		u.pointAt(from.Add(to.Sub(from).Mul(step).Div(steps)))
		time.Sleep(40 * time.Millisecond)
	}
	u.run("xdotool", "mouseup", "1")
}

func (u *user) paste(kind, content string) {
	u.Helper()
	u.copy(kind, content)
	u.press("ctrl+v")
}

func (u *user) copy(kind, content string) {
	u.Helper()
	// In the foreground it owns the clipboard until it is ended.
	owner := u.command("xclip", "-quiet", "-selection", "clipboard", "-target", kind)
	owner.Stdin = strings.NewReader(content)
	u.background(owner)
	u.waitUntil("the clipboard", func() bool {
		held, _ := u.command("xclip", "-out", "-selection", "clipboard", "-target", kind).Output()
		return string(held) == content
	})
}

// task reads one task from the file, as another program sees it.
func (u *user) task(number int) (task app.Task) {
	u.Helper()
	if err := json.Unmarshal([]byte(u.run(cliProgram, "show", fmt.Sprint(number), "--json")), &task); err != nil {
		u.Fatal(err)
	}
	return task
}

// runCommand runs the palette's best match.
func (u *user) runCommand(name string) {
	u.Helper()
	u.press("ctrl+k")
	u.seeField()
	u.write(name)
	u.press("Return")
}

func (u *user) waitForFile(path, part string) {
	u.Helper()
	u.waitUntil(path, func() bool {
		content, _ := os.ReadFile(path)
		return strings.Contains(string(content), part)
	})
}

func (u *user) waitForClipboard(kind, part string) {
	u.Helper()
	u.waitUntil(part+" in the clipboard", func() bool {
		held, _ := u.command("xclip", "-out", "-selection", "clipboard", "-target", kind).Output()
		return strings.Contains(string(held), part)
	})
}
