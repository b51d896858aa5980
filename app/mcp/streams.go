package mcp

import (
	"errors"
	"io"
	"sync/atomic"
)

// watchedReader notes the end of the input, which the SDK reports as a failure if a call was under way.
type watchedReader struct {
	io.Reader
	ended atomic.Bool
}

func (r *watchedReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if errors.Is(err, io.EOF) {
		r.ended.Store(true)
	}
	return n, err
}

// The streams belong to the caller, and the SDK would close them.
func (*watchedReader) Close() error { return nil }

type leftOpen struct{ io.Writer }

func (leftOpen) Close() error { return nil }
