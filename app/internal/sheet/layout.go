package sheet

import (
	"regexp"
	"slices"
	"strings"
)

// A title, and notes about the export, may stand above the header.
const headerWithin = 20

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	// Excel takes a first line such as "sep=;" as an instruction, and doesn't show it.
	separatorLine = regexp.MustCompile(`^"?sep=([,;\t|])"?\n`)
)

// layout is how a text divides into cells, and where its header is.
type layout struct {
	text      string
	separator byte
	header    int
	// known counts the header's columns that have a name of Slipway's, and width all that have any.
	known, width int
}

// findLayout takes the separator and the row that give the most known names, or else the most cells.
func findLayout(text string) (best layout) {
	text, separators := lineEnds.Replace(text), "\t,;|"
	if line := separatorLine.FindStringSubmatch(text); line != nil {
		text, separators = text[len(line[0]):], line[1]
	}
	best = layout{text: text, separator: separators[0]}
	for _, separator := range []byte(separators) {
		rows, _ := split(text, separator, headerWithin) // The rows before a mistake are enough.
		if next := headerAmong(rows); next.splitsBetter(best) {
			best, best.text, best.separator = next, text, separator
		}
	}
	return best
}

func (l layout) splitsBetter(other layout) bool {
	switch {
	case l.known != other.known:
		return l.known > other.known
	case l.header != other.header && min(l.width, other.width) > 1:
		return l.header < other.header // The later one only splits a value, such as 1,5.
	}
	return l.width > other.width
}

// outdoes reports whether a row is the header, and an earlier one only a title or a note.
func (l layout) outdoes(earlier layout) bool {
	isOneCell := earlier.width < 2
	if l.width > earlier.width {
		return l.known > earlier.known || isOneCell && l.known == earlier.known
	}
	return earlier.known == 0 && (l.known > 1 || isOneCell && l.known > 0)
}

// headerAmong stops at the first row that is plainly a header, as a task may be called "Notes" or "Status".
func headerAmong(rows [][]string) (best layout) {
	for i, row := range rows {
		next := layout{header: i}
		for _, cell := range row {
			if role, _ := roleNamed(cell); role != text {
				next.known++
			}
			if !isBlank(cell) {
				next.width++
			}
		}
		if next.outdoes(best) {
			best = next
		}
		if best.known >= 2 {
			break
		}
	}
	return best
}

// IsTable reports whether pasted text is a table of tasks and nothing else. A document that only holds one is not.
func IsTable(pasted string) bool {
	found := findLayout(pasted)
	if found.separator == '|' || found.known == 0 || found.width < 2 || found.separator != '\t' && (found.known < 2 || found.header > 0) {
		return false
	}
	rows, err := split(found.text, found.separator, mostRows)
	if err != nil || !slices.ContainsFunc(namedColumns(rows[found.header], len(rows[found.header])), hasRole(title)) {
		return false
	}
	width := len(rows[found.header])
	rows = slices.DeleteFunc(rows, isBlankRow)
	return len(rows) > 1 && !slices.ContainsFunc(rows, func(row []string) bool { return len(row) != width })
}

func isBlank(cell string) bool { return strings.TrimSpace(cell) == "" }

func isBlankRow(row []string) bool {
	return !slices.ContainsFunc(row, func(cell string) bool { return !isBlank(cell) })
}
