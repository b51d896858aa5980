package identity

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// term is a word's stem or, in a script with no spaces, one character or two in a row.
type term uint64

// bag is the distinct terms of a text, in order, and the sum of their weights.
type bag struct {
	terms  []term
	weight float64
}

// texts compares texts. A term counts for less the more items have it, so that two items are not alike
// only for sharing "the system shall".
type texts struct {
	weights map[term]float64
	rarest  float64
	bags    map[string]*bag
}

func newTexts(versions ...*version) *texts {
	t := &texts{weights: map[term]float64{}, bags: map[string]*bag{}}
	// Each version counts on its own, or an item that survives would make its own words common.
	for _, v := range versions {
		uses := map[term]int{}
		for text := range v.uses {
			for _, term := range termsOf(text) {
				uses[term]++
			}
		}
		for term, count := range uses {
			t.weights[term] = max(t.weights[term], float64(count))
		}
	}
	const fewestItems = 20 // In a short document, no word is very common.
	size := float64(max(len(versions[0].uses), len(versions[1].uses), fewestItems))
	for term, count := range t.weights {
		t.weights[term] = math.Log(1 + size/count)
	}
	t.rarest = math.Log(1 + size)
	return t
}

func (t *texts) weightOf(term term) float64 {
	if weight, known := t.weights[term]; known {
		return weight
	}
	return t.rarest // It is only in descriptions.
}

func (t *texts) bagOf(text string) *bag {
	b := t.bags[text]
	if b == nil {
		b = &bag{terms: termsOf(text)}
		for _, term := range b.terms {
			b.weight += t.weightOf(term)
		}
		t.bags[text] = b
	}
	return b
}

// likeness is from 0 to 1. A text that was only added to, or cut, counts as more alike than its length says.
func (t *texts) likeness(a, b string) float64 {
	x, y := t.bagOf(a), t.bagOf(b)
	shared := 0.0
	for i, j := 0, 0; i < len(x.terms) && j < len(y.terms); {
		switch {
		case x.terms[i] < y.terms[j]:
			i++
		case x.terms[i] > y.terms[j]:
			j++
		default:
			shared, i, j = shared+t.weightOf(x.terms[i]), i+1, j+1
		}
	}
	if shared == 0 {
		return 0
	}
	return shared/(x.weight+y.weight) + shared/(2*min(x.weight, y.weight))
}

func termsOf(text string) (terms []term) {
	const longestText, stem = 600, 6
	var word term
	letters, previous := 0, rune(0)
	for i, r := range text + " " {
		isUnspaced := r >= 0x3000 && unicode.IsLetter(r)
		if !isUnspaced && (unicode.IsLetter(r) || unicode.IsDigit(r)) && i < longestText {
			// A number is told from the next by all its digits.
			isPlural := r == 's' && letters > 2 && (i+1 == len(text) || text[i+1] < 'a')
			if letters++; letters <= stem && !isPlural || unicode.IsDigit(r) {
				word = word*1099511628211 ^ term(unicode.ToLower(r))
			}
			previous = 0
			continue
		}
		if letters > 0 {
			terms, word, letters = append(terms, word), 0, 0
		}
		if i >= longestText {
			break
		}
		if !isUnspaced {
			r = 0
		} else if terms = append(terms, term(r)<<32); previous != 0 {
			terms = append(terms, term(r)<<32|term(previous))
		}
		previous = r
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

// leadOf is the name that a text starts with, before a colon or a dash, or "".
func leadOf(text string) string {
	end := len(text)
	for _, separator := range [...]string{":", " - ", "—", "–"} {
		if i := strings.Index(text[:end], separator); i >= 0 {
			end = i
		}
	}
	if lead := strings.TrimSpace(text[:end]); end < len(text) && utf8.RuneCountInString(lead) > 1 {
		return lead
	}
	return ""
}
