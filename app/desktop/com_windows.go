package desktop

import (
	"runtime"
	"sync"

	"golang.org/x/sys/windows"
)

// startCOM lets any thread use COM, which Wails' notifications do on whichever one a goroutine happens to be.
// While one thread is in the multithreaded apartment, so are all that have chosen none. That has to be a thread of
// its own, as the first notification initialises its thread too, and takes "already initialised" for a failure.
var startCOM = sync.OnceValue(func() error {
	started := make(chan error)
	go func() {
		runtime.LockOSThread()
		started <- windows.CoInitializeEx(0, windows.COINIT_MULTITHREADED)
		select {}
	}()
	return <-started
})
