package app

import (
	"encoding/base64"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"slipway/app/internal/exchange/sheet"
	"slipway/app/internal/tasks"
	"slipway/app/internal/views"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

func (f *fixture) upload(name, text string) ImportUploadRequest {
	return ImportUploadRequest{Upload: must(Upload(f.Service, BeginUploadRequest{Name: name}, strings.NewReader(text)))}
}

func (f *fixture) sample(name string) ImportUploadRequest {
	return f.upload(name, string(must(os.ReadFile("testdata/"+name))))
}

// imports also checks the rules of the data model, and returns the report.
func (f *fixture) imports(request ImportUploadRequest) (report []string) {
	f.Helper()
	for _, warning := range must(f.ImportUpload(request)).Warnings {
		report = append(report, strings.TrimPrefix(fmt.Sprint(warning.Line, " ", warning.Message.EN), "0 "))
	}
	f.equal(must(tasks.Read(f.db, func(tx *tasks.Tx) (say.Text, error) { return tx.BrokenRule(must(views.Select(tx, Query{})).BoardIDs) })), say.Text{})
	return report
}

// placed lists the tasks that a filter finds, as "parent › title @ list".
func (f *fixture) placed(filter string) (all []string) {
	for _, task := range must(f.FindTasks(FindRequest{Filter: filter})).Tasks {
		if task.Parent != nil {
			task.Title = f.task(*task.Parent).Title + " › " + task.Title
		}
		all = append(all, task.Title+" @ "+task.List)
	}
	return all
}

func (f *fixture) titled(title string) *store.Task {
	found := must(f.FindTasks(FindRequest{})).Tasks
	number := found[slices.IndexFunc(found, func(t Task) bool { return t.Title == title })].Number
	return must(tasks.Read(f.db, func(tx *tasks.Tx) (*store.Task, error) { return tx.Task(number) }))
}

func (f *fixture) liveIn(zone string) {
	now := time.Date(2027, 3, 1, 9, 0, 0, 0, must(time.LoadLocation(zone)))
	f.db.Now = func() time.Time { return now }
}

func TestImportingATrelloBoard(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.equal(f.imports(f.sample("trello.json")), []string{
		"Left out: archived lists, whose cards go to the archive (1).",
		"Text and date fields go into descriptions (1).",
		"Attachments are kept as links, not as files (1).",
		"Left out: older comments, which Trello did not export (1).",
		"Left out: members of cards who have left the board (1).",
		"Left out: checklists whose card is gone (1).",
		"Done tasks in open lists go to “Done” (1).",
		"“Bakery” has no list for done tasks, so one is added.",
	})
	f.equal(f.placed(""), []string{
		"Paint the door @ Ideas", "Paint the door › Outside @ Done", "Outside › Sand @ Done", "Paint the door › Inside @ Ideas", "Inside › Sand @ Ideas",
		"起名字 @ Done", "Buy an oven @ In progress", "Buy an oven › Measure @ Done", "Buy an oven › Order @ In progress",
	})
	f.equal(f.placed("is:archived"), []string{"Sell soup @ Ideas", "Sell soup › Leek @ Ideas", "Find a shop @ Ideas"})
	stored := f.titled("Buy an oven")
	oven := f.task(stored.Number)
	f.equal([]any{oven.Start, oven.Due, oven.Labels, oven.Created, oven.Updated},
		[]any{"2027-07-01", "2027-07-10", []string{"green", "Kitchen"}, "2027-01-15T08:00:00.000Z", "2027-02-01T08:00:00.000Z"})
	f.equal(oven.Fields, map[string]any{"Size": "Large", "Cost": 4200.5, "Paid": "✓"})
	f.equal(stored.Description, "Two decks.\n\n**Supplier:** Hearth & Co\n\n### Attachments\n\n- [Quote](<https://example.com/quote.pdf>)")
	f.equal(f.comments(stored.Number), []string{"Ada: Gas?", "Bo: Electric."})
	f.equal(must(f.GetTaskDetail(TaskRequest{Number: stored.Number})).Comments[0].At, "2027-01-20T20:00:00.000Z")
	named := f.titled("起名字")
	f.equal(named.CompletedAt, "2027-01-19T10:00:00.000Z")
	must(f.ReopenTasks(numbered(named.Number)))
	f.equal(f.task(named.Number).List, "Ideas")
}

func TestATrelloBoardNeedsNoChecklists(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.equal(f.imports(f.upload("b.json", `{"lists": [{"id": "l", "name": "Done 🎉"}], "cards": [{"name": "Ship", "idList": "l"}]}`)), []string(nil))
	f.equal(f.placed("is:done"), []string{"Ship @ Done 🎉"})
}

func TestAnOnlyChecklistKeepsTheNameItWasGiven(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.imports(f.upload("b.json", `{"lists": [{"id": "l", "name": "Now"}], "cards": [{"id": "c", "name": "Ship", "idList": "l"}],
		"checklists": [{"idCard": "c", "name": "Acceptance criteria", "checkItems": [{"name": "Fast"}]}]}`))
	f.equal(f.placed(""), []string{"Ship @ Now", "Ship › Acceptance criteria @ Now", "Acceptance criteria › Fast @ Now"})
}

func TestAPreviewSaysWhenToChooseAnEncoding(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	preview := must(f.PreviewUpload(f.upload("a.csv", "Title\n\xb5\xc7")))
	f.equal([]bool{preview.WrongEncoding, strings.Contains(preview.Problem.EN+preview.Problem.ZH, "--")}, []bool{true, false})
}

func TestImportingATidelineBackup(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	report := strings.Join(f.imports(f.sample("tideline.json")), "\n")
	for _, words := range []string{
		"whose board is gone (1)", "relations to cards that are gone (1)", "Open tasks in done lists go to “Planned” (1)",
		"“2026-02-30” is not a date", "The start, 2026-07-20, is after", "Waiting for “Print scores” would make a cycle", "“家务” has no list for done tasks",
	} {
		if !strings.Contains(report, words) {
			t.Errorf("no %q in\n%s", words, report)
		}
	}
	f.equal(f.placed(""), []string{
		"Concert @ Planned", "Concert › Print scores @ Done", "Book the hall @ Planned",
		"打扫 @ 本周", "打扫 › 厨房 @ 本周", "厨房 › 水槽 @ Done", "打扫 › 阳台 @ 本周", "Ask about robes @ To do",
	})
	concert := f.task(f.titled("Concert").Number)
	f.equal([]any{concert.Priority, concert.Start, concert.Due, concert.Estimate, concert.Blocked, concert.Created, concert.Fields},
		[]any{"high", "", "2026-07-10", 90, true, "2026-01-02T03:04:05.006Z", map[string]any{"Voice": "Alto", "Seats": 120.0}})
	f.equal(len(must(f.GetTaskDetail(TaskRequest{Number: concert.Number})).Relations), 2)
	f.equal(f.titled("Print scores").CompletedAt, "2026-03-05T00:00:00.000Z")
	trash := must(f.GetTrash(None{}))
	f.equal([]any{len(trash), trash[0].Name, trash[0].Tasks, trash[0].Trashed}, []any{1, "Tour", 1, "2026-03-01T00:00:00.000Z"})
	f.equal(must(f.FormatSettings(must(f.ReadSettings(FindRequest{View: "Big nights"})))), TypedSettings{
		Filter: "con is:open is:blocked priority:high,low label:music field:Voice=Alto field:Seats=>=100", Sort: "due:desc",
	})
	f.equal(len(must(f.FindTasks(FindRequest{View: "Big nights"})).Tasks), 1)
}

func TestTidelinesNotesJoinTheInboxAndItsRulesTheirLiveCards(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.capture(CaptureRequest{Text: "已有", Language: say.Chinese})
	card := func(id, more string) string {
		return `{"id": "` + id + `", "title": "` + id + `", "boardId": "b", "listId": "l", "dueDate": "2027-03-01"` + more + `}`
	}
	request := f.upload("backup.json", `{"app": "tideline", "formatVersion": 1,
		"boards": [{"id": "b", "title": "Home"}], "lists": [{"id": "l", "boardId": "b", "title": "To do"}],
		"cards": [`+strings.Join([]string{
		card("newest", `, "recurrenceId": "r1", "createdAt": "2027-02-20T00:00:00.000Z"`),
		card("older", `, "recurrenceId": "r1", "createdAt": "2027-02-10T00:00:00.000Z"`),
		card("trashed", `, "recurrenceId": "r1", "createdAt": "2027-02-25T00:00:00.000Z", "deletedAt": "2027-02-26T00:00:00.000Z"`),
		card("first", `, "completed": true`), card("interval", ""), card("off", ""), card("odd", ""), card("month", `, "recurrenceId": "gone"`),
	}, ",")+`],
		"recurrences": [
			{"id": "r1", "cardId": "first", "frequency": "weekly", "intervalValue": 5, "weekdays": [4, 0], "enabled": true},
			{"id": "r2", "cardId": "interval", "frequency": "interval", "intervalValue": 10, "weekdays": [1]},
			{"id": "r3", "cardId": "off", "frequency": "daily", "enabled": false}, {"id": "r4", "cardId": "odd", "frequency": "hourly"},
			{"id": "r5", "cardId": "month", "frequency": "monthly"}, {"id": "r6", "cardId": "purged", "frequency": "daily"}],
		"inbox": [{"id": "1", "content": "Old\r\n\r\nsecond line", "createdAt": "2027-01-01T00:00:00.000Z"},
			{"id": "2", "content": " "}, {"id": "3", "content": "New", "createdAt": "2027-01-02T00:00:00.000Z"}]}`)
	request.Board = "House"
	report := strings.Join(f.imports(request), "\n")
	for _, words := range []string{"switched off (1)", "can't be read (1)", "no open card (1)"} {
		if !strings.Contains(report, words) {
			t.Errorf("no %q in\n%s", words, report)
		}
	}
	rules := map[string]string{}
	for _, task := range must(f.FindTasks(FindRequest{Board: "House"})).Tasks {
		if task.Repeat != "" {
			rules[task.Title] = task.Repeat
		}
	}
	f.equal(rules, map[string]string{"newest": "weekly on sun,thu", "interval": "every 10 days", "month": "monthly"})
	f.equal([]any{f.columns("收件箱"), f.task(10).Title}, []any{"待办 [1 10 11], 进行中 [], 已完成 []", "New"})
	f.equal(f.titled("Old").Description, "second line")
}

func TestAnUploadIsPreviewedUndoneInOneStepAndNotRepeated(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"trello.json", "tideline.json", "tasks.csv"} {
		f := withGarden(t)
		before, request := f.dump(), f.sample(name)
		counts := must(f.PreviewUpload(request)).Counts
		f.equal(f.dump(), before)
		first := must(f.ImportUpload(request))
		f.equal(first.Created, counts.Tasks+counts.Subtasks)
		after := f.dump()
		second := must(f.ImportUpload(request))
		f.equal([]int{second.Created, second.Skipped, second.Step.ID}, []int{0, first.Created, 0})
		f.equal(f.dump(), after)
		must(f.Undo(UndoRequest{}))
		f.equal(f.dump(), before)
	}
}

