package tasks

import (
	"slices"
	"strings"

	"slipway/internal/fault"
	"slipway/internal/graph"
	"slipway/internal/say"
	"slipway/store"
)

// refuseCycles ends an action that has given tasks new parents or blockers.
func refuseCycles(tx *Tx, events []rewired, label say.Text) (say.Text, error) {
	return label, tx.refuseWaitingCycle(events[len(events)-1].task)
}

// refuseWaitingCycle looks for a task that would wait for itself, and tells the cycle from the given task on.
func (tx *Tx) refuseWaitingCycle(from int) error {
	blocking, err := tx.BlockingGraph()
	if err != nil {
		return err
	}
	cycle := blocking.Cycle()
	if cycle == nil {
		return nil
	}
	first := max(0, slices.Index(cycle, graph.Event{Task: from, End: true}))
	cycle = slices.Concat(cycle[first:], cycle[:first+1])
	var waits [][2]graph.Event
	for i, next := range cycle[1:] {
		if cycle[i].Task != next.Task {
			waits = append(waits, [2]graph.Event{cycle[i], next})
		}
	}
	path, err := tx.describePath(waits)
	if err != nil {
		return err
	}
	return fault.Conflict.New("That would make a cycle: %s.", "这会形成循环依赖：%s。", path)
}

// describePath gives a long path by its two ends, and counts the links between them.
func (tx *Tx) describePath(waits [][2]graph.Event) (say.Text, error) {
	const toldAtEachEnd = 3
	untold := len(waits) - 2*toldAtEachEnd
	var en, zh []string
	for i := 0; i < len(waits); i++ {
		step, err := tx.describeWait(waits[i][0], waits[i][1])
		if err != nil {
			return step, err
		}
		if i == toldAtEachEnd && untold > 1 {
			step = say.New("then %d more links", "中间另有 %d 个关联", untold)
			i += untold - 1
		}
		en, zh = append(en, step.EN), append(zh, step.ZH)
	}
	return say.Text{EN: strings.Join(en, "; "), ZH: strings.Join(zh, "；")}, nil
}

func (tx *Tx) describeWait(event, next graph.Event) (say.Text, error) {
	task, err := tx.Task(event.Task)
	if err != nil {
		return say.Text{}, err
	}
	name := say.New("#%d %s", "#%d%s", task.Number, say.Quote(task.Title))
	if _, err := tx.liveTask(task.Number); err != nil {
		name = say.New("%s (in the trash)", "%s（在回收站）", name)
	}
	switch {
	case next.End:
		return say.New("%s is part of #%d", "%s属于 #%d", name, next.Task), nil
	case event.End:
		return say.New("%s blocks #%d", "%s阻塞 #%d", name, next.Task), nil
	}
	return say.New("%s contains #%d", "%s包含 #%d", name, next.Task), nil
}

// BreakCycles drops the last of the given links from each cycle, and returns the rest.
func BreakCycles(g *graph.Graph, links []graph.Link, dropped func(index int)) (kept []graph.Link) {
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

// AddRelations stores an import's relations, but for those that close a cycle with what the boards already have.
// It calls dropped with the index of each of those. If all the tasks are new, pass nil to skip the search.
func (tx *Tx) AddRelations(relations []store.Relation, dropped func(index int)) error {
	var links []graph.Link
	var indexes []int
	for i, r := range relations {
		if err := tx.InsertRelation(r); err != nil {
			return err
		}
		if r.Kind == store.Blocks {
			links, indexes = append(links, graph.Link{From: r.From, To: r.To}), append(indexes, i)
		}
	}
	if len(links) == 0 || dropped == nil {
		return nil
	}
	all, err := tx.BlockingGraph()
	if err != nil {
		return err
	}
	var closing []int
	BreakCycles(all, links, func(i int) { closing = append(closing, indexes[i]) })
	for _, i := range closing {
		dropped(i)
		if err := tx.DeleteRelation(relations[i]); err != nil {
			return err
		}
	}
	return nil
}
