package app

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"slipway/internal/graph"
	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// syncJob is a revision, set against the board. Comparing changes nothing.
type syncJob struct {
	*parser.Revision
	request SyncRequest
	source  store.Source
	text    store.SourceText
	board   store.Board
	names   map[string]string

	// old and items are those of each version in document order. Both can be found by line.
	old, items   []*syncItem
	oldAt, newAt map[int]*syncItem
	warnings     []parser.Warning
}

// syncItem is an item of one version.
type syncItem struct {
	*parser.Task
	parent, previous *syncItem
	// blockers are the items that it depends on.
	blockers []*syncItem
	// other is the same item in the other version.
	other *syncItem
	// number is its task's, and task is nil unless that can be changed. An item that the user declined has neither.
	number int
	task   *store.Task
	labels []string

	// For an item of the new version:
	added bool
	// adopted is set if it takes over a task that it didn't make. Its other is then made up, and in no version.
	adopted bool
	// waiting is set while it can't be added, as a task above it is in the trash.
	waiting   bool
	changes   []Difference
	move      *Difference
	conflicts []Difference
}

func flattenPlan(plan *parser.Plan) (items []*syncItem, byLine map[int]*syncItem, warnings []parser.Warning) {
	byLine = map[int]*syncItem{}
	lastChild := map[*syncItem]*syncItem{}
	walkPlan(plan.Tasks, nil, func(task, parent *parser.Task) {
		item := &syncItem{Task: task}
		if parent != nil {
			item.parent = byLine[parent.Line]
		}
		item.previous, lastChild[item.parent] = lastChild[item.parent], item
		items, byLine[task.Line] = append(items, item), item
	})
	document := importJob{plan: plan}
	document.resolveDependencies()
	for _, link := range document.dependencies {
		byLine[link.To].blockers = append(byLine[link.To].blockers, byLine[link.From])
	}
	return items, byLine, document.warnings
}

func (job *syncJob) compare(w *work) (err error) {
	job.old, job.oldAt, _ = flattenPlan(job.Before)
	job.items, job.newAt, job.warnings = flattenPlan(job.After)
	if job.names, err = w.Names(); err != nil {
		return err
	}
	if err := job.findTasks(w); err != nil {
		return err
	}
	if err := job.findAdditions(w); err != nil {
		return err
	}
	relations, err := w.RelationsOn(job.board.ID)
	linked := map[graph.Link]bool{}
	for _, r := range relations {
		linked[graph.Link{From: r.From, To: r.To}] = linked[graph.Link{From: r.From, To: r.To}] || r.Kind == store.Blocks
	}
	for _, item := range job.items {
		if item.task != nil && item.other != nil {
			job.merge(item, linked)
		}
	}
	job.findMoves()
	if job.request.Prefer != "" {
		job.findPendingConflicts()
	}
	return err
}

// findTasks gives each item that survives the task that it had.
func (job *syncJob) findTasks(w *work) error {
	var numbers []int
	for _, stored := range job.text.Items {
		line, _ := stored.Lines()
		if old := job.oldAt[line]; old != nil && stored.Number() == store.Waiting {
			old.waiting = true
		} else if old != nil {
			old.number, numbers = stored.Number(), append(numbers, stored.Number())
		}
	}
	tasks, noTasks := w.Tasks(numbers)
	labels, noLabels := w.TaskLabels(numbers)
	boards, noBoards := w.Boards()
	live := map[int]*store.Task{}
	for _, task := range tasks {
		if !task.Trashed() && slices.ContainsFunc(boards, func(b store.Board) bool { return b.ID == task.BoardID }) {
			live[task.Number] = task
		}
	}
	for _, old := range job.old {
		old.task = live[old.number]
	}
	for newLine, oldLine := range job.Was {
		item, old := job.newAt[newLine], job.oldAt[oldLine]
		if old.other = item; old.waiting {
			item.waiting = true
			continue
		}
		item.other = old
		item.number, item.task, item.labels = old.number, old.task, labels[old.number]
	}
	return cmp.Or(noTasks, noLabels, noBoards)
}

func (job *syncJob) warn(item *syncItem, message say.Text) {
	job.warnings = append(job.warnings, parser.Warning{Line: item.Line, Message: message})
}

// hasPlace is false beneath an item that the user trashed or declined.
func (item *syncItem) hasPlace() bool {
	return item.parent == nil || item.parent.task != nil || item.parent.added
}

func (item *syncItem) isBeneathTrash() bool {
	return !item.hasPlace() && (item.parent.number != 0 || item.parent.waiting)
}

func (item *syncItem) parentNumber() int {
	if item.parent == nil {
		return 0
	}
	return item.parent.number
}

