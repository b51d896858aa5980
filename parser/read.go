// Package parser turns a document into tasks by its structure alone. The same text always gives the
// same tasks, nothing is invented, and no text is lost.
//
// It works in three pure steps: [Read] finds the outline, [Outline.Plan] decides what becomes a task,
// and [Plan.Match] finds the tasks that a board has already. docs/importing.md gives the rules.
package parser

import (
	"slipway/internal/fault"
	"slipway/parser/internal/blocks"
	"slipway/parser/internal/outline"
	"slipway/parser/internal/phrase"
)

// MaxBytes is the size of the largest document that Read accepts.
const MaxBytes = 8 << 20

// VerbatimLine starts a document in which every item is a task, with its title as written, and none is merged.
const VerbatimLine = blocks.VerbatimLine

// EscapeVerbatim writes a title or a name so that a document that starts with VerbatimLine gives it back.
func EscapeVerbatim(text string) string { return phrase.EscapeVerbatim(text) }

// Outline is every heading and item of a document, with its source. It is safe for concurrent use.
type Outline struct {
	document *outline.Outline
	text     string
}

// Title is the document's, or "".
func (o *Outline) Title() string { return o.document.Title }

// Read finds a document's outline. Any text has one, if only an empty one. The error is a
// [fault.Limit] for a document with too many bytes, items or levels.
func Read(text string) (*Outline, error) {
	if len(text) > MaxBytes {
		return nil, fault.Limit.New(
			"The document is larger than %d MB. Import it in parts.", "文档超过 %d MB，请分批导入。", MaxBytes>>20)
	}
	document, err := outline.Read(text)
	if err != nil {
		return nil, err
	}
	return &Outline{document, text}, nil
}

// documentOf reads the text anew if its lines or paragraphs are to be items. They keep their line numbers.
func (o *Outline) documentOf(each Unit) (*outline.Outline, error) {
	if each == "" {
		return o.document, nil
	}
	return outline.ReadAsList(o.text, each == Line)
}
