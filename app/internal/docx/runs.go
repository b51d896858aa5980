package docx

import (
	"cmp"
	"slices"
	"strings"
)

// span is a piece of text with the formatting that matters to a task.
type span struct {
	text         string
	link         string
	bold, struck bool
}

// runs collects what is inside one paragraph.
type runs struct {
	*reader
	paragraphStyles []*element
	spans           []span
	anchored        []block
	// inContents is true if some of the text is from a table of contents.
	inContents bool
}

var (
	characters = map[string]string{"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
	// Only w:br breaks a line. Word shows a line end in the text as a space.
	lineEnds = strings.NewReplacer("\r\n", " ", "\r", " ", "\n", " ")
)

// read descends into whatever it doesn't know, so that no text is lost in it.
func (r *runs) read(parent *element, format span) {
	for _, e := range parent.all() {
		switch e.name {
		case "pPr", "rPr":
		case "r":
			r.read(e, r.formatOf(e, format))
		case "t":
			r.add(lineEnds.Replace(string(e.text)), format)
		case "tab", "ptab", "br", "cr", "noBreakHyphen":
			r.add(characters[e.name], format)
		case "sym":
			r.add(symbolText(e), format)
		case "oMath":
			r.add(lineEnds.Replace(formula(e)), format)
		case "ruby":
			r.read(e.child("rubyBase"), format)
			r.add("(", format)
			r.read(e.child("rt"), format)
			r.add(")", format)
		case "hyperlink":
			linked := format
			linked.link = address(r.part.targets[e.attr("id")], e.attr("anchor"))
			r.read(e, linked)
		case "fldChar", "instrText", "fldSimple":
			r.readField(e, format)
		case "footnoteReference", "endnoteReference":
			r.add(r.notes.cite(e), span{})
		case "drawing", "pict", "object":
			r.readDrawing(e)
		default:
			r.read(e, format)
		}
	}
}

func (r *runs) formatOf(run *element, format span) span {
	owners := slices.Concat([]*element{run}, r.styles.chain(run.child("rPr", "rStyle").value()), r.paragraphStyles)
	format.bold = inherited(owners, "rPr", "b").isOn()
	format.struck = inherited(owners, "rPr", "strike").isOn() || inherited(owners, "rPr", "dstrike").isOn()
	return format
}

func (r *runs) add(text string, format span) {
	field := r.field()
	format.text, format.link = text, cmp.Or(format.link, field.link)
	size := len(text)
	if len(r.spans) == 0 || r.spans[len(r.spans)-1].link != format.link {
		size += len(format.link)
	}
	if text != "" && r.fits(size) {
		r.spans = append(r.spans, format)
		r.inContents = r.inContents || field.isContents
	}
}

// readDrawing keeps the words of a picture, a text box, WordArt or SmartArt.
func (r *runs) readDrawing(e *element) {
	switch e.name {
	case "txbxContent", "txBody":
		r.anchored = append(r.anchored, r.blocks(e)...)
		return
	case "docPr":
		r.anchor(picture, cmp.Or(e.attr("descr"), e.attr("title")))
	case "shape":
		r.anchor(picture, e.attr("alt"))
	case "textpath":
		r.anchor(prose, e.attr("string"))
	case "relIds":
		diagram := r.files.read(r.part.resolve(r.part.targets[e.attr("dm")]))
		for _, point := range diagram.child("ptLst").all() {
			r.anchored = append(r.anchored, r.blocks(point.child("t"))...)
		}
	}
	for _, child := range e.children {
		r.readDrawing(child)
	}
}

func (r *runs) anchor(k kind, text string) {
	if text = strings.Join(strings.Fields(text), " "); text != "" && r.fits(len(text)) {
		r.anchored = append(r.anchored, block{kind: k, spans: []span{{text: text}}, attached: true})
	}
}
