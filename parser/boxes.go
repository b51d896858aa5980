package parser

import (
	"strings"

	"slipway/internal/fault"
	"slipway/internal/lazy"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/rewrite"
)

var sourceLine = lazy.MustCompile(`[^\r\n]*(?:\r\n?|\n|$)`)

// Lines returns a document's text from one line to another, counted as a plan counts them.
func Lines(text string, first, last int) string {
	lines := sourceLine.FindAllString(text, last)
	return strings.TrimRight(strings.Join(lines[min(max(first-1, 0), len(lines)):], ""), "\r\n")
}

// SetBoxes ticks or unticks the boxes of the items at some lines, and changes no other character.
// It returns the lines that it changed. An item with no box is left as it is.
func SetBoxes(text string, ticked map[int]bool) (_ string, changed []int, err error) {
	before, err := Read(text)
	if err != nil {
		return "", nil, err
	}
	document := rewrite.New(text, before.document)
	var splices []rewrite.Splice
	for _, node := range before.document.Nodes {
		if tick, wanted := ticked[node.Line]; wanted && node.Box != marker.NoBox && tick != (node.Box == marker.Ticked) {
			splices, changed = append(splices, document.Tick(node, tick)...), append(changed, node.Line)
		}
	}
	text = document.Apply(splices).Text
	after, err := Read(text)
	if err != nil {
		return "", nil, err
	}
	// Read again, as something that only looks like a box may stand before the real one.
	boxes := map[int]marker.Box{}
	for _, node := range after.document.Nodes {
		boxes[node.Line] = node.Box
	}
	for _, line := range changed {
		if (boxes[line] == marker.Ticked) != ticked[line] || boxes[line] == marker.NoBox {
			return "", nil, fault.Invalid.New("The box on line %d can't be changed on its own. Change it by hand.", "无法单独修改第 %d 行的复选框，请手动修改。", line)
		}
	}
	return text, changed, nil
}
