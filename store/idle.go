package store

import (
	"runtime/debug"
	"sync/atomic"
	"time"
)

const idleAfter = 3 * time.Second

// lastUse is the time of the last read or write, or nil if the program has released its memory since.
type lastUse struct{ atomic.Pointer[time.Time] }

func (u *lastUse) note() { u.Store(new(time.Now())) }

// releaseIfIdle gives back the memory that a burst of work took, which Go would keep for minutes and SQLite for good.
// It needs the writing lock.
func (s *Store) releaseIfIdle() {
	at := s.used.Load()
	if at == nil || time.Since(*at) < idleAfter || !s.used.CompareAndSwap(at, nil) {
		return
	}
	s.readers.SetMaxIdleConns(0) // Each takes its cache of pages with it.
	s.readers.SetMaxIdleConns(readConnections)
	go debug.FreeOSMemory()
}
