package parser

import (
	"slices"
	"strings"

	"slipway/parser/internal/outline"
)

// describe sends every passage of the document to exactly one place: a task's title, its description,
// or the plan's notes.
func (p *planner) describe() {
	var notes outline.Text
	for i := range p.document.Passages {
		passage := &p.document.Passages[i]
		if passage.Node == nil {
			if p.section == nil {
				notes.Add(passage, 0)
			}
			continue
		}
		it := &p.all[passage.Node.Index]
		if !p.isPlanned(it) || it.writer == it && passage.IsTitle {
			continue
		}
		text := &notes
		if it.writer != nil {
			text = it.writer.ownText()
		}
		text.Add(passage, it.marginOf(passage, p.section))
	}
	p.plan.Notes = notes.String()
	p.fillDescriptions()
}

// marginOf indents what is kept as text as far as the list items around it, in the same description, need.
func (it *item) marginOf(passage *outline.Passage, section *item) int {
	if it.writer == it {
		return 0
	}
	if !passage.IsTitle {
		return it.margin + it.Hang
	}
	if above := it.parent; it != section && above != nil && above.writer != above {
		it.margin = above.margin + above.Hang
	}
	return it.margin
}

func (it *item) ownText() *outline.Text {
	if it.text == nil {
		it.text = new(outline.Text)
		it.text.AddParagraph(it.opening())
	}
	return it.text
}

// opening is what a task's own line says beyond its title.
func (it *item) opening() string { return paragraphs(it.body(), it.Cells) }

func (it *item) body() string {
	if it.title() != it.Title {
		return it.Unstruck()
	}
	return it.Body
}

func (it *item) description() string {
	if it.mentions != nil {
		return it.mention()
	}
	if it.text == nil {
		return it.opening()
	}
	return it.text.String()
}

func (p *planner) fillDescriptions() {
	type part struct {
		host *item
		text string
	}
	said, merged := map[part]bool{}, map[*item][]string{}
	for i := range p.items {
		it := &p.items[i]
		if it.role != RoleMerged {
			continue
		}
		if added := (part{it.host, it.description()}); added.text != "" && !said[added] && added.text != it.host.description() {
			said[added], merged[it.host] = true, append(merged[it.host], added.text)
		}
	}
	for i := range p.items {
		it := &p.items[i]
		if it.task == nil {
			continue
		}
		it.task.Description = paragraphs(it.description(), strings.Join(merged[it], "\n\n"))
		if it.Unstruck() != it.Source {
			it.task.struck = &struckLine{it.Source, it.body()}
		}
		if it.text != nil {
			it.task.EndLine = max(it.EndLine, it.text.LastLine())
		}
		if p.Mode == Sections && it.above != nil {
			it.task.Description = paragraphs("> "+it.above.trail(), it.task.Description)
		}
	}
}

// struckLine is an item's source with its strike, and what the description holds of it.
type struckLine struct{ source, body string }

// IsDescribedStruck reports whether a description is the task's as earlier releases wrote it, with the struck line in it.
func (t *Task) IsDescribedStruck(description string) bool {
	return t.struck != nil && strings.Contains(description, t.struck.source) &&
		strings.TrimSpace(strings.Replace(description, t.struck.source, t.struck.body, 1)) == t.Description
}

// trail names a task and those above it, such as "Web › Checkout".
func (it *item) trail() string {
	var titles []string
	for ; it != nil; it = it.above {
		titles = append(titles, it.task.Title)
	}
	slices.Reverse(titles)
	return strings.Join(titles, " › ")
}

// paragraphs joins two texts, either of which may be empty.
func paragraphs(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + "\n\n" + second
}
