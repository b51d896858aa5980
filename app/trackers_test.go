package app

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"slipway/internal/fault"
	"slipway/internal/say"
)

// described gives a line to each task, with whatever it has.
func (f *fixture) described() (lines []string) {
	for _, t := range must(f.FindTasks(FindRequest{})).Tasks {
		line := t.Title + " @ " + t.List
		if t.Parent != nil {
			line = f.task(*t.Parent).Title + " › " + line
		}
		var blockers []string
		for _, r := range must(f.GetTaskDetail(TaskRequest{Number: t.Number})).Relations {
			if r.To == t.Number {
				blockers = append(blockers, f.task(r.From).Title)
			}
		}
		for _, fact := range [][2]any{
			{"marker", t.Marker},
			{"key", t.OutsideKey},
			{"cancelled", t.Cancelled},
			{"priority", t.Priority},
			{"start", t.Start},
			{"due", t.Due},
			{"minutes", t.Estimate},
			{"owner", t.Assignee},
			{"labels", t.Labels},
			{"fields", t.Fields},
			{"after", blockers},
			{"repeat", t.Repeat},
		} {
			if value := fmt.Sprint(fact[1]); !slices.Contains([]string{"", "0", "false", "[]", "map[]"}, value) {
				line += fmt.Sprintf(", %s %s", fact[0], value)
			}
		}
		lines = append(lines, line)
	}
	return lines
}

var trackerExports = []struct {
	file, tool string
	tasks      []string
}{
	{"jira", "Jira", []string{
		"Build the shed @ In Progress, marker GAR-1, key GAR-1, priority high, start 2026-03-03, due 2026-03-20, minutes 480",
		"Build the shed › Pour the base @ To Do, marker GAR-2, key GAR-2, priority medium, minutes 120, after [Buy cement]",
		"Build the shed › Buy cement @ Done, marker GAR-3, key GAR-3, cancelled true, priority low",
	}},
	{"linear", "Linear", []string{
		"Build the shed @ In Progress, marker GAR-1, key GAR-1, priority high, due 2026-03-20, labels [Tools Wood], fields map[Points:5]",
		"Build the shed › Buy cement @ Done, marker GAR-4, key GAR-4, priority low, fields map[Points:2]",
		"Dig a pond @ Done, marker GAR-2, key GAR-2, cancelled true, due 2026-03-10",
		"Build a shed @ Done, marker GAR-3, key GAR-3, cancelled true, priority low",
	}},
	{"asana", "Asana", []string{
		"Design @ Done, key 1201234567890123, due 2026-03-01, owner Ann",
		"Design › Review @ Backlog, key 1201234567890124, owner Ann",
		"Build @ Sprint 1, key 1201234567890125, owner Ann",
		"Old @ Done, key 1201234567890126, owner Ann",
	}},
	{"azure-devops", "Azure DevOps", []string{
		"Checkout @ New, owner Ann, labels [pay web]",
		"Checkout › Card payments @ Active, owner Ann",
		"Card payments › Store the token @ Closed, owner Ann",
	}},
	{"notion", "Notion", []string{
		"Build the shed @ In progress, priority high, start 2026-03-03, due 2026-03-20, labels [Wood]",
		"Build the shed › Pour the base @ Not started, priority low, due 2026-03-05, after [Buy cement]",
		"Buy cement @ Done",
	}},
	{"todoist", "Todoist", []string{
		"Build the shed @ Outside, priority urgent, due 2027-03-20, minutes 30, labels [wood]",
		"Build the shed › Pour the base @ Outside",
	}},
	{"clickup", "ClickUp", []string{
		"Build the shed @ in progress, key 86a1, priority high, due 2026-03-20, minutes 120, labels [tools wood]",
		"Build the shed › Buy cement @ complete, key 86a2",
	}},
	{"planner", "Planner", []string{
		"Build the shed @ Outside, key k3Jx9aQp0EuZ7mWc2LrTvpYAB1cd, priority high, start 2026-03-03, due 2026-03-20, labels [Tools Wood]",
		"Build the shed › Base @ Outside",
		"Build the shed › Walls @ Outside",
		"Buy cement @ Done, key Zp81bbQp0EuZ7mWc2LrTvpYAB9xy, priority medium, due 2026-03-05",
	}},
	{"msproject", "MS Project", []string{
		"Shed @ In progress, start 2026-03-02, due 2026-03-20",
		"Shed › Base @ Done, start 2026-03-02, due 2026-03-03, minutes 960",
		"Shed › Walls @ To do, start 2026-03-04, due 2026-03-10, minutes 2400, after [Base]",
		"Shed › Roof @ To do, start 2026-03-11, due 2026-03-11, after [Base Walls]",
	}},
	{"zentao", "禅道", []string{
		"搭建工具棚 @ 进行中, key 11, priority urgent, start 2026-03-03, due 2026-03-20, minutes 480",
		"挖池塘 @ 已完成, key 12, cancelled true, priority medium, minutes 120",
		"买水泥 @ 已完成, key 13, priority high, start 2026-03-03, due 2026-03-05, minutes 60",
	}},
}

