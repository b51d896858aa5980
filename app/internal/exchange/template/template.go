// Package template reads and writes the documents that boards are started from. One is ordinary Markdown,
// with what Markdown can't say as JSON in comments: the board's at the very top, and a task's at the top of its description.
package template

import (
	"encoding/json"
	"fmt"
	"strings"

	"slipway/internal/fault"
)

// Setup is a board's lists and fields.
type Setup struct {
	Lists  []List  `json:"lists,omitempty"`
	Fields []Field `json:"fields,omitempty"`
}

// List is a column. Its kind is one of the store's.
type List struct {
	Name     string `json:"name"`
	Kind     string `json:"kind"`
	Color    string `json:"color,omitempty"`
	WIPLimit int    `json:"wipLimit,omitempty"`
	Starred  bool   `json:"starred,omitempty"`
}

// Field is a custom field. Its kind is one of the store's.
type Field struct {
	Name     string            `json:"name"`
	Kind     string            `json:"kind"`
	Options  []string          `json:"options,omitempty"`
	Colors   map[string]string `json:"colors,omitempty"`
	OffCards bool              `json:"offCards,omitempty"`
}

// details are what a task has beyond its line.
type details struct {
	List     string            `json:"list,omitempty"`
	Estimate int               `json:"estimate,omitempty"`
	Repeat   string            `json:"repeat,omitempty"`
	Values   map[string]string `json:"values,omitempty"`
	// Key names it in the After of the tasks that wait for it.
	Key   int   `json:"key,omitempty"`
	After []int `json:"after,omitempty"`
}

const opener, closer = "<!-- slipway ", "-->"

// comment can't be closed early by a user's text, as JSON escapes ">".
func comment(value any) string {
	text, _ := json.Marshal(value) // Strings and whole numbers always encode.
	return fmt.Sprintf("%s%s %s", opener, text, closer)
}

// cutComment reads the comment that a text starts with, if any, and returns what follows its line.
func cutComment(text string, into any) (string, error) {
	rest, found := strings.CutPrefix(text, opener)
	if !found {
		return text, nil
	}
	inside, rest, _ := strings.Cut(rest, closer)
	if err := json.Unmarshal([]byte(inside), into); err != nil {
		return "", fault.Invalid.New("The template has a comment that can't be read: %v.", "模板中有无法读取的注释：%v。", err)
	}
	return strings.TrimPrefix(rest, "\n"), nil
}
