package store

import "sync"

// cache keeps the bulk reads of one revision of the file, so that a change of filter or sort doesn't repeat them.
type cache struct {
	mu       sync.Mutex
	revision int64
	results  map[string]func() (any, error)
}

// Cached returns what load does, and keeps it until the data changes. The caller must not change it.
// A transaction that writes always loads.
func Cached[T any](tx *Tx, key string, load func() (T, error)) (result T, err error) {
	if tx.cache == nil {
		return load()
	}
	if tx.revision == 0 {
		if tx.revision, err = queryValue[int64](tx, `SELECT token FROM revision`); err != nil {
			return result, err
		}
	}
	value, err := tx.cache.entry(tx.revision, key, func() (any, error) { return load() })()
	if err != nil {
		tx.cache.forget()
		return result, err
	}
	return value.(T), nil
}

func (c *cache) entry(revision int64, key string, load func() (any, error)) func() (any, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.results == nil || c.revision != revision {
		c.revision, c.results = revision, map[string]func() (any, error){}
	}
	if c.results[key] == nil {
		c.results[key] = sync.OnceValues(load)
	}
	return c.results[key]
}

func (c *cache) forget() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.results = nil
}
