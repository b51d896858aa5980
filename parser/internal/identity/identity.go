// Package identity tells which items of a document's new version are which of the old.
package identity

import "slices"

// None stands for no item: the parent of a top-level one, or the partner of one that is new or gone.
const None = -1

// Item is a heading or an item, in document order.
type Item struct {
	// Text is folded. ID is an id such as T012, never a list number.
	Text, ID, Description string
	Parent                int
}

// version is one side of a pairing.
type version struct {
	items    []Item
	partner  []int
	children map[int][]int
}

func newVersion(items []Item) *version {
	v := &version{items: items, partner: slices.Repeat([]int{None}, len(items)), children: map[int][]int{}}
	for i, item := range items {
		v.children[item.Parent] = append(v.children[item.Parent], i)
	}
	return v
}

func (v *version) free(among []int) []int {
	return slices.DeleteFunc(slices.Clone(among), func(i int) bool { return v.partner[i] != None })
}

// parentSurvives reports whether an item is top-level, or its parent has a partner.
func (v *version) parentSurvives(i int) bool {
	return v.items[i].Parent == None || v.partner[v.items[i].Parent] != None
}

// sole returns, for each key that just one of the chosen items has, that item.
func (v *version) sole(key func(Item) string, chosen func(int) bool) map[string]int {
	found := map[string]int{}
	for i, item := range v.items {
		if k := key(item); k != "" && chosen(i) {
			if _, taken := found[k]; taken {
				i = None
			}
			found[k] = i
		}
	}
	return found
}

type pairing struct {
	old, new *version
	pairs    int
}

// Pair returns the old partner of each new item, or None. The joins, from new to old, are the user's and come first.
// Then go ids; the same text under the same parent; the same text elsewhere, if unique; and similar text in the same place.
func Pair(olds, news []Item, joins map[int]int) []int {
	p := &pairing{old: newVersion(olds), new: newVersion(news)}
	for n := range news {
		if o, joined := joins[n]; joined {
			p.pair(o, n)
		}
	}
	everyItem := func(*version, int) bool { return true }
	text := func(item Item) string { return item.Text }
	p.pairSole(func(item Item) string { return item.ID }, everyItem)
	p.underEachParent(p.pairSameText)
	p.pairSole(text, everyItem)
	// Each pair may let its subtasks be paired, or its parent.
	for before := -1; before != p.pairs; {
		before = p.pairs
		p.underEachParent(p.pairSameText)
		p.pairByChildren()
		// A repeated text, such as "Write tests", has moved only if it left one surviving parent for another.
		p.pairSole(text, func(v *version, i int) bool { return v.partner[i] == None && v.parentSurvives(i) })
		if before == p.pairs {
			p.underEachParent(p.pairSimilar)
		}
	}
	return p.new.partner
}

func (p *pairing) pair(o, n int) {
	if o != None && n != None && p.old.partner[o] == None && p.new.partner[n] == None {
		p.old.partner[o], p.new.partner[n] = n, o
		p.pairs++
	}
}

func (p *pairing) pairSole(key func(Item) string, chosen func(*version, int) bool) {
	old := p.old.sole(key, func(i int) bool { return chosen(p.old, i) })
	for k, n := range p.new.sole(key, func(i int) bool { return chosen(p.new, i) }) {
		if o, found := old[k]; found {
			p.pair(o, n)
		}
	}
}

// underEachParent visits the children of each paired parent, on both sides, from the top down.
func (p *pairing) underEachParent(visit func(olds, news []int)) {
	visit(p.old.children[None], p.new.children[None])
	for n := range p.new.items {
		if o := p.new.partner[n]; o != None && len(p.new.children[n]) > 0 {
			visit(p.old.children[o], p.new.children[n])
		}
	}
}

// pairSameText tells siblings that share their text apart by their descriptions, then by their neighbours, and else takes them in order.
func (p *pairing) pairSameText(olds, news []int) {
	for _, key := range []func(Item) [2]string{
		func(item Item) [2]string { return [2]string{item.Text, item.Description} },
		func(item Item) [2]string { return [2]string{item.Text} },
	} {
		p.pairInOrder(olds, news, key, true)
		p.inEachGap(olds, news, func(olds, news []int) { p.pairInOrder(olds, news, key, false) })
		p.pairInOrder(olds, news, key, false)
	}
}

// pairInOrder pairs free items that have the same key. With evenly, only where both sides have as many.
func (p *pairing) pairInOrder(olds, news []int, key func(Item) [2]string, evenly bool) {
	oldsWith := p.old.grouped(olds, key)
	for k, group := range p.new.grouped(news, key) {
		if partners := oldsWith[k]; !evenly || len(partners) == len(group) {
			for i := range min(len(partners), len(group)) {
				p.pair(partners[i], group[i])
			}
		}
	}
}

func (v *version) grouped(among []int, key func(Item) [2]string) map[[2]string][]int {
	groups := map[[2]string][]int{}
	for _, i := range v.free(among) {
		groups[key(v.items[i])] = append(groups[key(v.items[i])], i)
	}
	return groups
}

// pairByChildren finds a parent with a wholly new name: it is under the same parent, and most of its subtasks are the same.
func (p *pairing) pairByChildren() {
	for n, item := range p.new.items {
		if p.new.partner[n] != None {
			continue
		}
		votes := map[int]int{}
		for _, child := range p.new.children[n] {
			if o := p.new.partner[child]; o != None {
				votes[p.old.items[o].Parent]++
			}
		}
		for o, count := range votes {
			if o == None || count < 2 || 2*count <= max(len(p.new.children[n]), len(p.old.children[o])) {
				continue
			}
			if above := p.old.items[o].Parent; above == None && item.Parent == None || above != None && item.Parent != None && p.old.partner[above] == item.Parent {
				p.pair(o, n)
			}
		}
	}
}
