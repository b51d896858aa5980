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
		if r.err != nil {
			return
		}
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
			r.readHyperlink(e, format)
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

func (r *runs) readHyperlink(e *element, format span) {
	target, anchor := r.part.targets[e.attr("id")], e.attr("anchor")
	if anchor == "" || r.fits(len(target)) { // An anchor makes a copy of the target, even for a link with no text.
		format.link = address(target, anchor)
		r.read(e, format)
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
	// Any span may have to repeat the address, as a link ends at a line break or a change of format.
	if text != "" && r.fits(len(text)+len(format.link)) {
		r.spans = append(r.spans, format)
		r.inContents = r.inContents || field.isContents
	}
}

// readDrawing keeps a picture, and the words of a picture, a text box, WordArt or SmartArt.
func (r *runs) readDrawing(e *element) {
	switch e.name {
	case "txbxContent", "txBody":
		r.anchored = append(r.anchored, r.blocks(e)...)
		return
	case "docPr":
		r.anchor(picture, cmp.Or(e.attr("descr"), e.attr("title")))
	case "shape":
		r.anchor(picture, e.attr("alt"))
	case "blip":
		r.notePicture(cmp.Or(e.attr("embed"), e.attr("link")))
	case "imagedata":
		r.notePicture(e.attr("id"))
	case "textpath":
		r.anchor(prose, e.attr("string"))
	case "relIds":
		r.readDiagram(r.part.targets[e.attr("dm")])
	}
	for _, child := range e.children {
		r.readDrawing(child)
	}
}

// readDiagram reads SmartArt, whose text is in a part of its own. Word puts no diagram inside another, and following one could go on for ever.
func (r *runs) readDiagram(target string) {
	if r.inDiagram || !r.fits(len(target)) {
		return
	}
	r.inDiagram = true
	for _, point := range r.files.read(r.part.resolve(target)).child("ptLst").all() {
		r.anchored = append(r.anchored, r.blocks(point.child("t"))...)
	}
	r.inDiagram = false
}

func (r *runs) anchor(k kind, text string) {
	if text = strings.Join(strings.Fields(text), " "); text != "" && r.fits(len(text)) {
		r.anchored = append(r.anchored, block{kind: k, spans: []span{{text: text}}, attached: true})
	}
}
