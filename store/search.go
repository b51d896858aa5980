package store

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Hit is a task that a search found.
type Hit struct {
	Number int `json:"number"`
	// Rank is 0 for its number, 1 for its whole title, 2 for the start of that, 3 for the start of a word there,
	// 4 for elsewhere in the title, and 5 for the rest of its text.
	Rank int `json:"rank"`
}

// Of the tasks that match about equally well, a search ranks only the newest, unless it is asked for all.
const searchDepth = 500

type candidate struct {
	number int
	title  string
}

// Search returns the best of the tasks in a filter that hold every word of the text, or have that number.
// Among equals the newest come first. A negative most is no limit.
func (tx *Tx) Search(within Filter, text string, number, most int) ([]Hit, error) {
	where := within.where()
	words := strings.Fields(fold(text))
	phrase := strings.Join(words, " ")
	anywhere, inTitle := "TRUE", "TRUE"
	for _, word := range words {
		word = where.bind(word)
		anywhere += ` AND (instr(text, ` + word + `) OR ` + hasLabelWith(word, `search.task`) + `)`
		inTitle += ` AND instr(folded, ` + word + `)`
	}
	starts := fmt.Sprintf(`folded BETWEEN %[1]s AND %[1]s || char(0x10FFFF)`, where.bind(phrase))
	depth := searchDepth
	if most < 0 {
		depth = -1
	}
	ranks := map[int]int{}
	// Each scan stops once it has enough. Only then is a narrower one needed, for better matches further on.
	for i, test := range []string{`task = ` + where.bind(number), anywhere, inTitle, starts} {
		found, err := queryRows(tx, func(c *candidate) []any { return []any{&c.number, &c.title} }, fmt.Sprintf(
			`SELECT task, folded FROM search CROSS JOIN tasks ON number = task WHERE %s AND %s ORDER BY task DESC LIMIT %d`,
			test, where.condition, depth), where.args...)
		if err != nil {
			return nil, err
		}
		for _, c := range found {
			ranks[c.number] = rank(c.title, phrase, words)
		}
		if i > 0 && len(found) != depth {
			break
		}
	}
	return bestHits(ranks, number, most), nil
}

func rank(title, phrase string, words []string) int {
	switch {
	case title == phrase:
		return 1
	case strings.HasPrefix(title, phrase):
		return 2
	case strings.Contains(title, " "+phrase):
		return 3
	case !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(title, word) }):
		return 4
	}
	return 5
}

func bestHits(ranks map[int]int, wanted, most int) []Hit {
	hits := []Hit{}
	for number, rank := range ranks {
		if number == wanted {
			rank = 0
		}
		hits = append(hits, Hit{number, rank})
	}
	slices.SortFunc(hits, func(a, b Hit) int { return cmp.Or(a.Rank-b.Rank, b.Number-a.Number) })
	if most >= 0 {
		return hits[:min(most, len(hits))]
	}
	return hits
}
