package documents

import (
	"cmp"
	"slices"

	"slipway/app/internal/tasks"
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
	// version is the number of that text.
	version int
	options sourceOptions
	board   store.Board
	lists   tasks.Lists
	names   map[string]string
	// onBoard is all of the board's tasks, in outline order.
	onBoard  []*store.Task
	departed map[int]*store.Task

	// old and items are those of each version in document order. Both can be found by line.
	old, items   []*syncItem
	oldAt, newAt map[int]*syncItem
	redatings    []redating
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

	// inSpec is set on an old item that has left a task list, while the spec still has its story.
	inSpec bool

	// For an item of the new version:
	added bool
	// doubtful is set if the evidence that it is its other is thin.
	doubtful bool
	// adopted is set if it takes over a task that it didn't make. Its other is then made up, and in no version.
	adopted bool
	// waiting is set while it can't be added, as a task above it is in the trash.
	waiting bool
	// losesFacts is set if its task's title or description has facts in it as text, and is about to be replaced.
	losesFacts bool
	// borrowed is set if its task is a story that another document describes, and outdated if it rewords finished work.
	borrowed, outdated bool
	changes            []Difference
	move               *Difference
	conflicts          []Difference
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

func (job *syncJob) compare(tx *tasks.Tx) (err error) {
	job.old, job.oldAt, _ = flattenPlan(job.Before)
	job.items, job.newAt, job.warnings = flattenPlan(job.After)
	if job.names, err = tx.Names(); err != nil {
		return err
	}
	if job.lists, err = tx.ListsOf(job.board.ID); err != nil {
		return err
	}
	if err := job.followRenames(tx); err != nil {
		return err
	}
	redatings, kept, err := redated(tx, job.board.ID, job.Before.Milestones, job.After.Milestones)
	if job.redatings, job.warnings = redatings, append(job.warnings, kept...); err != nil {
		return err
	}
	if err := job.findTasks(tx); err != nil {
		return err
	}
	if err := job.findAdditions(tx); err != nil {
		return err
	}
	if err := job.findStoriesInSpec(tx); err != nil {
		return err
	}
	relations, err := tx.RelationsOn(job.board.ID)
	linked := map[graph.Link]bool{}
	for _, r := range relations {
		linked[graph.Link{From: r.From, To: r.To}] = linked[graph.Link{From: r.From, To: r.To}] || r.Kind == store.Blocks
	}
	for _, item := range job.items {
		if item.task != nil && item.other != nil {
			item.doubtful = job.Doubtful[item.Line]
			item.borrowed = isBorrowed(item.Task, item.task, job.source.ID)
			job.merge(item, linked)
			item.outdated = job.rewordsFinishedWork(item)
		}
	}
	job.findMoves()
	if job.request.Prefer != "" {
		job.findPendingConflicts()
	}
	return err
}

// findTasks gives each item that survives the task that it had.
func (job *syncJob) findTasks(tx *tasks.Tx) error {
	var numbers []int
	for _, stored := range job.text.Items {
		line, _ := stored.Lines()
		if old := job.oldAt[line]; old != nil && stored.Number() == store.Waiting {
			old.waiting = true
		} else if old != nil {
			old.number, numbers = stored.Number(), append(numbers, stored.Number())
		}
	}
	tasks, noTasks := tx.Tasks(numbers)
	labels, noLabels := tx.TaskLabels(numbers)
	boards, noBoards := tx.Boards()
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
		if old.other = item; old.task == nil && job.isMadeTask(item) {
			old.other = nil // It was declined or its task is gone, and now it is wanted.
			continue
		} else if old.waiting {
			item.waiting = true
			continue
		}
		item.other = old
		item.number, item.task, item.labels = old.number, old.task, labels[old.number]
	}
	return cmp.Or(noTasks, noLabels, noBoards)
}

// isMadeTask reports whether the user has just made an item, or one above it, a task.
func (job *syncJob) isMadeTask(item *syncItem) bool {
	return item != nil && (slices.Contains(job.request.Roles, parser.Choice{Line: item.Line, Role: parser.RoleTask}) || job.isMadeTask(item.parent))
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
