package docx

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"slipway/internal/fault"
)

const (
	mostElements   = 2_000_000
	mostAttributes = 4_000_000
	deepest        = 256
)

var errTooComplex = fault.Limit.New(
	"This Word file has more than %d XML elements or %d attributes, or nests them more than %d deep. Import it in parts.",
	"此 Word 文件的 XML 元素超过 %d 个、属性超过 %d 个，或嵌套超过 %d 层，请拆分后导入。", mostElements, mostAttributes, deepest)

// element is a node of XML. Its names have no namespace, so strict and transitional files read alike.
// Its methods accept nil, which stands for an element that is not there.
type element struct {
	name     string
	attrs    []xml.Attr
	children []*element
	text     []byte
}

// xmlCount is what has been read of all the parts of a file.
type xmlCount struct{ elements, attributes int }

// attributeCounter counts attributes by their equals signs, since the decoder holds all of a tag's before it returns any.
type attributeCounter struct {
	io.Reader
	count *xmlCount
}

func (c attributeCounter) Read(buffer []byte) (int, error) {
	n, err := c.Reader.Read(buffer)
	if c.count.attributes += bytes.Count(buffer[:n], []byte("=")); c.count.attributes > mostAttributes {
		return 0, errTooComplex
	}
	return n, err
}

// parseXML adds what it reads to count.
func parseXML(content io.Reader, count *xmlCount) (*element, error) {
	content = attributeCounter{content, count}
	decoder := xml.NewDecoder(transform.NewReader(content, unicode.BOMOverride(transform.Nop)))
	// A part is in UTF-8 or UTF-16, and the byte-order mark has settled which.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	open := []*element{{}}
	for {
		token, err := decoder.Token()
		top := open[len(open)-1]
		switch {
		case errors.Is(err, io.EOF) && len(top.children) > 0:
			return top.children[0], nil
		case errors.Is(err, errTooComplex):
			return nil, errTooComplex
		case err != nil:
			return nil, errDamaged
		}
		switch token := token.(type) {
		case xml.StartElement:
			if count.elements++; count.elements > mostElements || len(open) > deepest {
				return nil, errTooComplex
			}
			e := &element{name: token.Name.Local, attrs: token.Attr}
			top.children, open = append(top.children, e), append(open, e)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if top.name == "t" || top.name == "instrText" {
				top.text = append(top.text, token...)
			}
		}
	}
}

func (e *element) all() []*element {
	if e == nil {
		return nil
	}
	return e.children
}

func (e *element) named(name string) (found []*element) {
	for _, child := range e.all() {
		if child.name == name {
			found = append(found, child)
		}
	}
	return found
}

// child follows a path of names, taking the first child of each.
func (e *element) child(path ...string) *element {
	if len(path) == 0 {
		return e
	}
	for _, child := range e.all() {
		if child.name == path[0] {
			return child.child(path[1:]...)
		}
	}
	return nil
}

// find returns the first element of that name at any depth.
func (e *element) find(name string) *element {
	for _, child := range e.all() {
		if child.name == name {
			return child
		}
		if found := child.find(name); found != nil {
			return found
		}
	}
	return nil
}

func (e *element) attr(name string) string {
	if e == nil {
		return ""
	}
	for _, attr := range e.attrs {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

func (e *element) value() string { return e.attr("val") }

// number is the element's value, or else the fallback.
func (e *element) number(fallback int) int { return numberOr(e.value(), fallback) }

func numberOr(text string, fallback int) int {
	if number, err := strconv.ParseInt(strings.TrimSpace(text), 10, 32); err == nil {
		return int(number)
	}
	return fallback
}

// isOn reads a switch such as bold, which is on if it is there with no value.
func (e *element) isOn() bool {
	value := e.value()
	return e != nil && value != "0" && value != "false" && value != "off"
}
