package docx

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"slipway/parser"
)

const (
	openBox   = "☐"
	tickedBox = "☑"
)

func boxFor(ticked bool) string {
	if ticked {
		return tickedBox
	}
	return openBox
}

// boxOf returns openBox or tickedBox for any character that draws one, and else "".
func boxOf(symbol rune) string {
	switch symbol {
	case '☐', '□', '❏', '❑', '◻':
		return openBox
	case '☑', '☒':
		return tickedBox
	}
	return ""
}

// symbolFonts say what the usual characters of these fonts look like. The same code is another picture in each.
var symbolFonts = map[string]map[rune]rune{
	"wingdings": {
		0x6c: '●', 0x6e: '■', 0x6f: '☐', 0x70: '☐', 0x71: '☐', 0x72: '☐', 0x75: '◆', 0x78: '☑', 0xa7: '▪', 0xa8: '☐',
		0xd8: '➢', 0xdf: '←', 0xe0: '→', 0xe7: '←', 0xe8: '→', 0xfb: '✗', 0xfc: '✓', 0xfd: '☑', 0xfe: '☑',
	},
	"wingdings 2": {0x4f: '✗', 0x50: '✓', 0x51: '☑', 0x52: '☑', 0x53: '☑', 0x54: '☑', 0xa3: '☐'},
	"symbol": {
		0x2d: '−', 0x44: 'Δ', 0x57: 'Ω', 0x61: 'α', 0x62: 'β', 0x6d: 'μ', 0x70: 'π', 0xa3: '≤', 0xac: '←', 0xae: '→',
		0xb0: '°', 0xb1: '±', 0xb3: '≥', 0xb4: '×', 0xb7: '•', 0xb9: '≠', 0xd6: '√', 0xde: '⇒',
	},
}

// inFont returns the character that a font draws for a code. Symbol fonts also answer to their codes plus 0xF000.
func inFont(code rune, font string) rune {
	return cmp.Or(symbolFonts[strings.ToLower(font)][code&^0xf000], code)
}

// symbolText reads a w:sym.
func symbolText(symbol *element) string {
	code, err := strconv.ParseUint(symbol.attr("char"), 16, 16)
	if err != nil || code < ' ' {
		return ""
	}
	return string(inFont(rune(code), symbol.attr("font")))
}

// box returns the box that a bullet draws, if any. A bullet with neither a character nor a font draws nothing in
// Word, and is taken for a checklist's, whose boxes Google Docs draws by itself.
func (m mark) box() string {
	font := m.definition.child("rPr", "rFonts").attr("ascii")
	switch {
	case !m.isBullet || m.definition.child("lvlPicBulletId") != nil:
		return ""
	case m.text == "" && font == "":
		return openBox
	}
	symbol, _ := utf8.DecodeRuneInString(m.text)
	return boxOf(inFont(symbol, font))
}

// formula writes an equation on one line.
func formula(e *element) string {
	var parts []string
	for _, child := range e.all() {
		if text := formula(child); text != "" {
			parts = append(parts, text)
		}
	}
	text := string(e.text) + strings.Join(parts, "")
	if len(text) > parser.MaxBytes { // It will be refused, so no level above need copy it.
		return text
	}
	operand := text
	if utf8.RuneCountInString(text) > 1 {
		operand = "(" + text + ")"
	}
	switch {
	case text == "":
		return ""
	case e.name == "d":
		return cmp.Or(e.child("dPr", "begChr").value(), "(") + strings.Join(parts, ", ") + cmp.Or(e.child("dPr", "endChr").value(), ")")
	case e.name == "nary":
		return cmp.Or(e.child("naryPr", "chr").value(), "∫") + text
	}
	if sign, isOperand := operandSigns[e.name]; isOperand {
		return sign + operand
	}
	return text
}

var operandSigns = map[string]string{"num": "", "den": "/", "sup": "^", "sub": "_", "rad": "√"}
