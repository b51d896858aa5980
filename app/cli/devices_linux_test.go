package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

func TestAFileOnAFullDiskIsRead(t *testing.T) {
	s := newShell(t)
	disk := filepath.Dir(s.db)
	if err := unix.Mount("tmpfs", disk, "tmpfs", 0, "size=2m"); err != nil {
		t.Skip("making a small disk takes the right to mount one:", err)
	}
	defer func() { _ = unix.Unmount(disk, unix.MNT_DETACH) }()
	s.run("add", "Before")
	filler := filepath.Join(disk, "filler")
	s.equal(errors.Is(os.WriteFile(filler, make([]byte, 2<<20), 0o600), unix.ENOSPC), true)
	s.readsButCannotWrite("full", "Before")
	s.equal(os.Remove(filler), nil)
	s.run("add", "After")
	s.equal(s.filesBeside(), []string{s.db})
}

// onTerminal runs a command whose output is a real terminal, and returns what reached that.
func (s shell) onTerminal(args func(terminal string) []string) string {
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	s.equal(err, nil)
	defer screen.Close()
	number, err := unix.IoctlGetInt(int(screen.Fd()), unix.TIOCGPTN)
	s.equal([]error{err, unix.IoctlSetPointerInt(int(screen.Fd()), unix.TIOCSPTLCK, 0)}, []error{nil, nil})
	terminal, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	s.equal(err, nil)
	defer terminal.Close()
	go func() {
		Run(s.Context(), args(terminal.Name()), strings.NewReader(""), terminal, terminal)
		fmt.Fprint(terminal, "\x00")
	}()
	shown, err := bufio.NewReader(screen).ReadString(0)
	s.equal(err, nil)
	return shown
}

func TestEscapeCodesReachAPipeButNoTerminal(t *testing.T) {
	const description = "a\x1b]0;title\a\u009b2Jz"
	s := newShell(t)
	s.run("add", "Sow", "--due", "today", "--description", description)
	for _, command := range []string{
		"export", "export --format markdown", "export --format csv", "export --format ics", "export --format csv -o TERMINAL", "show 1", "show 1 --json",
	} {
		shown := s.onTerminal(func(terminal string) []string {
			return strings.Fields(strings.Replace(command, "TERMINAL", terminal, 1))
		})
		if strings.ContainsAny(shown, "\x1b\a\u009b") || !strings.Contains(shown, "2Jz") {
			t.Errorf("%s: %q", command, shown)
		}
	}
	s.equal(strings.Contains(s.run("export", "--format", "csv"), description), true)
	s.has(decode[object](s, "show", "1"), object{"description": description})
}
