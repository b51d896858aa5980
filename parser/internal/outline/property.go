package outline

import (
	"strings"

	"slipway/parser/internal/marker"
	"slipway/parser/internal/phrase"
	"slipway/parser/internal/words"
)

// readProperties fills fields from the lines beneath a title, such as "**Priority**: P1". The lines stay.
func readProperties(passage *Passage) {
	node := passage.Node
	switch {
	case passage.IsTitle && node.Kind == Item && node.Parent != nil && node.Marker == "" && node.Box == marker.NoBox:
		// A bullet under a checkbox is only its detail. Any other may be a task with dependencies of its own.
		if !node.Parent.readProperty(node.Source) && node.Parent.Box != marker.NoBox {
			node.Parent.ReadDependencies(node.Source)
		}
	case !passage.IsTitle && passage.form == prose:
		// What follows the list of "**Details**" is about the section that it details.
		if node.Kind == Label && node.Parent != nil && words.Section(node.Title).Has(words.Wrapper) {
			node = node.Parent
		}
		for _, line := range passage.lines {
			if !node.readProperty(line) {
				node.ReadDependencies(line)
			}
		}
	}
}

// readProperty reports whether the line is one that states a property. It may state several.
func (n *Node) readProperty(line string) (found bool) {
	if _, value, _ := words.CutColon(line); !strings.ContainsAny(value, ":：") || fieldName(line) == 0 {
		return n.readOneProperty(line)
	}
	for _, part := range betweenProperties.Split(line, -1) {
		found = n.readOneProperty(part) || found
	}
	return found
}

func (n *Node) readOneProperty(line string) bool {
	if name, value := factIn(line); name.Kind != 0 {
		n.setFact(name, value)
		return false // Such a line may go on to name a dependency.
	}
	name := fieldName(line)
	if !name.Has(phrase.Property) {
		return false
	}
	if _, value, named := words.CutColon(phrase.Plain(line)); named {
		n.SetProperty(name, value)
	} else {
		n.ReadDependencies(line)
	}
	return true
}

// fieldName classifies the name in a line such as "**Owner**: Kim", "_Requirements: 1.2_" or
// "Depends on T002". It returns 0 for any other line.
func fieldName(line string) words.Class {
	const longest = 40
	name, _, found := words.CutColon(line[:min(len(line), longest)])
	if !found && phrase.IsDependency(line) {
		return words.AfterName | words.Field
	}
	if !found || words.EndsInParentheses(name) {
		return 0
	}
	class := words.Exact(name) & (words.Field | words.Trace | words.NonGoal | phrase.Property)
	_, value, _ := words.CutColon(line)
	switch {
	case class == 0 && phrase.IsFact(factIn(line)):
		return words.Field
	case class.Has(words.Trace) && !phrase.IsReference(value):
		return class &^ words.Trace
	case class.Has(words.StartName) && strings.IndexAny(strings.TrimLeft(value, " *_"), "0123456789") != 0:
		return class & words.StartName // "Start: begins a recording" is a feature
	}
	return class
}
