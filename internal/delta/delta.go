// Package delta keeps one long text as the few lines by which it differs from another, and lists those lines for people.
package delta

import (
	"encoding/json"
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// Between returns, as JSON, the edits that turn one text into another.
func Between(from, to string) string {
	edits, _ := json.Marshal(udiff.Lines(from, to)) // Numbers and strings always encode.
	return string(edits)
}

// Apply returns the text that Between was given second.
func Apply(from, delta string) (string, error) {
	var edits []udiff.Edit
	if err := json.Unmarshal([]byte(delta), &edits); err != nil {
		return "", err
	}
	return udiff.Apply(from, edits)
}

// Merge applies two sets of changes to one text. It fails if both change the same lines.
func Merge(base, one, other string) (merged string, ok bool) {
	edits, ok := udiff.Merge(udiff.Lines(base, one), udiff.Lines(base, other))
	merged, err := udiff.Apply(base, edits)
	return merged, ok && err == nil
}

// Change is some lines that were replaced, added or removed.
type Change struct {
	// Line is where it starts in the later text, from 1. That may be a blank line.
	Line int `json:"line"`
	// Heading is the nearest Markdown heading above it, or "".
	Heading string `json:"heading"`
	Before  string `json:"before"`
	After   string `json:"after"`
}

// Changes lists what differs between two texts, leaving out blank lines. It is never nil.
func Changes(before, after string) []Change {
	before, after = strings.TrimRight(before, "\n")+"\n", strings.TrimRight(after, "\n")+"\n"
	changes, line, heading, read := []Change{}, 1, "", 0
	pass := func(text string) {
		for one := range strings.Lines(text) {
			if line++; strings.HasPrefix(strings.TrimLeft(one, "#"), " ") && one[0] == '#' {
				heading = strings.Trim(one, "# \n")
			}
		}
	}
	for _, edit := range udiff.Lines(before, after) {
		pass(before[read:edit.Start])
		change := Change{line, heading, strings.Trim(before[edit.Start:edit.End], "\n"), strings.Trim(edit.New, "\n")}
		if strings.TrimSpace(change.Before+change.After) != "" {
			changes = append(changes, change)
		}
		pass(edit.New)
		read = edit.End
	}
	return changes
}
