package template

import (
	"cmp"
	"slices"
	"strings"

	"slipway/app/internal/foreign"
	"slipway/app/internal/recurrence"
	"slipway/parser"
	"slipway/store"
)

type reader struct {
	*foreign.Board
	byKey map[int]*foreign.Task
	after map[*foreign.Task][]int
}

// Read returns a file of one board, with the document's title and notes.
func Read(document string) (*foreign.File, error) {
	var setup Setup
	text, err := cutComment(document, &setup)
	if err != nil {
		return nil, err
	}
	outline, err := parser.Read(text)
	if err != nil {
		return nil, err
	}
	plan, err := outline.Plan(parser.Options{Literal: true})
	if err != nil {
		return nil, err
	}
	r := reader{&foreign.Board{Name: plan.Title, Notes: strings.TrimSpace(plan.Notes)}, map[int]*foreign.Task{}, map[*foreign.Task][]int{}}
	for _, l := range setup.Lists {
		r.Lists = append(r.Lists, &foreign.List{Name: l.Name, Kind: l.Kind, Color: l.Color, WIPLimit: l.WIPLimit, Starred: l.Starred})
	}
	for _, f := range setup.Fields {
		r.Fields = append(r.Fields, &foreign.Field{Name: f.Name, Kind: f.Kind, Options: f.Options, Colors: f.Colors, OffCards: f.OffCards})
	}
	if r.Tasks, err = r.tasks(plan.Tasks); err != nil {
		return nil, err
	}
	return &foreign.File{Boards: []*foreign.Board{r.Board}, Relations: r.relations()}, nil
}

func (r reader) tasks(planned []*parser.Task) (tasks []*foreign.Task, err error) {
	for _, item := range planned {
		task := &foreign.Task{Title: item.Title, Marker: item.Marker, Priority: item.Priority, Labels: item.Labels}
		var more details
		var badComment, badRule, badChild error
		task.Description, badComment = cutComment(item.Description, &more)
		task.Repeat, badRule = recurrence.Canonical(more.Repeat)
		task.Children, badChild = r.tasks(item.Children)
		if err := cmp.Or(badComment, badRule, badChild); err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(r.Lists, func(list *foreign.List) bool { return list.Name == more.List }); i >= 0 {
			task.List = r.Lists[i]
		}
		for _, field := range r.Fields {
			if value, set := more.Values[field.Name]; set {
				task.Values = append(task.Values, foreign.Value{Field: field, Text: value})
			}
		}
		task.Estimate, r.byKey[more.Key], r.after[task] = more.Estimate, task, more.After
		tasks = append(tasks, task)
	}
	return tasks, nil
}

func (r reader) relations() (relations []foreign.Relation) {
	foreign.Walk(r.Tasks, nil, func(task, _ *foreign.Task) {
		for _, key := range r.after[task] {
			if blocker := r.byKey[key]; blocker != nil {
				relations = append(relations, foreign.Relation{From: blocker, Kind: store.Blocks, To: task})
			}
		}
	})
	return relations
}
