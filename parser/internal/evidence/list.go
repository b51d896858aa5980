package evidence

import (
	"strings"

	"slipway/parser/internal/outline"
	"slipway/parser/internal/words"
)

// list is what the items of one list, or the rows of one table, have in common.
type list struct {
	intro                              words.Reading // of the line or the item that introduces it
	introClass                         words.Class   // of that line as a name
	isIntroduced                       bool
	size                               int
	actions, actors, names, fieldNames int
	values                             int // how many are a name and its value
	repeats                            int // how many have a label that other features have too
	hasThen                            bool
}

func readLists(nodes []node) {
	for i := range nodes {
		first := &nodes[i]
		if first.List == nil || first.list != nil {
			continue
		}
		l := &list{size: len(first.List.Items)}
		l.readIntro(first)
		for _, item := range first.List.Items {
			n := &nodes[item.Index]
			n.list = l
			l.count(n)
		}
	}
}

func (l *list) readIntro(first *node) {
	const longest = 60
	line, above := first.List.Intro, first.parent
	if line != "" && len(line) <= longest {
		name := strings.TrimRight(line, " :：")
		l.introClass = words.Section(name) | words.Exact(name)&words.Detail
	}
	if line == "" && above != nil && above.Index == first.Index-1 && words.EndsInColon(above.Source) {
		line = above.Text
		// A bare name such as "**Search:**" heads its list as a heading does.
		l.isIntroduced = !above.isNamed || above.Kind == outline.Item && !strings.HasPrefix(above.Source, "**")
	} else {
		l.isIntroduced = words.EndsInColon(line)
	}
	if line != "" {
		l.intro = words.Scan(lastClause(line))
	}
}

// isUnderWorkHeading is true after a plain line such as "Functional Requirements", in a text that has lost its markup.
func (l *list) isUnderWorkHeading() bool { return l.introClass.Has(words.Work) && !l.isIntroduced }

func (l *list) introducesWork() bool {
	endsInShall := l.intro.Last.Has(words.Modal) && !l.intro.Last.Has(words.Action)
	return l.introClass.Has(words.Work|words.Wrapper) || l.intro.Last.Has(words.Work|words.WorkEnding) || endsInShall
}

func (l *list) isOfNouns() bool { return 3*(l.actions+l.names) <= l.size }

// isOfValues is true of nouns that a line such as "One of:" introduces.
func (l *list) isOfValues() bool { return l.isIntroduced && l.isOfNouns() && !l.introducesWork() }

// lastClause is the part of a line that is nearest to its colon.
func lastClause(line string) string {
	const longest = 70
	for _, stop := range [...]string{". ", "。", "，"} {
		if i := strings.LastIndex(line, stop); i >= 0 {
			line = line[i+len(stop):]
		}
	}
	return strings.ToValidUTF8(line[max(len(line)-longest, 0):], "")
}

func (l *list) count(n *node) {
	switch {
	case n.isAction || n.isRequirement || n.HasID:
		l.actions++
	case strings.HasPrefix(n.Source, "**") && n.Kind != outline.Row:
		l.names++
	}
	if n.IsCounted && (n.name.First.Has(words.Actor) && !n.isRequirement && n.label == "" || strings.Contains(n.Text, "→")) {
		l.actors++
	}
	if n.isNameAndValue() {
		l.values++
	}
	if n.Kind == outline.Row && n.name.IsOneEntry && n.name.First.Has(words.Field) {
		l.fieldNames++
	}
	l.hasThen = l.hasThen || n.opening.Has(words.Then)
}

// isClause is true of a lone WHEN, THEN or AND. A whole scenario on one line is not.
func (n *node) isClause() bool {
	return n.list != nil && n.list.hasThen && n.opening.Has(words.Clause)
}

func (n *node) weighList(t *tally) {
	l := n.list
	if l == nil || n.isInNotes() {
		return
	}
	t.add(amongActions, 2*l.actions > l.size && l.size > 1 && t.opposes != statedValue && t.opposes != repeatedLabel)
	if n.Table != nil {
		n.weighTable(t)
		return
	}
	t.add(clause, n.isClause())
	t.add(listedAsWork, l.introducesWork() && !n.isListedAsWork())
	if l.introducesWork() || n.HasID {
		return
	}
	heading := l.intro.Last
	if n.parent != nil && n.List.Intro == "" && n.parent.isNamed {
		heading |= n.parent.name.Last
	}
	isFlow := n.IsCounted && heading.Has(words.Flow)
	t.add(flowStep, isFlow)
	t.add(narration, !isFlow && n.IsCounted && l.size > 2 && 3*l.actors >= 2*l.size && n.zone != workList)
	t.add(contextIntro, l.introClass.Has(words.Context|words.Detail))
	if !l.isOfNouns() || n.IsSection {
		return
	}
	isUnderLabel := n.parent != nil && n.parent.isDissolved
	t.add(introduced, (l.isIntroduced || isUnderLabel) && !n.IsBranch())
	t.add(enumerated, l.intro.Any.Has(words.Enumerates) && !n.isListedAsWork())
	t.add(bareNouns, n.owner != nil && n.owner.isSpecific() && n.zone == feature && !n.IsBranch())
}

func (n *node) weighTable(t *tally) {
	table := n.Table
	t.add(workTable, table.NamesWork)
	t.add(planTable, table.PlanColumns > table.DataColumns)
	t.add(otherTable, !table.NamesWork && table.PlanColumns == 0)
	t.add(dataTable, table.DataColumns > table.PlanColumns+1 || table.DataColumns > table.PlanColumns && !table.NamesWork)
	// A use case that is set out as a table has a field on each row.
	t.add(fieldName, 2*n.list.fieldNames >= n.list.size)
}