func TestImportingATable(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.equal(f.imports(f.sample("tasks.csv")), []string(nil))
	f.equal(f.placed(""), []string{"Move house @ In progress", "Move house › Pack the books @ Done", "Move house › 通知房东 @ To do", "Café party @ To do"})
	move := f.task(1)
	f.equal([]any{move.Board, move.Priority, move.Estimate, f.task(2).Labels}, []any{"tasks", "high", 750, []string{"heavy", "home"}})
	f.equal(f.titled("通知房东").Description, "Two lines:\nthe \"second\" one")
	f.equal(f.task(3).Assignee, "Ada")
}

func TestATableJoinsABoardThatIsThere(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	must(f.CreateField(CreateFieldRequest{Name: "Size", Kind: "number"}))
	must(f.ArchiveTasks(numbered(1)))
	request := f.upload("more.csv", "Title,Parent,List,Size\nBeds,,,\nWeed,Beds,Later,big\nGate,,,")
	request.Board, request.List = "Garden", "Doing"
	request.Table.Columns = []sheet.ColumnChoice{{Column: "size", Role: "select"}}
	f.equal(f.imports(request), []string{"The board's field “Size” is of another kind, so its values go into descriptions."})
	f.equal(f.placed("weed,gate"), []string{"Beds › Weed @ Later", "Gate @ Doing"})
	f.equal(f.titled("Weed").Description, "**Size:** big")
}

