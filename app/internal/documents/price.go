package documents

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"slipway/app/internal/planning"
	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/internal/say"
)

// Price is what a version does to the work and to the dates.
type Price struct {
	// Added, Changed, Removed and Outdated count tasks.
	Added    int `json:"added"`
	Changed  int `json:"changed"`
	Removed  int `json:"removed"`
	Outdated int `json:"outdated"`
	// Work has those whose open work changes, by name. Unassigned work comes last.
	Work   []WorkChange `json:"work"`
	Impact []Impact     `json:"impact"`
}

// WorkChange is the open work that one person gains and loses: minutes of estimates, and tasks with no subtasks.
type WorkChange struct {
	// Person is "" for unassigned work.
	Person         string `json:"person"`
	AddedMinutes   int    `json:"addedMinutes"`
	RemovedMinutes int    `json:"removedMinutes"`
	AddedTasks     int    `json:"addedTasks"`
	RemovedTasks   int    `json:"removedTasks"`
}

// Impact is the forecast of a milestone before a version and after it. Either is "" if it then has no open work.
type Impact struct {
	Milestone string `json:"milestone"`
	Due       string `json:"due"`
	Before    string `json:"before"`
	After     string `json:"after"`
}

// standing is a board's open work and its forecasts at one moment.
type standing struct {
	work      map[share]load
	forecasts []planning.MilestoneForecast
}

// A share is one person's part in one task.
type share struct {
	person string
	task   int
}

type load struct{ minutes, tasks int }

func standingOf(tx *tasks.Tx, boardID string) (s standing, err error) {
	nodes, err := tx.Nodes([]string{boardID}, false)
	if err != nil {
		return s, err
	}
	s.work = map[share]load{}
	for _, task := range tree.Flatten(tree.Build(nodes)) {
		if task.Done || task.Withdrawn() {
			continue
		}
		if own := (share{task.AssigneeID, task.Number}); !task.Branch {
			s.work[own] = load{minutes: task.OwnWork, tasks: 1}
		} else {
			s.work[own] = load{minutes: task.OwnWork}
		}
	}
	s.forecasts, err = planning.Forecast(tx, planning.ForecastRequest{Board: boardID})
	return s, err
}

// applyAndPrice applies the version, and keeps its price with it.
func (job *syncJob) applyAndPrice(tx *tasks.Tx, label say.Text) (_ say.Text, price Price, err error) {
	before, err := standingOf(tx, job.board.ID)
	if err != nil {
		return label, price, err
	}
	if err := job.apply(tx); err != nil {
		return label, price, err
	}
	if label, err = tx.HandleEvents(label); err != nil {
		return label, price, err
	}
	after, noStanding := standingOf(tx, job.board.ID)
	names, noNames := tx.Names()
	price = job.counts()
	price.Work, price.Impact = workChanges(before, after, names), impacts(before, after)
	if err := cmp.Or(noStanding, noNames); err != nil || job.text.Document == job.request.Text {
		return label, price, err
	}
	text, _ := json.Marshal(price) // Strings and numbers always encode.
	return label, price, tx.SetPrice(job.source.ID, string(text))
}

// counts is for a job that was applied. It leaves out what the user declined.
func (job *syncJob) counts() Price {
	price := Price{Work: []WorkChange{}, Impact: []Impact{}}
	for _, item := range job.items {
		if item.added && item.task != nil {
			price.Added++
		}
		if len(item.changes) > 0 && job.takes(item, "changed") {
			price.Changed++
		}
		if item.outdated && job.takes(item, "changed") {
			price.Outdated++
		}
	}
	for _, old := range job.old {
		if old.isRemoved() && job.takes(old, "removed") {
			price.Removed++
		}
	}
	return price
}

func workChanges(before, after standing, names map[string]string) []WorkChange {
	byPerson, absorbed := map[string]*WorkChange{}, map[string]int{}
	all := maps.Clone(before.work)
	maps.Copy(all, after.work)
	for own := range all {
		was, wasThere := before.work[own]
		now, isThere := after.work[own]
		change := cmp.Or(byPerson[own.person], &WorkChange{Person: names[own.person]})
		change.AddedMinutes, change.RemovedMinutes = change.AddedMinutes+max(0, now.minutes-was.minutes), change.RemovedMinutes+max(0, was.minutes-now.minutes)
		change.AddedTasks, change.RemovedTasks = change.AddedTasks+max(0, now.tasks-was.tasks), change.RemovedTasks+max(0, was.tasks-now.tasks)
		if byPerson[own.person] = change; wasThere && isThere && now.tasks == 0 {
			absorbed[own.person] += max(now.minutes-was.minutes, was.minutes-now.minutes)
		}
	}
	changes := []WorkChange{}
	for id, change := range byPerson {
		// A subtask that only uses up its parent's estimate, or gives it back, is no change of minutes.
		even := min(absorbed[id], change.AddedMinutes, change.RemovedMinutes)
		if change.AddedMinutes, change.RemovedMinutes = change.AddedMinutes-even, change.RemovedMinutes-even; *change != (WorkChange{Person: change.Person}) {
			changes = append(changes, *change)
		}
	}
	slices.SortFunc(changes, func(a, b WorkChange) int {
		return cmp.Or(min(len(b.Person), 1)-min(len(a.Person), 1), cmp.Compare(a.Person, b.Person))
	})
	return changes
}

func impacts(before, after standing) []Impact {
	was := map[string]string{}
	for _, f := range before.forecasts {
		was[f.Milestone.ID] = f.Forecast
	}
	all := make([]Impact, len(after.forecasts))
	for i, f := range after.forecasts {
		all[i] = Impact{f.Milestone.Name, f.Milestone.Due, was[f.Milestone.ID], f.Forecast}
	}
	return all
}
