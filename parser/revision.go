package parser

import (
	"slipway/internal/fault"
	"slipway/parser/internal/identity"
	"slipway/parser/internal/outline"
	"slipway/parser/internal/words"
)

// Revision is a new version of a document, set against the old.
type Revision struct {
	Before, After *Plan
	// Options are those of the old version, with its choices moved to the new one's lines.
	Options Options
	// Was gives the old line of each task that is in both, by its new line.
	Was map[int]int
	// Kept counts those that are known by more than an id, as every spec has a T001.
	Kept int
	// IDs are the new version's markers that are ids, and no list numbers, by line.
	IDs map[int]string
}

// Comparison says how the old version was planned, and what the user knows of the new one.
type Comparison struct {
	Options Options
	// TaskLines are the lines of the old version that were made tasks, perhaps by an earlier parser.
	// If it is nil, they are those that would be today.
	TaskLines []int
	// Joins, from a new line to an old one, are pairs that the user made.
	Joins map[int]int
}

// Revise is Compare for an old version whose tasks are those that it would give today.
func (o *Outline) Revise(next *Outline, options Options, joins map[int]int) (*Revision, error) {
	return o.Compare(next, Comparison{Options: options, Joins: joins})
}

// Compare plans a new version as the old one was planned, and tells which tasks are the same.
// An item keeps the role that it had, unless an edit to it changes what the evidence says.
func (o *Outline) Compare(next *Outline, c Comparison) (*Revision, error) {
	old, err := o.replan(c.Options, c.TaskLines)
	if err != nil {
		return nil, err
	}
	document, err := next.documentOf(c.Options.Each)
	if err != nil {
		return nil, err
	}
	rowWas := pairLines(everyRow(old.document), everyRow(document), c.Joins)
	r := &Revision{Before: old.plan, IDs: map[int]string{}}
	if r.Options, err = moveChoices(c.Options, rowWas); err != nil {
		return nil, err
	}
	p := newPlanner(document, r.Options)
	if err := p.chooseSection(); err != nil {
		return nil, err
	}
	p.weigh()
	p.keepRoles(old, rowWas)
	r.After = p.finish()

	before, after := old.everyTask(), p.everyTask()
	r.Was = pairLines(before, after, c.Joins)
	for n, item := range after.items {
		line := after.lines[n]
		if item.ID != "" {
			r.IDs[line] = item.ID
		}
		if oldLine, paired := r.Was[line]; paired && (item.ID == "" || item.Text == before.items[before.indexOf[oldLine]].Text) {
			r.Kept++
		}
	}
	return r, nil
}

// side is the items of one version, and their lines.
type side struct {
	items   []identity.Item
	lines   []int
	indexOf map[int]int
}

func (s *side) add(node *outline.Node, marker, description string, parent int) {
	item := identity.Item{Text: words.Fold(node.Text), Description: description, Parent: parent}
	if node.HasID {
		item.ID = words.Fold(marker)
	}
	s.indexOf[node.Line] = len(s.items)
	s.items, s.lines = append(s.items, item), append(s.lines, node.Line)
}

// everyTask is the tree of tasks, also in a flat plan, since parents help to tell tasks apart.
func (p *planner) everyTask() *side {
	s := &side{indexOf: map[int]int{}}
	for i := range p.items {
		if it := &p.items[i]; it.task != nil {
			parent := identity.None
			if it.above != nil {
				parent = s.indexOf[it.above.Line]
			}
			s.add(it.Node, it.task.Marker, it.description(), parent)
		}
	}
	return s
}

// everyRow is all the headings and items, whatever becomes of them.
func everyRow(document *outline.Outline) *side {
	s := &side{indexOf: map[int]int{}}
	for _, node := range document.Nodes {
		parent := identity.None
		if node.Parent != nil {
			parent = node.Parent.Index
		}
		s.add(node, node.Marker, node.Prose, parent)
	}
	return s
}

func pairLines(old, next *side, joins map[int]int) map[int]int {
	joined := map[int]int{}
	for newLine, oldLine := range joins {
		n, isNew := next.indexOf[newLine]
		if o, isOld := old.indexOf[oldLine]; isNew && isOld {
			joined[n] = o
		}
	}
	was := map[int]int{}
	for n, o := range identity.Pair(old.items, next.items, joined) {
		if o != identity.None {
			was[next.lines[n]] = old.lines[o]
		}
	}
	return was
}

// moveChoices drops a choice whose row is gone. Was gives the old line of each new one.
func moveChoices(options Options, was map[int]int) (Options, error) {
	now := make(map[int]int, len(was))
	for newLine, oldLine := range was {
		now[oldLine] = newLine
	}
	moved := options
	moved.Choices, moved.SectionLine = nil, now[options.SectionLine]
	if options.SectionLine != 0 && moved.SectionLine == 0 {
		return moved, fault.NotFound.New("The one section that was imported is no longer in the document.", "当初单独导入的章节已不在文档中。")
	}
	for _, choice := range options.Choices {
		if choice.Line = now[choice.Line]; choice.Line != 0 {
			moved.Choices = append(moved.Choices, choice)
		}
	}
	return moved, nil
}
