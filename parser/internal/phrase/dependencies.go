package phrase

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"slipway/internal/say"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/words"
)

// mostDependencies bounds a task's markers, and so a range such as T1-T999999.
const mostDependencies = 200

var tooManyDependencies = say.New(
	"A task can depend on at most %d others here. The rest stay as text.",
	"此处一个任务最多依赖 %d 个任务，其余保留为文本。", mostDependencies)

// addDependencies warns once of those that are over the limit.
func (f *Fields) addDependencies(markers []string) {
	room := mostDependencies - len(f.After)
	if len(markers) > room && !slices.Contains(f.Warnings, tooManyDependencies) {
		f.Warnings = append(f.Warnings, tooManyDependencies)
	}
	f.After = append(f.After, markers[:min(room, len(markers))]...)
}

// dependencyAt reads the markers after "depends on" or "依赖". The words leave the title only
// if it reads whole without them: when they end it, or have brackets to themselves.
func (f *Fields) dependencyAt(text string, start int) (token, bool) {
	if words.EndsInNegation(text[:start]) {
		return token{}, false
	}
	found, rest := cutDependency(text[start:])
	f.addDependencies(found)
	t := token{extent: extent{start, len(text) - len(rest)}, name: words.AfterName, wordy: true}
	return t, len(found) > 0 && (trimEnd(rest) == "" || t.withBrackets(text) != t)
}

// ReadDependencies finds the dependencies in a line of a description.
func (p *Phrase) ReadDependencies(line string) {
	if !words.MayNameDependency(line) {
		return
	}
	text := Plain(line)
	for i, tries := 0, 0; i < len(text) && tries < mostTokens; i++ {
		if words.MayStartDependency(text[i:]) && !endsInMarker(text[:i]) {
			p.edit().dependencyAt(text, i)
			tries++
		}
	}
}

// endsInMarker is true before "depends" in "T005 depends on T004", which is about another task.
func endsInMarker(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, " "))
	return unicode.IsDigit(last)
}

// IsDependency reports whether a line says only what something depends on.
func IsDependency(line string) bool {
	if !words.MayStartDependency(strings.TrimLeft(line, " \t*_")) {
		return false
	}
	found, rest := cutDependency(strings.TrimSpace(Plain(line)))
	return len(found) > 0 && trimEnd(rest) == ""
}

// cutDependency reads a name such as "depends on" and the markers after it.
func cutDependency(text string) (found []string, rest string) {
	const longestName = len("dependencies")
	for end := min(longestName, len(text)); end > 0; end-- {
		name := text[:end]
		if last, _ := utf8.DecodeLastRuneInString(name); unicode.IsLetter(last) && words.Exact(name).Has(words.AfterName) {
			return markers(strings.TrimLeft(text[end:], " :："))
		}
	}
	return nil, text
}

// markers reads a list such as "T002, T003 and 1.2", up to the first word that is no marker.
func markers(text string) (found []string, rest string) {
	rest = text
	for len(found) <= mostDependencies {
		first, after := cutMarker(text)
		if first == "" {
			break
		}
		found, rest = append(found, first), after
		if through := strings.TrimLeft(rest, "-–~"); through != rest {
			if last, after := cutMarker(through); last != "" {
				found, rest = append(found, between(first, last)...), after
			}
		}
		text, _ = cutJoiner(rest)
	}
	return found, rest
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
		if marker.IDClass(text).Has(words.NotID) {
			return "", text
		}
		return text[:length], text[length:]
	}
	found = strings.TrimRight(text[:len(text)-len(strings.TrimLeft(text, "0123456789."))], ".")
	rest = text[len(found):]
	// "Depends on 2 services" names no task.
	_, continues := cutJoiner(rest)
	following, _ := utf8.DecodeRuneInString(strings.TrimLeft(rest, " "))
	isCount := !strings.Contains(found, ".") && !continues && unicode.IsLetter(following)
	if isCount && !counted || marker.IsQuantity(rest) {
		return "", text
	}
	return found, rest
}

// between lists the markers after first, up to last.
func between(first, last string) []string {
	prefix := strings.TrimRight(first, "0123456789")
	from, to := first[len(prefix):], strings.TrimPrefix(last, prefix)
	if from == "" || strings.Trim(to, "0123456789") != "" {
		return []string{last}
	}
	low, _ := strconv.Atoi(from) // Both are only digits.
	high, _ := strconv.Atoi(to)
	var found []string
	for n := low + 1; n <= high && n > 0 && len(found) < mostDependencies; n++ {
		found = append(found, fmt.Sprintf("%s%0*d", prefix, len(from), n))
	}
	return found
}
