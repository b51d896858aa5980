package identity

// What each sign adds to the likeness of two texts, which is from 0 to 1.
const (
	sameParent      = 0.12
	sameGap         = 0.10
	samePlace       = 0.08
	sameLead        = 0.25 // "deck.css — …"
	sameID          = 0.7
	otherID         = -0.25
	sameDescription = 0.45
	sameChildren    = 0.75

	enough = 0.78
	sure   = 0.9
	// The best must lead the next best by this much. Otherwise the user decides.
	clearLead = 0.05
	// worthSuggesting is for "It became…".
	worthSuggesting = 0.4
)

type contest struct {
	winner       int
	best, second float64
}

// enter breaks a tie by the order of the items, so that the order of the entries doesn't matter.
func (c contest) enter(i int, score float64) contest {
	if score > c.best || score == c.best && i < c.winner {
		return contest{i, score, c.best}
	}
	c.second = max(c.second, score)
	return c
}

func (c contest) isDecided() bool { return c.best >= enough && c.best-c.second >= clearLead }

// pairAlike pairs the free items that are each other's clear best, and reports whether there were any.
func (p *pairing) pairAlike() bool {
	clear(p.result.Likely)
	if p.pairs == min(len(p.old.items), len(p.new.items)) {
		return false
	}
	if p.texts == nil {
		p.texts = newTexts(p.old, p.new)
	}
	idsAreSteady := p.idsAreSteady()
	forOld, forNew := map[int]contest{}, map[int]contest{}
	for c, closeness := range p.findCandidates() {
		score := p.score(c.o, c.n, closeness, idsAreSteady)
		forOld[c.o], forNew[c.n] = forOld[c.o].enter(c.n, score), forNew[c.n].enter(c.o, score)
	}
	// All are judged before any is paired, or the result would depend on the order of the map.
	isSure := map[candidate]bool{}
	for o, c := range forOld {
		if rival := forNew[c.winner]; c.isDecided() && rival.winner == o && rival.isDecided() {
			isSure[candidate{o, c.winner}] = c.best >= sure && p.isMoreThanAName(o, c.winner)
		}
	}
	before := p.pairs
	for c, isSure := range isSure {
		// A doubtful pair that would make an open item done is only suggested.
		if isSure || !p.old.items[c.o].Done || p.new.items[c.n].Done {
			if p.pair(c.o, c.n); !isSure {
				p.result.Doubtful[c.n] = true
			}
		}
	}
	for o, c := range forOld {
		if c.best >= worthSuggesting && forNew[c.winner].winner == o && p.mayPair(o, c.winner) && p.shareMoreThanAPlace(o, c.winner) {
			p.result.Likely[o] = c.winner
		}
	}
	return p.pairs > before
}

// isMoreThanAName is false of two items that have little in common but an id, or a lead such as "API:".
func (p *pairing) isMoreThanAName(o, n int) bool {
	const someLikeness = 0.45
	old, text := p.old.items[o].Text, p.new.items[n].Text
	if lead := leadOf(old); lead == leadOf(text) {
		old, text = old[len(lead):], text[len(lead):]
	}
	return p.texts.likeness(old, text) >= someLikeness || p.sharedChildren(o, n) > 0.5
}

func (p *pairing) shareMoreThanAPlace(o, n int) bool {
	const aWordOrTwo = 0.25
	old, item := p.old.items[o], p.new.items[n]
	return old.ID != "" && old.ID == item.ID || p.texts.likeness(old.Text, item.Text) >= aWordOrTwo || p.sharedChildren(o, n) > 0
}

func (p *pairing) score(o, n int, c closeness, idsAreSteady bool) float64 {
	old, item, underSame := p.old.items[o], p.new.items[n], p.haveSameParent(o, n)
	score := p.texts.likeness(old.Text, item.Text)
	if !underSame && (p.old.uses[old.Text] > 1 || p.new.uses[item.Text] > 1) {
		score /= 2 // Many parents have such an item, so it says little about which one this is.
	}
	add := func(weight float64, holds bool) {
		if holds {
			score += weight
		}
	}
	add(sameParent, underSame)
	add(sameGap, c >= inGap)
	add(samePlace, c == opposite)
	add(sameLead, underSame && leadOf(old.Text) != "" && leadOf(old.Text) == leadOf(item.Text))
	if idsAreSteady && old.ID != "" && item.ID != "" {
		add(sameID, old.ID == item.ID)
		add(otherID, old.ID != item.ID)
	}
	if old.Description != "" && item.Description != "" {
		const byChance = 0.4
		score += sameDescription * max(p.texts.likeness(old.Description, item.Description)-byChance, 0) / (1 - byChance)
	}
	return score + sameChildren*p.sharedChildren(o, n)
}

// sharedChildren is the share of two items' children that are pairs. A single child counts for half.
func (p *pairing) sharedChildren(o, n int) float64 {
	olds, news := p.old.children[o], p.new.children[n]
	shared := 0
	if len(olds) <= len(news) {
		shared = countBeneath(olds, p.old, p.new, n)
	} else {
		shared = countBeneath(news, p.new, p.old, o)
	}
	return 2 * float64(shared) / float64(max(len(olds)+len(news), 4))
}

// countBeneath counts the items whose partners are children of a parent on the other side.
func countBeneath(items []int, own, other *version, parent int) (count int) {
	for _, i := range items {
		if partner := own.partner[i]; partner != None && other.items[partner].Parent == parent {
			count++
		}
	}
	return count
}

// idsAreSteady is false once an item has been renumbered, or if most ids now stand on other text.
// An id then tells nothing, as it may have been used again.
func (p *pairing) idsAreSteady() bool {
	const sameItem = 0.4
	withID := map[string]int{}
	for o, item := range p.old.items {
		withID[item.ID] = o
	}
	kept, replaced := 0, 0
	for n, item := range p.new.items {
		if item.ID == "" {
			continue
		}
		if o := p.new.partner[n]; o != None && p.old.items[o].ID != "" && p.old.items[o].ID != item.ID {
			return false
		}
		if o, known := withID[item.ID]; !known {
			continue
		} else if p.new.partner[n] == o || p.texts.likeness(p.old.items[o].Text, item.Text) >= sameItem {
			kept++
		} else {
			replaced++
		}
	}
	return replaced <= max(kept/4, 1)
}
