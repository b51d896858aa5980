package phrase

import (
	"fmt"
	"strings"

	"slipway/parser/internal/marker"
	"slipway/parser/internal/words"
)

// mostDependencies bounds a list of markers, and so a range such as T1-T999999.
const mostDependencies = 50

// dependencies finds the markers after "depends on" or "依赖". The words stay where they are.
func dependencies(text string) []string {
	var found []string
	for i := 0; i < len(text) && len(found) < mostDependencies; i++ {
		if !mayStartDependency(text, i) {
			continue
		}
		const longestName = len("dependencies")
		for end := min(i+longestName, len(text)); end > i+1; end-- {
			if name := text[i:end]; !strings.ContainsAny(name, "(（") && words.Exact(name).Has(words.AfterName) {
				found = append(found, markers(strings.TrimLeft(text[end:], " :："))...)
				break
			}
		}
	}
	return found
}

func mayStartDependency(text string, i int) bool {
	switch text[i] {
	case 'd', 'D':
		return strings.HasPrefix(text[i+1:], "epend")
	case 'b', 'B':
		return strings.HasPrefix(text[i+1:], "locked by")
	}
	return text[i] == "依"[0] && strings.HasPrefix(text[i:], "依赖")
}

// markers reads a list such as "T002, T003 and 1.2", up to the first word that is no marker.
func markers(text string) []string {
	var found []string
	for len(found) < mostDependencies {
		first, rest := cutMarker(text)
		if first == "" {
			break
		}
		found = append(found, first)
		if through := strings.TrimLeft(rest, "-–~"); through != rest {
			if last, after := cutMarker(through); last != "" {
				found, rest = append(found, between(first, last)...), after
			}
		}
		text, _ = cutJoiner(rest)
	}
	return found
}

func cutJoiner(text string) (rest string, found bool) {
	rest = strings.TrimLeft(text, " ,，、&+/")
	for _, joiner := range [...]string{"and ", "和", "与", "及"} {
		rest = strings.TrimPrefix(rest, joiner)
	}
	return rest, len(rest) < len(strings.TrimLeft(text, " "))
}

func cutMarker(text string) (found, rest string) {
	text = strings.TrimLeft(text, " ")
	counted := false
	for _, noun := range [...]string{"tasks ", "task ", "Tasks ", "Task ", "任务 ", "任务"} {
		if after, ok := strings.CutPrefix(text, noun); ok {
			text, counted = after, true
		}
	}
	if length := marker.IDLength(text); length > 0 {
		if words.Word(text[:strings.IndexAny(text, "-_0123456789")]).Has(words.NotID) {
			return "", text
		}
		return text[:length], text[length:]
	}
	found = strings.TrimRight(text[:len(text)-len(strings.TrimLeft(text, "0123456789."))], ".")
	rest = text[len(found):]
	// "Depends on 2 services" names no task.
	_, continues := cutJoiner(rest)
	isCount := !strings.Contains(found, ".") && !continues && rest != "" && isWordByte(strings.TrimLeft(rest+".", " ")[0]) && strings.IndexAny(rest, "）。；") != 0
	if isCount && !counted || marker.IsQuantity(rest) {
		return "", text
	}
	return found, rest
}

// between lists the markers after first, up to last.
func between(first, last string) []string {
	prefix := strings.TrimRight(first, "0123456789")
	from, to := first[len(prefix):], strings.TrimPrefix(last, prefix)
	if from == "" || strings.Trim(to, "0123456789") != "" || number(to)-number(from) > mostDependencies {
		return []string{last}
	}
	var found []string
	for n := number(from) + 1; n <= number(to) && n > 0; n++ {
		found = append(found, fmt.Sprintf("%s%0*d", prefix, len(from), n))
	}
	return found
}
