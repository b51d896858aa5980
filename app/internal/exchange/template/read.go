package template

import (
	"cmp"
	"slices"
	"strings"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/recurrence"
	"slipway/parser"
	"slipway/store"
)

type reader struct {
	*imported.Board
	byKey map[int]*imported.Task
	after map[*imported.Task][]int
}

// Read returns a file of one board, with the document's title and notes.
func Read(document string) (*imported.File, error) {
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
	r := reader{&imported.Board{Name: plan.Title, Notes: strings.TrimSpace(plan.Notes)}, map[int]*imported.Task{}, map[*imported.Task][]int{}}
	for _, l := range setup.Lists {
		r.Lists = append(r.Lists, &imported.List{Name: l.Name, Kind: l.Kind, Color: l.Color, WIPLimit: l.WIPLimit, Starred: l.Starred})
	}
	for _, f := range setup.Fields {
		r.Fields = append(r.Fields, &imported.Field{Name: f.Name, Kind: f.Kind, Options: f.Options, Colors: f.Colors, OffCards: f.OffCards})
	}
	if r.Tasks, err = r.tasks(plan.Tasks); err != nil {
		return nil, err
	}
	return &imported.File{Boards: []*imported.Board{r.Board}, Relations: r.relations()}, nil
}

func (r reader) tasks(planned []*parser.Task) (tasks []*imported.Task, err error) {
	for _, item := range planned {
		task := &imported.Task{Title: item.Title, Marker: item.Marker, Priority: item.Priority, Labels: item.Labels, Assignee: item.Assignee, Milestone: item.Milestone}
		var more details
		var badComment, badRule, badChild error
		task.Description, badComment = cutComment(item.Description, &more)
		task.Repeat, badRule = recurrence.Canonical(more.Repeat)
		task.Children, badChild = r.tasks(item.Children)
		if err := cmp.Or(badComment, badRule, badChild); err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(r.Lists, func(list *imported.List) bool { return list.Name == more.List }); i >= 0 {
			task.List = r.Lists[i]
		}
		for _, field := range r.Fields {
			if value, set := more.Values[field.Name]; set {
				task.Values = append(task.Values, imported.Value{Field: field, Text: value})
			}
		}
		task.Estimate, r.byKey[more.Key], r.after[task] = cmp.Or(item.Estimate, more.Estimate), task, more.After
		tasks = append(tasks, task)
	}
	return tasks, nil
}

func (r reader) relations() (relations []imported.Relation) {
	imported.Walk(r.Tasks, nil, func(task, _ *imported.Task) {
		for _, key := range r.after[task] {
			if blocker := r.byKey[key]; blocker != nil {
				relations = append(relations, imported.Relation{From: blocker, Kind: store.Blocks, To: task})
			}
		}
	})
	return relations
}
