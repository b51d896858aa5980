package app

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"slipway/app/internal/tasks"
	"slipway/app/internal/views"
	"slipway/internal/fault"
)

// paste takes columns between commas, and rows of a number and texts between bars.
func (f *fixture) paste(columns string, rows ...string) error {
	request := tasks.CellsRequest{Columns: strings.Split(columns, ",")}
	for _, row := range rows {
		cells := strings.Split(row, "|")
		request.Rows = append(request.Rows, tasks.CellRow{Number: must(strconv.Atoi(cells[0])), Texts: cells[1:]})
	}
	return errOf(f.SetCells(request))
}

func TestCellsAreReadAsASpreadsheetWritesThem(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	must(f.CreateField(CreateFieldRequest{Board: "Garden", Name: "Points", Kind: "number"}))
	before := f.dump()
	f.ok(f.paste("priority,start,due,estimate,labels,assignee,list,field:Points",
		"4|High|3/15/2027|March 20, 2027|1.5d|wet， dry,|Ana|doing|3", "5|低| |2027/4/1|4小时||||"))
	sow, pond := f.task(4), f.task(5)
	f.equal([]any{sow.Priority, sow.Start, sow.Due, sow.Estimate, sow.Labels, sow.Assignee, sow.List, sow.Fields["Points"]},
		[]any{"high", march(15), march(20), 720, []string{"dry", "wet"}, "Ana", "Doing", 3.0})
	f.equal([]any{pond.Priority, pond.Due, pond.Estimate, pond.List}, []any{"low", "2027-04-01", 240, "To do"})

	pasted := f.dump()
	f.refuses(fault.Invalid, "#5: “3” needs a unit", func() error { return f.paste("estimate", "4|2d", "5|3") })
	f.refuses(fault.Invalid, "could be 2027-04-03 or 2027-03-04", func() error { return f.paste("due", "4|03/04/2027") })
	f.equal(f.dump(), pasted)
	must(f.Undo(UndoRequest{}))
	f.equal(f.dump(), before)
}

func TestAnEmptyCellClearsAndADueDateTakesItsStartAlong(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.edit(4, TaskFields{Labels: []string{"wet"}, Estimate: new("1d"), Start: new(march(10)), Due: new(march(12))}))
	f.ok(f.paste("labels,estimate,due", "4|||"+march(5)))
	sow := f.task(4)
	f.equal([]any{len(sow.Labels), sow.Estimate, sow.Start, sow.Due}, []any{0, 0, march(3), march(5)})
}

func TestTasksAreGroupedUnderANewParentWhereTheFirstWas(t *testing.T) {
	t.Parallel()
	for want, numbers := range map[string][]int{
		"Beds .Group ..Dig ...Deeply ..Sow Pond": {2, 3, 4},
		"Beds .Dig ..Deeply .Group ..Sow Pond":   {4},
		"Group .Deeply .Pond Beds .Dig .Sow":     {3, 5},
	} {
		f := withGarden(t)
		before := f.dump()
		f.equal(must(f.GroupTasks(tasks.GroupRequest{Numbers: numbers, Title: "Group"})).Number, 6)
		f.equal(f.found(""), want)
		must(f.Undo(UndoRequest{}))
		f.equal(f.dump(), before)
	}
	f := withGarden(t)
	other := must(f.CreateTask(CreateTaskRequest{Board: "Yard", Fields: TaskFields{Title: new("Sweep")}})).Number
	f.refuses(fault.Invalid, "on one board", func() error { return errOf(f.GroupTasks(tasks.GroupRequest{Numbers: []int{5, other}, Title: "Group"})) })
}

func TestCellsFollowTheRulesOfAnImportedTable(t *testing.T) {
	t.Parallel()
	f := withBeta(t)
	f.ok(f.paste("assignee,priority,labels", `5|-|None|"Q1, 2027", wet`))
	f.equal([]any{f.task(5).Assignee, f.task(5).Labels}, []any{"", []string{"Q1, 2027", "wet"}})
	f.refuses(fault.Invalid, "several people", func() error { return f.paste("assignee", "5|Ana, Bo") })
	f.refuses(fault.NotFound, "no person called “3”", func() error { return f.paste("assignee", "5|3") })
}

func TestATickInACellCanBeTakenBack(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.setClock(f.db.Now())
	f.ok(f.edit(5, TaskFields{Repeat: new("weekly"), Due: new(march(5))}))
	f.ok(f.paste("list", "5|Done"))
	f.ok(f.paste("list", "5|To do"))
	f.equal(f.found("Pond"), "Pond")
}

