package parser

import (
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/parser/internal/marker"
	"slipway/parser/internal/phrase"
	"slipway/parser/internal/words"
)

// chooseSection narrows the plan to one heading or item and its subtree, if the options name one.
func (p *planner) chooseSection() error {
	switch {
	case p.SectionLine != 0:
		if p.section = p.itemAt(p.SectionLine); p.section == nil {
			return fault.NotFound.New("No heading or item starts at line %d.", "第 %d 行不是标题或条目。", p.SectionLine)
		}
	case p.Section != "":
		named := p.itemsNamed(p.Section)
		if len(named) == 0 {
			if words.Fold(p.Section) == words.Fold(p.document.Title) {
				return nil
			}
			return fault.NotFound.New("The document has no section named %s.", "文档中没有名为%s的章节。", say.Quote(p.Section))
		}
		if p.section = named[0]; len(named) > 1 {
			p.warn(p.section.Line, say.New(
				"%d sections are named %s. This is the first.", "有 %d 个章节名为%s，已选用第一个。", len(named), say.Quote(p.Section)))
		}
	default:
		return nil
	}
	p.items = p.all[p.section.Index:p.section.End]
	return nil
}

// itemsNamed finds the items with this title. If the name has a marker, they must have it too.
func (p *planner) itemsNamed(name string) []*item {
	lead := marker.Parse(name)
	whole, unmarked := words.Fold(phrase.Plain(name)), words.Fold(phrase.Plain(lead.Rest))
	var named []*item
	for i := range p.all {
		it := &p.all[i]
		for _, text := range [...]string{words.Fold(it.Title), words.Fold(it.Text)} {
			if text == whole || text == unmarked && it.Marker == lead.Marker() || words.Fold(it.Marker+" "+text) == whole {
				named = append(named, it)
				break
			}
		}
	}
	return named
}

// isPlanned is false outside the one section that was asked for.
func (p *planner) isPlanned(it *item) bool {
	return p.section == nil || p.section.Index <= it.Index && it.Index < p.section.End
}
