package docx

import (
	"cmp"
	"strings"

	"slipway/internal/lazy"
)

// field is an instruction, such as HYPERLINK or TOC, whose last result is stored as the text after it.
// Fields nest, and one can span many paragraphs.
type field struct {
	instruction []byte
	link        string
	isContents  bool
}

// field returns the innermost one that is open, or an empty one.
func (r *reader) field() *field {
	if len(r.fields) == 0 {
		return &field{}
	}
	return r.fields[len(r.fields)-1]
}

func (r *reader) beginField(instruction string) {
	outer := r.field()
	r.fields = append(r.fields, &field{[]byte(instruction), outer.link, outer.isContents})
}

func (r *reader) endField() { r.fields = r.fields[:max(len(r.fields)-1, 0)] }

func (r *runs) readField(e *element, format span) {
	switch cmp.Or(e.attr("fldCharType"), e.name) {
	case "fldSimple":
		r.beginField(e.attr("instr"))
		r.field().interpret()
		r.read(e, format)
		r.endField()
	case "begin":
		r.beginField("")
		r.add(formValue(e.child("ffData")), format)
	case "instrText":
		r.field().instruction = append(r.field().instruction, e.text...)
	case "separate":
		r.field().interpret()
	case "end":
		r.endField()
	}
}

var argument = lazy.MustCompile(`"[^"]*"|\S+`)

func (f *field) interpret() {
	const mostWords = 64 // A link has an address and a few switches.
	words := argument.FindAllString(string(f.instruction), mostWords)
	if f.instruction = nil; len(words) == 0 {
		return
	}
	switch strings.ToUpper(words[0]) {
	case "TOC":
		f.isContents = true
	case "HYPERLINK":
		f.link = hyperlinkAddress(words[1:])
	}
}

func hyperlinkAddress(arguments []string) string {
	var target, anchor, before string
	for _, word := range arguments {
		switch value := strings.ReplaceAll(strings.Trim(word, `"`), `\\`, `\`); {
		case before == `\l`:
			anchor = value
		case before == `\o` || before == `\t` || before == `\*` || strings.HasPrefix(word, `\`): // A tip, a frame, a format or a switch.
		default:
			target = cmp.Or(target, value)
		}
		before = word
	}
	return address(target, anchor)
}

// address is "" for a link within the document, which would lead nowhere from a task.
func address(target, anchor string) string {
	switch {
	case target == "" || target[0] == '#':
		return ""
	case anchor == "":
		return target
	}
	return target + "#" + anchor
}

// formValue is what a legacy checkbox or drop-down shows. Neither stores it as text.
func formValue(form *element) string {
	if box := form.child("checkBox"); box != nil {
		return boxFor(cmp.Or(box.child("checked"), box.child("default")).isOn())
	}
	menu := form.child("ddList")
	entries, chosen := menu.named("listEntry"), cmp.Or(menu.child("result"), menu.child("default")).number(0)
	if chosen < 0 || chosen >= len(entries) {
		return ""
	}
	return entries[chosen].value()
}
