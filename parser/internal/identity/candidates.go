package identity

import (
	"cmp"
	"slices"
)

// candidate is an old item and a new one that may be the same, and what their places say.
type candidate struct {
	o, n int
}

type closeness uint8

const (
	apart    closeness = iota
	inGap              // between the same neighbours
	opposite           // and at the same place in a gap of the same size
)

// findCandidates proposes a few partners for each free item, so that any number of siblings takes linear time.
func (p *pairing) findCandidates() map[candidate]closeness {
	found := map[candidate]closeness{}
	add := func(o, n int, c closeness) {
		if o != None && p.mayPair(o, n) {
			found[candidate{o, n}] = max(found[candidate{o, n}], c)
		}
	}
	p.underEachParent(func(olds, news []int) {
		p.inEachGap(olds, news, func(olds, news []int) { proposeInGap(olds, news, add) })
	})
	olds := p.old.allFree()
	withID, withTerm := map[string]int{}, map[term][]int{}
	for _, o := range olds {
		withID[p.old.items[o].ID] = o
		for _, term := range p.texts.bagOf(p.old.items[o].Text).terms {
			withTerm[term] = append(withTerm[term], o)
		}
	}
	for _, n := range p.new.allFree() {
		item := p.new.items[n]
		if o, known := withID[item.ID]; known && item.ID != "" {
			add(o, n, apart)
		}
		for _, child := range p.new.children[n] {
			if o := p.new.partner[child]; o != None {
				add(p.old.items[o].Parent, n, apart)
			}
		}
		for _, o := range p.sharingRareTerms(item.Text, withTerm) {
			add(o, n, apart)
		}
	}
	return found
}

// proposeInGap sets each item against those near its own place in the gap.
func proposeInGap(olds, news []int, add func(o, n int, c closeness)) {
	const reach = 6
	for j, n := range news {
		for i := max(j-reach, 0); i < min(j+reach+1, len(olds)); i++ {
			if i == j && len(olds) == len(news) {
				add(olds[i], n, opposite)
			} else {
				add(olds[i], n, inGap)
			}
		}
	}
}

// sharingRareTerms returns the few old items that have most in common with a text, going by its rarer terms.
func (p *pairing) sharingRareTerms(text string, withTerm map[term][]int) []int {
	const mostLookedAt, kept = 300, 6
	terms := slices.Clone(p.texts.bagOf(text).terms)
	slices.SortStableFunc(terms, func(a, b term) int { return len(withTerm[a]) - len(withTerm[b]) })
	shared, looked := map[int]float64{}, 0
	var olds []int
	for _, term := range terms {
		if looked += len(withTerm[term]); looked > mostLookedAt {
			break
		}
		for _, o := range withTerm[term] {
			if shared[o] == 0 {
				olds = append(olds, o)
			}
			shared[o] += p.texts.weightOf(term)
		}
	}
	slices.SortStableFunc(olds, func(a, b int) int { return cmp.Compare(shared[b], shared[a]) })
	return olds[:min(len(olds), kept)]
}
