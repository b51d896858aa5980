package report

import (
	"cmp"
	"slices"
	"strings"

	"slipway/app/internal/documents"
	"slipway/app/internal/views"
	"slipway/internal/delta"
	"slipway/internal/lazy"
)

// A change is one line of a document, with the words that went and those that came.
type change struct{ Before, Removed, Added, After string }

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
		compared, err := documents.Compare(w.tx, documents.CompareRequest{
			VersionRequest: documents.VersionRequest{Document: first.Source.ID}, From: new(first.Number - 1),
		})
		if err != nil {
			return s, err
		}
		for _, hunk := range compared.Changes {
			where := plainText(hunk.Heading)
			if len(firstOfEach) > 1 {
				where = strings.Trim(cmp.Or(first.Source.Name, first.Source.Title)+" · "+where, " ·")
			}
			for _, c := range changesIn(hunk) {
				s.Items = append(s.Items, item{Change: &c, Aside: where})
			}
		}
	}
	s.Items, s.More = shown(s.Items), w.more(len(s.Items))
	return s, nil
}

var (
	// lineMarks are the marks of a heading, a list and a box. A change of those alone is no change of the spec.
	lineMarks = lazy.MustCompile(`^[\s>#]*(?:(?:[-*+]|\d+[.)])\s+)?(?:\[.?\]\s+)?`)
	word      = lazy.MustCompile(`\p{Han}|[^\p{Han}\s\pP]+|.`)
)

func wordedLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if line = plainText(lineMarks.ReplaceAllString(line, "")); strings.Trim(line, "|-: ") != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// changesIn takes a line for the rewording of another if the two share a third of their text at their ends.
func changesIn(hunk delta.Change) (changes []change) {
	// Only the next few lines are tried, so that a rewritten document takes no longer than a long one.
	const reach = 8
	old := wordedLines(hunk.Before)
	for _, line := range wordedLines(hunk.After) {
		best, found, kept := change{Added: line}, -1, 0
		for i, was := range old[:min(reach, len(old))] {
			if c := reworded(was, line); len(c.Before+c.After) > max(kept, min(len(was), len(line))/3) {
				best, found, kept = c, i, len(c.Before+c.After)
			}
		}
		if found >= 0 {
			old = slices.Delete(old, found, found+1)
		}
		if best.Removed != "" || best.Added != "" {
			changes = append(changes, best)
		}
	}
	for _, line := range old {
		changes = append(changes, change{Removed: line})
	}
	return changes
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
	return change{join(a[:head]), join(a[head : len(a)-tail]), join(b[head : len(b)-tail]), join(a[len(a)-tail:])}
}
