package docx

import (
	"slices"
	"strings"

	"slipway/internal/lazy"
	"slipway/parser"
)

// writer turns blocks into Markdown.
type writer struct {
	out strings.Builder
	// open are the list items that the next block could be inside, outermost first.
	open      []openItem
	afterItem bool
	// shift moves the headings down a level if the document has a title.
	shift int
	// lines counts those written.
	lines    int
	pictures []Picture
}

func markdown(blocks []block) (string, []Picture) {
	var w writer
	blocks = joinNeighbours(blocks)
	if slices.ContainsFunc(blocks, func(b block) bool { return b.kind == title }) {
		w.shift = 1
	}
	resumed := resumedLists(blocks)
	for i, b := range blocks {
		switch b.kind {
		case title:
			w.heading(b, 1)
		case heading:
			w.heading(b, b.level+w.shift)
		case item:
			w.item(b)
		default:
			w.closeLists(b, resumed[i])
			w.write(w.margin(), linesOf(b), false)
		}
		w.placePictures(b)
	}
	return w.out.String(), w.pictures
}

// joinNeighbours makes one block of the paragraphs of a title, a quotation or a piece of code.
func joinNeighbours(blocks []block) (joined []block) {
	for _, b := range blocks {
		last := len(joined) - 1
		if last < 0 || joined[last].kind != b.kind || b.kind != title && b.kind != quotation && b.kind != code {
			joined = append(joined, b)
			continue
		}
		joined[last].spans = append(joined[last].spans, span{text: "\n" + markerIf(b.label != "", b.label+" ")})
		joined[last].spans = append(joined[last].spans, b.spans...)
		joined[last].pictures = append(joined[last].pictures, b.pictures...)
	}
	return joined
}

func (w *writer) write(margin string, lines []string, isItem bool) {
	if len(lines) == 0 {
		return
	}
	if w.out.Len() > 0 && (!isItem || !w.afterItem) {
		w.out.WriteByte('\n')
		w.lines++
	}
	for _, line := range lines {
		if w.out.Len() > parser.MaxBytes { // Margins multiply a small text. Read refuses what is over the limit.
			return
		}
		w.out.WriteString(margin + line + "\n")
		w.lines++
	}
	w.afterItem = isItem
}

func (w *writer) heading(b block, level int) {
	const deepestHeading = 6
	unbold(b.spans)
	text := words(escape(closed(b.label)), boxMarkers[b.box], strings.Join(inlineLines(b.spans), " "))
	w.open = nil
	w.write("", []string{strings.Repeat("#", min(level, deepestHeading)) + " " + escapeHeading(text)}, false)
}

func linesOf(b block) []string {
	switch b.kind {
	case table:
		return pipeTable(b.rows)
	case picture:
		return []string{image(b)}
	case code:
		return fenced(plain(b.spans))
	case footnote:
		return quoted(withLead(b.label, flatten(b.content)))
	case quotation:
		return quoted(withLead(escape(b.label), inlineLines(b.spans)))
	}
	return broken(inlineLines(b.spans), escapeStart)
}

// broken escapes lines, and ends all but the last with a forced break.
func broken(lines []string, escape func(string) string) []string {
	for i := range lines {
		if lines[i] = escape(lines[i]); i < len(lines)-1 {
			lines[i] += "  "
		}
	}
	return lines
}

func quoted(lines []string) []string {
	return broken(lines, func(line string) string { return "> " + escapeAfterMarker(line) })
}

var backticks = lazy.MustCompile("`{3,}")

func fenced(text string) []string {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	fence := "```"
	for _, run := range backticks.FindAllString(text, -1) {
		fence = max(fence, run+"`")
	}
	return slices.Concat([]string{fence}, strings.Split(strings.Trim(text, "\n"), "\n"), []string{fence})
}

// words joins the parts that are not empty.
func words(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

// withLead puts a number or a marker before the first line.
func withLead(lead string, lines []string) []string {
	switch {
	case lead == "":
		return lines
	case len(lines) == 0:
		return []string{lead}
	}
	lines[0] = lead + " " + lines[0]
	return lines
}