func TestGroupingChangesNobodysWork(t *testing.T) {
	t.Parallel()
	f := withBeta(t)
	must(f.GroupTasks(tasks.GroupRequest{Numbers: []int{4, 5}, Title: "Wet work"}))
	f.equal([]string{f.task(4).Assignee, f.task(4).Milestone, f.task(5).Assignee}, []string{"Ana", "Beta", "Bo"})
	must(f.CancelTasks(numbered(4, 5)))
	f.equal(f.task(must(f.GroupTasks(tasks.GroupRequest{Numbers: []int{4, 5}, Title: "Dropped"})).Number).Cancelled, true)
}

func (f *fixture) groups(filter, by string) (groups []string) {
	for _, group := range must(f.GetGroupedTable(views.TableRequest{Query: f.where(filter), Group: by})).Groups {
		var rows []string
		for _, row := range group.Rows {
			rows = append(rows, strings.Repeat(".", row.Level)+f.task(row.Number).Title)
		}
		groups = append(groups, fmt.Sprint(strings.Join(rows, " "), " ", group.Work/480))
	}
	return groups
}

func TestASubtaskLeavesItsParentOnlyForAGroupOfItsOwn(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.equal(must(f.GetTable(on("Garden"))).Filled, []string{"progress"})
	f.ok(f.paste("assignee,priority,estimate,labels", "1|Ana|high|5d|", "2|Bo|||wet", "3|Ana|low|2d|"))
	f.equal(f.groups("", "assignee"), []string{"Beds .Sow Deeply 5", "Dig 0", "Pond 0"})
	f.equal(f.groups("", "priority"), []string{"Beds .Dig .Sow 3", "Deeply 2", "Pond 0"})
	f.equal(f.groups("Deeply", "priority"), []string{"Deeply 2"})
	f.equal(must(f.GetTable(f.where("Pond"))).Filled, []string{"assignee", "estimate", "labels", "priority", "progress"})
	f.refuses(fault.Invalid, "kind of group", func() error { return errOf(f.GetGroupedTable(views.TableRequest{Group: "parent"})) })
}

func TestNumbersInTitlesSortByTheirAmount(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	want := []string{
		"2 steps", "Step", "Step 1.9", "Step 1.10", "step 02", "Step 10", "Step 100000000000000000000", "Step a", "二、退票", "三、改签", "二零一九", "二零二零",
		"第二步", "第三步", "第９步", "第10步", "第十一步", "第二十步", "第一百零五步", "阶段九", "阶段十",
	}
	for _, i := range []int{20, 19, 18, 16, 5, 14, 9, 3, 11, 0, 7, 15, 4, 13, 8, 2, 17, 6, 12, 1, 10} {
		f.add(want[i])
	}
	var got []string
	for _, task := range must(f.FindTasks(FindRequest{Sort: "title"})).Tasks {
		got = append(got, task.Title)
	}
	f.equal(got, want)
}

func TestTheFilterCompletesKeysAndValues(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	must(f.CreateField(CreateFieldRequest{Board: "Garden", Name: "Build stage", Kind: "select", Options: []string{"Plan", "Lay out"}}))
	f.ok(f.paste("assignee,labels", "1|Ana Li|wet", "2|Bo|"))
	must(f.EditPerson(tasks.EditPersonRequest{Person: "Bo", Fields: tasks.PersonFields{Me: new(true)}}))
	must(f.CreateMilestone(CreateMilestoneRequest{Board: "Garden", Name: "Beta", Due: march(5)}))
	complete := func(text string) (texts []string) {
		for _, completion := range must(f.ParseFilter(ParseFilterRequest{Text: text})).Completions {
			texts = append(texts, completion.Text)
		}
		return texts
	}
	for text, want := range map[string][]string{
		"dig -l":                 {"dig -label:", "dig -list:"},
		"assignee:li":            {`assignee:"Ana Li" `},
		`assignee:Bo,"Ana `:      {`assignee:Bo,"Ana Li" `},
		"is:open,o":              {"is:open,overdue ", "is:open,outdated ", "is:open,done ", "is:open,blocked ", "is:open,top ", "is:open,removed ", "is:open,conflict "},
		"field:b":                {`field:"Build stage"=`},
		`field:"build stage"=la`: {`field:"build stage"="Lay out" `, `field:"build stage"=Plan `},
		"负责":                     {"负责人："},
		"状态：已完":                  {"状态：已完成 "},
		"is:open":                nil,
		"is:open ":               nil,
		"seed":                   nil,
	} {
		f.equal([]any{text, complete(text)}, []any{text, want})
	}
	// Whatever is offered can be read.
	for start := range strings.FieldsSeq("i p l b a m e d s c u 状 优 标 列 看 负 里 预 截 开 创 更 完") {
		for _, key := range complete(start) {
			for _, text := range complete(key) {
				f.equal([]any{text, len(must(f.ParseFilter(ParseFilterRequest{Text: text})).Mistakes)}, []any{text, 0})
			}
		}
	}
}
