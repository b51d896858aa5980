// Package scratch gives out temporary folders for copies of the user's data, and clears those that a killed program left.
package scratch

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
	"time"

	"slipway/internal/lazy"
)

var (
	ownName = lazy.MustCompile(`^slipway-scratch-(\d+)-\d+$`)
	// The first release did not say whose these were, so only their age tells that they are abandoned.
	earlierName = lazy.MustCompile(`^slipway-(restore|upload|download)-\d+$`)
)

const abandonedAfter = 24 * time.Hour

// Folder makes a private folder, which the caller removes.
func Folder() (string, error) {
	return os.MkdirTemp("", fmt.Sprintf("slipway-scratch-%d-", os.Getpid()))
}

// Sweep removes the folders of programs that have ended, as far as it can.
func Sweep() {
	entries, _ := os.ReadDir(os.TempDir())
	for _, entry := range entries {
		if isAbandoned(entry) {
			_ = os.RemoveAll(filepath.Join(os.TempDir(), entry.Name())) // It may be another user's.
		}
	}
}

func isAbandoned(entry os.DirEntry) bool {
	if parts := ownName.FindStringSubmatch(entry.Name()); parts != nil {
		pid, err := strconv.Atoi(parts[1])
		return err == nil && hasEnded(pid)
	}
	if !earlierName.MatchString(entry.Name()) {
		return false
	}
	info, err := entry.Info()
	return err == nil && time.Since(info.ModTime()) > abandonedAfter
}

func hasEnded(pid int) bool {
	process, err := os.FindProcess(pid)
	if err != nil {
		return !errors.Is(err, os.ErrPermission) // Only Windows fails to find one.
	}
	defer func() { _ = process.Release() }()
	return runtime.GOOS != "windows" && errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
