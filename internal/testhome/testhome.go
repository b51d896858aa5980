// Package testhome keeps tests' backups and settings out of the real user's folder.
package testhome

import (
	"os"
	"testing"
)

// Run is a TestMain.
func Run(m *testing.M) {
	home, err := os.MkdirTemp("", "slipway-test-")
	if err != nil || os.Setenv("SLIPWAY_HOME", home) != nil {
		panic(err)
	}
	defer os.RemoveAll(home)
	m.Run()
}
