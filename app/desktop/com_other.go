//go:build !windows

package desktop

// startCOM has something to do only on Windows.
func startCOM() error { return nil }
