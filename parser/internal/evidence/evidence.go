// Package evidence tells work from description. It weighs signs in each item's name, place and shape,
// whose weights are in signs.go.
package evidence

import (
	"slipway/internal/say"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/outline"
	"slipway/parser/internal/words"
)

// Verdict is what the evidence says of one heading or item.
type Verdict struct {
	// Reason is nil for work that nothing speaks for or against.
	Reason    *say.Text
	IsWork    bool
	IsGeneric bool // a heading such as "Features", which only groups
	IsDoubted bool
	IsChosen  bool // the user chose the role of its name
	// Summary is the outermost roadmap or overview that it is in, which may repeat other sections. It is nil outside any.
	Summary *outline.Node
}

// Request says what the user has settled.
type Request struct {
	// Section is the one that they asked for, or nil. It is never dismissed as context.
	Section *outline.Node
	// IsWork holds their choices for names, by the Key of each.
	IsWork map[string]bool
}

// zone is what an item makes of those beneath it.
type zone uint8

const (
	plain     zone = iota
	workList       // a features section or a plan: what is right beneath it is work
	workGroup      // the same, but by a looser name such as "Security requirements"
	feature        // further down in one
	context
	likelyContext // context by weak signs, in which a subsection may yet be work
	detail        // context inside a feature
	contentsTable
	dismissed // by the user
	nonGoal
)

// node is a heading or an item, with what is known of it.
type node struct {
	*outline.Node
	Verdict
	parent *node
	shape
	contents
	place
	list *list

	zone        zone
	owner       *node // the nearest work above, or itself
	underBox    bool
	inLane      bool
	isPreview   bool // it only announces a section further down
	isDissolved bool // it is a sub-label, and what it heads is weighed as the feature's own
	isRepeat    bool // other features have its label too
}

// Judge returns a verdict for each node of an outline.
func Judge(document *outline.Outline, request Request) []Verdict {
	nodes := survey(document)
	root := &node{Node: new(outline.Node)}
	verdicts := make([]Verdict, len(nodes))
	for i := range nodes {
		n := &nodes[i]
		above := n.parent
		if above == nil || n.Node == request.Section {
			above = root
		}
		n.zone, n.owner, n.inLane = above.zone, above.owner, above.inLane || above.IsLane
		n.underBox = above.underBox || above.Box != marker.NoBox
		if n.Summary = above.Summary; n.Summary == nil && n.isSummary() {
			n.Summary = n.Node
		}
		n.judge(above, request)
		if n.IsWork {
			n.owner = n
		}
		verdicts[i] = n.Verdict
	}
	return verdicts
}

// judge applies the few rules that nothing outweighs, and else weighs the signs.
func (n *node) judge(above *node, request Request) {
	isAskedFor := n.Node == request.Section
	switch isWork, chosen := n.chosenByName(request); {
	case n.IsLane:
		n.zone, n.IsGeneric, n.Reason = plain, true, isLane
	case n.inLane && !n.underBox:
		n.IsWork = true
	case n.class.Has(words.Contents) && !isAskedFor && !chosen || n.zone == contentsTable:
		n.zone, n.Reason = contentsTable, &contextName.reason
	case n.zone == nonGoal || n.isNonGoal() && !isAskedFor && !chosen:
		n.zone, n.Reason = nonGoal, isNonGoal
	case n.Box != marker.NoBox:
		n.IsWork = true
	case chosen && !isAskedFor:
		if n.IsWork, n.IsChosen, n.Reason, n.zone = isWork, true, isRemembered, dismissed; isWork {
			n.zone = workList
		}
	case n.zone == dismissed:
		n.Reason = isRemembered
	case n.underBox && !n.hasBox:
		n.Reason = isBoxDetail
	case isAskedFor && !n.class.Has(words.Wrapper):
		n.IsWork, n.zone = true, workList
	default:
		n.weigh(above)
	}
}

func (n *node) chosenByName(request Request) (isWork, chosen bool) {
	if len(request.IsWork) > 0 {
		isWork, chosen = request.IsWork[Key(Name(n.Title))]
	}
	return isWork, chosen
}

func (n *node) weigh(above *node) {
	// Work that stands inside context is work all the same.
	if n.list != nil && n.list.isUnderWorkHeading() {
		n.zone = workList
	} else if n.isInNotes() && (n.isPlainlyWork() || n.hasWork || n.hasBox) {
		n.zone = plain
	}
	if n.holdsDocument() || n.holdsStage() {
		n.IsGeneric, n.Reason = true, isGeneric
		return
	}
	if n.class.Has(words.Wrapper) && !n.class.Has(words.Context) && !n.isInNotes() && !n.standsAlone() {
		n.IsGeneric, n.Reason = true, isGeneric
		if n.announcesWork() {
			n.zone = workList
		}
		return
	}
	var t tally
	n.weighName(&t)
	n.weighPlace(&t)
	n.weighContents(&t)
	n.weighShape(&t)
	n.weighList(&t)
	n.IsWork, n.IsDoubted = t.isWork(), t.isClose() && !above.IsDoubted && !n.isInNotes() && !n.hasBox
	switch {
	case n.IsWork && t.favours != nil:
		n.Reason = &t.favours.reason
	case !n.IsWork:
		n.Reason = &t.opposes.reason
	}
	n.zone = n.zoneBelow(&t)
}

func (n *node) zoneBelow(t *tally) zone {
	switch {
	case n.IsWork && n.isStage():
		return workList
	case n.IsWork && n.announcesWork():
		return workGroup
	case n.IsWork && (n.zone == plain || n.zone == likelyContext) && !n.HasID:
		return plain
	case n.IsWork:
		return feature
	case (t.opposes == repeatedLabel || t.opposes == aspectName) && !n.name.Heads.Has(words.Flow|words.Detail|words.Context):
		n.isDissolved = true
		return n.zone
	case n.IsSection && n.Kind != outline.Label && !n.isInNotes() && t.opposes.weight > contextWord.weight:
		return likelyContext
	case n.owner != nil:
		return detail
	}
	return context
}

func (n *node) isInNotes() bool {
	return n.zone == context || n.zone == detail || n.zone == likelyContext && !n.IsSection
}

func (n *node) isListedAsWork() bool { return n.zone == workList || n.zone == workGroup }

// holdsDocument is true of a subtitle, beneath which all the document's sections hang.
func (n *node) holdsDocument() bool {
	return n.Index == 0 && n.Kind == outline.Heading && n.isOnlyChild && n.contexts > 1 && n.Marker == "" && n.Series == ""
}

// holdsStage is true of the goals of a sprint that lists no other work.
func (n *node) holdsStage() bool {
	if !n.isNamed || !n.IsBranch() || !n.name.Last.Has(words.Goal) || n.parent == nil || !n.parent.IsWork || !n.parent.isStage() {
		return false
	}
	others := n.parent.items
	if !n.class.Has(words.Context) { // Only then were its own counted.
		others -= n.items
	}
	return others == 0 || n.hasBox
}

// standsAlone is true of a generic name that wraps nothing and may be work itself: a section such as
// "Requirements" with no task above to keep its prose in, or a bare name such as "Checklist".
func (n *node) standsAlone() bool {
	if n.class.Has(words.Work) {
		return !n.IsBranch() && n.owner == nil
	}
	return !n.IsBranch() && !n.HasText
}
