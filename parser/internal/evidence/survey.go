package evidence

import (
	"slices"
	"strings"

	"slipway/parser/internal/marker"
	"slipway/parser/internal/outline"
	"slipway/parser/internal/words"
)

// contents is what lies beneath a node.
type contents struct {
	hasBox    bool // it is a checkbox, or there is one beneath it
	hasWork   bool // a section such as "Features", or an id such as FR-1
	hasIDs    bool // such an id is right beneath it
	items     int32
	actions   int32 // how many of the items have a verb or state a requirement
	children  int32
	subLabels int32 // how many of them are labels such as "Input:"
	contexts  int32 // how many of the children are plainly context
}

// survey gathers all that the signs depend on, before any node is judged.
func survey(document *outline.Outline) []node {
	nodes := make([]node, len(document.Nodes))
	names := map[string]words.Reading{}
	for i, source := range document.Nodes {
		n := &nodes[i]
		if n.Node = source; source.Parent != nil {
			n.parent = &nodes[source.Parent.Index]
		}
		n.readShape(names)
	}
	readLists(nodes)
	for i := range slices.Backward(nodes) {
		nodes[i].addToParent()
	}
	findPlaces(nodes)
	findRepeats(nodes)
	findPreviews(nodes)
	return nodes
}

func (n *node) addToParent() {
	if strings.HasPrefix(n.Prose, "**") && n.IsSection {
		if label, _ := cutLabel(n.Prose); words.Exact(label).Has(words.Field) {
			n.subLabels++
		}
	}
	n.hasBox = n.hasBox || n.Box != marker.NoBox
	above := n.parent
	if above == nil {
		return
	}
	if above.children++; n.class.Has(words.Context) || n.isPlaceholder || n.isClause() {
		above.contexts++
	}
	if n.Kind == outline.Label && n.labelClass.Has(words.Field|words.Aspect|words.Flow) {
		above.subLabels++
	}
	if n.isNonGoal() {
		return
	}
	above.hasBox = above.hasBox || n.hasBox
	above.hasWork = above.hasWork || n.hasWork || n.isPlainlyWork()
	if n.Class.Has(words.WorkID) && n.Kind != outline.Row && !above.class.Has(words.NonGoal) {
		above.class, above.hasIDs = above.class&^words.Context, true
	}
	if n.class.Has(words.Context) {
		return
	}
	above.items, above.actions = above.items+n.items, above.actions+n.actions
	if n.isActionable() {
		above.items, above.actions = above.items+1, above.actions+1
	} else if !n.IsSection || !n.IsBranch() {
		above.items++
	}
}

// isActionable is true of a node that, by itself, speaks for the section that it is in.
func (n *node) isActionable() bool {
	isNumberedFeature := n.IsCounted && n.IsBranch() && strings.HasPrefix(n.Source, "**")
	return n.isAction || n.isRequirement || n.proseRequires || isNumberedFeature || n.HasID && !n.class.Has(words.ContextID) ||
		n.list != nil && n.list.introducesWork() || n.Table != nil && n.Table.IsOfWork()
}

// isPlainlyWork is true of a section such as "Features" and of a requirement such as "FR-1", which
// are work even inside a context section.
func (n *node) isPlainlyWork() bool {
	if n.class.Has(words.Work) && n.IsBranch() {
		return n.IsSection || n.isDotted() // an indented "2.3 Features"
	}
	return n.class.Has(words.WorkID) && n.Kind != outline.Row
}

func (n *node) weighContents(t *tally) {
	t.add(notFilledIn, n.isPlaceholder)
	if !n.isNamed || n.class.Has(words.Context) && !n.isListedAsWork() {
		return
	}
	holdsPlainWork := n.hasBox || n.hasWork
	t.add(holdsWork, holdsPlainWork && !n.class.Has(words.Context))
	t.add(holdsIDs, n.hasIDs)
	t.add(holdsActions, !holdsPlainWork && (2*n.actions > n.items || n.proseRequires))
	isAside := n.isOutsideWork && (n.IsBranch() || n.HasText) || n.isBesideBoxes && n.items == 0 && n.HasFigure
	t.add(holdsNoWork, !holdsPlainWork && isAside && 4*n.actions <= n.items && !n.proseRequires)
	t.add(holdsContext, n.children > 0 && n.contexts == n.children && n.Prose == "" && !holdsPlainWork)
}

// findRepeats marks the labels that sibling features have in common, or that come up under several anywhere.
func findRepeats(nodes []node) {
	const often = 3
	type use struct {
		last      *node // the parent that it was last seen under
		parents   int
		bySibling bool
	}
	uses := map[string]use{}
	for i := range nodes {
		n := &nodes[i]
		if n.label == "" || n.parent == nil {
			continue
		}
		if u := uses[n.label]; u.last != n.parent {
			uses[n.label] = use{n.parent, u.parents + 1, u.bySibling || u.last != nil && u.last.parent == n.parent.parent}
		}
	}
	for i := range nodes {
		if n := &nodes[i]; n.label != "" {
			u := uses[n.label]
			if n.isRepeat = u.bySibling || u.parents >= often; n.list != nil && (n.isRepeat || n.labelClass.Has(words.Field)) {
				n.list.repeats++
			}
		}
	}
}

// findPreviews marks the items of a list such as "Epic 1: …, Epic 2: …" that have sections of their own further down.
func findPreviews(nodes []node) {
	sections := map[string]bool{}
	for i := range slices.Backward(nodes) {
		n := &nodes[i]
		if n.Series != "" {
			sections[words.Fold(n.Title)] = true
		} else if len(sections) > 0 && !n.IsBranch() {
			series, _ := words.Series(n.Title)
			n.isPreview = series != "" && sections[words.Fold(n.Title)]
		}
	}
}
