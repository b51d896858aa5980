package main

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
)

// sandbox is a folder with its own copy of the seeded file, so that no part sees another's changes, or the user's data.
type sandbox string

func inSandbox(measure func(sandbox) ([]row, error)) ([]row, error) {
	folder, err := os.MkdirTemp("", "slipway-bench-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	box := sandbox(folder)
	if err := box.fill(seeded); err != nil {
		return nil, err
	}
	return measure(box)
}

// fill syncs the copy, which the first commit to be timed would otherwise have to flush.
func (s sandbox) fill(from string) error {
	data, err := os.ReadFile(from)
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

func (s sandbox) path(name string) string { return filepath.Join(string(s), name) }

func (s sandbox) file() string { return s.path("slipway.db") }

// command runs one of the built programs.
func (s sandbox) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(filepath.Join(programs, program), args...)
	command.Env = append(os.Environ(), "SLIPWAY_DB="+s.file(), "SLIPWAY_HOME="+s.path("home"), "SLIPWAY_LANG=en",
		"LANGUAGE=", "LC_ALL=C.UTF-8", "XDG_CONFIG_HOME="+s.path("config"), "XDG_DATA_HOME="+s.path("data"))
	return command
}
