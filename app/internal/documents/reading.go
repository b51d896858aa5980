package documents

import (
	"cmp"
	"encoding/json"
	"sync"

	"slipway/app/internal/tasks"
	"slipway/parser"
	"slipway/store"
)

// Reading is a version of a document, divided for reading. Nothing may change it.
type Reading struct {
	Source store.Source
	// Digest stands for the blocks.
	Digest string
	Blocks []parser.Block
	// Tasks has the number of each item's task, by line. Only the newest version has any.
	Tasks map[int]int
}

// Reader remembers the last reading, as the window asks for its blocks a few at a time. Its zero value is ready for use.
type Reader struct {
	mu   sync.Mutex
	last Reading
}

// Read divides a version of a document.
func (r *Reader) Read(tx *tasks.Tx, request VersionRequest) (Reading, error) {
	found, err := Find(tx, request)
	if err != nil {
		return Reading{}, err
	}
	number := *cmp.Or(request.Version, new(len(found.Versions)))
	isEarlier := number != len(found.Versions)
	read := func() (Reading, error) {
		text, err := BaseText(tx, found.Source.ID)
		if isEarlier && err == nil {
			text.Items = nil
			text.Document, err = tx.VersionText(found.Source.ID, number)
		}
		if err != nil {
			return Reading{}, err
		}
		return r.recall(found.Source, text)
	}
	// Until the file changes, a page of blocks need not read the whole text again. Earlier versions would pile up there.
	if isEarlier {
		return read()
	}
	return store.Cached(tx.Tx, "reading "+found.Source.ID, read)
}

// recall divides a text, unless it is the same as the last.
func (r *Reader) recall(source store.Source, text store.SourceText) (Reading, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if digest := digestOf(text); digest != r.last.Digest {
		reading, err := divide(text)
		if err != nil {
			return Reading{}, err
		}
		r.last, r.last.Digest = reading, digest
	}
	r.last.Source = source
	return r.last, nil
}

func divide(text store.SourceText) (reading Reading, err error) {
	var options sourceOptions
	_ = json.Unmarshal([]byte(text.Options), &options) // The notes of another tool's export have none.
	reading.Tasks = make(map[int]int, len(text.Items))
	for _, item := range text.Items {
		if line, _ := item.Lines(); item.Number() > 0 {
			reading.Tasks[line] = item.Number()
		}
	}
	document := cmp.Or(text.Document, text.Notes)
	outline, err := parser.Read(document)
	if err != nil {
		return reading, err
	}
	reading.Blocks, err = outline.Blocks(document, options.Options, func(line int) bool { return reading.Tasks[line] != 0 })
	return reading, err
}
