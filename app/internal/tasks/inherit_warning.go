package tasks

import (
	"cmp"

	"slipway/internal/say"
	"slipway/store"
)

// cleared is a subtask that an edit asked to have no assignee, or no milestone. What it had of its own is in was.
type cleared struct {
	task  int
	field *heritable
	was   string
}

// heritable is a field that subtasks inherit.
type heritable struct {
	name say.Text
	of   func(store.Node) string
}

var (
	heritableAssignee  = &heritable{say.New("assignee", "负责人"), func(n store.Node) string { return n.AssigneeID }}
	heritableMilestone = &heritable{say.New("milestone", "里程碑"), func(n store.Node) string { return n.MilestoneID }}
)

func (tx *Tx) emitCleared(before, after *store.Task, fields TaskFields) {
	if after.Parent != 0 && fields.Assignee != nil && after.AssigneeID == "" {
		tx.emit(cleared{after.Number, heritableAssignee, before.AssigneeID})
	}
	if after.Parent != 0 && fields.Milestone != nil && after.MilestoneID == "" {
		tx.emit(cleared{after.Number, heritableMilestone, before.MilestoneID})
	}
}

// warnOfInherited tells of a clearing that had no effect. It waits for the end of the action, which may clear the parent too.
func warnOfInherited(tx *Tx, events []cleared, label say.Text) (say.Text, error) {
	numbers, nodes := make([]int, len(events)), map[int]store.Node{}
	for i, event := range events {
		numbers[i] = event.task
	}
	found, err := tx.NodesDownTo(numbers)
	if err != nil {
		return label, err
	}
	for _, node := range found {
		nodes[node.Number] = node
	}
	for _, field := range []*heritable{heritableAssignee, heritableMilestone} {
		var first, source, count int
		for _, event := range events {
			above := nodes[event.task]
			for field.of(above) == "" && above.Parent != 0 {
				above = nodes[above.Parent]
			}
			if kept := field.of(above); event.field == field && kept != "" && cmp.Or(event.was, kept) == kept {
				first, source, count = cmp.Or(first, event.task), cmp.Or(source, above.Number), count+1
			}
		}
		if count == 0 {
			continue
		}
		parent, err := tx.Task(source)
		if err != nil {
			return label, err
		}
		warning := say.New("#%d inherits its %s from #%d %s. Change or clear it there.", "#%d 的%s继承自 #%d %s，请在该任务上修改或清除。",
			first, field.name, source, say.Quote(parent.Title))
		if count > 1 {
			warning = followedBy(warning, say.New("Of these tasks, %d keep an inherited one.", "这些任务中共有 %d 个保留了继承的值。", count))
		}
		tx.warn(warning)
	}
	return label, nil
}