func TestOtherTrackersExports(t *testing.T) {
	for _, test := range trackerExports {
		t.Run(test.file, func(t *testing.T) {
			f := newFixture(t)
			f.liveIn("UTC")
			request := f.sample("trackers/" + test.file + ".csv")
			f.equal(must(f.PreviewUpload(request)).Table.Tool, test.tool)
			report := strings.Join(f.imports(request), "\n")
			f.equal(strings.Join(f.described(), "\n"), strings.Join(test.tasks, "\n"))
			f.equal(strings.Contains(report, "stays in the description"), false)
			switch test.file {
			case "asana":
				f.equal(must(f.PreviewUpload(request)).Boards[0].Lists[2].Name+" "+must(f.PreviewUpload(request)).Boards[0].Lists[2].Kind, "Sprint 0 todo")
			case "todoist":
				f.equal(must(f.GetTaskDetail(TaskRequest{Number: 1})).Comments[0].Text, "Ask about the permit")
			case "msproject":
				f.equal(strings.Count(report, "becomes a plain link"), 2)
			case "zentao":
				f.equal(f.titled("买水泥").CompletedAt[:10], "2026-03-04")
			}
			f.equal(must(f.ImportUpload(request)).Created, 0)
			request.Update = true
			f.equal(must(f.ImportUpload(request)).Changes, []SyncChange{})
		})
	}
}

func TestJiraGetsParentsFirstAndItsExportFindsTheTasksAgain(t *testing.T) {
	f := newFixture(t)
	f.imports(f.upload("Shed.csv", "Title,Parent,Owner,Estimate,Labels,Blocked by,Status\n"+
		"Shed,,Ann,,,,\n=Base,Shed,,2h,\"wet work, b\",,\nDig,=Base,Bo,,,,Done\nDeep,Dig,,,,,won't do\nRoof,Shed,,,,=Base,\n"))
	file := must(f.Export(ExportRequest{Format: "jira"}))
	f.equal(strings.Split(file.Text, "\r\n"), []string{
		"Issue ID,Issue Type,Summary,Parent,Status,Resolution,Priority,Assignee,Start Date,Due Date,Original Estimate,Fix Version,Description,Labels,Labels,Inward issue link (Blocks)",
		"1,Epic,Shed,,To Do,,,Ann,,,,,,,,",
		"2,Task,'=Base,1,To Do,,,Ann,,,7200,,,b,wet_work,",
		"5,Task,Roof,1,To Do,,,Ann,,,,,,,,2",
		"3,Sub-task,Dig,2,Done,Done,,Bo,,,,,,,,",
		"4,Sub-task,Deep,2,Done,Won't Do,,Bo,,,,,,,,",
		"",
	})
	f.equal(strings.Contains(fmt.Sprint(file.LeftOut), "Levels below the third"), true)

	f.updates("Shed.csv", "Summary,Issue key,Issue id,Issue Type,Parent\nShed,GAR-1,901,Epic,\nRoof,GAR-2,902,Task,901\n")
	f.equal(f.task(5).OutsideKey, "GAR-2")
}

func TestCopyingTasksForAnIssue(t *testing.T) {
	f := newFixture(t)
	f.imports(f.upload("Shed.csv", "Title,Parent,Owner,Due,Notes,Link\nShed *1*,,Ann,2027-03-05,Use larch.,https://example.org/1\nBase,Shed *1*,,,,\nPond,,,,,\n"))
	copied := func(numbers ...int) string {
		return must(f.Export(ExportRequest{Format: "issue", Numbers: numbers, Language: say.English})).Text
	}
	f.equal(copied(2, 1), "## [Shed \\*1\\*](<https://example.org/1>)\n\nAssignee: Ann · Due: 2027-03-05\n\nUse larch.\n\n- [ ] Base\n")
	f.equal(copied(3, 2), "- [ ] Base (Assignee: Ann)\n- [ ] Pond\n")
}

