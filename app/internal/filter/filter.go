// Package filter reads the filter language: words, and states such as is:open.
package filter

import (
	"regexp"
	"slices"
	"strings"

	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// A term ends at a space outside quotes. A quote left open runs to the end.
var termPattern = regexp.MustCompile(`(?:[^\s\p{Z}"]|"[^"]*"?)+`)

// These look like filters, and must not quietly be taken for words.
var reservedPattern = regexp.MustCompile(`(?i)^(priority|label|list|due|start|updated|field):`)

// Parse reads a filter. Archived tasks match only if it asks for them.
func Parse(text string) (store.Filter, error) {
	var filter store.Filter
	for _, written := range termPattern.FindAllString(text, -1) {
		var term store.Term
		if len(written) > 1 {
			written, term.Negated = strings.CutPrefix(written, "-")
		}
		if reservedPattern.MatchString(written) {
			return store.Filter{}, fault.Invalid.New(
				"Slipway can't filter by %s. To search for that text, put it in quotes.",
				"Slipway 不支持按%s筛选。如需搜索这段文字，请加上引号。", say.Quote(written))
		}
		if states, ok := strings.CutPrefix(strings.ToLower(written), "is:"); ok {
			term.States = strings.Split(states, ",")
		} else if term.Word = strings.ReplaceAll(written, `"`, ""); term.Word == "" {
			continue
		}
		if slices.ContainsFunc(term.States, func(state string) bool { return !store.IsState(state) }) {
			return store.Filter{}, fault.Invalid.New(
				"%s is not a state. Use is:open, is:done, is:blocked, is:ready, is:top, is:leaf or is:archived.",
				"%s不是有效的状态。请使用 is:open、is:done、is:blocked、is:ready、is:top、is:leaf 或 is:archived。", say.Quote(written))
		}
		filter.Archived = filter.Archived || slices.Contains(term.States, "archived")
		filter.Terms = append(filter.Terms, term)
	}
	return filter, nil
}

// Words matches tasks that hold every word of the text, whatever the words look like.
func Words(text string) store.Filter {
	var filter store.Filter
	for word := range strings.FieldsSeq(text) {
		filter.Terms = append(filter.Terms, store.Term{Word: word})
	}
	return filter
}