func TestNamesThatRepeatOrAreTooLong(t *testing.T) {
	t.Parallel()
	f, long := newFixture(t), strings.Repeat("长", 600)
	f.imports(f.upload("t.csv", "Title,Sprint (select),List,Done\n"+long+",Spring,Done,no\nb,spring,,\nc,Spring 2,,"))
	f.equal([]any{f.task(2).Fields["Sprint"], f.task(3).Fields["Sprint"]}, []any{"Spring", "Spring 2"})
	f.equal(f.titled(strings.Repeat("长", 120)+"…").Description, long)
	must(f.FinishTasks(FinishRequest{Numbers: []int{1}}))
	f.equal(f.task(1).List, "Done 2")
}

func TestSemicolonsAndADateThatCannotBeRead(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.equal(f.imports(f.upload("t.csv", "Title;Due\nSow;25.03.2027\n\nReap;soon\n"))[0], "4 “soon” under “Due” is not a date, so that stays in the description.")
	f.equal([]string{f.task(1).Due, f.task(2).Due, f.titled("Reap").Description}, []string{"2027-03-25", "", "**Due:** soon"})
}

func TestTheTenthOfJulyIsThatDayInAnyZone(t *testing.T) {
	t.Parallel()
	for zone, localNoon := range map[string]string{"America/Los_Angeles": "2027-07-10T19:00:00Z", "Pacific/Auckland": "2027-07-09T23:59:00Z"} {
		for name, text := range map[string]string{
			"a.csv":  "Title,Due\nSow,2027-07-10T00:00:00Z",
			"b.json": `{"lists": [], "cards": [{"name": "Sow", "due": "` + localNoon + `"}]}`,
			"c.json": `{"boards": [{"id": "b"}], "lists": [], "cards": [{"boardId": "b", "title": "Sow", "dueDate": "2027-07-10"}]}`,
		} {
			f := newFixture(t)
			f.liveIn(zone)
			f.imports(f.upload(name, text))
			for format, day := range map[string]string{"markdown": "due: 2027-07-10", "csv": ",2027-07-10,", "ics": "DTSTART;VALUE=DATE:20270710\r\nDTEND;VALUE=DATE:20270711"} {
				if exported := f.export(format, on()); !strings.Contains(exported, day) {
					t.Errorf("%s in %s: no %q in\n%s", name, zone, day, exported)
				}
			}
		}
	}
}

