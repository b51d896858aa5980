package documents

import (
	"slices"

	"slipway/app/internal/tasks"
	"slipway/internal/graph"
	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// resolveDependencies turns "depends on" markers into links between lines. It works on the document
// alone, so that the preview can warn of a cycle.
func (job *importJob) resolveDependencies() {
	var lines []int
	parents, withMarker := map[int]int{}, map[string][]int{}
	walkPlan(job.plan.Tasks, nil, func(task, parent *parser.Task) {
		lines, withMarker[task.Marker] = append(lines, task.Line), append(withMarker[task.Marker], task.Line)
		if parent != nil {
			parents[task.Line] = parent.Line
		}
	})
	var links []graph.Link
	walkPlan(job.plan.Tasks, nil, func(task, _ *parser.Task) {
		for _, marker := range task.After {
			if blocker := nearest(withMarker[marker], task.Line); blocker != 0 {
				links = append(links, graph.Link{From: blocker, To: task.Line})
			}
		}
	})
	job.warnings, job.dependencies = slices.Clone(job.plan.Warnings), links
	if len(links) > 0 {
		document := graph.New(lines, func(line int) int { return parents[line] }, links)
		job.dependencies = tasks.BreakCycles(document, links, func(i int) { job.warnOfCycle(links[i]) })
	}
}

// nearest picks among tasks that share a marker, as list numbers do: the last above a line, or else the first below.
func nearest(lines []int, line int) (best int) {
	for _, candidate := range lines {
		if candidate != line && (best == 0 || candidate < line && candidate > best) {
			best = candidate
		}
	}
	return best
}

func (job *importJob) warnOfCycle(link graph.Link) {
	job.warnings = append(job.warnings, parser.Warning{Line: link.To, Message: say.New(
		"The dependency on line %d would make a cycle, so it stays as text.",
		"对第 %d 行的依赖会形成循环，因此只保留为文字。", link.From)})
}

// linkDependencies stores those that involve a new task. Between two old ones, the user may have removed it.
func (job *importJob) linkDependencies(tx *tasks.Tx, numbers map[int]int) error {
	var written []graph.Link
	var relations []store.Relation
	for _, lines := range job.dependencies {
		if job.matches[lines.From].Number == 0 || job.matches[lines.To].Number == 0 {
			written, relations = append(written, lines), append(relations, blocking(numbers[lines.From], numbers[lines.To]))
		}
	}
	if len(job.matches) == 0 {
		return tx.AddRelations(relations, nil)
	}
	return tx.AddRelations(relations, func(i int) { job.warnOfCycle(written[i]) })
}

func blocking(from, to int) store.Relation {
	return store.Relation{From: from, Kind: store.Blocks, To: to}
}
