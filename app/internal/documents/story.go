package documents

import (
	"slices"

	"slipway/app/internal/tasks"
	"slipway/parser"
	"slipway/store"
)

// A spec and its task list each have an item for a story, and share one task. Its text is that of the document that made it.
// Either way, the spec says whether the story has changed or is gone.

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

func (item *syncItem) isPhase() bool { return parser.IsStoryPhase(item.Text) }

// findStoriesInSpec marks the phases that have left a task list, but whose story another document still has.
func (job *syncJob) findStoriesInSpec(tx *tasks.Tx) error {
	left := only(job.old, func(old *syncItem) bool { return old.other == nil && old.task != nil && old.isPhase() })
	if len(left) == 0 {
		return nil
	}
	elsewhere, err := tasksOfOtherDocuments(tx, job.source)
	for _, old := range left {
		old.inSpec = slices.Contains(elsewhere, old.number)
	}
	return err
}

// tasksOfOtherDocuments returns the tasks that the items of a board's other documents stand for.
func tasksOfOtherDocuments(tx *tasks.Tx, source store.Source) (numbers []int, _ error) {
	sources, err := FollowedBy(tx, source.BoardID)
	for _, other := range only(sources, func(s store.Source) bool { return s.ID != source.ID }) {
		text, err := BaseText(tx, other.ID)
		if err != nil {
			return nil, err
		}
		for _, item := range text.Items {
			numbers = append(numbers, item.Number())
		}
	}
	return numbers, err
}
