package report

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"slipway/app/internal/documents"
	"slipway/app/internal/views"
	"slipway/internal/delta"
	"slipway/internal/lazy"
	"slipway/parser"
)

// A change is one line of a document, with the words that went and those that came.
type change struct{ Before, Removed, Added, After, heading string }

// versions has none for a filtered view, as a document's changes are not its tasks' alone.
func (w writer) versions() []views.SpecVersion {
	return slices.DeleteFunc(slices.Clone(w.BurnUp.Versions), func(v views.SpecVersion) bool { return v.Day < w.Since || w.BurnUp.Filtered })
}

// growth adds up the open work that some versions added, less what they removed. It also names those whose work changed.
func growth(versions ...views.SpecVersion) (minutes, tasks int, people []string) {
	for _, version := range versions {
		for _, work := range cmp.Or(version.Price, &documents.Price{}).Work {
			minutes, tasks = minutes+work.AddedMinutes-work.RemovedMinutes, tasks+work.AddedTasks-work.RemovedTasks
			if !slices.Contains(people, work.Person) {
				people = append(people, work.Person)
			}
		}
	}
	return minutes, tasks, people
}

func (w writer) specGrowth() string {
	minutes, tasks, people := growth(w.versions()...)
	sign, amount := minutes, w.work(max(minutes, -minutes))
	if minutes == 0 {
		sign, amount = tasks, countTasks(max(tasks, -tasks)).In(w.language)
	}
	switch {
	case sign == 0:
		return ""
	case sign < 0:
		return w.say("The spec shrank by %s.", "需求减少了 %s。", amount)
	case len(people) == 1 && people[0] != "":
		return w.say("The spec grew by %s, all of it for %s.", "需求增加了 %s，都由 %s 负责。", amount, people[0])
	}
	return w.say("The spec grew by %s.", "需求增加了 %s。", amount)
}

// specChanges compares each document as it was before the period with what it is now.
func (w writer) specChanges() (section, error) {
	s := section{Title: w.say("The spec changed", "需求变更")}
	firstOfEach := slices.CompactFunc(w.versions(), func(a, b views.SpecVersion) bool { return a.Source.ID == b.Source.ID })
	for _, first := range firstOfEach {
		before, noBefore := w.wording(documents.VersionRequest{Document: first.Source.ID, Version: new(first.Number - 1)})
		after, noAfter := w.wording(documents.VersionRequest{Document: first.Source.ID})
		if err := cmp.Or(noBefore, noAfter); err != nil {
			return s, err
		}
		for _, hunk := range delta.Changes(before, after) {
			for _, c := range changesIn(hunk) {
				where := c.heading
				if len(firstOfEach) > 1 {
					where = strings.Trim(cmp.Or(first.Source.Name, first.Source.Title)+" · "+where, " ·")
				}
				s.Items = append(s.Items, item{Change: &c, Aside: where})
			}
		}
	}
	s.Items, s.More = shown(s.Items), w.more(len(s.Items))
	return s, nil
}

func (w writer) wording(version documents.VersionRequest) (string, error) {
	found, err := documents.GetText(w.tx, version)
	if err != nil {
		return "", err
	}
	return parser.Wording(found.Text)
}

var word = lazy.MustCompile(`\p{Han}|[^\p{Han}\s\pP]+|.`)

// plainLines also gives the heading above each line, as a hunk may hold whole sections. A heading itself has none.
func plainLines(text, heading string) (lines []string, headings map[string]string) {
	headings, heading = map[string]string{}, plainText(heading)
	for line := range strings.Lines(text) {
		plain := plainText(line)
		if strings.HasPrefix(line, "# ") {
			heading = plain
		} else {
			headings[plain] = cmp.Or(headings[plain], heading)
		}
		if plain != "" {
			lines = append(lines, plain)
		}
	}
	return lines, headings
}

// without leaves out of some lines one for each of the others that is the same.
func without(lines, others []string) []string {
	left := map[string]int{}
	for _, line := range others {
		left[line]++
	}
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool {
		left[line]--
		return left[line] >= 0
	})
}

func changesIn(hunk delta.Change) (changes []change) {
	before, oldHeadings := plainLines(hunk.Before, hunk.Heading)
	after, headings := plainLines(hunk.After, hunk.Heading)
	before, after = without(before, after), without(after, before)
	origins, isReworded := pairUp(before, after)
	for i, line := range after {
		next := change{Added: line}
		if origin, found := origins[i]; found {
			next = reworded(before[origin], line)
		}
		next.heading = headings[line]
		changes = append(changes, next)
	}
	for i, line := range before {
		if !isReworded[i] {
			changes = append(changes, change{Removed: line, heading: oldHeadings[line]})
		}
	}
	return changes
}

// pairUp finds the old line that each new one rewords, if any. The lines that are most alike choose first.
func pairUp(before, after []string) (origins map[int]int, isReworded map[int]bool) {
	// Only lines near each other are tried, so that a rewritten document takes no longer than a long one.
	const reach, leastAlike = 8, 0.4
	type pair struct {
		old, next int
		likeness  float64
	}
	var pairs []pair
	oldWords := make([][]string, len(before))
	for i, line := range before {
		oldWords[i] = wordsOf(line)
	}
	for next, line := range after {
		words := wordsOf(line)
		for old := max(next-reach, 0); old < min(next+reach+1, len(before)); old++ {
			if alike := likeness(oldWords[old], words); alike >= leastAlike {
				pairs = append(pairs, pair{old, next, alike})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.likeness, a.likeness) })
	origins, isReworded = map[int]int{}, map[int]bool{}
	for _, p := range pairs {
		if _, isTaken := origins[p.next]; !isTaken && !isReworded[p.old] {
			origins[p.next], isReworded[p.old] = p.old, true
		}
	}
	return origins, isReworded
}

func wordsOf(line string) []string {
	return slices.DeleteFunc(word.FindAllString(line, -1), func(w string) bool { return strings.TrimFunc(w, isFiller) == "" })
}

func isFiller(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }

// likeness is the share of two lines' letters that are in words which both have.
func likeness(a, b []string) float64 {
	size := func(words []string) float64 { return float64(len(strings.Join(words, ""))) }
	return 2 * (size(a) - size(without(a, b))) / max(size(a)+size(b), 1)
}

func reworded(was, now string) change {
	a, b := word.FindAllString(was, -1), word.FindAllString(now, -1)
	head, tail := 0, 0
	for head < min(len(a), len(b)) && a[head] == b[head] {
		head++
	}
	for head+tail < min(len(a), len(b)) && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	join := func(words []string) string { return strings.Join(words, "") }
	return change{Before: join(a[:head]), Removed: join(a[head : len(a)-tail]), Added: join(b[head : len(b)-tail]), After: join(a[len(a)-tail:])}
}
