package imported

import (
	"cmp"
	"strconv"
	"strings"

	"slipway/app/internal/values"
	"slipway/internal/day"
	"slipway/internal/fault"
	"slipway/internal/say"
)

// MostTasks is the limit for one file.
const MostTasks = 100_000

// ErrTooMany refuses a file over MostTasks.
var ErrTooMany = fault.Limit.New("The file has more than 100,000 tasks. Import it in parts.", "文件中的任务超过 100,000 个，请分批导入。")

// Tidy makes names fit and differ, and gives every task a title and dates in order. No text is lost.
func (f *File) Tidy(language say.Language) error {
	untitled := say.New("Untitled", "未命名").In(language)
	serial, boards := 0, namer{}
	var err error
	for _, board := range f.Boards {
		board.Name = boards.claim(cmp.Or(fitName(board.Name), untitled))
		board.tidyNames(untitled)
		Walk(board.Tasks, nil, func(task, parent *Task) {
			serial++
			task.Serial = serial
			task.follow(parent)
			err = cmp.Or(err, f.tidyTask(task, untitled))
		})
		dropInherited(board.Tasks, "", "")
	}
	if serial > MostTasks {
		return ErrTooMany
	}
	return err
}

func (b *Board) tidyNames(untitled string) {
	lists, fields := namer{}, namer{}
	for _, list := range b.Lists {
		list.Name = lists.claim(cmp.Or(fitName(list.Name), untitled))
	}
	for _, field := range b.Fields {
		field.Name, field.Options = fields.claim(cmp.Or(fitName(field.Name), untitled)), FitNames(field.Options)
	}
	for i := range b.Views {
		view := &b.Views[i]
		view.Name = cmp.Or(fitName(view.Name), untitled)
	}
}

// follow takes a subtask wherever its parent is.
func (t *Task) follow(parent *Task) {
	if parent == nil {
		return
	}
	t.List, t.Archived = cmp.Or(t.List, parent.List), t.Archived || parent.Archived
	t.Trashed = cmp.Or(t.Trashed, parent.Trashed)
}

// dropInherited lets a subtask follow its parent to another person or milestone, as it would have if it had been typed.
func dropInherited(tasks []*Task, assignee, milestone string) {
	for _, task := range tasks {
		handsDown := func(field Given, own, above string) string {
			if task.Inherited&field != 0 {
				return "" // Only an update's comparison can tell whether this cell still holds.
			}
			return cmp.Or(own, above)
		}
		dropInherited(task.Children, handsDown(GivenAssignee, task.Assignee, assignee), handsDown(GivenMilestone, task.Milestone, milestone))
		if values.SameName(task.Assignee, assignee) {
			task.Assignee = ""
		}
		if values.SameName(task.Milestone, milestone) {
			task.Milestone = ""
		}
	}
}

func (f *File) tidyTask(task *Task, untitled string) error {
	whole := task.Title
	title, cut := values.FitTitle(whole)
	if task.Title = cmp.Or(title, untitled); cut {
		task.Description = Paragraphs(whole, task.Description)
	}
	if !day.InOrder(task.Start, task.Due) && task.Gives(GivenDue) {
		f.WarnOf(task, say.New("The start, %s, is after the due date, %s, so it is left out. A task that has a later start now starts on its due date.",
			"开始日期 %s 晚于截止日期 %s，因此未采用。开始日期更晚的任务改为在截止日当天开始。", task.Start, task.Due))
		task.Unread, task.Start = Paragraphs(task.Unread, "🛫 "+task.Start), ""
		task.Given &^= GivenStart
	} else if !day.InOrder(task.Start, task.Due) {
		f.WarnOf(task, say.New(
			"The start, %s, is after the due date, %s, so it stays in the description.",
			"开始日期 %s 晚于截止日期 %s，因此只保留在描述中。", task.Start, task.Due))
		task.Description, task.Start = Paragraphs(task.Description, "🛫 "+task.Start), ""
	}
	for i := range task.Values {
		task.Values[i].Text = fitName(task.Values[i].Text)
	}
	task.Marker, task.Key, task.Labels = fitName(task.Marker), fitName(task.Key), FitNames(task.Labels)
	task.Assignee, task.Milestone = fitName(task.Assignee), fitName(task.Milestone)
	task.tidyComments()
	task.Description = strings.ReplaceAll(task.Description, "\x00", "")
	task.Unread = strings.ReplaceAll(task.Unread, "\x00", "")
	if _, err := values.Description(task.Description); err != nil {
		failure := fault.From(err)
		return failure.Code.New("%s: %s", "%s：%s", say.Quote(task.Title), failure.Message)
	}
	return nil
}

// tidyComments keeps a text that is too long for a comment in the description.
func (t *Task) tidyComments() {
	var kept []Comment
	for _, comment := range t.Comments {
		if text, err := values.Comment(strings.ReplaceAll(comment.Text, "\x00", "")); err == nil {
			kept = append(kept, Comment{comment.At, fitName(comment.Author), text})
		} else {
			t.Description = Paragraphs(t.Description, strings.TrimSpace(comment.Text))
		}
	}
	t.Comments = kept
}

// fitName is "" for a blank name.
func fitName(name string) string {
	return strings.TrimSpace(values.FitName(values.OneLine(name), ""))
}

// FitNames drops those that are blank or repeated.
func FitNames(names []string) []string {
	seen := map[string]bool{"": true}
	var fitted []string
	for _, name := range names {
		name = fitName(name)
		if key := strings.ToLower(name); !seen[key] {
			seen[key], fitted = true, append(fitted, name)
		}
	}
	return fitted
}

// namer counts how often each name was asked for, in any case.
type namer map[string]int

// claim numbers a name that is taken.
func (n namer) claim(name string) string {
	key := strings.ToLower(name)
	if n[key]++; n[key] == 1 {
		return name
	}
	return n.claim(values.FitName(name, " "+strconv.Itoa(n[key])))
}
