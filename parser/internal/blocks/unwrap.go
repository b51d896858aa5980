package blocks

import (
	"strings"

	"slipway/internal/lazy"
	"slipway/parser/internal/marker"
)

var (
	// Online editors export colours and sizes as these tags, around nearly every line.
	styleTag    = lazy.MustCompile(`</?font\b[^<>]*>`)
	styledSpan  = lazy.MustCompile(`<span style="[^"<>]*">([^<]*)</span>`)
	htmlHeading = lazy.MustCompile(`^ {0,3}<h([1-6])\b[^<>]*>(.*)</h[1-6]>\s*$`)
)

// unwrap rewrites the lines whose structure is hidden inside something else: a heading in HTML, text in
// font tags, and a checkbox in an Obsidian callout. Lines keep their numbers, and code is left alone.
func unwrap(source string) string {
	if !mayBeWrapped(source) {
		return source
	}
	lines := strings.Split(source, "\n")
	var inFence, inCallout bool
	for i, line := range lines {
		text := strings.TrimLeft(line, " \t")
		if strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~") {
			inFence = !inFence
		}
		quoted, isQuoted := strings.CutPrefix(line, "> ")
		inCallout = strings.HasPrefix(line, ">") && (inCallout || strings.HasPrefix(quoted, "[!") && !strings.HasPrefix(quoted, "[!]"))
		switch {
		case inFence:
		case inCallout && isQuoted && isCheckbox(quoted):
			lines[i] = quoted
		case strings.Contains(line, "<") && !strings.Contains(line, "`"):
			lines[i] = withoutHTML(line)
		}
	}
	return strings.Join(lines, "\n")
}

func mayBeWrapped(source string) bool {
	for _, sign := range [...]string{"</font>", "</span>", "</h", "> [!"} {
		if strings.Contains(source, sign) {
			return !strings.HasPrefix(strings.TrimSpace(source), VerbatimLine)
		}
	}
	return false
}

func isCheckbox(line string) bool {
	lead := marker.Parse(line)
	return lead.Box != marker.NoBox && lead.Bullet == marker.Markdown
}

func withoutHTML(line string) string {
	if strings.Contains(line, "</font>") {
		line = styleTag.ReplaceAllString(line, "")
	}
	if strings.Contains(line, "</span>") {
		line = styledSpan.ReplaceAllString(line, "$1")
	}
	if parts := htmlHeading.FindStringSubmatch(line); parts != nil {
		return strings.Repeat("#", int(parts[1][0]-'0')) + " " + parts[2]
	}
	return line
}
