// Package trello reads the JSON export of a Trello board.
package trello

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"slipway/app/internal/exchange/imported"
	"slipway/internal/say"
	"slipway/internal/vocab"
	"slipway/store"
)

type reader struct {
	*imported.File
	source   export
	board    *imported.Board
	zone     *time.Location
	language say.Language

	// These are by Trello's ids: their own, or their card's.
	lists      map[string]column
	labels     map[string]label
	fields     map[string]field
	checklists map[string][]checklist
	actions    map[string][]action
}

// column has no list if it is archived.
type column struct {
	list  *imported.List
	place int
	done  bool
}

// Read takes days in the given zone. Trello keeps instants, and shows them in the zone of whoever looks.
func Read(text string, zone *time.Location, language say.Language) (*imported.File, error) {
	r := reader{File: &imported.File{LabelColors: map[string]string{}}, zone: zone, language: language}
	if err := imported.DecodeJSON(text, &r.source); err != nil {
		return nil, err
	}
	r.board = &imported.Board{Name: r.source.Name, Notes: r.source.Desc, Starred: r.source.Starred}
	r.Boards = []*imported.Board{r.board}
	r.readLists()
	r.readFields()
	r.index()
	cards := inOrder(r.source.Cards)
	slices.SortStableFunc(cards, func(a, b card) int { return r.lists[a.IDList].place - r.lists[b.IDList].place })
	for _, card := range cards {
		r.board.Tasks = append(r.board.Tasks, r.task(card))
		delete(r.checklists, card.ID)
	}
	for _, orphans := range r.checklists {
		r.LeaveOut("checklists whose card is gone", "所属卡片已不存在的检查清单", len(orphans))
	}
	return r.File, nil
}

func inOrder[T interface{ position() imported.Number }](things []T) []T {
	slices.SortStableFunc(things, func(a, b T) int { return cmp.Compare(a.position(), b.position()) })
	return things
}

func (r *reader) readLists() {
	r.lists = map[string]column{}
	for i, source := range inOrder(r.source.Lists) {
		list := &imported.List{Name: source.Name, Kind: imported.KindOf(source.Name), WIPLimit: int(source.SoftLimit)}
		column := column{place: i + 1, done: list.Kind == store.KindDone}
		if source.Closed {
			r.LeaveOut("archived lists, whose cards go to the archive", "已归档的列表，其卡片会进入归档", 1)
		} else {
			column.list, r.board.Lists = list, append(r.board.Lists, list)
		}
		r.lists[source.ID] = column
	}
}

func (r *reader) index() {
	r.labels, r.checklists, r.actions = map[string]label{}, map[string][]checklist{}, map[string][]action{}
	for _, label := range r.source.Labels {
		r.labels[label.ID] = label
	}
	for _, checklist := range r.source.Checklists {
		r.checklists[checklist.IDCard] = append(r.checklists[checklist.IDCard], checklist)
	}
	slices.SortStableFunc(r.source.Actions, func(a, b action) int { return cmp.Compare(a.Date, b.Date) })
	for _, action := range r.source.Actions {
		r.actions[action.Data.Card.ID] = append(r.actions[action.Data.Card.ID], action)
	}
}

func (r *reader) task(card card) *imported.Task {
	column, listed := r.lists[card.IDList]
	task := &imported.Task{
		ID: card.ID, Title: card.Name, Description: card.Desc, List: column.list, Labels: r.labelsOf(card),
		Done: card.DueComplete || column.done, Archived: card.Closed || listed && column.list == nil,
		Created: createdAt(card.ID), Updated: imported.Instant(card.DateLastActivity), Completed: r.completedAt(card),
	}
	if !listed {
		r.Count(say.New("Cards whose list is gone go to the first list", "所属列表已不存在的卡片会放入第一个列表"), 1)
	}
	task.Start, task.Due = r.day(task, card.Start), r.day(task, card.Due)
	r.addValues(task, card)
	r.addAttachments(task, card)
	r.addComments(task, card)
	r.addChecklists(task, card)
	r.addMembers(task, card)
	return task
}

// labelsOf calls a label that has no name by its colour.
func (r *reader) labelsOf(card card) (names []string) {
	labels := card.Labels
	for _, id := range card.IDLabels {
		labels = append(labels, r.labels[id])
	}
	for _, label := range labels {
		name := cmp.Or(label.Name, label.Color)
		names, r.LabelColors[name] = append(names, name), imported.Color(label.Color)
	}
	return names
}

// defaultChecklists is what Trello calls a new checklist, in several of its languages.
var defaultChecklists = []string{"", "checklist", "checkliste", "清单", "检查清单", "待办清单", "チェックリスト"}

// addChecklists makes subtasks of the items. A checklist is a level of its own, unless it is the only one and was never named.
func (r *reader) addChecklists(task *imported.Task, card card) {
	checklists := r.checklists[card.ID]
	if len(checklists) == 0 {
		checklists = card.Checklists
	}
	for _, checklist := range inOrder(checklists) {
		group := &imported.Task{Title: checklist.Name, Done: len(checklist.CheckItems) > 0, Created: createdAt(checklist.ID), Updated: task.Updated}
		for _, item := range inOrder(checklist.CheckItems) {
			subtask := &imported.Task{Title: item.Name, Done: item.State == "complete", Created: createdAt(item.ID), Updated: task.Updated}
			subtask.Due = r.day(subtask, item.Due)
			group.Children, group.Done = append(group.Children, subtask), group.Done && subtask.Done
		}
		if len(checklists) == 1 && slices.Contains(defaultChecklists, vocab.Bare(checklist.Name)) {
			task.Children = group.Children
		} else {
			task.Children = append(task.Children, group)
		}
	}
}

func (r *reader) day(task *imported.Task, text string) string {
	if instant := imported.Instant(text); !instant.IsZero() {
		text = instant.In(r.zone).Format(time.DateOnly)
	}
	return r.Day(task, text)
}

// completedAt falls back on when the card was last ticked, or moved to the list that it is in.
func (r *reader) completedAt(card card) time.Time {
	last := ""
	for _, action := range r.actions[card.ID] {
		ticked := action.Type == "updateCard" && action.Data.Card.DueComplete
		if ticked || r.lists[card.IDList].done && action.Data.ListAfter.ID == card.IDList {
			last = action.Date
		}
	}
	return imported.Instant(cmp.Or(card.DateCompleted, last))
}

// createdAt reads the time that an id starts with: eight hexadecimal digits of Unix seconds.
func createdAt(id string) time.Time {
	const idLength, timeLength = 24, 8
	if len(id) != idLength {
		return time.Time{}
	}
	seconds, err := strconv.ParseUint(id[:timeLength], 16, 32)
	if err != nil || seconds == 0 {
		return time.Time{}
	}
	return time.Unix(int64(seconds), 0)
}
