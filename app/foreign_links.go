package app

import (
	"slices"

	"slipway/app/internal/foreign"
	"slipway/internal/graph"
	"slipway/internal/say"
	"slipway/store"
)

// chooseRelations keeps each relation of a new task once, unless it closes a cycle. Between two old
// tasks, the user may have removed it.
func (job *foreignJob) chooseRelations() {
	seen := map[foreign.Relation]bool{}
	for _, r := range job.file.Relations {
		turned := foreign.Relation{From: r.To, Kind: r.Kind, To: r.From}
		if !seen[r] && (r.Kind == store.Blocks || !seen[turned]) && (job.isNew(r.From) || job.isNew(r.To)) {
			seen[r], job.relations = true, append(job.relations, r)
		}
	}
	var serials []int
	parents := map[int]int{}
	for _, t := range job.targets {
		foreign.Walk(t.source.Tasks, nil, func(task, parent *foreign.Task) {
			if serials = append(serials, task.Serial); parent != nil {
				parents[task.Serial] = parent.Serial
			}
		})
	}
	blockers, links := job.blockers(func(task *foreign.Task) int { return task.Serial })
	breakCycles(graph.New(serials, func(serial int) int { return parents[serial] }, links), links, func(i int) {
		job.warnOfCycle(blockers[i])
		delete(seen, blockers[i])
	})
	job.relations = slices.DeleteFunc(job.relations, func(r foreign.Relation) bool { return !seen[r] })
}

func (job *foreignJob) blockers(number func(*foreign.Task) int) (blockers []foreign.Relation, links []graph.Link) {
	for _, r := range job.relations {
		if r.Kind == store.Blocks {
			blockers, links = append(blockers, r), append(links, graph.Link{From: number(r.From), To: number(r.To)})
		}
	}
	return blockers, links
}

func (job *foreignJob) warnOfCycle(r foreign.Relation) {
	job.report.WarnOf(r.To, say.New("Waiting for %s would make a cycle, so that is left out.", "等待%s会形成循环依赖，因此未导入该关联。", say.Quote(r.From.Title)))
}

func (w *foreignWriter) writeRelations() error {
	number := func(task *foreign.Task) int { return w.numbers[task.Serial] }
	for _, r := range w.job.relations {
		if err := w.InsertRelation(store.Relation{From: number(r.From), Kind: r.Kind, To: number(r.To)}); err != nil {
			return err
		}
	}
	if len(w.job.matches) == 0 {
		return nil
	}
	blockers, links := w.job.blockers(number)
	return w.breakStoredCycles(links, func(i int) { w.job.warnOfCycle(blockers[i]) })
}
