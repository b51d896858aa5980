package tasks

import (
	"cmp"
	"slices"
	"time"

	"slipway/app/internal/recurrence"
	"slipway/internal/day"
	"slipway/internal/say"
	"slipway/store"
)

// RepeatRequest holds a rule, as a task has it.
type RepeatRequest struct {
	Repeat string `json:"repeat"`
}

// Repeat is a rule in its parts, and in words.
type Repeat struct {
	Rule    recurrence.Rule `json:"rule"`
	Wording say.Text        `json:"wording"`
}

// ReadRepeat takes a rule apart.
func ReadRepeat(request RepeatRequest) (Repeat, error) {
	rule, err := recurrence.Parse(request.Repeat)
	if rule.Every == 0 {
		return Repeat{}, err
	}
	return Repeat{rule, rule.Wording()}, nil
}

// followRule is for a task that was just given a rule, or none. That holds for the rest of its series too,
// and the action warns of a rule that is already over.
func (tx *Tx) followRule(task *store.Task) error {
	later, err := tx.LaterOccurrences(task)
	if err != nil {
		return err
	}
	latest := task
	for _, occurrence := range later {
		if occurrence.Repeat = task.Repeat; !occurrence.Trashed() {
			latest = occurrence
		}
	}
	week, err := tx.Week()
	if err != nil {
		return err
	}
	rule, last := tx.SeriesOf(latest)
	if _, more := rule.Next(last, tx.Today(), week.FirstDay); rule.Until != "" && rule.Until < tx.Today().Format(time.DateOnly) {
		tx.warn(say.New("The repeat ends on %s, which has passed.", "重复的结束日期 %s 已经过去。", rule.Until))
	} else if rule.Until != "" && !more {
		tx.warn(say.New("The repeat ends on %s, before the task would come again.", "重复在 %s 结束，此前不会再有下一次。", rule.Until))
	}
	return tx.SaveTasks(later...)
}

// repeatFinished makes the next occurrence of each task that the action ticked, and adds to its label.
func repeatFinished(tx *Tx, events []finished, label say.Text) (say.Text, error) {
	week, err := tx.Week()
	if err != nil {
		return label, err
	}
	var day string
	before := len(tx.Outcome.Next)
	slices.SortFunc(events, func(a, b finished) int { return a.task - b.task })
	for _, event := range events {
		task, err := tx.Task(event.task)
		if err != nil {
			return label, err
		}
		if owed, err := tx.CarriesOn(task); err != nil {
			return label, err
		} else if !owed || !task.Done() {
			continue
		}
		rule, last := tx.SeriesOf(task)
		if next, ok := rule.Next(last, tx.Today(), week.FirstDay); ok {
			day = next.Due.Format(time.DateOnly)
			if err := tx.makeOccurrence(task, last, next); err != nil {
				return label, err
			}
		}
	}
	made := len(tx.Outcome.Next) - before
	switch made {
	case 0:
		return label, nil
	case 1:
		return say.New("%s. The next is on %s", "%s，下一次在 %s", label, day), nil
	}
	return say.New("%s. %d will repeat", "%s，其中 %d 个将重复", label, made), nil
}

// CarriesOn reports whether finishing a task makes the next one. It doesn't beneath a done task: that one's own
// next occurrence has the subtask, or else the work is over.
func (tx *Tx) CarriesOn(task *store.Task) (bool, error) {
	superseded, noSeries := tx.Superseded(task.Number)
	ancestors, noAncestors := tx.Ancestors(task.Number)
	over := task.Archived() || task.Trashed() || slices.ContainsFunc(ancestors, (*store.Task).Done)
	return !over && !superseded, cmp.Or(noSeries, noAncestors)
}

// SeriesOf takes a task with no date to be due today. A rule that can't be read, in an edited export, is none.
func (tx *Tx) SeriesOf(task *store.Task) (recurrence.Rule, recurrence.Occurrence) {
	rule, _ := recurrence.Parse(task.Repeat)
	due, err := time.Parse(time.DateOnly, cmp.Or(task.Due, task.Start))
	if err != nil {
		due = tx.Today()
	}
	return rule, recurrence.Occurrence{Due: due, Meant: task.RepeatDay}
}

func (tx *Tx) makeOccurrence(task *store.Task, last, next recurrence.Occurrence) error {
	lists, noLists := tx.ListsOf(task.BoardID)
	subtree, noSubtree := tx.Subtree(task.Number)
	if err := cmp.Or(noLists, noSubtree); err != nil {
		return err
	}
	dayOf := func(o recurrence.Occurrence) day.Day { return day.Of(o.Due) }
	// These are changed only to be copied, and are not saved.
	subtree = oneOfEachSeries(subtree, func(first, last *store.Task) *store.Task {
		first.Repeat = last.Repeat
		return first // Its dates are in step with its parent's.
	})
	for _, member := range subtree {
		tx.enter(member, lists.Afresh(member))
		if err := shift(int(dayOf(next)-dayOf(last)), &member.Start, &member.Due); err != nil {
			return err
		}
	}
	root := subtree[0]
	if root.RepeatDay = next.Meant; root.Start == "" {
		root.Due = dayOf(next).String()
	}
	subtree = slices.DeleteFunc(subtree, func(member *store.Task) bool {
		rule, _ := recurrence.Parse(member.Repeat)
		return rule.Until != "" && member.Due > rule.Until
	})
	number, err := tx.copyTree(subtree, store.Place{}, task.SeriesID())
	tx.Outcome.Next = append(tx.Outcome.Next, number)
	return err
}

// oneOfEachSeries thins a subtree that is to be copied. Of each subtask that repeats, it keeps the occurrence chosen.
func oneOfEachSeries(subtree []*store.Task, choose func(first, last *store.Task) *store.Task) []*store.Task {
	series := map[string][]*store.Task{}
	for _, task := range subtree[1:] {
		if !task.Trashed() && !task.Archived() {
			series[task.SeriesID()] = append(series[task.SeriesID()], task)
		}
	}
	byAge := func(a, b *store.Task) int { return a.Number - b.Number }
	kept := map[*store.Task]bool{subtree[0]: true}
	for _, occurrences := range series {
		kept[choose(slices.MinFunc(occurrences, byAge), slices.MaxFunc(occurrences, byAge))] = true
	}
	return slices.DeleteFunc(subtree, func(task *store.Task) bool { return !kept[task] })
}

// Afresh is where a copy of a task starts: in the to-do list that it is in or came from, or else where new tasks go.
func (ls Lists) Afresh(task *store.Task) store.List {
	if list, _ := ls.withID(cmp.Or(task.PreviousListID, task.ListID)); list.Kind == store.KindTodo {
		return list
	}
	return ls.Intake()
}
