package documents

import (
	"slices"

	"slipway/parser"
	"slipway/store"
)

// placesUnder returns where each of a task's subtasks would go in the document: after the nearest one above it that has
// an item there, or else before the first. A place has no line if it is in another document, or in none.
func (job *updateJob) placesUnder(parent int) []parser.Edit {
	siblings, above := job.children[parent], job.itemOf[parent]
	places := make([]parser.Edit, len(siblings))
	if above == nil && parent != 0 {
		return places
	}
	// A task that was moved here on the board shows nothing about this place in the document.
	isAnchor := func(task *store.Task) bool {
		item := job.itemOf[task.Number]
		return item != nil && job.parentOf[item] == above
	}
	var place parser.Edit
	switch first := slices.IndexFunc(siblings, isAnchor); {
	case first >= 0:
		place = parser.Edit{Line: job.itemOf[siblings[first].Number].Line, Before: true}
	case above == nil:
		place.Line = job.Plan.Tasks[len(job.Plan.Tasks)-1].Line
	case len(above.Children) > 0:
		place.Line = above.Children[len(above.Children)-1].Line
	default:
		place = parser.Edit{Line: above.Line, Beneath: true}
	}
	// In a Markdown kanban, a card goes to the end of its own list.
	lastIn := map[string]int{}
	for _, item := range job.Plan.Tasks {
		lastIn[parser.Fold(item.List)] = item.Line
	}
	for i, task := range siblings {
		if isAnchor(task) {
			place = parser.Edit{Line: job.itemOf[task.Number].Line}
		} else if parent == 0 && job.elsewhere[task.Number] && task.SourceID != job.sourceID && task.SourceID != "" {
			place = parser.Edit{}
		}
		if places[i] = place; parent == 0 && lastIn[parser.Fold(job.names[task.ListID])] != 0 {
			places[i] = parser.Edit{Line: lastIn[parser.Fold(job.names[task.ListID])]}
		}
	}
	return places
}
