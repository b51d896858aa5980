package docx

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"slipway/internal/lazy"
)

var (
	// A gap becomes one space, since a wide one after a typed number would make code of the text.
	wideGap = lazy.MustCompile(`[ \t\x{a0}]{2,}|\t`)
	// A tab before a closing page number is kept, since the parser knows a typed table of contents by it.
	pageNumber = lazy.MustCompile(`\t[ \t]*\d{1,4}$`)
)

// inlineLines writes spans as Markdown, a line for each break. Blank lines are left out.
func inlineLines(spans []span) (lines []string) {
	var line []span
	finish := func() {
		text := strings.TrimSpace(inline(line, 0))
		page := pageNumber.FindString(text)
		if line = nil; text != "" {
			lines = append(lines, wideGap.ReplaceAllString(strings.TrimSuffix(text, page), " ")+page)
		}
	}
	for _, s := range spans {
		for i, text := range strings.Split(s.text, "\n") {
			if i > 0 {
				finish()
			}
			if s.text = text; text != "" {
				line = append(line, s)
			}
		}
	}
	finish()
	return lines
}

// layers are the kinds of markup, outermost first. Each gives a span's marker, or its address.
var layers = []func(span) string{
	func(s span) string { return markerIf(s.struck, "~~") },
	func(s span) string { return markerIf(s.bold, "**") },
	func(s span) string { return s.link },
}

func markerIf(on bool, marker string) string {
	if on {
		return marker
	}
	return ""
}

// inline marks up the neighbours that agree in a layer together, because Word splits text into runs anywhere.
func inline(spans []span, layer int) string {
	var out strings.Builder
	for len(spans) > 0 {
		key, end := layers[layer](spans[0]), 1
		for end < len(spans) && layers[layer](spans[end]) == key {
			end++
		}
		group, rest := spans[:end], spans[end:]
		after := ' '
		if len(rest) > 0 {
			after, _ = utf8.DecodeRuneInString(rest[0].text)
		}
		before, _ := utf8.DecodeLastRuneInString(out.String())
		switch {
		case layer == len(layers)-1 && key == "":
			out.WriteString(escape(plain(group)))
		case layer == len(layers)-1:
			if before == '!' { // Or the link would be an image.
				out.WriteByte(' ')
			}
			out.WriteString(link(plain(group), key))
		case key == "":
			out.WriteString(inline(group, layer+1))
		default:
			out.WriteString(emphasize(inline(group, layer+1), key, before, after))
		}
		spans = rest
	}
	return out.String()
}

// emphasize places markers where CommonMark honours them: with no space just inside, and never with punctuation
// inside and a letter outside, as in "**名称：**内容".
func emphasize(text, marker string, before, after rune) string {
	inner := strings.TrimSpace(text)
	if !strings.ContainsFunc(inner, isWordCharacter) {
		return text
	}
	leading, trailing, _ := strings.Cut(text, inner)
	if first, _ := utf8.DecodeRuneInString(inner); leading == "" && isWordCharacter(before) && !isWordCharacter(first) {
		leading = " "
	}
	if trailing == "" && isWordCharacter(after) {
		clause := strings.TrimRight(inner, ":：,，.。、;；!！?？ ")
		inner, trailing = clause, inner[len(clause):]
		if last, _ := utf8.DecodeLastRuneInString(inner); trailing == "" && !isWordCharacter(last) {
			trailing = " "
		}
	}
	return leading + marker + inner + marker + trailing
}

func isWordCharacter(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

var (
	addressEscapes = strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", `\`, "%5C", "\n", "", "\r", "", "\t", "")
	webAddress     = lazy.MustCompile(`^https?://[^\s<>]+$`)
)

func link(text, address string) string {
	inner := strings.TrimSpace(text)
	if inner == "" {
		return text
	}
	leading, trailing, _ := strings.Cut(text, inner)
	if inner == address && webAddress.MatchString(address) {
		return leading + "<" + address + ">" + trailing
	}
	return leading + "[" + escapeLabel(inner) + "](" + addressEscapes.Replace(address) + ")" + trailing
}

// image has no address, as pictures are kept apart from the text.
func image(b block) string { return "![" + escapeLabel(plain(b.spans)) + "]()" }

func unbold(spans []span) {
	for i := range spans {
		spans[i].bold = false
	}
}
