// Package marker reads what stands before an item's words: a bullet, a checkbox, a number and an id.
// It sees one line at a time. Whether a doubtful number fits its neighbours is for the outline to say.
package marker

import (
	"strings"
	"unicode/utf8"
)

// Box is the state of an item's checkbox.
type Box uint8

// The states of a checkbox.
const (
	NoBox Box = iota
	Open
	Ticked
)

// Markdown stands for "-", "*" and "+" in Lead.Bullet, since they mean the same.
const Markdown = '-'

const pastedBullets = "•◦▪▫●○■◆◇‣⁃·➢➤►▸"

// isSymbolFont reports whether r is one of the private characters in which Word's own bullets arrive.
func isSymbolFont(r rune) bool { return 0xF000 <= r && r <= 0xF0FF }

// Lead is the start of a line, taken apart.
type Lead struct {
	Bullet   rune // Markdown, a pasted bullet or box, or 0
	Box      Box
	Underway bool // the box is "[/]" or "[-]"
	Optional bool // the box has a star: "[ ]*"
	Bold     bool // the number is inside bold text
	Number   Number
	ID       Number
	Rest     string // the item's own Markdown

	withNumber string
}

// Parse takes a line apart. The zero Lead, with all of the line as Rest, means that it starts no item.
func Parse(line string) Lead {
	var lead Lead
	rest := lead.cutBox(lead.cutBullets(trimSpace(line)))
	if lead.withNumber = rest; startsWithWord(rest) {
		lead.Rest = rest
		return lead
	}
	lead.Number, lead.Bold, rest = cutThroughBold(rest, cutNumber)
	if lead.Box == NoBox && lead.Number.Style != None {
		if bullet, after := CutBullet(rest); bullet == Markdown && strings.HasPrefix(after, "[") {
			if box, _ := cutBox(after); box != NoBox { // "1. - [x] Build"
				rest = after
			}
		}
		rest = lead.cutBox(cutHashes(rest))
	}
	lead.ID, _, lead.Rest = cutThroughBold(rest, cutID)
	return lead
}

// startsWithWord spares most lines the search for a number or an id: of those, only a Roman numeral
// has a small letter in second place.
func startsWithWord(text string) bool {
	return len(text) > 1 && isLower(text[0]|0x20) && isLower(text[1]) && !isRomanDigit(text[1])
}

// Starts reports whether the line may start an item.
func (l *Lead) Starts() bool {
	return l.Bullet != 0 || l.Box != NoBox || l.Ordinal().Style != None
}

// Ordinal is what places the item in a sequence: its number, or else its id.
func (l *Lead) Ordinal() *Number {
	if l.Number.Style != None {
		return &l.Number
	}
	return &l.ID
}

// Marker is what the task shows. An id wins over a list number.
func (l *Lead) Marker() string {
	if l.ID.Style != None {
		return l.ID.Text
	}
	return l.Number.Text
}

// Unnumber gives the number back to the text, once it has turned out to be prose.
func (l *Lead) Unnumber() {
	l.Number, l.ID, l.Bold, l.Rest = Number{}, Number{}, false, l.withNumber
}

// CutBullet removes a leading bullet of any kind, and returns 0 if there is none.
func CutBullet(text string) (bullet rune, rest string) {
	r, size := utf8.DecodeRuneInString(text)
	rest = text[size:]
	switch {
	case r == '-' || r == '*' || r == '+':
		if rest == "" || rest[0] == ' ' || rest[0] == '\t' {
			return Markdown, trimSpace(rest)
		}
	case r == 'o' && strings.HasPrefix(rest, "\t"), // Word's second level
		isSymbolFont(r), r >= utf8.RuneSelf && strings.ContainsRune(pastedBullets, r):
		return r, trimSpace(rest)
	}
	return 0, text
}

