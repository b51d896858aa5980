package parser

import (
	"slipway/internal/fault"
	"slipway/parser/internal/identity"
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

// Revise plans a new version as the old one was planned, and tells which tasks are the same.
// The joins, from a new line to an old one, are pairs that the user made.
func (o *Outline) Revise(next *Outline, options Options, joins map[int]int) (*Revision, error) {
	moved, err := o.moveChoices(next, options)
	if err != nil {
		return nil, err
	}
	r := &Revision{Options: moved}
	var sides [2]*side
	for i, version := range []struct {
		outline *Outline
		options Options
		plan    **Plan
	}{{o, options, &r.Before}, {next, moved, &r.After}} {
		if *version.plan, err = version.outline.Plan(version.options); err != nil {
			return nil, err
		}
		// A flat plan has the same tasks as the tree, whose parents help to tell them apart.
		tree := *version.plan
		if version.options.Mode == Sections {
			version.options.Mode = Tree
			tree, _ = version.outline.Plan(version.options) // The same options have just passed.
		}
		sides[i] = version.outline.newSide()
		sides[i].addTasks(tree.Tasks, identity.None)
	}
	r.Was = pairLines(sides[0], sides[1], joins)
	r.IDs = map[int]string{}
	for n, item := range sides[1].items {
		line := sides[1].lines[n]
		if item.ID != "" {
			r.IDs[line] = item.ID
		}
		if oldLine, paired := r.Was[line]; paired && (item.ID == "" || item.Text == sides[0].items[sides[0].indexOf[oldLine]].Text) {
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
	hasID   map[int]bool
}

func (o *Outline) newSide() *side {
	s := &side{indexOf: map[int]int{}, hasID: map[int]bool{}}
	for _, node := range o.document.Nodes {
		s.hasID[node.Line] = node.HasID
	}
	return s
}

func (s *side) add(line int, text, marker, description string, parent int) int {
	item := identity.Item{Text: words.Fold(text), Description: description, Parent: parent}
	if s.hasID[line] {
		item.ID = words.Fold(marker)
	}
	s.indexOf[line] = len(s.items)
	s.items, s.lines = append(s.items, item), append(s.lines, line)
	return s.indexOf[line]
}

func (s *side) addTasks(tasks []*Task, parent int) {
	for _, task := range tasks {
		s.addTasks(task.Children, s.add(task.Line, task.Text, task.Marker, task.Description, parent))
	}
}

// everyRow is a side of all headings and items, whatever becomes of them.
func (o *Outline) everyRow() *side {
	s := o.newSide()
	for _, node := range o.document.Nodes {
		parent := identity.None
		if node.Parent != nil {
			parent = node.Parent.Index
		}
		s.add(node.Line, node.Text, node.Marker, "", parent)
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

// moveChoices drops a choice whose row is gone.
func (o *Outline) moveChoices(next *Outline, options Options) (Options, error) {
	if len(options.Choices) == 0 && options.SectionLine == 0 {
		return options, nil
	}
	now := map[int]int{}
	for newLine, oldLine := range pairLines(o.everyRow(), next.everyRow(), nil) {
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
