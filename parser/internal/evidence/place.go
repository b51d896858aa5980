package evidence

import (
	"slices"

	"slipway/parser/internal/marker"
	"slipway/parser/internal/outline"
	"slipway/parser/internal/words"
)

// place is where a node stands among its siblings.
type place struct {
	isAmongContext   bool
	isBesideFeatures bool
	isBeforeWork     bool // a sibling such as "Features" comes later, and no work has come yet
	isOutsideWork    bool // a sibling such as "Features" holds the work
	isBesideBoxes    bool // most siblings are checkboxes, or have them
	isAfterBoxes     bool // it is a subsection with no items, in a section that starts with checkboxes
	isOnCover        bool // it is a subtitle or a byline, before the opening sections
	isNumberedPeer   bool
	isOnlyChild      bool
}

// leaning is what a section's name alone suggests.
type leaning uint8

const (
	unsure leaning = iota
	toContext
	toGeneric
	toFeature
)

func (n *node) leaning() leaning {
	switch {
	case n.class.Has(words.Context):
		return toContext
	case n.class.Has(words.Wrapper):
		return toGeneric
	case !n.IsSection:
		return unsure
	case n.Series != "" || n.HasID || n.name.Last.Has(words.FeatureEnding|words.WorkEnding):
		return toFeature
	case n.class.Has(words.Doubtful) || n.name.Heads.Has(contextHeads) || n.name.Any.Has(words.ContextWord):
		return unsure
	}
	return toFeature
}

func findPlaces(nodes []node) {
	var siblings []*node
	for i := -1; i < len(nodes); i++ {
		end := len(nodes)
		if i >= 0 {
			end = nodes[i].End
		}
		siblings = siblings[:0]
		for next := i + 1; next < end; next = nodes[next].End {
			siblings = append(siblings, &nodes[next])
		}
		if len(siblings) > 1 {
			placeSiblings(siblings)
		} else if len(siblings) == 1 {
			siblings[0].isOnlyChild = true
		}
	}
}

func placeSiblings(siblings []*node) {
	markCover(siblings)
	placeAmongBoxes(siblings)
	placeAmongSections(siblings)
}

func placeAmongBoxes(siblings []*node) {
	boxes := count(siblings, func(n *node) bool { return n.hasBox })
	for _, n := range siblings {
		n.isBesideBoxes = !n.hasBox && boxes > 1 && 2*boxes >= len(siblings)
		n.isAfterBoxes = siblings[0].Box != marker.NoBox && n.parent != nil && n.Kind == outline.Heading && n.HasText && !n.IsBranch()
	}
}

func placeAmongSections(siblings []*node) {
	firstWork := slices.IndexFunc(siblings, (*node).isFeaturesSection)
	features := count(siblings, func(n *node) bool { return n.leaning() == toFeature })
	numbered := count(siblings, func(n *node) bool { return n.Marker != "" && n.leaning() == toFeature })
	var before leaning
	sawContext := false
	for i, n := range siblings {
		if !n.IsSection {
			continue
		}
		own, after := n.leaning(), nextLeaning(siblings[i+1:])
		n.isOutsideWork = firstWork >= 0 && !n.announcesWork()
		n.isBeforeWork = n.isOutsideWork && i < firstWork && (sawContext || after == toContext)
		n.isAmongContext = isAmongContext(before, after)
		n.isBesideFeatures = firstWork < 0 && own != toFeature && own != toContext && features > 1 && before == toFeature && after != toContext
		n.isNumberedPeer = n.Marker != "" && own != toFeature && numbered > 0
		if sawContext = sawContext || own == toContext; own != unsure {
			before = own
		}
	}
}

func isAmongContext(before, after leaning) bool {
	return before != toFeature && after != toFeature && (before == toContext || after == toContext || after == toGeneric && before == unsure)
}

func count(nodes []*node, holds func(*node) bool) (total int) {
	for _, n := range nodes {
		if holds(n) {
			total++
		}
	}
	return total
}

// markCover finds the bare headings that a document of several context sections opens with.
func markCover(siblings []*node) {
	const several = 3
	first := slices.IndexFunc(siblings, func(n *node) bool { return n.IsBranch() || n.class.Has(words.Context) })
	if siblings[0].Index > 1 || first < 1 || !siblings[first].class.Has(words.Context) {
		return
	}
	contexts := count(siblings, func(n *node) bool { return n.class.Has(words.Context) })
	for _, n := range siblings[:first] {
		n.isOnCover = contexts >= several && n.Kind == outline.Heading && n.Marker == ""
	}
}

// isFeaturesSection is true of "Features" and "Functional requirements", but not of a feature's own "Acceptance criteria".
func (n *node) isFeaturesSection() bool {
	isAtTop := n.parent == nil || n.parent.parent == nil && n.parent.Index == 0
	return isAtTop && n.IsSection && n.IsBranch() && !n.name.Any.Has(words.Quality) && (n.class.Has(words.Work) || n.name.Heads.Has(words.Work) && n.announcesWork())
}

// nextLeaning looks a few sections ahead, so that a long run of unsure ones takes linear time.
func nextLeaning(siblings []*node) leaning {
	const farthest = 8
	for _, n := range siblings[:min(len(siblings), farthest)] {
		if own := n.leaning(); own != unsure {
			return own
		}
	}
	return unsure
}

func (n *node) weighPlace(t *tally) {
	t.add(inContext, n.isInNotes() && n.zone != detail)
	t.add(underContext, n.zone == likelyContext && !n.isInNotes())
	t.add(inDetail, n.zone == detail)
	t.add(listedAsWork, n.zone == workList)
	t.add(groupedAsWork, n.zone == workGroup || n.zone == feature && n.Kind == outline.Heading)
	t.add(insideWork, n.zone == feature && n.Kind != outline.Heading)
	t.add(numberedPeer, n.zone == workList && n.isNumberedPeer)
	t.add(onCover, n.isOnCover)
	t.add(afterBoxes, n.isAfterBoxes)
	if n.zone == plain {
		t.add(besideFeatures, n.isBesideFeatures)
		t.add(amongContext, n.isAmongContext && (n.leaning() == unsure || n.isOutsideWork))
		t.add(beforeWork, n.isBeforeWork)
		t.add(outsideWork, n.isOutsideWork)
		t.add(besideBoxes, n.isBesideBoxes)
	}
}
