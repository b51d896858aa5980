package parser

import (
	"strings"

	"slipway/parser/internal/words"
)

// spot is where a task is: under a parent on the board, or at a path in its source document.
// The zero spot is the top level of both.
type spot struct {
	parent int
	path   int // as numbered by board.foldPath
}

// anyTopLevel is the parent of all the board's top-level tasks, wherever in a document they came from.
const anyTopLevel = -1

type address struct {
	spot
	name, marker string
}

type candidate struct {
	*Existing
	names []string // its text as imported, and its title if it has been renamed since
	taken bool
}

// board is the existing tasks, indexed so that each look-up takes constant time.
type board struct {
	tasks  []candidate
	queues map[address][]*candidate
	paths  map[string]int
}

func indexBoard(existing []Existing, byEveryTitle bool) *board {
	b := &board{tasks: make([]candidate, len(existing)), queues: map[address][]*candidate{}, paths: map[string]int{"": 0}}
	byNumber, paths := make(map[int]*Existing, len(existing)), make([]int, len(existing))
	for i := range existing {
		task := &existing[i]
		byNumber[task.Number], paths[i] = task, b.foldPath(sourcePath(task, byNumber))
		b.tasks[i] = candidate{Existing: task, names: []string{words.Fold(task.name())}}
		b.add(&b.tasks[i], b.tasks[i].names[0], paths[i])
	}
	// Titles queue behind texts, so that a shortened title never stands in for a task that is there in full.
	for i := range b.tasks {
		task := &b.tasks[i]
		if title := words.Fold(task.Title); title != task.names[0] && (byEveryTitle || isRenamed(title, task.names[0])) {
			task.names = append(task.names, title)
			b.add(task, title, paths[i])
		}
	}
	return b
}

// isRenamed tells a title that the user wrote from one that an import cut from the text.
func isRenamed(title, text string) bool {
	return !strings.Contains(text, title)
}

// sourcePath is a task's stored path. One typed by hand has that of its place on the board.
func sourcePath(task *Existing, byNumber map[int]*Existing) string {
	path := task.Path
	if task.Text != "" {
		return path
	}
	const mostLevels = 64
	for range mostLevels {
		if task = byNumber[task.Parent]; task == nil {
			break
		}
		path = strings.TrimSuffix(task.name()+"\n"+path, "\n")
	}
	return path
}

func (b *board) add(task *candidate, name string, path int) {
	spots := []spot{{parent: task.Parent}}
	if task.Parent == 0 && path != 0 {
		spots[0].parent = anyTopLevel
	}
	if path != 0 {
		spots = append(spots, spot{path: path})
	}
	for _, at := range spots {
		for _, key := range [...]address{{at, name, ""}, {at, name, "#" + task.Marker}} {
			b.queues[key] = append(b.queues[key], task)
		}
	}
}

// take returns the first task at an address that is still unmatched, or nil.
func (b *board) take(key address) *candidate {
	queue := b.queues[key]
	for i, task := range queue {
		if !task.taken {
			b.queues[key] = queue[i+1:]
			return task
		}
	}
	delete(b.queues, key)
	return nil
}

// foldPath numbers a path, so that paths whose texts are the same have the same number.
func (b *board) foldPath(path string) int {
	if number, ok := b.paths[path]; ok {
		return number
	}
	var folded []byte
	for text := range strings.SplitSeq(path, "\n") {
		folded = append(words.AppendFold(folded, text), '\n')
	}
	number, ok := b.paths[string(folded)]
	if !ok {
		number = len(b.paths)
		b.paths[string(folded)] = number
	}
	b.paths[path] = number
	return number
}