func TestFilesThatAreRefused(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	for _, c := range []struct{ name, format, text, words string }{
		{"a.json", "", `{"format": "slipway", "boards": [], "lists": [], "cards": []}`, "Restore it instead"},
		{"a.db", "", "", "restore it instead"},
		{"a", "csv", "SQLite format 3\x00", "restore it instead"},
		{"a.xls", "", "", "Save it as .xlsx or CSV"},
		{"a.json", "", `{"name": "x"}`, "neither a Trello board nor"},
		{"a.json", "", "[]", "holds a JSON array"},
		{"a.json", "", "{\n\"lists\": [,]}", "Line 2 is not valid JSON"},
		{"a.json", "", `{"lists": [`, "cut off"},
		{"a.json", "", `{"lists": [], "cards": [{"name": 5}]}`, "can't be a number"},
		{"a.json", "", `{"app": "tideline", "formatVersion": 2}`, "format version 2"},
		{"a.json", "tideline", `{"lists": [], "cards": []}`, "from Trello, not from Tideline"},
		{"a.csv", "", " \n", "empty"},
		{"a.ics", "", "", "Calendars can't be imported"},
		{"a.csv", "", "Title,Hours\nTotal,2", "no tasks. “Total” looks like a row of totals"},
		{"a.csv", "", "Title,Due\n", "no tasks"},
		{"a.csv", "", "Title\n\xb5\xc7", "Line 2 is not UTF-8"},
		{"a.csv", "", "Title,Due\nSow,03/04/2027", "--date-order: dmy = 2027-04-03, mdy = 2027-03-04"},
		{"a.csv", "excel", "", "not a format"},
	} {
		f.refuses(fault.Invalid, c.words, func() error {
			id, err := Upload(f.Service, BeginUploadRequest{Name: c.name, Format: c.format}, strings.NewReader(c.text))
			if err != nil {
				return err
			}
			return errOf(f.ImportUpload(ImportUploadRequest{Upload: id}))
		})
	}
	f.refuses(fault.Limit, "32 MB", func() error {
		return errOf(f.BeginUpload(BeginUploadRequest{Name: "a.csv", Size: 32<<20 + 1}))
	})
	f.refuses(fault.Limit, "128 MB", func() error {
		return errOf(f.BeginUpload(BeginUploadRequest{Name: "a.json", Size: 128<<20 + 1}))
	})
	f.refuses(fault.Limit, "100,000", func() error {
		return errOf(f.ImportUpload(f.upload("a.csv", "Title\n"+strings.Repeat("a\n", 100_001))))
	})
}

