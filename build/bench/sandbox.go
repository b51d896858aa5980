package main

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
)

const (
	programs = "build/bin"
	seeded   = programs + "/seeded.db"
	// release is a checkout of the last release. It has its own programs, and a file that they seeded.
	release = programs + "/release"
)

// sandbox is a folder with its own copy of a seeded file, so that no part sees another's changes, or the user's data.
type sandbox struct {
	folder string
	// checkout is where its programs were built.
	checkout string
}

func inSandboxes(measure func(current, released sandbox) ([]row, error)) ([]row, error) {
	boxes := []sandbox{{checkout: "."}, {checkout: release}}
	for i := range boxes {
		folder, err := os.MkdirTemp("", "slipway-bench-")
		if err != nil {
			return nil, err
		}
		defer os.RemoveAll(folder)
		boxes[i].folder = folder
		if err := boxes[i].fill(); err != nil {
			return nil, err
		}
	}
	return measure(boxes[0], boxes[1])
}

// fill syncs the copy, which the first commit to be timed would otherwise have to flush.
func (s sandbox) fill() error {
	data, err := os.ReadFile(filepath.Join(s.checkout, seeded))
	if err != nil {
		return err
	}
	file, err := os.Create(s.file())
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return cmp.Or(err, file.Sync(), file.Close())
}

func (s sandbox) path(name string) string { return filepath.Join(s.folder, name) }

func (s sandbox) file() string { return s.path("slipway.db") }

func (s sandbox) program(name string) string { return filepath.Join(s.checkout, programs, name) }

// command runs one of the built programs.
func (s sandbox) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(s.program(program), args...)
	command.Env = append(os.Environ(), "SLIPWAY_DB="+s.file(), "SLIPWAY_HOME="+s.path("home"), "SLIPWAY_LANG=en",
		"LANGUAGE=", "LC_ALL=C.UTF-8", "XDG_CONFIG_HOME="+s.path("config"), "XDG_DATA_HOME="+s.path("data"))
	return command
}

// backUp makes the day's backup, which would otherwise fall on the first figures.
func (s sandbox) backUp() error {
	_, err := s.timed("add", "Mulch", "--board", spare)()
	return err
}
