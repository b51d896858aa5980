package parser

import (
	"cmp"
	"strings"

	"slipway/parser/internal/words"
)

// Existing is a live task on the board.
type Existing struct {
	Number      int
	Parent      int // 0 at the top level
	Title       string
	Marker      string
	Description string
	// Text and Path are what an import stored from the Task, or "" for a task typed by hand.
	Text, Path string
}

// Match is the task on the board that a planned task repeats.
type Match struct {
	Number  int
	Differs bool // its description is not the same
}

// Match pairs the plan's tasks one to one with the board's, which must be in outline order.
// The result is keyed by Task.Line, and a task with no entry is new.
//
// A nested task matches only under its parent's match, or in Sections mode by its path. A top-level
// one prefers a top-level task, and else takes one of its name at any level. The lines in keep are
// to be created anyway, so they and their children match nothing.
func (p *Plan) Match(existing []Existing, keep map[int]bool) map[int]Match {
	m := matcher{board: indexBoard(existing, p.Verbatim), keep: keep, matches: map[int]Match{}}
	var top, flat []*Task
	for _, task := range p.Tasks {
		if task.Path == "" {
			top = append(top, task)
		} else {
			flat = append(flat, task)
		}
	}
	m.matchAll(flat, func(task *Task) spot { return spot{path: m.board.foldPath(task.Path)} })
	top = m.matchAll(top, func(*Task) spot { return spot{} })
	top = m.matchAll(top, func(*Task) spot { return spot{parent: anyTopLevel} })
	m.matchAnywhere(top)
	m.matchStories(top)
	return m.matches
}

type matcher struct {
	board   *board
	keep    map[int]bool
	matches map[int]Match
}

// matchAll looks for each task at its spot, and returns those that are left. Tasks that share
// their text are paired by their markers first.
func (m *matcher) matchAll(tasks []*Task, spotOf func(*Task) spot) []*Task {
	for _, byMarker := range [...]bool{true, false} {
		var left []*Task
		for _, task := range tasks {
			if m.keep[task.Line] {
				continue
			}
			key := address{spot: spotOf(task), name: words.Fold(task.Text)}
			if byMarker {
				key.marker = "#" + task.Marker
			}
			if found := m.board.take(key); found != nil {
				m.pair(task, found)
			} else {
				left = append(left, task)
			}
		}
		tasks = left
	}
	return tasks
}

// matchAnywhere goes down the board, so that a task's children are matched before anything can take them.
func (m *matcher) matchAnywhere(tasks []*Task) {
	waiting := map[string][]*Task{}
	for _, task := range tasks {
		name := words.Fold(task.Text)
		waiting[name] = append(waiting[name], task)
	}
	for i := range m.board.tasks {
		candidate := &m.board.tasks[i]
		for _, name := range candidate.names {
			if queue := waiting[name]; len(queue) > 0 && !candidate.taken {
				waiting[name] = queue[1:]
				m.pair(queue[0], candidate)
			}
		}
	}
}

func (m *matcher) pair(task *Task, found *candidate) {
	found.taken = true
	differs := strings.TrimSpace(found.Description) != strings.TrimSpace(task.Description) && !task.IsDescribedStruck(found.Description)
	m.matches[task.Line] = Match{found.Number, differs}
	m.matchAll(task.Children, func(*Task) spot { return spot{parent: found.Number} })
}

// name is the text that an import knows a task by.
func (e *Existing) name() string { return cmp.Or(e.Text, e.Title) }

// Fold gives the form in which two items' texts are compared.
func Fold(text string) string { return words.Fold(text) }
