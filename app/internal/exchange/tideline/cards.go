package tideline

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
)

func (r *reader) readCards() {
	cards := slices.DeleteFunc(inOrder(r.source.Cards), func(c card) bool { return r.boardOf(c.BoardID) == nil })
	tasks := make([]*imported.Task, len(cards))
	for i, card := range cards {
		tasks[i] = r.task(card)
		r.tasks[card.ID] = placedTask{tasks[i], card.BoardID}
	}
	parents := map[*imported.Task]*imported.Task{}
	for i, card := range cards {
		if parent := r.tasks[card.ParentCardID]; card.ParentCardID != "" && parent.board == card.BoardID {
			parents[tasks[i]] = parent.Task
		} else if card.ParentCardID != "" {
			r.Count(say.New("Subtasks whose parent is gone go to the top level", "父任务已不存在的子任务会放在顶层"), 1)
		}
		board := r.boards[card.BoardID]
		board.Tasks = append(board.Tasks, tasks[i])
	}
	for _, board := range r.Boards {
		board.Tasks = r.Nest(board.Tasks, parents)
		slices.SortStableFunc(board.Tasks, func(a, b *imported.Task) int {
			return slices.Index(board.Lists, a.List) - slices.Index(board.Lists, b.List)
		})
	}
}

func (r *reader) task(card card) *imported.Task {
	task := &imported.Task{
		ID: card.ID, Title: card.Title, Description: card.Description, List: r.lists[onBoard{card.BoardID, card.ListID}],
		Done: card.Completed, Labels: card.Labels,
		Created: imported.Instant(card.CreatedAt), Updated: imported.Instant(card.UpdatedAt),
	}
	if card.DeletedAt != "" {
		task.Trashed = cmp.Or(imported.Instant(card.DeletedAt), task.Updated, time.Unix(0, 0))
	}
	task.Start, task.Due = r.Day(task, dayOf(card.StartDate)), r.Day(task, dayOf(card.DueDate))
	var badPriority, badEstimate error
	task.Priority, badPriority = values.Priority(card.Priority)
	task.Estimate, badEstimate = values.Estimate(values.FormatAmount(float64(card.EstimatedMinutes)))
	if err := cmp.Or(badPriority, badEstimate); err != nil {
		r.WarnOf(task, fault.From(err).Message)
	}
	if card.ActualMinutes > 0 {
		r.LeaveOut("time spent on cards", "卡片的实际用时", 1)
	}
	if card.Accent != "" {
		r.LeaveOut("colours of cards", "卡片颜色", 1)
	}
	addChecklist(task, card.Subtasks)
	return task
}

// dayOf drops a time, as Tideline doesn't check what it stores as a day.
func dayOf(text string) string {
	day, _, _ := strings.Cut(text, "T")
	return day
}

// addChecklist reads the subtasks of Tideline 0.13 and before, where each leading ideographic space is a level.
func addChecklist(task *imported.Task, items []subtask) {
	const indent = "\u3000"
	path := []*imported.Task{task}
	for _, item := range items {
		title := strings.TrimLeft(item.Title, indent)
		level := min((len(item.Title)-len(title))/len(indent), len(path)-1)
		child := &imported.Task{Title: title, Done: item.Done, Created: task.Created, Updated: task.Updated}
		path[level].Children = append(path[level].Children, child)
		path = append(path[:level+1], child)
	}
}

// readCompletions takes each card's latest completion from its activity, as a card stores none.
func (r *reader) readCompletions() {
	for _, event := range r.source.CardActivity {
		task, at := r.tasks[event.CardID].Task, imported.Instant(event.CreatedAt)
		if task != nil && event.EventType == "completed" && at.After(task.Completed) {
			task.Completed = at
		}
	}
}
