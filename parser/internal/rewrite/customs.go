package rewrite

import (
	"cmp"
	"strings"

	"slipway/internal/vocab"
	"slipway/parser/internal/fact"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/outline"
	"slipway/parser/internal/phrase"
	"slipway/parser/internal/words"
)

// customs are the ways of writing that a document shows, which new text follows.
type customs struct {
	bullet   string
	hasBoxes bool
	// step is how much further than its parent an item is indented.
	step string
	// underway is what stands in the box of work in progress, if the document has a sign for that.
	underway string
	// words has the first status of each kind in each table and, for a nil table, in any.
	words map[statusIn]string
	// firstChildren has, for each form of parent, an item that is the first beneath such a one.
	firstChildren map[form]*outline.Node
}

type statusIn struct {
	table  *outline.Table
	status vocab.Status
}

// form is a node's kind, its level of heading or indentation, and whether it has a bullet.
type form struct {
	kind      outline.Kind
	margin    string
	hasBullet bool
}

func (d *Document) formOf(node *outline.Node) form { return formOfLine(node.Kind, d.line(node.Line)) }

func formOfLine(kind outline.Kind, line string) form {
	rest := strings.TrimLeft(line, " \t#")
	bullet, _ := marker.CutBullet(rest)
	return form{kind, line[:len(line)-len(rest)], bullet != 0}
}

func (d *Document) findCustoms() *customs {
	c := &customs{words: map[statusIn]string{}, firstChildren: map[form]*outline.Node{}}
	for _, node := range d.Nodes {
		line := strings.TrimSpace(d.line(node.Line))
		if bullet, _ := marker.CutBullet(line); bullet == marker.Markdown && node.Kind == outline.Item {
			c.bullet = cmp.Or(c.bullet, line[:1])
		}
		if box, found := d.box(node); found {
			c.hasBoxes = true
			if sign := d.text[box.from:box.to]; node.Status == vocab.Doing && (sign == "/" || sign == "-") {
				c.underway = cmp.Or(c.underway, sign)
			}
		}
		if cell, found := d.statusCell(node); found {
			c.noteStatus(node.Table, d.text[cell.from:cell.to])
		}
		if parent := node.Parent; parent != nil && parent.Index+1 == node.Index && node.Kind == outline.Item && !node.Class.Has(words.Field) {
			if step, isInside := strings.CutPrefix(d.formOf(node).margin, d.formOf(parent).margin); isInside && parent.Kind == outline.Item {
				c.step = cmp.Or(c.step, step)
			}
			if known := c.firstChildren[d.formOf(parent)]; known == nil || known.Box == marker.NoBox && node.Box != marker.NoBox {
				c.firstChildren[d.formOf(parent)] = node
			}
		}
	}
	return c
}

// noteStatus passes over a word that says more than its status, such as "Blocked" or "50%".
func (c *customs) noteStatus(table *outline.Table, cell string) {
	plain := phrase.Plain(cell)
	status := fact.Name{IsHeader: true}.StatusOf(plain)
	switch {
	case phrase.IsDone(plain):
		status = vocab.Done
	case status == vocab.Unknown && !strings.ContainsAny(plain, "0123456789") && !words.HasLetter(plain), plain == "0%":
		status = vocab.Open
	case status == vocab.Unknown, strings.ContainsAny(plain, "(（%"), fact.SaysMore(plain):
		return
	}
	for _, key := range [...]statusIn{{table, status}, {nil, status}} {
		if _, known := c.words[key]; !known {
			c.words[key] = cell
		}
	}
}

// word is how to write a status in place of a present one. A name is that of its column or line, which shows the language.
func (c *customs) word(table *outline.Table, status vocab.Status, name, present string) string {
	if word, known := c.words[statusIn{table, status}]; known && table != nil {
		return word
	}
	switch isBox, isShare := strings.HasPrefix(present, "["), strings.HasSuffix(present, "%"); {
	case isBox && status == vocab.Done:
		return "[x]"
	case isBox && status == vocab.Open:
		return "[ ]"
	case isShare && status == vocab.Done:
		return "100%"
	case isShare && status == vocab.Open:
		return "0%"
	}
	isChinese := strings.ContainsFunc(name, words.IsHan)
	if word := c.words[statusIn{nil, status}]; word != "" && strings.ContainsFunc(word, words.IsHan) == isChinese {
		return word
	}
	if isChinese {
		return vocab.StatusNames[status].ZH[0]
	}
	return map[vocab.Status]string{vocab.Open: "To do", vocab.Doing: "In progress", vocab.Done: "Done", vocab.Cancelled: "Won't do"}[status]
}
