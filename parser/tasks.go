package parser

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"slipway/internal/lazy"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/outline"
)

// makeTasks builds the tree from the roles, folding what is too deep and merging what is repeated.
func (p *planner) makeTasks() {
	p.inherit()
	p.finishParents()
	count := p.countTasks()
	siblings, tasks := newSiblings(count), make([]Task, count)
	p.plan.Rows = make([]Row, len(p.items))
	for i := range p.items {
		it := &p.items[i]
		if above := it.parent; above != nil && it != p.section {
			it.host, it.writer, it.depth, it.level = above.host, above.writer, above.depth, above.level
			if above.role != RoleWrapper {
				it.level++
			}
		}
		if it.role == RoleTask {
			if first := p.placeTask(it, siblings); first != nil {
				it.host = first
				first.absorb(it)
			} else if it.role == RoleTask {
				p.addTask(it, &tasks[0])
				tasks = tasks[1:]
			}
		}
		if it.mentions != nil {
			it.writer = it
		}
		p.plan.Rows[i] = Row{
			Line: it.Line, EndLine: it.EndLine, LastLine: it.LastLine, Level: it.level,
			Title: it.title(), Marker: it.Marker, Role: it.role, Reason: *it.reason, Branch: it.IsBranch(), Task: it.task,
			Doubted: it.IsDoubted && it.role != RoleFolded && it.role != RoleMerged,
		}
	}
	p.absorbMentions()
}

// placeTask folds or merges a would-be task if it must, and returns the task that it is merged into.
func (p *planner) placeTask(it *item, siblings *siblings) *item {
	insisted := it.choice.Role == RoleTask
	if p.Depth > 0 && it.depth >= p.Depth && !insisted {
		it.role, it.reason = RoleFolded, isTooDeep
		return nil
	}
	it.depth++
	it.above, it.writer = it.host, it
	first := siblings.add(it)
	if first == nil || insisted || it.kept == keptTask && first.kept == keptTask || p.document.Verbatim || it.choice.Title != "" {
		return nil
	}
	it.role, it.reason = RoleMerged, sameAs(first.Line)
	return first
}

// inherit hands down a heading's priority and status, a "won't do", and a kanban list.
func (p *planner) inherit() {
	for i := range p.all {
		it := &p.all[i]
		if above := it.parent; above != nil {
			it.lane, it.prioritised = above.lane, above.prioritised
			it.finishedAbove = above.finishedAbove || above.Finished && above.IsSection && above.Box == marker.NoBox
			it.cancelled = above.cancelled && !it.Finished && !p.document.Verbatim
		}
		it.cancelled = it.cancelled || it.IsCancelled()
		if it.IsSection && it.Priority != "" {
			it.prioritised = it
		}
		if it.IsLane && it.role != RoleTask {
			it.lane = it
		}
	}
}

func (it *item) priority() string {
	if it.Priority == "" && it.prioritised != nil {
		return it.prioritised.Priority
	}
	return it.Priority
}

// laneLimit is the "(5)" that Obsidian adds to a list's name.
var laneLimit = lazy.MustCompile(`\s\(\d+\)$`)

func (it *item) list() string {
	if it.lane == nil {
		return ""
	}
	return laneLimit.ReplaceAllString(it.lane.title(), "")
}

// finishParents counts the subtasks of each task, folded ones too, before any are merged.
func (p *planner) finishParents() {
	for i := len(p.items) - 1; i >= 0; i-- {
		it := &p.items[i]
		if it.role == RoleTask {
			it.hasSubtasks = it.anyDone || it.anyOpen
			it.done = it.Finished || it.Box == marker.NoBox && (it.anyDone || it.finishedAbove && it.Kind != outline.Row) && !it.anyOpen && !it.cancelled
			it.anyDone, it.anyOpen = it.done, !it.done && !it.cancelled
		}
		if above := it.parent; above != nil {
			above.anyDone, above.anyOpen = above.anyDone || it.anyDone, above.anyOpen || it.anyOpen
		}
	}
}

// fill writes a task in place: it is large enough for a copy to show in a profile.
func (it *item) fill(task *Task) {
	task.Title, task.Marker, task.Text = it.title(), it.Marker, it.Text
	task.Line, task.EndLine, task.Done = it.Line, it.EndLine, it.done
	task.Priority, task.Start, task.Due, task.List = it.priority(), it.Start, it.Due, it.list()
	task.Labels, task.After, task.Children = append([]string{}, it.Labels...), []string{}, []*Task{}
}

func (p *planner) addTask(it *item, task *Task) {
	above := it.above
	it.fill(task)
	p.fillFacts(it, task)
	it.host, it.task = it, task
	if above != nil {
		task.Path = above.pathBelow()
	}
	if above == nil || p.Mode == Sections {
		p.plan.Tasks = append(p.plan.Tasks, task)
	} else {
		above.task.Children = append(above.task.Children, task)
	}
}

// pathBelow is the Path of an item's subtasks. A text of many kilobytes, which every one of them
// would repeat, stands in it as its start and a digest.
func (it *item) pathBelow() string {
	const longest = 600
	if it.path == "" {
		text := it.Text
		if len(text) > longest {
			text = fmt.Sprintf("%s… %.8x", strings.ToValidUTF8(text[:longest/2], ""), sha256.Sum256([]byte(text)))
		}
		it.path = strings.TrimPrefix(it.task.Path+"\n"+text, "\n")
	}
	return it.path
}
