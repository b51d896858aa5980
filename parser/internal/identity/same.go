package identity

// pairSameTexts pairs the items whose text is unchanged, whatever has become of their ids.
func (p *pairing) pairSameTexts() {
	isSole := func(v *version, i int) bool { return v.uses[v.items[i].Text] == 1 }
	// A repeated text, such as "Write tests", has moved only if it left one surviving parent for another.
	hasMoved := func(v *version, i int) bool { return v.parentSurvives(i) }
	for _, chosen := range []func(*version, int) bool{isSole, hasMoved} {
		p.underEachParent(p.pairSiblings)
		p.pairAnywhere(chosen)
	}
	p.underEachParent(p.pairSiblings)
}

// pairAnywhere pairs the chosen free items whose text no other chosen free item has.
func (p *pairing) pairAnywhere(chosen func(*version, int) bool) {
	sole := func(v *version) map[string]int {
		found := map[string]int{}
		for _, i := range v.allFree() {
			if text := v.items[i].Text; chosen(v, i) {
				if _, taken := found[text]; taken {
					i = None
				}
				found[text] = i
			}
		}
		return found
	}
	old := sole(p.old)
	for text, n := range sole(p.new) {
		if o, found := old[text]; found {
			p.pair(o, n)
		}
	}
}

type key [2]string

// pairSiblings tells siblings that share their text apart by their descriptions, then by their ids, then
// by their neighbours, and else takes them in order.
func (p *pairing) pairSiblings(olds, news []int) {
	described := func(item Item) key { return key{item.Text, item.Description} }
	text := func(item Item) key { return key{item.Text} }
	p.pairInOrder(olds, news, described, true)
	p.pairInOrder(olds, news, func(item Item) key { return key{item.Text, item.ID} }, true)
	for _, by := range []func(Item) key{described, text} {
		if p.old.free(olds) == nil || p.new.free(news) == nil {
			return
		}
		p.pairInOrder(olds, news, by, true)
		p.inEachGap(olds, news, func(olds, news []int) { p.pairInOrder(olds, news, by, false) })
		p.pairInOrder(olds, news, by, false)
	}
}

// pairInOrder pairs free items that have the same key. With evenly, only where both sides have as many.
func (p *pairing) pairInOrder(olds, news []int, by func(Item) key, evenly bool) {
	oldsWith := p.old.grouped(olds, by)
	for k, group := range p.new.grouped(news, by) {
		if partners := oldsWith[k]; !evenly || len(partners) == len(group) {
			for i := range min(len(partners), len(group)) {
				p.pair(partners[i], group[i])
			}
		}
	}
}

func (v *version) grouped(among []int, by func(Item) key) map[key][]int {
	groups := map[key][]int{}
	for _, i := range v.free(among) {
		groups[by(v.items[i])] = append(groups[by(v.items[i])], i)
	}
	return groups
}
