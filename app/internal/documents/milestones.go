package documents

import (
	"slices"

	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/internal/day"
	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// redated returns the board's milestones that take a new date from a document, and tells of each date that differs.
// As with a task's field, a date that was changed on the board stays.
func redated(tx *tasks.Tx, boardID string, before, after []parser.Milestone) (changed []store.Milestone, told []parser.Warning, err error) {
	if len(after) == 0 {
		return nil, nil, nil
	}
	onBoard, err := tx.Milestones(boardID)
	for _, milestone := range onBoard {
		base, now := named(before, milestone.Name), named(after, milestone.Name)
		name := say.Quote(milestone.Name)
		switch {
		case now.Due == "", now.Due == milestone.Due, now.Due == base.Due && milestone.Due != "":
		case milestone.Due != "" && milestone.Due != base.Due, !day.InOrder(milestone.Start, now.Due):
			told = append(told, parser.Warning{Line: now.Line, Message: say.New(
				"The document gives %s as the date of the milestone %s, which keeps the date that it has on the board.",
				"文档中里程碑%[2]s的日期是 %[1]s，该里程碑保留看板上的日期。", now.Due, name)})
		default:
			milestone.Due = now.Due
			changed = append(changed, milestone)
			told = append(told, parser.Warning{Line: now.Line, Message: say.New("The milestone %s becomes due on %s.", "里程碑%s的截止日期改为 %s。", name, now.Due)})
		}
	}
	return changed, told, err
}

func named(milestones []parser.Milestone, name string) parser.Milestone {
	if i := slices.IndexFunc(milestones, func(m parser.Milestone) bool { return values.SameName(m.Name, name) }); i >= 0 {
		return milestones[i]
	}
	return parser.Milestone{}
}

// dateMilestones comes after the tasks are written, as they make the milestones.
func dateMilestones(tx *tasks.Tx, boardID string, before, after []parser.Milestone) error {
	changed, _, err := redated(tx, boardID, before, after)
	if err != nil {
		return err
	}
	for _, milestone := range changed {
		if err := tx.SaveMilestone(milestone); err != nil {
			return err
		}
	}
	return nil
}
