package app

import (
	"cmp"
	"slices"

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
		job.dependencies = breakCycles(document, links, func(i int) { job.warnOfCycle(links[i]) })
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

// breakCycles drops the last of the given links from each cycle, and returns the rest.
func breakCycles(g *graph.Graph, links []graph.Link, dropped func(index int)) (kept []graph.Link) {
	places := make(map[graph.Link]int, len(links))
	for i, link := range links {
		places[link] = i + 1
	}
	for cycle := g.Cycle(); cycle != nil; cycle = g.Cycle() {
		last := 0
		for i, event := range cycle {
			if next := cycle[(i+1)%len(cycle)]; event.End && !next.End {
				last = max(last, places[graph.Link{From: event.Task, To: next.Task}])
			}
		}
		if last == 0 {
			break // It was there before.
		}
		g.Unlink(links[last-1])
		delete(places, links[last-1])
		dropped(last - 1)
	}
	return slices.DeleteFunc(slices.Clone(links), func(link graph.Link) bool { return places[link] == 0 })
}

func (job *importJob) warnOfCycle(link graph.Link) {
	job.warnings = append(job.warnings, parser.Warning{Line: link.To, Message: say.New(
		"The dependency on line %d would make a cycle, so it stays as text.",
		"对第 %d 行的依赖会形成循环，因此只保留为文字。", link.From)})
}

// linkDependencies stores those that involve a new task. Between two old ones, the user may have removed it.
func (job *importJob) linkDependencies(w *work, numbers map[int]int) error {
	var written, links []graph.Link
	for _, lines := range job.dependencies {
		if job.matches[lines.From].Number != 0 && job.matches[lines.To].Number != 0 {
			continue
		}
		link := graph.Link{From: numbers[lines.From], To: numbers[lines.To]}
		written, links = append(written, lines), append(links, link)
		if err := w.InsertRelation(blocking(link)); err != nil {
			return err
		}
	}
	if len(links) == 0 || len(job.matches) == 0 {
		return nil
	}
	return w.breakStoredCycles(links, func(i int) { job.warnOfCycle(written[i]) })
}

// breakStoredCycles deletes those of some new relations that close a cycle with what the boards already had.
func (w *work) breakStoredCycles(links []graph.Link, dropped func(index int)) error {
	all, err := w.BlockingGraph()
	if err != nil {
		return err
	}
	breakCycles(all, links, func(i int) {
		dropped(i)
		err = cmp.Or(err, w.DeleteRelation(blocking(links[i])))
	})
	return err
}

func blocking(link graph.Link) store.Relation {
	return store.Relation{From: link.From, Kind: store.Blocks, To: link.To}
}
