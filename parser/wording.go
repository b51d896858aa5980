package parser

import (
	"slices"
	"strings"

	"slipway/internal/lazy"
	"slipway/parser/internal/blocks"
	"slipway/parser/internal/fact"
	"slipway/parser/internal/phrase"
	"slipway/parser/internal/words"
)

var (
	// lineMarks are the marks of a heading, a list and a box.
	lineMarks = lazy.MustCompile(`^[\s>#]*(?:(?:[-*+•]|\d+[.)])\s+)?(?:\[.?\]\s+)?`)
	// labelled is a line such as "**Status**: Done".
	labelled = lazy.MustCompile(`^[*_]*(\pL[\pL ]*)[*_]*[:：][^:：|]*$`)
)

// Wording is what a document asks for, without what says how far the work is: boxes, ticks, strikes and statuses.
// Each line is Markdown with no list marks. A heading starts with "# ", and a table's row has its cells between dots.
func Wording(text string) (string, error) {
	document, err := blocks.Find(text)
	if err != nil {
		return "", err
	}
	var lines []string
	for _, block := range document.Blocks {
		if block.IsTable() {
			lines = append(lines, wordingOfTable(document.Header(block), document.Rows(block))...)
			continue
		}
		for i, line := range document.Lines[block.First : block.Last+1] {
			if line = wordingOfLine(line); block.Kind == blocks.Heading && i == 0 {
				line = "# " + line
			}
			lines = append(lines, line)
		}
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return strings.Trim(line, "#-=|: ") == "" }), "\n"), nil
}

func wordingOfLine(line string) string {
	line = strings.TrimSpace(line[len(lineMarks.FindString(line)):])
	if label := labelled.FindStringSubmatch(line); label != nil && fact.Label(label[1]).Kind == fact.Status {
		return ""
	}
	return phrase.WithoutStatus(line)
}

func wordingOfTable(header []string, rows []blocks.Row) (lines []string) {
	isStatus := map[int]bool{}
	for i, name := range header {
		name = phrase.Plain(name)
		isStatus[i] = fact.Header(name).Kind == fact.Status || words.Header(name).Has(words.StatusColumn)
	}
	for _, row := range slices.Concat([]blocks.Row{{Cells: header}}, rows) {
		var cells []string
		for i, cell := range row.Cells {
			// A tick that is a whole cell answers its column, as under "MVP".
			if words.HasLetter(cell) {
				cell = phrase.WithoutStatus(strings.ReplaceAll(cell, "\n", " "))
			}
			if cell != "" && !isStatus[i] {
				cells = append(cells, cell)
			}
		}
		// A table of two columns may have a row for the status.
		if len(row.Cells) != 2 || fact.Label(phrase.Plain(row.Cells[0])).Kind != fact.Status {
			lines = append(lines, strings.TrimPrefix(strings.Join(cells, " · "), "# · "))
		}
	}
	return lines
}