func (l *Lead) cutBullets(text string) string {
	for {
		bullet, rest := CutBullet(text)
		if bullet == 0 {
			break
		}
		l.Bullet, text = bullet, cutHashes(rest)
	}
	return text
}

// cutHashes makes a heading inside a list item that item's text.
func cutHashes(text string) string {
	if rest := strings.TrimLeft(text, "#"); rest != text && strings.HasPrefix(rest, " ") {
		return trimSpace(rest)
	}
	return text
}

func (l *Lead) cutBox(text string) string {
	box, rest := cutBox(text)
	if box == NoBox {
		return text
	}
	if l.Bullet == 0 && l.Number.Style == None {
		l.Bullet = '☐'
	}
	// A checklist that was pasted into another has two boxes. The first is the one that gets ticked.
	if second, after := cutBox(trimSpace(rest)); second != NoBox && strings.HasPrefix(trimSpace(rest), "[ ]") {
		rest = after
	}
	l.Box, l.Underway = box, strings.HasPrefix(text, "[/]") || strings.HasPrefix(text, "[-]")
	if after, starred := strings.CutPrefix(strings.TrimPrefix(rest, `\`), "* "); starred {
		l.Optional, rest = true, after
	}
	return trimSpace(rest)
}

func cutBox(text string) (Box, string) {
	switch r, size := utf8.DecodeRuneInString(text); r {
	case '☐', '□':
		return Open, text[size:]
	case '☑', '☒':
		return Ticked, strings.TrimPrefix(text[size:], "\ufe0f")
	}
	rest, ok := strings.CutPrefix(strings.TrimPrefix(text, `\`), "[")
	if !ok {
		return NoBox, text
	}
	box := Open
	if padded := strings.TrimLeft(rest[:min(len(rest), len(" x ]"))], " "); len(padded) > 1 && padded[0]|0x20 == 'x' {
		if end := strings.IndexByte(padded, ']'); end > 0 && strings.TrimSpace(padded[1:end]) == "" {
			rest = "x" + rest[strings.IndexByte(rest, ']'):] // "[ x]" and "[x ]"
		}
	}
	switch state, size := utf8.DecodeRuneInString(rest); {
	case strings.ContainsRune("xX✓✔√✅", state):
		box, rest = Ticked, strings.TrimPrefix(rest[size:], "\ufe0f")
	case strings.ContainsRune(" \u3000-/~><!?*\"=.oi", state):
		rest = rest[size:]
	}
	rest, ok = strings.CutPrefix(strings.TrimPrefix(rest, `\`), "]")
	if !ok || rest != "" && strings.IndexByte("([:", rest[0]) >= 0 { // a link
		return NoBox, text
	}
	return box, rest
}

// cutThroughBold applies cut to text that may open with bold, and leaves the bold balanced:
// "**2. Pay**" leaves "**Pay**", and "**FR-1:** Pay" leaves "Pay".
func cutThroughBold(text string, cut func(string) (Number, string)) (number Number, bold bool, rest string) {
	inner, bold := strings.CutPrefix(text, "**")
	if number, rest = cut(inner); number.Style == None {
		return Number{}, false, text
	}
	if rest = trimSpace(rest); !bold {
		return number, false, rest
	}
	if after, closed := strings.CutPrefix(rest, "**"); closed {
		return number, false, trimSeparator(after)
	}
	return number, true, "**" + rest
}

func trimSpace(text string) string {
	for text != "" {
		switch {
		case text[0] == ' ' || text[0] == '\t':
			text = text[1:]
		case strings.HasPrefix(text, "\u3000"):
			text = text[len("\u3000"):]
		default:
			return text
		}
	}
	return text
}

// trimSeparator drops the punctuation between a marker and its text.
func trimSeparator(text string) string {
	text = trimSpace(text)
	for _, separator := range [...]string{":", "：", "、", ". ", "- ", "– ", "— "} {
		if rest, ok := strings.CutPrefix(text, separator); ok {
			return trimSpace(rest)
		}
	}
	return text
}
