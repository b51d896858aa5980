package report

import (
	"cmp"
	"html/template"
	"maps"
	"slices"
	"strings"

	"slipway/app/internal/documents"
	"slipway/app/internal/tasks"
	"slipway/internal/day"
	"slipway/parser"
	"slipway/store"
)

// A document is the newest version of a PRD, with the state of each item's task.
type document struct {
	Title  string
	Blocks []block
}

type block struct {
	// Task is the zero item for a note.
	Task   item
	Kind   string
	Level  int
	Bullet string
	HTML   template.HTML
	// Rows are a table of work, which is then all that the block has.
	Rows []row
}

type row struct {
	Task   item
	Header bool
	Cells  []template.HTML
}

func (w writer) documents() (all []document, err error) {
	for _, board := range w.Catalog.Boards {
		listed, err := documents.List(w.tx, tasks.BoardRequest{Board: board.ID})
		if err != nil {
			return nil, err
		}
		for _, each := range listed {
			blocks, err := w.blocks(each.Source)
			if err != nil {
				return nil, err
			}
			name := cmp.Or(each.Source.Name, each.Source.Title, board.Name)
			all = append(all, document{w.say("%s, version %d", "%s，第 %d 版", name, len(each.Versions)), blocks})
		}
	}
	return all, nil
}

func (w writer) blocks(source store.Source) (blocks []block, err error) {
	// Deeper items are indented no further.
	const deepest = 5
	reading, noReading := new(documents.Reader).Read(w.tx, documents.VersionRequest{Document: source.ID})
	cards, err := cardsOf(w.tx, slices.Collect(maps.Values(reading.Tasks)))
	for _, b := range reading.Blocks {
		shown := block{Kind: b.Kind, Level: min(b.Level, deepest), Bullet: b.Bullet, HTML: template.HTML(parser.HTML(b.Text))}
		if card, isTask := cards[reading.Tasks[b.Line]]; isTask && !card.Trashed && b.Kind != "text" {
			shown.Task = w.margin(card)
		}
		if b.Cells == nil {
			blocks = append(blocks, shown)
			continue
		}
		if b.Header {
			blocks = append(blocks, block{})
		}
		table, r := &blocks[len(blocks)-1], row{Task: shown.Task, Header: b.Header}
		for _, cell := range b.Cells {
			r.Cells = append(r.Cells, template.HTML(parser.HTML(cell)))
		}
		table.Rows = append(table.Rows, r)
	}
	return blocks, cmp.Or(noReading, err)
}

func (w writer) margin(card store.Card) item {
	if card.Cancelled {
		return w.taskItem(card, w.wontDo())
	}
	var facts []string
	if card.Outdated {
		facts = append(facts, w.say("changed since it was done", "完成后需求有变"))
	}
	isOpenAndDated := !card.Done && card.Due != ""
	if isOpenAndDated {
		facts = append(facts, w.day(day.Parse(card.Due)))
	}
	line := w.taskItem(card, strings.Join(facts, " · "))
	line.Done, line.Total, line.Alarm = card.DoneLeaves, card.Leaves, isOpenAndDated && day.Parse(card.Due) < w.Today
	return line
}
