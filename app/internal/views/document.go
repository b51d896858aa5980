package views

import (
	"slices"

	"slipway/app/internal/documents"
	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/parser"
)

const blocksInPage = 50

// DocumentRequest names a version of a document, and the filter whose matches stand out in it.
type DocumentRequest struct {
	documents.VersionRequest
	Query Query `json:"query"`
	// Line asks for the Row that has this line of the text.
	Line int `json:"line,omitempty"`
}

// Document is the layout of the Document view. Its blocks are fetched apart, as they come into view.
type Document struct {
	// Digest changes when the blocks do.
	Digest string `json:"digest"`
	// Blocks and Tasks have an entry for each row. The block is -1 for a task that is only on the board, and the task 0 for a note.
	Blocks []int `json:"blocks"`
	Tasks  []int `json:"tasks"`
	// Dimmed has the rows that the filter doesn't match.
	Dimmed   []int     `json:"dimmed"`
	Sections []Section `json:"sections"`
	// Whole is the progress of all its tasks.
	Whole Section `json:"whole"`
	// Outdated has the tasks that changed after they were done.
	Outdated []int `json:"outdated"`
	Match    Match `json:"match"`
	Row      int   `json:"row"`
}

// Section is a heading, with the progress of the leaves up to the next one of its level.
type Section struct {
	Row   int    `json:"row"`
	Level int    `json:"level"`
	Title string `json:"title"`
	Done  int    `json:"done"`
	Total int    `json:"total"`
	// Cancelled is true if the heading is a task that won't be done.
	Cancelled bool `json:"cancelled,omitempty"`
}

// GetDocument sets a document's blocks beside their tasks.
func GetDocument(tx *tasks.Tx, reader *documents.Reader, request DocumentRequest) (Document, error) {
	reading, err := reader.Read(tx, request.VersionRequest)
	if err != nil {
		return Document{}, err
	}
	request.Query.Sort = ""
	found, err := Select(tx, request.Query)
	if err != nil {
		return Document{}, err
	}
	layout := documentLayout{Document: Document{Digest: reading.Digest, Match: found.match()}, tasks: map[int]*tree.Task{}}
	for _, task := range found.all {
		layout.tasks[task.Number] = task
	}
	var besides []int
	if len(reading.Tasks) > 0 {
		if besides, err = tx.TasksBesides(reading.Source); err != nil {
			return Document{}, err
		}
	}
	layout.arrange(reading, found.all, tree.SetOf(besides))
	layout.divide(reading.Blocks)
	layout.Row = max(slices.IndexFunc(layout.Blocks, func(i int) bool { return i >= 0 && reading.Blocks[i].Last >= request.Line }), 0)
	if layout.Dimmed = []int{}; len(request.Query.Filter) > 0 && len(reading.Tasks) > 0 {
		layout.dim(reading.Blocks, found.Roots)
	}
	return layout.Document, nil
}

type documentLayout struct {
	Document
	// tasks are those in view. An item whose task is archived or trashed reads as a note.
	tasks map[int]*tree.Task
}

// arrange puts a task that is only on the board after the last row of whatever comes before it in the outline.
func (l *documentLayout) arrange(reading documents.Reading, outline []*tree.Task, besides map[int]bool) {
	blockOf, ends := map[int]int{}, map[int]int{}
	for i, block := range reading.Blocks {
		if number := reading.Tasks[block.Line]; number != 0 && block.Kind != "text" {
			blockOf[number], ends[number] = i+1, i
			for ends[number]+1 < len(reading.Blocks) && block.Kind == "heading" && reading.Blocks[ends[number]+1].Kind == "text" {
				ends[number]++
			}
		}
	}
	after, last, shown := map[int][]int{}, len(reading.Blocks)-1, map[int]bool{0: true}
	for _, task := range outline {
		if blockOf[task.Number] != 0 {
			last, shown[task.Number] = ends[task.Number], true
		} else if besides[task.Number] && shown[task.Parent] {
			after[last], shown[task.Number] = append(after[last], task.Number), true
		}
	}
	l.Blocks, l.Tasks = []int{}, []int{}
	for i, block := range reading.Blocks {
		number := reading.Tasks[block.Line]
		if l.tasks[number] == nil || blockOf[number] != i+1 {
			number = 0
		}
		l.Blocks, l.Tasks = append(l.Blocks, i), append(l.Tasks, number)
		l.Blocks, l.Tasks = append(l.Blocks, slices.Repeat([]int{-1}, len(after[i]))...), append(l.Tasks, after[i]...)
	}
}

// divide finds the sections, and counts their leaves.
func (l *documentLayout) divide(blocks []parser.Block) {
	const deepestListed = 1
	l.Sections, l.Outdated = []Section{}, []int{}
	var open []int
	for row, i := range l.Blocks {
		task := l.tasks[l.Tasks[row]]
		if i >= 0 && blocks[i].Kind == "heading" && blocks[i].Level <= deepestListed {
			open = append(open[:min(blocks[i].Level, len(open))], len(l.Sections))
			l.Sections = append(l.Sections, Section{Row: row, Level: blocks[i].Level, Title: blocks[i].Title, Cancelled: task != nil && task.Cancelled})
		}
		if task == nil {
			continue
		}
		if task.Outdated {
			l.Outdated = append(l.Outdated, task.Number)
		}
		l.Whole.count(task)
		for _, section := range open {
			l.Sections[section].count(task)
		}
	}
}

func (s *Section) count(task *tree.Task) {
	if task.Branch || task.Cancelled {
		return
	}
	if s.Total++; task.Done {
		s.Done++
	}
}

// dim leaves clear the matches, the tasks above them, and the text beneath a matching heading.
func (l *documentLayout) dim(blocks []parser.Block, kept []*tree.Task) {
	isKept, matches := tree.SetOf(tree.Numbers(tree.Flatten(kept))), false
	for row, number := range l.Tasks {
		if i := l.Blocks[row]; number != 0 || blocks[i].Kind != "text" {
			matches = isKept[number]
		}
		if !matches {
			l.Dimmed = append(l.Dimmed, row)
		}
	}
}

// BlocksRequest asks for a page of a document's blocks, from 0.
type BlocksRequest struct {
	documents.VersionRequest
	Page int `json:"page"`
}

// GetBlocks returns up to fifty blocks.
func GetBlocks(tx *tasks.Tx, reader *documents.Reader, request BlocksRequest) ([]parser.Block, error) {
	reading, err := reader.Read(tx, request.VersionRequest)
	first := min(max(request.Page, 0), len(reading.Blocks)/blocksInPage+1) * blocksInPage
	return append([]parser.Block{}, firstOf(reading.Blocks[min(first, len(reading.Blocks)):], blocksInPage)...), err
}