func (item *syncItem) parentTitle() string {
	if item.parent == nil {
		return ""
	}
	return item.parent.Title
}

// findMoves finds the items that have another parent, and the fewest that explain a new order among siblings.
func (job *syncJob) findMoves() {
	stayed := map[*syncItem][]*syncItem{}
	for _, item := range job.items {
		old := item.other
		switch {
		case old == nil || item.task == nil || item.adopted:
		case item.parent == nil && old.parent == nil, item.parent != nil && old.parent != nil && item.parent.other == old.parent:
			stayed[item.parent] = append(stayed[item.parent], item)
		default:
			job.findNewParent(item)
		}
	}
	for siblings := range maps.Values(stayed) {
		for _, item := range outOfOrder(siblings) {
			if item.task.Parent == item.parentNumber() && item.task.BoardID == job.board.ID {
				item.move = &Difference{Field: "order", Board: item.other.previousTitle(), Document: item.previousTitle()}
			}
		}
	}
}

func (item *syncItem) previousTitle() string {
	if item.previous == nil {
		return ""
	}
	return item.previous.Title
}

func (job *syncJob) findNewParent(item *syncItem) {
	parent, task := item.parent, item.task
	if item.isBeneathTrash() {
		job.warn(item, say.New("It stays where it is, as %s is in the trash.", "%s在回收站中，因此未移动。", say.Quote(parent.Title)))
	}
	if !item.hasPlace() || task.BoardID != job.board.ID {
		return
	}
	move := Difference{Field: "parent", Board: item.other.parentTitle(), Document: item.parentTitle()}
	switch {
	case task.Parent == item.parentNumber() && item.hasSurvivingParent():
	case task.Parent == item.other.parentNumber():
		item.move = &move
	default:
		move.Board = taskReference(task.Parent)
		item.conflicts = append(item.conflicts, move)
	}
}

func taskReference(number int) string {
	if number == 0 {
		return ""
	}
	return fmt.Sprint("#", number)
}

// outOfOrder returns all but a longest run of siblings that kept their old order.
func outOfOrder(siblings []*syncItem) []*syncItem {
	var tails []*syncItem // The best end of a run of each length.
	before := map[*syncItem]*syncItem{}
	for _, item := range siblings {
		length, _ := slices.BinarySearchFunc(tails, item, func(a, b *syncItem) int { return a.other.Line - b.other.Line })
		if length > 0 {
			before[item] = tails[length-1]
		}
		if length == len(tails) {
			tails = append(tails, nil)
		}
		tails[length] = item
	}
	inRun := map[*syncItem]bool{}
	for item := tails[len(tails)-1]; item != nil; item = before[item] {
		inRun[item] = true
	}
	return slices.DeleteFunc(slices.Clone(siblings), func(item *syncItem) bool { return inRun[item] })
}

func (item *syncItem) key(kind string) string { return fmt.Sprint(kind, ":", item.Line) }

func (item *syncItem) describe(kind string, fields ...Difference) SyncChange {
	change := SyncChange{
		Key: item.key(kind), Number: item.number, Line: item.Line, Marker: item.Marker, Title: item.Title,
		Under: item.parentTitle(), Fields: append([]Difference{}, fields...),
	}
	if item.added && item.parent != nil && item.parent.added {
		change.Within = item.parent.key(kind)
	}
	return change
}

func (item *syncItem) isRemoved() bool { return item.other == nil && item.task != nil }

func (job *syncJob) result() SyncResult {
	none := func() []SyncChange { return []SyncChange{} }
	r := SyncResult{
		Source: job.source, Board: job.board.Name, Edited: !sameText(job.text.Document, job.request.Text), Warnings: job.warnings,
		Added: none(), Changed: none(), Moved: none(), Removed: none(), Conflicts: none(),
	}
	for _, item := range job.items {
		if item.added {
			r.Added = append(r.Added, item.describe("added"))
		}
		if len(item.changes) > 0 {
			r.Changed = append(r.Changed, item.describe("changed", item.changes...))
		}
		if item.move != nil {
			r.Moved = append(r.Moved, item.describe("moved", *item.move))
		}
		for _, conflict := range item.conflicts {
			r.Conflicts = append(r.Conflicts, item.describe(conflict.Field, conflict))
		}
		if item.task != nil && item.other != nil && item.other.Marker != item.Marker {
			r.Renumbered++
		}
	}
	for _, old := range job.old {
		if old.isRemoved() {
			r.Removed = append(r.Removed, old.describe("removed"))
		}
	}
	r.Digest = fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, r.Source.SyncedAt, r.Added, r.Changed, r.Moved, r.Removed, r.Conflicts)))
	return r
}
