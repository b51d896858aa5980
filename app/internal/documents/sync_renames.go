package documents

import (
	"cmp"
	"slices"
	"strings"

	"slipway/app/internal/tasks"
)

// presentNames has the name that someone or something has now, by each that it has had, in lower case.
type presentNames map[string]string

// add lets a present name win over another's former one.
func (p presentNames) add(name, formerNames string) {
	for former := range strings.FieldsFuncSeq(strings.ToLower(formerNames), func(r rune) bool { return r == '\n' }) {
		p[former] = cmp.Or(p[former], name)
	}
	p[strings.ToLower(name)] = name
}

func (p presentNames) update(name *string) { *name = cmp.Or(p[strings.ToLower(*name)], *name) }

// followRenames reads both versions as if they used the names that their people and milestones now have on the board.
func (job *syncJob) followRenames(tx *tasks.Tx) error {
	people, noPeople := tx.People()
	milestones, noMilestones := tx.Milestones(job.board.ID)
	ofPeople, ofMilestones := presentNames{}, presentNames{}
	for _, person := range people {
		ofPeople.add(person.Name, person.FormerNames)
	}
	for _, milestone := range milestones {
		ofMilestones.add(milestone.Name, milestone.FormerNames)
	}
	for _, item := range slices.Concat(job.old, job.items) {
		ofPeople.update(&item.Assignee)
		ofMilestones.update(&item.Milestone)
	}
	for i := range job.Before.Milestones {
		ofMilestones.update(&job.Before.Milestones[i].Name)
	}
	for i := range job.After.Milestones {
		ofMilestones.update(&job.After.Milestones[i].Name)
	}
	return cmp.Or(noPeople, noMilestones)
}