func TestAHundredMegabytesFromTrelloComeInPartsAndShowProgress(t *testing.T) {
	t.Parallel()
	const cards, part = 1000, 4 << 20
	var text strings.Builder
	text.WriteString(`{"lists": [], "cards": [{"name": "First"}`)
	for i := 1; i < cards; i++ {
		fmt.Fprintf(&text, `, {"name": "Card %d", "pluginData": "%s"}`, i, strings.Repeat("x", 100<<20/(cards-1)))
	}
	text.WriteString("]}")
	f := newFixture(t)
	id := must(f.BeginUpload(BeginUploadRequest{Name: "large.json", Size: text.Len()}))
	for data := range slices.Chunk([]byte(text.String()), part) {
		must(f.ContinueUpload(ContinueUploadRequest{Upload: id, Data: base64.StdEncoding.EncodeToString(data)}))
	}
	created := make(chan int, 1)
	go func() { created <- must(f.ImportUpload(ImportUploadRequest{Upload: id})).Created }()
	seen := false
	for ; len(created) == 0; time.Sleep(time.Millisecond) {
		seen = seen || must(f.GetProgress(UploadRequest{Upload: id})).Total == cards
	}
	f.equal([]any{<-created, seen}, []any{cards, true})
}

func TestEveryRowUnderAnUnfamiliarHeaderIsATask(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"header.csv":    "Fix login crash Dark mode CSV export Push alerts Update docs",
		"header-zh.csv": "登录崩溃 导出报表 深色模式",
	} {
		f := newFixture(t)
		f.equal([]any{f.imports(f.sample(name)), f.found("")}, []any{[]string(nil), want})
	}
}

func TestRowsWithDifferentIDsAreDifferentTasks(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	created := func(text string) int {
		request := f.upload("a.csv", text)
		request.Board = "Garden"
		return must(f.ImportUpload(request)).Created
	}
	f.equal(created("ID,Title,Owner\n1,Review,Ann"), 1)
	f.equal(created("ID,Title,Owner\n7,Review,Carl"), 1)
	f.ok(f.edit(7, TaskFields{Title: new("Proofread")}))
	f.equal(created("ID,Title\n7,Review\n1.0,Review\n9,Pond"), 0) // Pond came with no id.
	f.equal(created("Title\nReview\nProofread"), 0)
	f.equal(created(f.export("csv", on())), 0)
	f.equal(must(f.Import(ImportRequest{Board: "Garden", Text: "- Review\n"})).Created, 0)

	f.equal([]int{created("Key,Title\nGAR-1,Water"), created("Key,Title\nGAR-2,Water\nGAR-1,Water")}, []int{1, 1})
	f.equal([]int{created("WBS,Title\n1,Rake"), created("WBS,Title\n1,Mow\n2,Rake")}, []int{1, 1})
}
