package mcp

import (
	"cmp"

	"slipway/app"
	"slipway/store"
)

// Descriptions come in parts of so many characters.
const (
	descriptionPart = 20_000
	ancestorPart    = 4_000
)

// row is a task without its description, and without whatever is unset.
type row struct {
	Number     int            `json:"number"`
	Marker     string         `json:"marker,omitempty"`
	Title      string         `json:"title"`
	Board      string         `json:"board"`
	List       string         `json:"list"`
	Parent     *int           `json:"parent,omitempty"`
	Done       bool           `json:"done,omitempty"`
	Cancelled  bool           `json:"cancelled,omitempty"`
	Blocked    bool           `json:"blocked,omitempty"`
	Waiting    string         `json:"waiting,omitempty"`
	ClaimedBy  string         `json:"claimedBy,omitempty"`
	Assignee   string         `json:"assignee,omitempty"`
	Milestone  string         `json:"milestone,omitempty"`
	Priority   string         `json:"priority,omitempty"`
	Start      string         `json:"start,omitempty"`
	Due        string         `json:"due,omitempty"`
	Estimate   int            `json:"estimateMinutes,omitempty"`
	Repeat     string         `json:"repeat,omitempty"`
	OutsideKey string         `json:"outsideKey,omitempty"`
	Link       string         `json:"link,omitempty"`
	Labels     []string       `json:"labels,omitempty"`
	Fields     map[string]any `json:"fields,omitempty"`
	Archived   bool           `json:"archived,omitempty"`
	Trashed    bool           `json:"trashed,omitempty"`
	Removed    bool           `json:"removedFromDocument,omitempty"`
	Outdated   bool           `json:"outdated,omitempty"`
}

func rowOf(t app.Task) row {
	return row{
		Number: t.Number, Marker: t.Marker, Title: t.Title, Board: t.Board, List: t.List, Parent: t.Parent,
		Done: t.Done, Blocked: t.Blocked, Priority: t.Priority, Start: t.Start, Due: t.Due, Estimate: t.Estimate,
		Cancelled: t.Cancelled, Waiting: t.Waiting, ClaimedBy: t.ClaimedBy, Assignee: t.Assignee, Milestone: t.Milestone,
		OutsideKey: t.OutsideKey, Link: t.Link,
		Repeat: t.Repeat, Labels: t.Labels, Fields: t.Fields, Archived: t.Archived, Trashed: t.Trashed, Removed: t.Removed, Outdated: t.Outdated,
	}
}

// mention is a task named in passing.
type mention struct {
	Number    int    `json:"number"`
	Title     string `json:"title"`
	Done      bool   `json:"done,omitempty"`
	Cancelled bool   `json:"cancelled,omitempty"`
	Blocked   bool   `json:"blocked,omitempty"`
}

func mentionOf(t app.Task) mention { return mention{t.Number, t.Title, t.Done, t.Cancelled, t.Blocked} }

type description struct {
	Text       string `json:"description,omitempty"`
	NextOffset int    `json:"nextDescriptionOffset,omitempty"`
}

func partOf(text string, offset, length int) description {
	characters := []rune(text)
	offset = min(max(offset, 0), len(characters))
	if end := offset + length; end < len(characters) {
		return description{string(characters[offset:end]), end}
	}
	return description{Text: string(characters[offset:])}
}

type ancestor struct {
	mention
	description
}

type link struct {
	// Kind reads from the task in hand to the one mentioned.
	Kind string `json:"kind"`
	mention
}

var turnedAround = map[string]string{"blocks": "blockedBy", "duplicates": "duplicatedBy", "relates": "relates"}

func linkOf(related app.Related) link {
	kind := related.Relation.Kind
	if related.Relation.From == related.Task.Number {
		kind = turnedAround[kind]
	}
	return link{kind, mentionOf(related.Task)}
}

type brief struct {
	row
	description
	Ancestors       []ancestor   `json:"ancestors,omitempty"`
	Subtasks        []mention    `json:"subtasks,omitempty"`
	MoreSubtasks    int          `json:"moreSubtasks,omitempty"`
	Links           []link       `json:"links,omitempty"`
	MoreLinks       int          `json:"moreLinks,omitempty"`
	Conflicts       []string     `json:"conflicts,omitempty"`
	Comments        []comment    `json:"comments,omitempty"`
	EarlierComments int          `json:"earlierComments,omitempty"`
	Attachments     []attachment `json:"attachments,omitempty"`
	MoreAttachments int          `json:"moreAttachments,omitempty"`
}

type attachment struct {
	Name string `json:"name"`
	Size int    `json:"size"`
}

type comment struct {
	At     string `json:"at"`
	Author string `json:"author"`
	Text   string `json:"text"`
	Cut    bool   `json:"textWasCut,omitempty"`
}

func commentOf(c store.Comment) comment {
	part := partOf(c.Text, 0, ancestorPart)
	return comment{c.At, cmp.Or(c.Author, "the user"), part.Text, part.NextOffset > 0}
}

func briefOf(b app.Brief, descriptionOffset int) brief {
	return brief{
		row: rowOf(b.Task), description: partOf(b.Description, descriptionOffset, descriptionPart),
		Ancestors: each(b.Ancestors, func(a app.Ancestor) ancestor {
			return ancestor{mentionOf(a.Task), partOf(a.Description, 0, ancestorPart)}
		}),
		Subtasks: each(b.Subtasks, mentionOf), MoreSubtasks: b.MoreSubtasks,
		Links: each(b.Related, linkOf), MoreLinks: b.MoreRelated,
		Comments: each(b.Comments, commentOf), EarlierComments: b.EarlierComments,
		Attachments: each(b.Attachments, func(a store.Attachment) attachment { return attachment{a.Name, a.Size} }), MoreAttachments: b.MoreAttachments,
		Conflicts: each(b.Conflicts, func(c app.Conflict) string { return c.Field }),
	}
}
