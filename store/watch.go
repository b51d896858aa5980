package store

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"slipway/internal/fault"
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
	// Generation rises when all of the data may be other than it was: after a restore, or in another file.
	Generation int `json:"generation"`
	// Problem says why the file can't be used, or is nil.
	Problem *fault.Error `json:"problem"`
}

// watcher notices other programs' writes, keeps the .db file current, and tells listeners of both.
type watcher struct {
	stop func()

	// These are guarded by Store.writing.
	known          identity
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
	w.update(func(status *Status) { status.Revision, status.Saved = status.Revision+1, false })
}

// Announce tells watchers of a change outside the file, such as a new backup.
func (s *Store) Announce() { s.watcher.update(func(status *Status) { status.Revision++ }) }

// reset tells of another file, or of none for some reason.
func (w *watcher) reset(problem error) {
	w.lastWrite, w.lastCheckpoint = time.Time{}, time.Now()
	w.update(func(status *Status) {
		if problem == nil {
			*status = Status{Revision: status.Revision + 1, Generation: status.Generation + 1, Saved: true}
		} else if !errors.Is(problem, errClosed) {
			status.Problem, status.Saved = fault.From(problem), false
		}
	})
}

func (s *Store) noteWrite() {
	s.used.note()
	s.watcher.lastWrite = time.Now()
	s.watcher.known.wal, _ = os.Stat(s.walPath())
}

func (s *Store) startWatching() {
	w := &s.watcher
	w.listeners = map[chan Status]struct{}{}
	w.status.Revision, w.status.Saved = 0, s.problem == nil && s.walIsEmpty()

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
}

// poll has no one to report to. What fails is tried again, and until then the file is not Saved.
func (s *Store) poll() {
	s.writing.Lock()
	defer s.writing.Unlock()
	w := &s.watcher
	if s.guard() != nil {
		return
	} else if s.unwritable != nil {
		s.pollUnwritable()
		return
	}
	_ = s.noticeOthers()
	saved := s.walIsEmpty()
	if !saved && (time.Since(w.lastWrite) >= checkpointAfterPause || time.Since(w.lastCheckpoint) >= checkpointAtLeast) {
		saved, _ = s.checkpoint()
		_ = s.checkIdentity() // It notes the file as it now is. Anything else, the next poll finds again.
	}
	if saved {
		w.lastCheckpoint, w.known.wal = time.Now(), nil
	}
	w.update(func(status *Status) { status.Saved = saved })
	s.releaseIfIdle()
}

// guard returns why the file must not be written to, and has then let go of it. It needs the writing lock.
func (s *Store) guard() error {
	if s.problem != nil || s.unwritable != nil {
		return s.problem
	}
	replaced, damage := s.checkIdentity(), s.damage.Load()
	if replaced == nil && damage == nil {
		return nil
	}
	s.reading.Lock()
	defer s.reading.Unlock()
	if replaced != nil {
		s.abandon(replaced)
	} else {
		_ = s.detach(*damage) // The damage is the failure to tell.
	}
	return s.problem
}

func (s *Store) noticeOthers() error {
	generation := s.watcher.known.generation
	if changed, err := s.catchUp(); !changed {
		return err
	}
	s.cache.forget() // A program other than Slipway leaves the revision as it was.
	s.watcher.update(func(status *Status) {
		if status.Revision++; generation != s.watcher.known.generation {
			status.Generation++
		}
	})
	return nil
}

func (s *Store) walIsEmpty() bool {
	info, err := os.Stat(s.walPath())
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
	if _, resetErr := s.writer.Exec(fmt.Sprint(`PRAGMA shrink_memory; PRAGMA busy_timeout = `, busyTimeoutMillis)); resetErr != nil {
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
