package app

import (
	"cmp"
	"slices"
	"strings"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/graph"
	"slipway/internal/say"
	"slipway/store"
)

// Link relates two tasks, on any boards. A cycle of blocking relations is refused with its path.
func (s *Service) Link(relation store.Relation) (Outcome, error) {
	return s.write(func(w *work) (say.Text, error) { return w.relate(relation) })
}

func (w *work) relate(relation store.Relation) (say.Text, error) {
	existing, err := w.relationsBetween(relation)
	if err := cmp.Or(checkRelationKind(relation.Kind), err); err != nil {
		return say.Text{}, err
	}
	if relation.From == relation.To {
		return say.Text{}, fault.Invalid.New("A task can't be linked to itself.", "任务不能与自身关联。")
	}
	if len(existing) > 0 && relation.Kind != store.Blocks {
		return DescribeRelation(existing[0]), nil // Turned around, these say nothing new.
	}
	w.rewired = relation.From
	return say.New("Linked: %s", "已关联：%s", DescribeRelation(relation)), w.InsertRelation(relation)
}

// Unlink removes what relates two tasks, in either direction: the one kind, or all if none is named.
func (s *Service) Unlink(request store.Relation) (Outcome, error) {
	return s.write(func(w *work) (say.Text, error) {
		relations, err := w.relationsBetween(request)
		if err == nil && len(relations) == 0 {
			err = errNotLinked(request)
		}
		for _, relation := range relations {
			err = cmp.Or(err, w.DeleteRelation(relation))
		}
		return say.New("Unlinked #%d and #%d", "已取消 #%d 与 #%d 的关联", request.From, request.To), err
	})
}

func errNotLinked(r store.Relation) error {
	if r.Kind == "" {
		return fault.NotFound.New("#%d and #%d are not linked.", "#%d 与 #%d 没有关联。", r.From, r.To)
	}
	return cmp.Or[error](checkRelationKind(r.Kind),
		fault.NotFound.New("#%d and #%d have no link of the kind %s.", "#%d 与 #%d 之间没有%s类型的关联。", r.From, r.To, say.Quote(r.Kind)))
}

func checkRelationKind(kind string) error {
	_, err := values.OneOf(kind, say.New("kind of relation", "关系类型"), store.Blocks, store.Relates, store.Duplicates)
	return err
}

func (w *work) relationsBetween(ends store.Relation) ([]store.Relation, error) {
	for _, number := range []int{ends.From, ends.To} {
		if _, err := w.liveTask(number); err != nil {
			return nil, err
		}
	}
	relations, err := w.RelationsOf(ends.From)
	return slices.DeleteFunc(relations, func(r store.Relation) bool {
		return r.From+r.To != ends.From+ends.To || ends.Kind != "" && r.Kind != ends.Kind
	}), err
}

// DescribeRelation reads as "#3 blocks #5".
func DescribeRelation(r store.Relation) say.Text {
	switch r.Kind {
	case store.Blocks:
		return say.New("#%d blocks #%d", "#%d 阻塞 #%d", r.From, r.To)
	case store.Duplicates:
		return say.New("#%d duplicates #%d", "#%d 与 #%d 重复", r.From, r.To)
	}
	return say.New("#%d relates to #%d", "#%d 与 #%d 相关", r.From, r.To)
}

// refuseWaitingCycle looks for a task that would wait for itself, and tells the cycle from the given task on.
func (w *work) refuseWaitingCycle(from int) error {
	blocking, err := w.BlockingGraph()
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
	path, err := w.describePath(waits)
	if err != nil {
		return err
	}
	return fault.Conflict.New("That would make a cycle: %s.", "这会形成循环依赖：%s。", path)
}

// describePath gives a long path by its two ends, and counts the links between them.
func (w *work) describePath(waits [][2]graph.Event) (say.Text, error) {
	const toldAtEachEnd = 3
	untold := len(waits) - 2*toldAtEachEnd
	var en, zh []string
	for i := 0; i < len(waits); i++ {
		step, err := w.describeWait(waits[i][0], waits[i][1])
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

func (w *work) describeWait(event, next graph.Event) (say.Text, error) {
	task, err := w.Task(event.Task)
	if err != nil {
		return say.Text{}, err
	}
	name := say.New("#%d %s", "#%d%s", task.Number, say.Quote(task.Title))
	if _, err := w.liveTask(task.Number); err != nil {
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
