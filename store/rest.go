package store

import (
	"runtime/debug"
	"sync/atomic"
	"time"
)

const restAfter = 3 * time.Second

// lastUse is the time of the last read or write, or nil if the program has rested since.
type lastUse struct{ atomic.Pointer[time.Time] }

func (u *lastUse) note() { u.Store(new(time.Now())) }

// rest gives back the memory that a spell of work took, which Go would keep for minutes and SQLite for good.
// It needs the writing lock.
func (s *Store) rest() {
	at := s.used.Load()
	if at == nil || time.Since(*at) < restAfter || !s.used.CompareAndSwap(at, nil) {
		return
	}
	s.readers.SetMaxIdleConns(0) // Each takes its cache of pages with it.
	s.readers.SetMaxIdleConns(readConnections)
	go debug.FreeOSMemory()
}
