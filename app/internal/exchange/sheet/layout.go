package sheet

import (
	"cmp"
	"slices"
	"strings"

	"slipway/internal/lazy"
	"slipway/internal/vocab"
)

// A title, and notes about the export, may stand above the header.
const headerWithin = 20

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	// Excel takes a first line such as "sep=;" as an instruction, and doesn't show it.
	separatorLine = lazy.MustCompile(`^"?sep=([,;\t|])"?\n`)
	// alsoValues are names of columns that stand in cells too, as the type or the state of a task.
	alsoValues = strings.Fields(`task feature story userstory requirement issue item content todo done completed complete finished checked resolved
		created due no 任务 需求 功能 事项 内容 待办事项 已完成 完成 重复`)
)

// layout is how a text divides into cells, and where its header is.
type layout struct {
	text      string
	separator byte
	header    int
	// known counts the header's columns that have a name of Slipway's, and width all that have any.
	known, width int
	// telling counts those of the known names that a task's row would hardly hold.
	telling int
}

// findLayout takes the separator and the row that give the most known names, or else the most cells.
// A header row other than 0 is the user's choice.
func findLayout(text string, headerRow int) (best layout) {
	text, separators := lineEnds.Replace(text), "\t,;|"
	if line := separatorLine.FindStringSubmatch(text); line != nil {
		text, separators = text[len(line[0]):], line[1]
	}
	best = layout{text: text, separator: separators[0]}
	for _, separator := range []byte(separators) {
		rows, _ := split(text, separator, cmp.Or(headerRow, headerWithin)) // The rows before a mistake are enough.
		var next layout
		if headerRow == 0 {
			next = headerAmong(rows)
		} else if len(rows) == headerRow {
			next = layoutOf(rows[headerRow-1], headerRow-1)
		}
		if next.splitsBetter(best) {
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
	switch {
	case earlier.width < 2 && l.width > earlier.width:
		return l.known >= earlier.known
	case earlier.width < 2:
		return earlier.known == 0 && l.known > 0
	case l.width > earlier.width:
		return l.known > earlier.known && (l.telling > 0 || l.width >= 2*earlier.width)
	}
	return earlier.known == 0 && l.known > 1 && l.telling > 0
}

// headerAmong stops at the first row that is plainly a header, as a task may be called "Notes" or "Status".
func headerAmong(rows [][]string) (best layout) {
	var above []layout
	for i, row := range rows {
		next := layoutOf(row, i)
		if next.outdoes(best) && !next.continues(above) {
			best = next
		}
		if best.known >= 2 {
			break
		}
		above = append(above, next)
	}
	return best
}

// continues reports whether the two rows right above a row are as wide as it is, which makes it one more of a table's rows.
func (l layout) continues(above []layout) bool {
	return len(above) >= 2 && min(above[len(above)-1].width, above[len(above)-2].width) >= l.width
}

func layoutOf(row []string, index int) layout {
	l := layout{header: index}
	for _, cell := range row {
		if role, _ := roleNamed(cell); role != text {
			if l.known++; !slices.Contains(alsoValues, vocab.Bare(cell)) {
				l.telling++
			}
		}
		if !isBlank(cell) {
			l.width++
		}
	}
	return l
}

// IsTable reports whether pasted text is a table of tasks and nothing else. A document that only holds one is not.
func IsTable(pasted string) bool {
	found := findLayout(pasted, 0)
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
