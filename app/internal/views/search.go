package views

import (
	"cmp"
	"strconv"
	"strings"

	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/store"
)

const (
	usualHits       = 50
	mostSearchWords = 50
)

// SearchRequest holds words, or a task's number.
type SearchRequest struct {
	// Boards is empty for all of them.
	Boards []string `json:"boards,omitempty"`
	Text   string   `json:"text"`
	// Archived is "" to leave the archive out, "too" or "only".
	Archived string `json:"archived,omitempty"`
	// Most limits the hits; 0 is fifty, and -1 no limit.
	Most int `json:"most,omitempty"`
}

// SearchTasks returns the tasks that hold every word, best first: by number, by title, and then by the rest of their text.
func SearchTasks(tx *tasks.Tx, request SearchRequest) ([]store.Hit, error) {
	within, err := scopeOf(tx, request.Boards)
	if err != nil {
		return nil, err
	}
	among := store.Filter{BoardIDs: within.BoardIDs, Archived: request.Archived != ""}
	if request.Archived == "only" {
		among.Conditions = []store.Condition{{Any: []store.Test{{Kind: "archived"}}}}
	}
	return Search(tx, among, request.Text, request.Most)
}

// Search finds the tasks that hold every word, best first.
func Search(tx *tasks.Tx, among store.Filter, text string, most int) ([]store.Hit, error) {
	if len(strings.Fields(text)) > mostSearchWords {
		return nil, fault.Limit.New("A search can have at most %d words.", "搜索最多 %d 个词。", mostSearchWords)
	}
	number, _ := strconv.Atoi(strings.TrimPrefix(values.Plain(text), "#"))
	return tx.Search(among, text, number, cmp.Or(most, usualHits))
}
