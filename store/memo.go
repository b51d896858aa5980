package store

import "sync"

// memo keeps the bulk reads of one revision of the file, so that a change of filter or sort doesn't repeat them.
type memo struct {
	mu       sync.Mutex
	revision int64
	results  map[string]func() (any, error)
}

// remembered returns what load does, which the caller must not change. A transaction that writes always loads.
func remembered[T any](tx *Tx, key string, load func() (T, error)) (result T, err error) {
	if tx.memo == nil {
		return load()
	}
	revision, err := queryValue[int64](tx, `SELECT token FROM revision`)
	if err != nil {
		return result, err
	}
	value, err := tx.memo.entry(revision, key, func() (any, error) { return load() })()
	if err != nil {
		tx.memo.forget()
		return result, err
	}
	return value.(T), nil
}

func (m *memo) entry(revision int64, key string, load func() (any, error)) func() (any, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.results == nil || m.revision != revision {
		m.revision, m.results = revision, map[string]func() (any, error){}
	}
	if m.results[key] == nil {
		m.results[key] = sync.OnceValues(load)
	}
	return m.results[key]
}

func (m *memo) forget() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.results = nil
}
