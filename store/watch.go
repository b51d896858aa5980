package store

import (
	"fmt"
	"os"
	"sync"
	"time"
)

const (
	pollInterval = 250 * time.Millisecond
	// A checkpoint follows a pause in writing, or comes at intervals if there is none.
	checkpointAfterPause = 400 * time.Millisecond
	checkpointAtLeast    = 4 * time.Second
	checkpointExitTries  = 40
	checkpointExitPause  = 25 * time.Millisecond
)

// Status is what a watcher is told.
type Status struct {
	// Revision rises whenever the data changes, in this program or another.
	Revision int `json:"revision"`
	// Saved is true while the .db file alone holds every change.
	Saved bool `json:"saved"`
}

// watcher notices other programs' writes, keeps the .db file current, and tells listeners of both.
type watcher struct {
	stop func()

	// These are guarded by Store.writing.
	dataVersion    int
	lastWrite      time.Time
	lastCheckpoint time.Time

	mu        sync.Mutex
	status    Status
	listeners map[chan Status]struct{}
}

// Watch sends the current status, and then each new one, until cancel is called.
// A slow reader misses all but the latest.
func (s *Store) Watch() (updates <-chan Status, cancel func()) {
	w := &s.watcher
	listener := make(chan Status, 1)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.listeners[listener] = struct{}{}
	listener <- w.status
	return listener, sync.OnceFunc(func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		delete(w.listeners, listener)
		close(listener)
	})
}

func (w *watcher) update(change func(*Status)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	before := w.status
	if change(&w.status); w.status == before {
		return
	}
	for listener := range w.listeners {
		select {
		case <-listener:
		default:
		}
		listener <- w.status
	}
}

func (w *watcher) announce() {
	w.update(func(status *Status) { *status = Status{Revision: status.Revision + 1} })
}

func (w *watcher) noteWrite() { w.lastWrite = time.Now() }

func (s *Store) startWatching() error {
	w := &s.watcher
	if err := s.writer.QueryRow(`PRAGMA data_version`).Scan(&w.dataVersion); err != nil {
		return err
	}
	w.listeners = map[chan Status]struct{}{}
	w.status.Saved = s.walIsEmpty()
	w.lastCheckpoint = time.Now()

	quit := make(chan struct{})
	var polling sync.WaitGroup
	polling.Go(func() {
		ticker := time.NewTicker(pollInterval)
		defer ticker.Stop()
		for {
			select {
			case <-quit:
				return
			case <-ticker.C:
				s.poll()
			}
		}
	})
	w.stop = sync.OnceFunc(func() {
		close(quit)
		polling.Wait()
	})
	return nil
}

// poll has no one to report to. What fails is tried again, and until then the file is not Saved.
func (s *Store) poll() {
	s.writing.Lock()
	defer s.writing.Unlock()
	w := &s.watcher

	// On the writer's connection, data_version changes only for other programs' commits.
	var version int
	if err := s.writer.QueryRow(`PRAGMA data_version`).Scan(&version); err == nil && version != w.dataVersion {
		w.dataVersion = version
		s.memo.forget() // A program other than Slipway leaves the revision as it was.
		w.announce()
	}
	saved := s.walIsEmpty()
	if !saved && (time.Since(w.lastWrite) >= checkpointAfterPause || time.Since(w.lastCheckpoint) >= checkpointAtLeast) {
		saved, _ = s.checkpoint()
	}
	if saved {
		w.lastCheckpoint = time.Now()
	}
	w.update(func(status *Status) { status.Saved = saved })
}

func (s *Store) walIsEmpty() bool {
	info, err := os.Stat(s.path + "-wal")
	return err != nil || info.Size() == 0
}

// checkpoint moves the WAL into the .db file without waiting for readers, and reports whether it
// finished. A blocked checkpoint is no error; only its result row tells.
func (s *Store) checkpoint() (finished bool, err error) {
	if _, err := s.writer.Exec(`PRAGMA busy_timeout = 0`); err != nil {
		return false, err
	}
	var blocked bool
	var frames, moved int
	err = s.writer.QueryRow(`PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&blocked, &frames, &moved)
	if _, resetErr := s.writer.Exec(fmt.Sprint(`PRAGMA busy_timeout = `, busyTimeoutMillis)); resetErr != nil {
		return false, resetErr
	}
	return err == nil && !blocked, err
}

// checkpointBeforeExit gives way in the end: whichever program is in the way will checkpoint itself.
func (s *Store) checkpointBeforeExit() error {
	if s.watcher.lastWrite.IsZero() {
		return nil
	}
	for range checkpointExitTries {
		if finished, err := s.checkpoint(); finished || err != nil {
			return err
		}
		time.Sleep(checkpointExitPause)
	}
	return nil
}
