package app

import (
	"cmp"
	"fmt"
	"testing"

	"slipway/app/internal/views"
	"slipway/internal/fault"
)

func (f *fixture) comment(number int, author, text string) string {
	return must(f.AddComment(CommentRequest{Number: number, Author: author, Text: text})).ID
}

func (f *fixture) comments(number int) (all []string) {
	for _, c := range must(f.GetTaskDetail(TaskRequest{Number: number})).Comments {
		all = append(all, c.Author+": "+c.Text)
	}
	return all
}

func TestACommentIsSearchedEditedDeletedAndUndone(t *testing.T) {
	t.Parallel()
	f := withParking(t)
	id := f.comment(2, "", "\nThe bank's 沙箱 is down.\n")
	f.equal(f.search(SearchRequest{Text: "沙箱", Most: 9}), []int{2})
	must(f.EditComment(EditCommentRequest{Number: 2, ID: id, Text: "It is up."}))
	f.equal([]string{f.found("沙箱"), f.found(`"is up"`)}, []string{"", ".Extend by up to one hour"})
	must(f.DeleteComment(EditCommentRequest{Number: 2, ID: id}))
	f.equal(f.found(`"is up"`), "")
	must(f.Undo(UndoRequest{}))
	must(f.Undo(UndoRequest{}))
	f.ok(f.restoreText(f.exported()))
	f.equal(f.found("沙箱"), ".Extend by up to one hour")
	f.refuses(fault.Invalid, "empty", func() error { return errOf(f.AddComment(CommentRequest{Number: 2, Text: " \n"})) })
	f.refuses(fault.NotFound, "no person", func() error { return errOf(f.AddComment(CommentRequest{Number: 2, Text: "Hi", Author: "Zed"})) })
}

func TestCommentsKeepTheirAuthorsAndStayWithTheirTask(t *testing.T) {
	t.Parallel()
	f := withParking(t)
	f.comment(2, "", "Mine")
	f.comment(2, "BO", "His")
	must(f.EditPerson(EditPersonRequest{Person: "ana", Fields: PersonFields{Me: new(true)}}))
	must(f.EditPerson(EditPersonRequest{Person: "bo", Fields: PersonFields{Name: new("Bo Li")}}))
	must(f.DeletePerson(PersonRequest{Person: "Bo Li"}))
	f.syncText(reworded("one hour", "a day"))
	f.ok(f.edit(2, TaskFields{Repeat: new("daily")}))
	next := f.finish(2).Next[0]
	f.equal([][]string{f.comments(2), f.comments(next)}, [][]string{{"ana: Mine", "Bo Li: His"}, nil})
	f.equal(f.card(2).Comments, 2)
}

func TestTheHistoryHasOldValues(t *testing.T) {
	t.Parallel()
	f := withParking(t)
	f.ok(f.edit(2, TaskFields{Due: new("2027-03-10")}))
	must(f.EditTask(EditTaskRequest{Number: 2, Fields: TaskFields{Due: new("2027-03-12"), Assignee: new("bo")}, Move: Move{List: "Doing"}}))
	var changes []string
	for _, e := range must(f.GetTaskDetail(TaskRequest{Number: 2})).History[:4] {
		changes = append(changes, e.Field+" "+e.Was+">"+e.Value)
	}
	f.equal(changes, []string{"due 2027-03-10>2027-03-12", "assignee ana>bo", "list To do>Doing", "due >2027-03-10"})
}

func TestActivityIsFilteredByPersonOriginAndDate(t *testing.T) {
	t.Parallel()
	f := withParking(t)
	f.comment(3, "bo", "Soon")
	f.setLocalTime("2027-03-05 09:00", "UTC")
	f.finish(2)
	script := f.commandLine()
	script.setLocalTime("2027-03-04 09:00", "UTC")
	f.ok(script.edit(4, TaskFields{Priority: new("high")}))
	activity := func(request views.ActivityRequest) (lines []string) {
		request.Most = cmp.Or(request.Most, 50)
		for _, a := range must(f.GetActivity(request)).Entries {
			lines = append(lines, fmt.Sprint(a.Task, " ", a.Event.Field, " ", a.Count))
		}
		return lines
	}
	f.equal(activity(views.ActivityRequest{}), []string{"2 list 1", "4 priority 1", "3 comment 1", "1 created 4"})
	f.equal(activity(views.ActivityRequest{Person: "bo"}), []string{"4 priority 1", "3 comment 1", "4 created 1"})
	f.equal(activity(views.ActivityRequest{Origin: "cli"}), []string{"4 priority 1"})
	f.equal(activity(views.ActivityRequest{Days: "today"}), []string{"2 list 1"})
	f.equal(must(f.GetActivity(views.ActivityRequest{Most: 3})).More, true)
}

func TestWaitingBlocksATaskAndItsSubtasks(t *testing.T) {
	t.Parallel()
	f := withFerry(t, false)
	f.ok(f.edit(3, TaskFields{Waiting: new(" legal ")}))
	f.equal([]string{f.found("is:blocked"), f.found("is:waiting"), f.found("is:ready")}, []string{".Pay ..Card ..Cash", ".Pay", ".Search Crew"})
	f.equal([]any{f.task(4).Blocked, f.card(4).Waiting, f.card(4).InheritsWaiting, f.card(3).InheritsWaiting}, []any{true, "legal", true, false})
	f.finish(3)
	f.equal(f.found("is:blocked,waiting"), "")
	f.refuses(fault.Invalid, "Reopen it first", func() error { return f.edit(3, TaskFields{Waiting: new("legal")}) })
}
