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
	// contested is true if the board has another date than the document had. It then takes a decision to change it.
	contested bool
}

// redated returns the board's milestones to which a document gives a new date. A warning tells of each one that may keep its own.
func redated(tx *tasks.Tx, boardID string, before, after []parser.Milestone) (changed []redating, told []parser.Warning, err error) {
	if len(after) == 0 {
		return nil, nil, nil
	}
	onBoard, err := tx.Milestones(boardID)
	for _, milestone := range onBoard {
		base, now := named(before, milestone.Name), named(after, milestone.Name)
		if now.Due == "" || now.Due == milestone.Due || now.Due == base.Due {
			continue
		}
		name, contested := say.Quote(milestone.Name), milestone.Due != "" && milestone.Due != base.Due
		if !day.InOrder(milestone.Start, now.Due) {
			told = append(told, parser.Warning{Line: now.Line, Message: say.New(
				"The milestone %s keeps its date, as %s is before its start.", "里程碑%s保留原日期，因为 %s 早于其开始日期。", name, now.Due)})
			continue
		} else if contested {
			told = append(told, parser.Warning{Line: now.Line, Message: say.New(
				"The milestone %s has its own date on the board. It keeps that, unless you take the document's, which is %s.",
				"里程碑%s在看板上另有日期。除非你选用文档中的 %s，否则保留看板上的日期。", name, now.Due)})
		}
		change := SyncChange{Key: "milestone:" + milestone.ID, Line: now.Line, Title: milestone.Name, Fields: []Difference{{"due", milestone.Due, now.Due}}}
		milestone.Due = now.Due
		changed = append(changed, redating{milestone, change, contested})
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
		if known[r.milestone.ID] == "" && !r.contested {
			if err := tx.SaveMilestone(r.milestone); err != nil {
				return err
			}
		}
	}
	return nil
}

func (job *syncJob) isContested(r redating) bool {
	return r.contested && job.request.Prefer != decideDocument
}

func (job *syncJob) milestoneChanges() (plain, contested []SyncChange) {
	plain, contested = []SyncChange{}, []SyncChange{}
	for _, r := range job.redatings {
		if job.isContested(r) {
			contested = append(contested, r.change)
		} else {
			plain = append(plain, r.change)
		}
	}
	return plain, contested
}

// redateMilestones makes the changes that the review showed and the user left ticked, and dates the milestones that are new since.
func (job *syncJob) redateMilestones(tx *tasks.Tx) error {
	for _, r := range job.redatings {
		if decision := job.request.Decisions[r.change.Key]; decision == decideDocument || decision != decideSkip && !job.isContested(r) {
			if err := tx.SaveMilestone(r.milestone); err != nil {
				return err
			}
		}
	}
	return dateMilestones(tx, job.board.ID, job.After.Milestones, job.names)
}
