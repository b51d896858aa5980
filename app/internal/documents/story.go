package documents

import (
	"slipway/parser"
	"slipway/store"
)

// A spec and its task list each have an item for a story, and share one task. Its text is that of the document that made it.

// isBorrowed reports whether an item stands for a story whose task another document made.
func isBorrowed(item *parser.Task, task *store.Task, sourceID string) bool {
	return task != nil && task.SourceID != sourceID && parser.SameStory(item.Text, task.SourceText)
}

// storyOf finds the story that another of the board's documents has already given a task.
func (job *syncJob) storyOf(item *syncItem, t twins) *store.Task {
	if item.parent != nil || parser.StoryNumber(item.Text) == 0 {
		return nil
	}
	for _, task := range job.onBoard {
		if task.Parent == 0 && !task.Trashed() && !t.claimed[task.Number] && isBorrowed(item.Task, task, job.source.ID) {
			t.claimed[task.Number] = true
			return task
		}
	}
	return nil
}