func TestAnOutsideKeyIsFoundAndALinkIsAWebAddress(t *testing.T) {
	f := newFixture(t)
	f.imports(f.upload("clickup.csv", string(must(os.ReadFile("testdata/trackers/clickup.csv")))))
	f.equal(f.search(SearchRequest{Text: "86A2"}), []int{2})
	f.ok(f.edit(2, TaskFields{OutsideKey: new("GAR-77"), Link: new(" https://example.org/77 ")}))
	f.equal(f.search(SearchRequest{Text: "gar-77"}), []int{2})
	f.equal(f.card(2).Link, "https://example.org/77")
	for _, link := range []string{"javascript:alert(1)", "file:///tmp/a", "example", "https://"} {
		f.refuses(fault.Invalid, "is not a link", func() error { return f.edit(2, TaskFields{Link: &link}) })
	}
	f.equal(f.task(must(f.DuplicateTask(TaskRequest{Number: 2})).Number).OutsideKey, "")
}

func TestAToolsUnitHoldsHoweverANumberIsWritten(t *testing.T) {
	f := newFixture(t)
	f.imports(f.upload("jira.csv", "Summary, Issue key, Status, Original estimate, Description\nA, G-1,, 28 800, One\nB, G-2,, ２８８００,\nC, G-3,, 2.88E+04,\n"))
	f.equal([]int{f.task(1).Estimate, f.task(2).Estimate, f.task(3).Estimate}, []int{480, 480, 480})
	f.equal(f.titled("A").Description, "One")
}

func TestAJiraCommentKeepsItsAuthorAndItsDay(t *testing.T) {
	f := newFixture(t)
	f.imports(f.upload("jira.csv", "Summary,Issue key,Status,Comment\nDig,GAR-1,To Do,02/Mar/26 9:15 AM;ana;Not here; it floods"))
	comment := must(f.GetTaskDetail(TaskRequest{Number: 1})).Comments[0]
	f.equal([]string{comment.At[:10], comment.Author, comment.Text}, []string{"2026-03-02", "ana", "Not here; it floods"})
}

// The first release knew no tracker. It made a top-level task of each row, with its title as written.
func TestAnExportThatWasOnceReadAsAPlainTableGivesNoDuplicates(t *testing.T) {
	const page = " (https://www.notion.so/0123456789abcdef0123456789abcdef)"
	for tool, test := range map[string]struct{ flat, export, laterRow string }{
		"Notion": {
			"Title\nTrip\nSeats\nPay\nPack\nPay",
			"Name,Parent item\nTrip,\nSeats,Trip" + page + "\nPay,Seats" + page + "\nPack,\nPay,Pack" + page, "\nSocks,Pay" + page,
		},
		"Todoist": {
			"Title\nTrip @travel\nSeats @web @money\nPay\nPack\nPay",
			"TYPE,CONTENT,INDENT\ntask,Trip @travel,1\ntask,Seats @web @money,2\ntask,Pay,3\ntask,Pack,1\ntask,Pay,2", "\ntask,Socks @wool,3",
		},
	} {
		t.Run(tool, func(t *testing.T) {
			f := newFixture(t)
			f.imports(f.upload("Garden.csv", test.flat))
			created := func(text string) int { return must(f.ImportUpload(f.upload("Garden.csv", text))).Created }
			f.equal(strings.Contains(f.imports(f.upload("Garden.csv", test.export))[0], "It is taken for #2"), true)
			f.equal([]int{created(test.export), created(test.export + test.laterRow), created(test.export + test.laterRow)}, []int{0, 1, 0})
			must(f.Undo(UndoRequest{}))
			f.updates("Garden.csv", test.export)
			f.equal(f.placed(""), []string{"Trip @ To do", "Trip › Seats @ To do", "Seats › Pay @ To do", "Pack @ To do", "Pack › Pay @ To do"})
		})
	}
	f := newFixture(t)
	f.imports(f.upload("Garden.csv", "Title\nPay"))
	f.equal(must(f.ImportUpload(f.upload("Garden.csv", "TYPE,CONTENT,INDENT\ntask,Another trip,1\ntask,Pay,2"))).Created, 2)
}
