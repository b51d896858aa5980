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

// redating is a milestone with the date that a document gives it.
type redating struct {
	milestone store.Milestone
	change    SyncChange
}

// redated returns the board's milestones that take a new date from a document. As with a task's field, a date that was
// changed on the board stays, and a warning says so.
func redated(tx *tasks.Tx, boardID string, before, after []parser.Milestone) (changed []redating, told []parser.Warning, err error) {
	if len(after) == 0 {
		return nil, nil, nil
	}
	onBoard, err := tx.Milestones(boardID)
	for _, milestone := range onBoard {
		base, now := named(before, milestone.Name), named(after, milestone.Name)
		switch {
		case now.Due == "", now.Due == milestone.Due, now.Due == base.Due:
		case milestone.Due != "" && milestone.Due != base.Due, !day.InOrder(milestone.Start, now.Due):
			told = append(told, parser.Warning{Line: now.Line, Message: say.New(
				"The document gives %s as the date of the milestone %s, which keeps the date that it has on the board.",
				"文档中里程碑%[2]s的日期是 %[1]s，该里程碑保留看板上的日期。", now.Due, say.Quote(milestone.Name))})
		default:
			change := SyncChange{Key: "milestone:" + milestone.ID, Line: now.Line, Title: milestone.Name, Fields: []Difference{{"due", milestone.Due, now.Due}}}
			milestone.Due = now.Due
			changed = append(changed, redating{milestone, change})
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

// dateMilestones gives a document's dates to milestones that have none, apart from those whose ids are among the known.
// It comes after the tasks are written, as they make the milestones.
func dateMilestones(tx *tasks.Tx, boardID string, given []parser.Milestone, known map[string]string) error {
	changed, _, err := redated(tx, boardID, nil, given)
	if err != nil {
		return err
	}
	for _, r := range changed {
		if known[r.milestone.ID] == "" {
			if err := tx.SaveMilestone(r.milestone); err != nil {
				return err
			}
		}
	}
	return nil
}

// redateMilestones makes the changes that the review showed and the user left ticked, and dates the milestones that are new since.
func (job *syncJob) redateMilestones(tx *tasks.Tx) error {
	for _, r := range job.redatings {
		if job.request.Decisions[r.change.Key] != decideSkip {
			if err := tx.SaveMilestone(r.milestone); err != nil {
				return err
			}
		}
	}
	return dateMilestones(tx, job.board.ID, job.After.Milestones, job.names)
}
