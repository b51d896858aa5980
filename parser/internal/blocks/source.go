package blocks

import (
	"strings"
	"unicode/utf8"
)

// clean makes line ends, no-break spaces and invisible characters change nothing. Lines keep their numbers.
func clean(text string) string {
	var out strings.Builder
	kept := 0
	for i := 0; i < len(text); i++ {
		if isPlainASCII[text[i]] {
			continue
		}
		if isPlainHan(text[i:]) {
			i += 2
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		if replacement, ok := replace(r, text[i+size:]); ok {
			out.Grow(len(text) - kept)
			out.WriteString(text[kept:i])
			out.WriteString(replacement)
			kept = i + size
		}
		i += size - 1
	}
	if kept == 0 {
		return text
	}
	out.WriteString(text[kept:])
	return out.String()
}

var isPlainASCII = func() (table [256]bool) {
	for c := range utf8.RuneSelf {
		table[c] = c >= ' ' || c == '\n' || c == '\t'
	}
	return table
}()

// isPlainHan reports, without decoding it, whether text starts with a well-formed character from U+4000 to U+9FFF.
func isPlainHan(text string) bool {
	return len(text) > 2 && 0xE4 <= text[0] && text[0] <= 0xE9 && !utf8.RuneStart(text[1]) && !utf8.RuneStart(text[2])
}

func replace(r rune, following string) (string, bool) {
	switch r {
	case '\r':
		if strings.HasPrefix(following, "\n") {
			return "", true
		}
		return "\n", true
	case '\u00a0', '\u202f', '\u2007', '\u2028', '\u2029', '\u0085', '\v':
		return " ", true
	case '\ufeff', '\u200b', '\u2060', '\u2800', '\u00ad', '\u200e', '\u200f', '\ufffc', '\f':
		return "", true
	case 0, utf8.RuneError:
		return "\ufffd", true
	}
	return "", false
}

const tabStop = 4

// Indent measures the white space that a line starts with, in columns.
func Indent(line string) int {
	columns := 0
	for i := 0; i < len(line) && (line[i] == ' ' || line[i] == '\t'); i++ {
		columns = advance(columns, line[i])
	}
	return columns
}

// Dedent removes up to that many columns of white space.
func Dedent(line string, columns int) string {
	at := 0
	for line != "" && at < columns && (line[0] == ' ' || line[0] == '\t') {
		at, line = advance(at, line[0]), line[1:]
	}
	if at > columns {
		return strings.Repeat(" ", at-columns) + line
	}
	return line
}

func advance(column int, space byte) int {
	if space == '\t' {
		return column + tabStop - column%tabStop
	}
	return column + 1
}

// IsBlank reports whether a line holds only white space.
func IsBlank(line string) bool {
	return line == "" || (line[0] <= ' ' || line[0] >= utf8.RuneSelf) && strings.TrimSpace(line) == ""
}
