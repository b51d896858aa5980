package sheet

import (
	"slices"
	"strings"

	"slipway/internal/fault"
)

// split reads rows of cells, blank rows too, so that row numbers are those of a spreadsheet.
//
// encoding/csv won't do: it either refuses the stray quotes that people type, or lets one swallow the rows after it.
func split(text string, separator byte, mostRows int) (rows [][]string, err error) {
	var row []string
	for (text != "" || len(row) > 0) && len(rows) < mostRows {
		cell, rest, closed := cutCell(text, separator)
		if !closed {
			return rows, fault.Invalid.New("Row %d opens a quotation mark that is never closed.", "第 %d 行的引号没有闭合。", len(rows)+1)
		}
		if row = append(row, cell); rest == "" || rest[0] == '\n' {
			rows, row = append(rows, slices.Clone(row)), row[:0] // The copy has no room to spare.
		}
		text = rest[min(1, len(rest)):]
	}
	return rows, nil
}

// cutCell returns the first cell, and the rest from its separator or line end on.
func cutCell(text string, separator byte) (cell, rest string, closed bool) {
	ends := string([]byte{separator, '\n'})
	if quoted, opens := strings.CutPrefix(strings.TrimLeft(text, " "), `"`); opens {
		end := closingQuote(quoted)
		if end >= 0 {
			if rest = strings.TrimLeft(quoted[end+1:], " "); rest == "" || strings.IndexByte(ends, rest[0]) >= 0 {
				return strings.ReplaceAll(quoted[:end], `""`, `"`), rest, true
			}
		}
		// Quotes that close on their line are part of the text, as in: "Quick" search.
		if end < 0 || strings.Contains(quoted[:end], "\n") {
			return "", "", false
		}
	}
	end := strings.IndexAny(text, ends)
	if end < 0 {
		end = len(text)
	}
	return text[:end], text[end:], true
}

func closingQuote(text string) int {
	for i := 0; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		if !strings.HasPrefix(text[i+1:], `"`) {
			return i
		}
		i++
	}
	return -1
}
