package exchange

import (
	"slices"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/tasks"
	"slipway/internal/graph"
	"slipway/internal/say"
	"slipway/store"
)

// chooseRelations keeps each relation of a new task once, unless it closes a cycle. Between two old
// tasks, the user may have removed it.
func (job *importJob) chooseRelations() {
	seen := map[imported.Relation]bool{}
	for _, r := range job.file.Relations {
		turned := imported.Relation{From: r.To, Kind: r.Kind, To: r.From}
		if !seen[r] && (r.Kind == store.Blocks || !seen[turned]) && job.isNewRelation(r) {
			seen[r], job.relations = true, append(job.relations, r)
		}
	}
	var serials []int
	parents := map[int]int{}
	for _, t := range job.targets {
		imported.Walk(t.source.Tasks, nil, func(task, parent *imported.Task) {
			if serials = append(serials, task.Serial); parent != nil {
				parents[task.Serial] = parent.Serial
			}
		})
	}
	blockers, links := job.blockers()
	tasks.BreakCycles(graph.New(serials, func(serial int) int { return parents[serial] }, links), links, func(i int) {
		job.warnOfCycle(blockers[i])
		delete(seen, blockers[i])
	})
	job.relations = slices.DeleteFunc(job.relations, func(r imported.Relation) bool { return !seen[r] })
}

func (job *importJob) isNewRelation(r imported.Relation) bool {
	if job.leftOut[r.From.Serial] || job.leftOut[r.To.Serial] {
		return false
	}
	if job.update != nil && !job.isNew(r.To) {
		return false // It is a change of that task, which the user may decline.
	}
	return job.isNew(r.From) || job.isNew(r.To)
}

func (job *importJob) blockers() (blockers []imported.Relation, links []graph.Link) {
	for _, r := range job.relations {
		if r.Kind == store.Blocks {
			blockers, links = append(blockers, r), append(links, graph.Link{From: r.From.Serial, To: r.To.Serial})
		}
	}
	return blockers, links
}

func (job *importJob) warnOfCycle(r imported.Relation) {
	job.report.WarnOf(r.To, say.New("Waiting for %s would make a cycle, so that is left out.", "等待%s会形成循环依赖，因此未导入该关联。", say.Quote(r.From.Title)))
}

func (w *importWriter) writeRelations() error {
	relations := make([]store.Relation, len(w.job.relations))
	for i, r := range w.job.relations {
		relations[i] = store.Relation{From: w.numbers[r.From.Serial], Kind: r.Kind, To: w.numbers[r.To.Serial]}
	}
	if len(w.job.matches) == 0 {
		return w.AddRelations(relations, nil)
	}
	return w.AddRelations(relations, func(i int) { w.job.warnOfCycle(w.job.relations[i]) })
}
