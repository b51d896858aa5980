package parser

import (
	"slices"
	"strings"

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
	// Kept counts those that are beyond doubt. An id alone leaves a doubt, as every spec has a T001.
	Kept int
	// IDs are the new version's markers that are ids, and no list numbers, by line.
	IDs map[int]string
	// Doubtful has the new lines whose pair rests on thin evidence.
	Doubtful map[int]bool
	// Likely has, for some old lines that are gone, the new line that each most likely became.
	Likely map[int]int
	// Returned gives the Line of each departed item that is back, by its new line.
	Returned map[int]int
}

// Comparison says how the old version was planned, and what the user knows of the new one.
type Comparison struct {
	Options Options
	// TaskLines are the lines of the old version that were made tasks, perhaps by an earlier parser.
	// If it is nil, they are those that would be today.
	TaskLines []int
	// DoneLines are those of the old version whose tasks are finished.
	DoneLines []int
	// Joins, from a new line to an old one, are pairs that the user made. Splits are new lines that they took out of one.
	Joins  map[int]int
	Splits []int
	// Departed are the items that left before the old version, and may come back.
	Departed []Departed
	// Choices are about lines of the new version. Each replaces the roles that were chosen at and beneath its row.
	Choices []Choice
}

// Departed is an item as it was when it left a document.
type Departed struct {
	Marker, Text string
	// Line is any number below zero that stands for it. Parent is a line of the old version, an earlier Line, or 0.
	Line, Parent int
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
	rowWas := c.pairLines(everyRow(old.document), everyRow(document)).was
	r := &Revision{Before: old.plan, IDs: map[int]string{}}
	if r.Options, err = moveChoices(c.Options, rowWas); err != nil {
		return nil, err
	}
	r.Options.Choices = withChoices(document, r.Options.Choices, c.Choices)
	p := newPlanner(document, r.Options)
	if err := p.chooseSection(); err != nil {
		return nil, err
	}
	p.weigh()
	p.keepRoles(old, rowWas)
	r.After = p.finish()

	before, after := old.everyTask(), p.everyTask()
	for _, line := range c.DoneLines {
		if i, known := before.indexOf[line]; known {
			before.items[i].Done = true
		}
	}
	paired := c.pairLines(before, after)
	r.Was, r.Doubtful, r.Likely, r.Kept = paired.was, paired.doubtful, paired.likely, len(paired.was)-len(paired.doubtful)
	for n, item := range after.items {
		if item.ID != "" {
			r.IDs[after.lines[n]] = item.ID
		}
	}
	if len(c.Departed) > 0 && len(r.Was) < len(after.items) {
		r.findReturned(c, before, after)
	}
	return r, nil
}

func withChoices(document *outline.Outline, earlier, later []Choice) []Choice {
	for _, choice := range later {
		last := choice.Line
		if i := slices.IndexFunc(document.Nodes, func(node *outline.Node) bool { return node.Line == choice.Line }); i >= 0 {
			last = document.Nodes[i].LastLine
		}
		for i := range earlier {
			if choice.Line <= earlier[i].Line && earlier[i].Line <= last {
				earlier[i].Role = ""
			}
		}
		earlier = append(slices.DeleteFunc(earlier, func(c Choice) bool { return c.Role == "" && c.Title == "" }), choice)
	}
	return earlier
}

// findReturned pairs what is left as if the departed were still in the old version. It takes no doubtful pair,
// as an id that has fallen free is soon used again.
func (r *Revision) findReturned(c Comparison, before, after *side) {
	isID := map[string]bool{}
	for _, id := range r.IDs {
		isID[id] = true
	}
	for _, departed := range c.Departed {
		item := identity.Item{Text: words.Fold(departed.Text), Parent: identity.None}
		if id := words.Fold(departed.Marker); isID[id] {
			item.ID = id
		}
		if parent, known := before.indexOf[departed.Parent]; known {
			item.Parent = parent
		}
		before.put(departed.Line, item)
	}
	c.Joins, r.Returned = r.Was, map[int]int{}
	paired := c.pairLines(before, after)
	for line, oldLine := range paired.was {
		// Beneath a new parent, a text such as "Write tests" is as likely to be new work.
		item := after.items[after.indexOf[line]]
		isInNewPlace := item.ID == "" && item.Parent != identity.None && paired.was[after.lines[item.Parent]] == 0
		if oldLine < 0 && !paired.doubtful[line] && !isInNewPlace {
			r.Returned[line] = oldLine
		}
	}
}

// side is the items of one version, and their lines.
type side struct {
	items   []identity.Item
	lines   []int
	indexOf map[int]int
}

func (s *side) add(node *outline.Node, marker, description string, parent int) {
	item := identity.Item{Text: words.Fold(node.Text), Description: description, Parent: parent, Done: node.Finished}
	if node.HasID {
		item.ID = words.Fold(marker)
	}
	s.put(node.Line, item)
}

func (s *side) put(line int, item identity.Item) {
	s.indexOf[line] = len(s.items)
	s.items, s.lines = append(s.items, item), append(s.lines, line)
}

// everyTask is the tree of tasks, also in a flat plan, since parents help to tell tasks apart.
// A description is taken without what it repeats of its own text.
func (p *planner) everyTask() *side {
	s := &side{indexOf: map[int]int{}}
	for i := range p.items {
		if it := &p.items[i]; it.task != nil {
			parent := identity.None
			if it.above != nil {
				parent = s.indexOf[it.above.Line]
			}
			s.add(it.Node, it.task.Marker, strings.TrimPrefix(it.description(), it.Body), parent)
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

// linePairs is an [identity.Result] by line.
type linePairs struct {
	was, likely map[int]int
	doubtful    map[int]bool
}

func (c Comparison) pairLines(old, next *side) linePairs {
	decided := identity.Decisions{Joins: map[int]int{}, Splits: map[int]bool{}}
	for newLine, oldLine := range c.Joins {
		n, isNew := next.indexOf[newLine]
		if o, isOld := old.indexOf[oldLine]; isNew && isOld {
			decided.Joins[n] = o
		}
	}
	for _, line := range c.Splits {
		if n, isNew := next.indexOf[line]; isNew {
			decided.Splits[n] = true
		}
	}
	result := identity.Pair(old.items, next.items, decided)
	pairs := linePairs{make(map[int]int, len(next.items)), map[int]int{}, map[int]bool{}}
	for n, o := range result.Was {
		if o != identity.None {
			pairs.was[next.lines[n]] = old.lines[o]
		}
	}
	for n := range result.Doubtful {
		pairs.doubtful[next.lines[n]] = true
	}
	for o, n := range result.Likely {
		pairs.likely[old.lines[o]] = next.lines[n]
	}
	return pairs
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
