// Package phrase turns the words of one heading or item into a plain title, the fields written
// among them, and whatever must go into the description so that nothing is lost.
package phrase

import (
	"strings"
	"unicode/utf8"

	"slipway/parser/internal/words"
)

// Phrase is what a heading or item says.
type Phrase struct {
	Source string // the Markdown, without its marker
	Text   string // all of it, as plain text
	Title  string
	Body   string // Markdown: what the title leaves out, if anything

	// Most phrases state no field, and share one empty set. Only a Phrase's methods may change it.
	*Fields
}

var noFields = new(Fields)

// edit returns the phrase's own fields.
func (p *Phrase) edit() *Fields {
	if p.Fields == noFields {
		p.Fields = new(Fields)
	}
	return p.Fields
}

// Read takes one line of Markdown apart. The title is empty only if the line has no text.
func Read(source string) Phrase {
	source = strings.TrimSpace(source)
	whole := plainOf(source)
	p := Phrase{Source: source, Text: tidy(whole.text), Fields: noFields}
	// The strike that closes an item is its status, and so is not lost.
	unstruck := p.Unstruck()
	if unstruck != source {
		whole.lossy = plainOf(unstruck).lossy
	}
	var fields Fields
	title, complete := fields.take(whole)
	if !fields.isEmpty() {
		*p.edit() = fields
	}
	if name, explanation, ok := cutLeadIn(source); ok {
		lead := plainOf(name)
		if unstruck != source {
			lead.lossy = plainOf(strings.Replace(name, "~~", "", 2)).lossy
		}
		if short, kept := new(Fields).take(lead); words.HasLetter(short) {
			title, complete, p.Body = unwrap(short), kept, explanation
		}
	}
	if title == whole.text {
		title = p.Text
	} else {
		title = tidy(title)
	}
	if title = trimEnd(title); title == "" {
		title = p.Text
	}
	if p.Title = shorten(title); !complete || p.Title != title {
		p.Body = unstruck
	}
	return p
}

// cutLeadIn splits "**Name**: explanation", wherever the colon is, "**Name** - explanation" and "**Name.** Explanation".
func cutLeadIn(source string) (name, explanation string, ok bool) {
	if !strings.HasPrefix(source, "**") && !strings.HasPrefix(source, "__") {
		return "", "", false
	}
	name, rest, ok := strings.Cut(source[2:], source[:2])
	if rest = strings.TrimSpace(rest); !ok || isBareSeries(name) {
		return "", "", false
	}
	if words.EndsInColon(name) || rest != "" && words.EndsInFullStop(name) {
		return trimEnd(name), rest, true
	}
	if end := closingParen(rest); end > 0 {
		name, rest = name+" "+rest[:end], strings.TrimSpace(rest[end:])
	}
	for _, separator := range [...]string{":", "：", "- ", "–", "——", "—"} {
		if explanation, ok = strings.CutPrefix(rest, separator); ok {
			return name, strings.TrimSpace(explanation), true
		}
	}
	return "", "", false
}

// isBareSeries reports whether a name is only "Phase 2", which says too little for a title.
func isBareSeries(name string) bool {
	series, rest := words.Series(name)
	return series != "" && trimEnd(rest) == ""
}

// unwrap drops the parentheses that are left around the name in "**FR-1 (Export):** …".
func unwrap(name string) string {
	if name = strings.TrimSpace(name); closingParen(name) == len(name) {
		return strings.Trim(name, "()（）")
	}
	return name
}

// closingParen returns the length of the remark in parentheses that text starts with, or 0.
func closingParen(text string) int {
	for _, pair := range [...][2]string{{"(", ")"}, {"（", "）"}} {
		if strings.HasPrefix(text, pair[0]) {
			if end := strings.Index(text, pair[1]); end > 0 {
				return end + len(pair[1])
			}
		}
	}
	return 0
}

// tidy leaves single spaces between words, and none around them.
func tidy(text string) string {
	for i := 1; i < len(text); i++ {
		if text[i-1]|text[i] == ' ' || text[i] == '\t' { // two spaces, or a tab
			return strings.Join(strings.Fields(text), " ")
		}
	}
	return strings.TrimSpace(text)
}

// trimEnd drops the punctuation that only ties an item to the next.
func trimEnd(title string) string {
	for {
		last, size := utf8.DecodeLastRuneInString(title)
		switch words.Narrow(last) {
		case ' ', ':', ';', ',', '。', '、':
		case '.':
			if strings.HasSuffix(title, "..") {
				return title
			}
		default:
			return title
		}
		title = title[:len(title)-size]
	}
}

// Join continues a title with its next line. Chinese takes no space at the break.
func Join(lines []string) string {
	var out strings.Builder
	for _, line := range lines {
		line = strings.TrimSuffix(strings.TrimSpace(line), `\`)
		last, _ := utf8.DecodeLastRuneInString(out.String())
		first, _ := utf8.DecodeRuneInString(line)
		if out.Len() > 0 && (!isWide(last) || !isWide(first)) {
			out.WriteByte(' ')
		}
		out.WriteString(line)
	}
	return out.String()
}

func isWide(r rune) bool { return words.IsHan(r) || words.Narrow(r) != r || r == '。' || r == '、' }
