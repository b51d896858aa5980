package docx

import (
	"slices"
	"strings"
)

// simplify accepts the tracked changes and takes away the wrappers, so that the reader meets only what Word would show.
func simplify(parent *element) {
	children := make([]*element, 0, len(parent.children))
	for _, e := range parent.children {
		if isGone(e, parent) {
			continue
		}
		simplify(e)
		switch e.name {
		case "ins", "moveTo", "smartTag", "customXml":
			children = append(children, e.children...)
		case "sdt":
			children = append(children, controlContent(e)...)
		case "AlternateContent":
			children = append(children, alternative(e).all()...)
		default:
			children = append(children, e)
		}
	}
	parent.children = joinParagraphs(children)
}

func isGone(e, parent *element) bool {
	switch e.name {
	case "del", "moveFrom":
		// Among a paragraph mark's properties, these say that the mark is deleted.
		return parent.name != "rPr"
	case "tr":
		return e.child("trPr", "del") != nil
	case "tc":
		return e.child("tcPr", "cellDel") != nil
	}
	return strings.HasSuffix(e.name, "PrChange") // The formatting as it was before.
}

// joinParagraphs runs a paragraph whose mark is deleted into the next, whose properties then apply.
func joinParagraphs(siblings []*element) []*element {
	var carried []*element
	kept := siblings[:0]
	flush := func() {
		if len(carried) > 0 {
			kept, carried = append(kept, &element{name: "p", children: carried}), nil
		}
	}
	for _, e := range siblings {
		mark := e.child("pPr", "rPr")
		switch {
		case e.name == "p" && (mark.child("del") != nil || mark.child("moveFrom") != nil):
			carried = append(carried, slices.DeleteFunc(e.children, func(child *element) bool { return child.name == "pPr" })...)
			continue
		case e.name == "p" && len(carried) > 0:
			e.children, carried = append(carried, e.children...), nil
		case e.name == "tbl":
			flush()
		}
		kept = append(kept, e)
	}
	flush()
	return kept
}

// controlContent returns what a content control shows. A checkbox may draw itself with any symbol, so its state replaces that.
func controlContent(control *element) []*element {
	content := control.child("sdtContent")
	if checkbox := control.child("sdtPr", "checkbox"); checkbox != nil {
		box := &element{name: "t", text: []byte(boxFor(checkbox.child("checked").isOn()))}
		switch symbol, text := content.find("sym"), content.find("t"); {
		case symbol != nil:
			*symbol = *box
		case text != nil && len([]rune(string(text.text))) <= 1:
			*text = *box
		case content.find("p") == nil:
			return append([]*element{box}, content.all()...)
		}
	}
	return content.all()
}

// alternative picks one of the forms in which the same content is stored. The newest is best, if it has words that can be read.
func alternative(forms *element) *element {
	choice, fallback := forms.child("Choice"), forms.child("Fallback")
	if fallback == nil || choice.find("t") != nil || choice.find("docPr") != nil && fallback.find("t") == nil {
		return choice
	}
	return fallback
}
