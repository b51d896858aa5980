package documents

import (
	"cmp"
	"slices"
	"strings"

	"slipway/app/internal/tasks"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/parser"
)

// SectionRequest names a heading or an item by its title, its marker or both. With none, it asks for the notes.
type SectionRequest struct {
	VersionRequest
	Section string `json:"section,omitempty"`
}

// Excerpt is a part of a document's newest version.
type Excerpt struct {
	Listed Listed `json:"document"`
	Text   string `json:"text"`
	// Sections has the titles of all its headings, in order.
	Sections []string `json:"sections"`
}

// GetExcerpt returns one section with all that is beneath it, or else the text that belongs to no task.
func GetExcerpt(tx *tasks.Tx, reader *Reader, request SectionRequest) (Excerpt, error) {
	request.Version = nil
	listed, err := Find(tx, request.VersionRequest)
	if err != nil {
		return Excerpt{}, err
	}
	text, noText := BaseText(tx, listed.Source.ID)
	reading, err := reader.Read(tx, request.VersionRequest)
	excerpt := Excerpt{Listed: listed, Text: text.Notes, Sections: []string{}}
	for _, block := range reading.Blocks {
		if block.Kind == "heading" {
			excerpt.Sections = append(excerpt.Sections, block.Title)
		}
	}
	if err := cmp.Or(noText, err); err != nil || request.Section == "" {
		return excerpt, err
	}
	i := blockCalled(reading.Blocks, request.Section)
	if i < 0 {
		return excerpt, fault.NotFound.New("This document has no section called %s. Leave the section out to see their titles.",
			"此文档没有名为%s的章节。不指定章节即可看到所有标题。", say.Quote(request.Section))
	}
	excerpt.Text = parser.Lines(text.Document, reading.Blocks[i].Line, reading.Blocks[i].EndLine)
	return excerpt, nil
}

// blockCalled prefers a whole title to its marker or its end, and those to any other part. Among equals, a heading comes first.
func blockCalled(blocks []parser.Block, name string) int {
	name = strings.ToLower(strings.Trim(name, "# "))
	for _, fits := range []func(title string) bool{
		func(title string) bool { return parser.Fold(title) == parser.Fold(name) },
		func(title string) bool {
			return strings.HasPrefix(title, name+" ") || strings.HasSuffix(title, " "+name)
		},
		func(title string) bool { return strings.Contains(title, name) },
	} {
		for _, kind := range []string{"heading", "item"} {
			if i := slices.IndexFunc(blocks, func(b parser.Block) bool { return b.Kind == kind && fits(strings.ToLower(b.Title)) }); i >= 0 {
				return i
			}
		}
	}
	return -1
}
