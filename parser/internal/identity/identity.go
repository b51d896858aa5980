// Package identity tells which items of a document's new version are which of the old.
//
// Text that is still there comes first. What is left is paired by weighing text, id, place, description
// and children together. A wrong pair is worse than a missed one, so a close call is left to the user.
package identity

import "slices"

// None stands for no item: the parent of a top-level one, or the partner of one that is new or gone.
const None = -1

// Item is a heading or an item, in document order.
type Item struct {
	// Text is folded. ID is an id such as T012, never a list number.
	Text, ID, Description string
	Parent                int
	// Done is set for an old item whose task is finished, and for a new one that is ticked.
	Done bool
}

// Decisions are what the user knows.
type Decisions struct {
	// Joins go from a new item to an old one.
	Joins map[int]int
	// Splits are new items that have no old partner, unless they are joined to one.
	Splits map[int]bool
}

// Result is a pairing.
type Result struct {
	// Was has the old partner of each new item, or None.
	Was []int
	// Doubtful has the new items whose pair rests on thin evidence.
	Doubtful map[int]bool
	// Likely has, for some old items that are gone, the new item that each most likely became.
	Likely map[int]int
}

// version is one side of a pairing.
type version struct {
	items    []Item
	partner  []int
	children map[int][]int
	uses     map[string]int // how many items have each text
}

func newVersion(items []Item) *version {
	v := &version{
		items: items, partner: slices.Repeat([]int{None}, len(items)),
		children: map[int][]int{}, uses: make(map[string]int, len(items)),
	}
	for i, item := range items {
		v.children[item.Parent] = append(v.children[item.Parent], i)
		v.uses[item.Text]++
	}
	return v
}

func (v *version) free(among []int) (free []int) {
	for _, i := range among {
		if v.partner[i] == None {
			free = append(free, i)
		}
	}
	return free
}

func (v *version) allFree() (free []int) {
	for i, partner := range v.partner {
		if partner == None {
			free = append(free, i)
		}
	}
	return free
}

// parentSurvives reports whether an item is top-level, or its parent has a partner.
func (v *version) parentSurvives(i int) bool {
	return v.items[i].Parent == None || v.partner[v.items[i].Parent] != None
}

type pairing struct {
	old, new *version
	splits   map[int]bool
	pairs    int
	result   Result
	texts    *texts // made when the first text must be compared
}

// Pair finds the old partner of each new item.
func Pair(olds, news []Item, decided Decisions) Result {
	p := &pairing{old: newVersion(olds), new: newVersion(news)}
	p.result = Result{Was: p.new.partner, Doubtful: map[int]bool{}, Likely: map[int]int{}}
	for n := range news {
		if o, joined := decided.Joins[n]; joined {
			p.pair(o, n)
		}
	}
	p.splits = decided.Splits
	// Each pair may let its subtasks be paired, or its parent. A few rounds reach all but the deepest chains.
	const mostRounds = 12
	for round := 0; p.pairs < min(len(olds), len(news)) && round < mostRounds; round++ {
		p.pairSameTexts()
		if !p.pairAlike() {
			break
		}
	}
	return p.result
}

func (p *pairing) pair(o, n int) {
	if o != None && n != None && p.mayPair(o, n) {
		p.old.partner[o], p.new.partner[n] = n, o
		p.pairs++
	}
}

func (p *pairing) mayPair(o, n int) bool {
	return p.old.partner[o] == None && p.new.partner[n] == None && !p.splits[n]
}

// haveSameParent reports whether two items are both top-level, or beneath a pair.
func (p *pairing) haveSameParent(o, n int) bool {
	above, newAbove := p.old.items[o].Parent, p.new.items[n].Parent
	return above == None && newAbove == None || newAbove != None && above != None && p.new.partner[newAbove] == above
}

// underEachParent visits the children of each paired parent, from the top down, if both sides have a free one.
func (p *pairing) underEachParent(visit func(olds, news []int)) {
	visitFree := func(olds, news []int) {
		if p.old.free(olds) != nil && p.new.free(news) != nil {
			visit(olds, news)
		}
	}
	visitFree(p.old.children[None], p.new.children[None])
	for n := range p.new.items {
		if o := p.new.partner[n]; o != None && len(p.new.children[n]) > 0 {
			visitFree(p.old.children[o], p.new.children[n])
		}
	}
}

// inEachGap visits the free siblings that lie beside the same paired one in both versions.
// A gap is known by the neighbour before it, and then by the one after.
func (p *pairing) inEachGap(olds, news []int, visit func(olds, news []int)) {
	for range 2 {
		oldGaps := p.old.gaps(olds, func(o int) int { return o })
		for neighbour, gap := range p.new.gaps(news, func(n int) int { return p.new.partner[n] }) {
			if oldGaps[neighbour] != nil {
				visit(oldGaps[neighbour], gap)
			}
		}
		olds, news = reversed(olds), reversed(news)
	}
}

func reversed(items []int) []int {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}

// gaps groups the free items by the paired one before them, which is named as in the old version.
func (v *version) gaps(siblings []int, inOld func(int) int) map[int][]int {
	gaps, neighbour := map[int][]int{}, None
	for _, i := range siblings {
		if v.partner[i] == None {
			gaps[neighbour] = append(gaps[neighbour], i)
		} else {
			neighbour = inOld(i)
		}
	}
	return gaps
}
