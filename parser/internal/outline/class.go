package outline

import (
	"strings"

	"slipway/parser/internal/marker"
	"slipway/parser/internal/words"
)

// classify looks up what a node's name says about it, once all that is beneath it is known.
// In a list, "Notes" is a feature like any other, so an item's name counts only before a colon
// or when the item serves as a heading.
func (b *builder) classify(e *entry) words.Class {
	node := e.node
	switch {
	case b.Verbatim:
		return 0
	case node.HasID:
		return node.idClass()
	case node.Box != marker.NoBox:
		return 0
	case node.Kind != Item:
		return b.sectionClass(node.Title)
	case isContentsLink(node.Source):
		return words.Context
	}
	var class words.Class
	introduces := node.IsBranch() && (words.EndsInColon(node.Source) || !e.nested && !e.isBullet() || isBold(node.Source))
	if e.section || introduces {
		class = b.sectionClass(node.Title)
	}
	if name := fieldName(node.Text); class == 0 && !e.section {
		return name & (words.Field | words.Trace | words.NonGoal)
	}
	return class
}

func (n *Node) idClass() words.Class {
	return marker.IDClass(n.Marker) & (words.WorkID | words.ContextID)
}

// sectionClass looks a name up once, since every story or feature repeats the same subheadings.
func (b *builder) sectionClass(name string) words.Class {
	class, known := b.sections[name]
	if !known {
		class = words.Section(name)
		b.sections[name] = class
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
