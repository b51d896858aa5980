package mcp

import (
	"slipway/app"
	"slipway/store"
)

var listBoards = tool{
	name: "list_boards", title: "List boards", readOnly: true,
	description: `List the boards, each with its lists (of kind todo, doing or done, and how many tasks they hold), its custom fields, its milestones and the documents that it follows. Also lists the labels and the people, which all boards share.`,
}

type boardsResult struct {
	Boards []board  `json:"boards"`
	Labels []string `json:"labels,omitempty"`
	People []string `json:"people,omitempty"`
}

type board struct {
	Name       string      `json:"name"`
	Lists      []list      `json:"lists"`
	Fields     []field     `json:"fields,omitempty"`
	Milestones []milestone `json:"milestones,omitempty"`
	Documents  []document  `json:"documents,omitempty"`
}

type list struct {
	Name  string `json:"name"`
	Kind  string `json:"kind"`
	Tasks int    `json:"tasks"`
}

type field struct {
	Name    string   `json:"name"`
	Kind    string   `json:"kind"`
	Options []string `json:"options,omitempty"`
}

type milestone struct {
	Name  string `json:"name"`
	Start string `json:"start,omitempty"`
	Due   string `json:"due,omitempty"`
}

type document struct {
	Title string `json:"title,omitempty"`
	Name  string `json:"name,omitempty"`
}

func (t tools) listBoards(struct{}) (boardsResult, error) {
	overview, err := t.service.GetOverview(app.None{})
	return boardsResult{
		Boards: each(overview.Boards, boardOf),
		Labels: each(overview.Labels, func(l store.Label) string { return l.Name }),
		People: each(overview.People, func(p store.Person) string { return p.Name }),
	}, err
}

func boardOf(b app.BoardOverview) board {
	return board{
		Name:  b.Name,
		Lists: each(b.Lists, func(l store.List) list { return list{l.Name, l.Kind, b.Tasks[l.ID]} }),
		Fields: each(b.Fields, func(f store.Field) field {
			return field{f.Name, f.Kind, each(f.Options, func(o store.Option) string { return o.Name })}
		}),
		Milestones: each(b.Milestones, func(m store.Milestone) milestone { return milestone{m.Name, m.Start, m.Due} }),
		Documents:  each(b.Documents, func(s store.Source) document { return document{s.Title, s.Name} }),
	}
}
