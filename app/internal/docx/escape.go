package docx

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"slipway/internal/lazy"
)

var entity = lazy.MustCompile(`^&#?[A-Za-z0-9]{1,32};`)

// escape keeps text from being read as Markdown. It leaves alone what can't be, as people read and edit the result.
func escape(text string) string {
	var out strings.Builder
	before, hasTildes := ' ', strings.Count(text, "~") > 1
	for i, r := range text {
		after, size := utf8.DecodeRuneInString(text[i+utf8.RuneLen(r):])
		isMarkup := false
		switch r {
		case '`', '*':
			isMarkup = true
		case '\\':
			isMarkup = !isWordCharacter(after)
		case '_':
			isMarkup = !isWordCharacter(before) || !isWordCharacter(after)
		case '~':
			isMarkup = hasTildes || i == 0 || size == 0
		case '<':
			isMarkup = after < utf8.RuneSelf && after != ' ' && after != '=' && !unicode.IsDigit(after)
		case '&':
			if entity.MatchString(text[i:]) {
				out.WriteString("&amp;")
				before = r
				continue
			}
		case '(':
			isMarkup = before == ']'
		}
		if isMarkup {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
		before = r
	}
	return out.String()
}

var brackets = strings.NewReplacer("[", `\[`, "]", `\]`)

// escapeLabel is escape for the text of a link or an image.
func escapeLabel(text string) string { return brackets.Replace(escape(text)) }

var (
	// These start a heading, a quotation, a link's definition, a rule, an underline, or the second line of a table.
	blockStart  = lazy.MustCompile(`^(?:#{1,6}(?:\s|$)|>|\[[^\]]*\]:|[-=|:+][-=|: \t]*$)`)
	listStart   = lazy.MustCompile(`^(?:[-+]|\d{1,9}[.)])(?:\s|$)`)
	closingHash = lazy.MustCompile(`(^|\s)(#+)$`)
)

// escapeStart is for the start of a line. A typed number or dash is left to mean what it looks like.
func escapeStart(line string) string {
	if blockStart.MatchString(line) {
		return `\` + line
	}
	return line
}

// escapeAfterMarker is for the text after a list's marker, where another would open a second list.
func escapeAfterMarker(line string) string {
	if !listStart.MatchString(line) {
		return escapeStart(line)
	}
	sign := strings.IndexAny(line, "-+.)")
	return line[:sign] + `\` + line[sign:]
}

// escapeHeading keeps a closing "#", which Markdown would drop.
func escapeHeading(line string) string { return closingHash.ReplaceAllString(line, `$1\$2`) }
