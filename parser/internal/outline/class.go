package outline

import (
	"strings"

	"slipway/parser/internal/marker"
	"slipway/parser/internal/phrase"
	"slipway/parser/internal/words"
)

// classify looks up what a node's name says about it, once all that is beneath it is known.
// In a list, "Notes" is a feature like any other, so an item's name counts only before a colon
// or when the item serves as a heading.
func classify(e *entry) words.Class {
	node := e.node
	switch {
	case node.HasID:
		return marker.IDClass(node.Marker) & words.WorkID
	case node.Box != marker.NoBox:
		return 0
	case node.Kind != Item:
		return words.Section(node.Title) &^ words.Field
	case isContentsLink(node.Source):
		return words.Context
	}
	var class words.Class
	introduces := node.IsBranch() && (words.EndsInColon(node.Source) || !e.nested && !e.isBullet() || isBold(node.Source))
	if e.section || introduces {
		class = words.Section(node.Title) &^ words.Field
	}
	if name := fieldName(node.Text); class == 0 && !e.section {
		return name & (words.Field | words.Trace | words.NonGoal)
	}
	return class
}

func isBold(source string) bool {
	return strings.HasPrefix(source, "**") && strings.HasSuffix(source, "**")
}

func isContentsLink(source string) bool {
	_, address, isLink := strings.Cut(source, "](")
	return isLink && source[0] == '[' && strings.HasPrefix(address, "#") && strings.IndexByte(address, ')') == len(address)-1
}

// fieldName classifies the name in a line such as "**Owner**: Kim" or "_Requirements: 1.2_".
// It returns 0 for any other line.
func fieldName(line string) words.Class {
	const longest = 40
	name, _, found := words.CutColon(line[:min(len(line), longest)])
	if !found {
		return 0
	}
	class := words.Exact(name) & (words.Field | words.Trace | words.NonGoal | phrase.Property)
	_, value, _ := words.CutColon(line)
	switch {
	case class.Has(words.Trace) && !isReference(value):
		return class &^ words.Trace
	case class.Has(words.StartName) && strings.IndexAny(strings.TrimLeft(value, " *_"), "0123456789") != 0:
		return class & words.StartName // "Start: begins a recording" is a feature
	}
	return class
}

// isReference reports whether a value points at numbered requirements, and doesn't state one.
func isReference(value string) bool {
	for word := range strings.FieldsSeq(strings.Trim(value, " *_")) {
		if '0' <= word[0] && word[0] <= '9' || marker.IDLength(word) > 0 {
			return !words.HasLetter(word) || marker.IDLength(word) > 0
		}
		if !words.Exact(word).Has(words.Trace) {
			break
		}
	}
	return false
}
