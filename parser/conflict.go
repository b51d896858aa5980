package parser

import (
	"strings"

	"slipway/internal/fault"
)

// RefuseConflict returns an error if a text has the markers of a merge that was left unfinished. Both sides of it would become tasks.
// Markers inside a fenced block of code are only an example.
func RefuseConflict(text string) error {
	const ours, theirs = "<<<<<<<", ">>>>>>> "
	if !strings.Contains(text, ours) && !strings.Contains(text, theirs) {
		return nil
	}
	fence, indented := "", false
	for i, line := range sourceLine.FindAllString(text, -1) {
		if indented && (strings.HasPrefix(line, ours) || strings.HasPrefix(line, theirs)) {
			fence = "" // Git writes its markers at the margin, where they end the list item and its code.
		}
		switch words := strings.TrimSpace(line); {
		case fence != "" && strings.HasPrefix(words, fence):
			fence = ""
		case fence != "":
		case strings.HasPrefix(words, "```") && !strings.Contains(words[len("```"):], "``"), strings.HasPrefix(words, "~~~"):
			fence, indented = words[:len("```")], !strings.HasPrefix(line, words)
		case words == ours, strings.HasPrefix(line, ours+" "), strings.HasPrefix(line, theirs):
			return fault.Invalid.New("Line %d has the marker of a merge conflict (%s). Resolve the conflict in an editor first.",
				"第 %d 行有合并冲突的标记（%s）。请先在编辑器中解决冲突。", i+1, words[:len(ours)])
		}
	}
	return nil
}
