package identity

import "slices"

const (
	// Texts must be this alike between the same neighbours, and more so elsewhere among their siblings.
	alikeInPlace    = 0.55
	alikeAmongPeers = 0.72
	// The best must lead the next best by this much. Otherwise the user decides.
	clearLead = 0.05
	// Past this many comparisons, a rewrite is too large to guess at.
	mostComparisons = 250_000
)

// pairSimilar looks first in each gap between paired siblings, and then among all of them.
func (p *pairing) pairSimilar(olds, news []int) {
	p.inEachGap(olds, news, func(olds, news []int) { p.pairBest(olds, news, alikeInPlace) })
	p.pairBest(p.old.free(olds), p.new.free(news), alikeAmongPeers)
}

// inEachGap visits the free siblings that lie beside the same paired one in both versions.
func (p *pairing) inEachGap(olds, news []int, visit func(olds, news []int)) {
	if len(p.old.free(olds)) == 0 || len(p.new.free(news)) == 0 {
		return
	}
	for range 2 { // A gap is known by the neighbour before it, and then by the one after.
		oldGaps := p.old.gaps(olds, func(o int) int { return o })
		for neighbour, gap := range p.new.gaps(news, func(n int) int { return p.new.partner[n] }) {
			visit(oldGaps[neighbour], gap)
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

type contest struct {
	winner       int
	best, second float64
}

func (c *contest) enter(i int, score float64) {
	if score > c.best {
		c.winner, c.best, c.second = i, score, c.best
	} else {
		c.second = max(c.second, score)
	}
}

func (c contest) decided(least float64) bool { return c.best >= least && c.best-c.second >= clearLead }

// pairBest pairs those that are each other's clear best.
func (p *pairing) pairBest(olds, news []int, least float64) {
	if len(olds) == 0 || len(olds)*len(news) > mostComparisons {
		return
	}
	oldPieces := make([][]piece, len(olds))
	for i, o := range olds {
		oldPieces[i] = pieces(p.old.items[o].Text)
	}
	forOld, forNew := make([]contest, len(olds)), make([]contest, len(news))
	for j, n := range news {
		newPieces := pieces(p.new.items[n].Text)
		for i, o := range olds {
			score := likeness(p.old.items[o], p.new.items[n], oldPieces[i], newPieces)
			forOld[i].enter(j, score)
			forNew[j].enter(i, score)
		}
	}
	for j, c := range forNew {
		if c.decided(least) && forOld[c.winner].winner == j && forOld[c.winner].decided(least) {
			p.pair(olds[c.winner], news[j])
		}
	}
}

// piece is two characters in a row. They serve for Chinese, which has no spaces, as well as for English.
type piece uint64

func pieces(text string) []piece {
	const longest = 2000
	var all []piece
	previous := ' '
	for _, r := range text + " " {
		if all, previous = append(all, piece(previous)<<32|piece(r)), r; len(all) == longest {
			break
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// likeness is from 0 to about 1. A text that was only added to, or cut, counts as more alike than its length says.
func likeness(a, b Item, x, y []piece) float64 {
	if a.ID != "" && b.ID != "" && a.ID != b.ID {
		return 0
	}
	shared := 0.0
	for i, j := 0, 0; i < len(x) && j < len(y); {
		switch {
		case x[i] < y[j]:
			i++
		case x[i] > y[j]:
			j++
		default:
			shared, i, j = shared+1, i+1, j+1
		}
	}
	score := shared/float64(len(x)+len(y)) + shared/float64(2*min(len(x), len(y)))
	if a.Description != "" && a.Description == b.Description {
		score += 0.4
	}
	return score
}
