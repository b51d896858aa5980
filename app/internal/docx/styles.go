package docx

import (
	"cmp"
	"strings"

	"slipway/internal/lazy"
)

// styles are a document's styles by their ids. An id is localised, as in "1" or "berschrift1", but a built-in name rarely is.
type styles map[string]*element

func readStyles(root *element) styles {
	all := styles{}
	for _, style := range root.named("style") {
		all[style.attr("styleId")] = style
	}
	return all
}

// chain lists a style and those that it is based on, nearest first.
func (s styles) chain(id string) (chain []*element) {
	const longest = 16 // A damaged file can base a style on itself.
	for id != "" && s[id] != nil && len(chain) < longest {
		chain = append(chain, s[id])
		id = s[id].child("basedOn").value()
	}
	return chain
}

// name is in lower case. The id stands in for a style that the file uses without defining it.
func (s styles) name(id string) string {
	return strings.ToLower(cmp.Or(s[id].child("name").value(), id))
}

// inherited finds a property in the first of the paragraphs, runs or styles that has it.
func inherited(owners []*element, path ...string) *element {
	for _, owner := range owners {
		if property := owner.child(path...); property != nil {
			return property
		}
	}
	return nil
}

var (
	headingName  = lazy.MustCompile(`^(?:heading|标题|標題) ?([1-9])$`)
	contentsName = lazy.MustCompile(`^(?:toc|目录|目錄) ?[1-9]$`)
)

// kindOf says what a paragraph is by its style, and gives the level of a heading.
func (s styles) kindOf(paragraph *element) (kind, int) {
	id := paragraph.child("pPr", "pStyle").value()
	switch name := s.name(id); name {
	case "title", "标题", "標題":
		return title, 0
	case "subtitle", "副标题", "副標題": // WPS and Chinese Word give it an outline level.
		return prose, 0
	case "quote", "intense quote", "block text":
		return quotation, 0
	case "source code", "html preformatted", "code":
		return code, 0
	default:
		if contentsName.MatchString(name) {
			return quotation, 0
		}
	}
	if level := s.headingLevel(paragraph, id); level > 0 {
		return heading, level
	}
	return prose, 0
}

// headingLevel is 0 for body text, which has the outline level 9.
func (s styles) headingLevel(paragraph *element, id string) int {
	const bodyText = 9
	byName := func(id string) int {
		if match := headingName.FindStringSubmatch(s.name(id)); match != nil {
			return numberOr(match[1], 0)
		}
		return 0
	}
	if level := byName(id); level > 0 {
		return level
	}
	for _, owner := range append([]*element{paragraph}, s.chain(id)...) {
		if level := byName(owner.attr("styleId")); level > 0 {
			return level
		}
		if level := owner.child("pPr", "outlineLvl").number(-1); level >= bodyText {
			return 0
		} else if level >= 0 {
			return level + 1
		}
	}
	return 0
}

// indentOf is the left indent in twentieths of a point.
func indentOf(owners []*element) int {
	const hundredthsPerCharacter, characterWidth = 100, 210
	for _, owner := range owners {
		indent := owner.child("pPr", "ind")
		if left := cmp.Or(indent.attr("left"), indent.attr("start")); left != "" {
			return numberOr(left, 0)
		}
		if characters := numberOr(indent.attr("leftChars"), 0); characters != 0 {
			return characters * characterWidth / hundredthsPerCharacter
		}
	}
	return 0
}
