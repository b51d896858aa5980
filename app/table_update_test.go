package app

import (
	"fmt"
	"strings"
	"testing"

	"slipway/internal/fault"
)

func (f *fixture) updateFrom(name, text string) ImportUploadRequest {
	request := f.upload(name, text)
	request.Update = true
	return request
}

// updates returns the changes, and checks that the same file then has none left to make.
func (f *fixture) updates(name, text string) (changes []string) {
	f.Helper()
	request := f.updateFrom(name, text)
	for _, change := range must(f.PreviewUpload(request)).Review.Changes {
		changes = append(changes, fmt.Sprint(change.Number, " ", change.Title, " ", change.Fields))
	}
	f.imports(request)
	f.equal(must(f.ImportUpload(request)).Changes, []SyncChange{})
	return changes
}

const shedTable = "Key,Title,Parent,Status,Owner,Due,Labels,Blocked by,Notes,Size (number),Room\n" +
	"K-1,Shed,,To do,Ann,2027-03-20,wood,,Use larch.,3,Yard\nK-2,Base,K-1,To do,,2027-03-05,,,,,\nK-3,Roof,K-1,To do,,,,K-2,,,\nK-4,Pond,,Done,,,,,,,\n"

func withShed(t *testing.T) *fixture {
	f := newFixture(t)
	f.imports(f.upload("Shed.csv", shedTable))
	return f
}

func (f *fixture) exportedCSV(query Query) string {
	return must(f.Export(ExportRequest{Format: "csv", Query: query})).Text
}

func TestAnUpdateChangesOnlyWhatATableHas(t *testing.T) {
	for _, test := range []struct {
		name, table string
		want        []string
	}{
		{"the same table", shedTable, nil},
		{"no titles, and one row", "Key,Due\nk-2,2027-03-06", []string{"2 Base [{due 2027-03-05 2027-03-06}]"}},
		{"a blank cell clears", "Key,Labels,Size (number)\nK-1,,", []string{"1 Shed [{labels wood } {field:Size 3 }]"}},
		{"a cell that can't be read", "Key,Due,Size (number),Notes\nK-1,soon,big,Use larch.", nil},
		{"a new text keeps an absent column's line", "Key,Notes\nK-1,Use oak.", []string{"1 Shed [{description Use larch.\n\n**Room:** Yard Use oak.\n\n**Room:** Yard}]"}},
		{"Slipway's numbers", "ID,Priority\n3,high", []string{"3 Roof [{priority  high}]"}},
		{"a start after the board's due date", "Key,Start\nK-2,2027-04-01", []string{"2 Base [{start  2027-04-01} {due 2027-03-05 2027-04-01}]"}},
		{"a start after the row's due date", "Key,Start,Due,Notes\nK-2,2027-03-04,2027-03-02,", []string{"2 Base [{due 2027-03-05 2027-03-02}]"}},
		{"states", "Key,Status\nK-1,won't do\nK-2,Review\nK-4,To do", []string{
			"1 Shed [{list To do Done} {status open cancelled}]", "2 Base [{list To do Review}]", "4 Pond [{list Done To do}]",
		}},
		{"a subtask keeps the owner of its row", "Key,Parent,Owner\nK-1,,Bo\nK-2,K-1,Ann", []string{"1 Shed [{assignee Ann Bo}]"}},
		{"a new parent, and links turned round", "Key,Title,Parent,Blocked by\nK-9,Walls,,\nK-2,Base,K-9,K-3\nK-3,Top,K-9,", []string{
			"0 Walls []", "2 Base [{parent Shed Walls} {after  Top}]", "3 Roof [{title Roof Top} {parent Shed Walls} {after Base }]",
		}},
		{"a copied row", "Key,Title\nK-4,Well\nK-4,Pond", []string{"0 Well []"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			f := withShed(t)
			before := f.dump()
			f.equal(f.updates("export (2).csv", test.table), test.want)
			if test.want != nil {
				must(f.Undo(UndoRequest{}))
			}
			f.equal(f.dump(), before)
		})
	}
}

func TestAnEditedExportComesBack(t *testing.T) {
	f := withShed(t)
	text := f.exportedCSV(Query{})
	f.equal(f.updates("x.csv", text), []string(nil))
	edited := strings.NewReplacer("Base,1,To do,no", "Slab,1,Done,no", "Roof,1,To do,no", "Roof,1,To do,yes", "Pond,,Done,yes", "Pond,,Done,no").Replace(text)
	request := f.updateFrom("x.csv", edited+",Gutter,3,,,,,,,,,,,Shed\r\n")
	f.equal(f.imports(request), []string(nil))
	f.equal(f.placed(""), []string{"Shed @ To do", "Shed › Slab @ Done", "Shed › Roof @ Done", "Roof › Gutter @ To do", "Pond @ To do"})
	f.equal(must(f.ImportUpload(request)).Changes, []SyncChange{})
}

func TestAFilteredExportLeavesTheOutlineAlone(t *testing.T) {
	f := withShed(t)
	f.equal(f.updates("x.csv", f.exportedCSV(f.where("Roof"))), []string(nil))
}

func TestDecliningAndAStaleReview(t *testing.T) {
	f := withShed(t)
	request := f.updateFrom("Shed.csv", "Key,Title,Parent\nK-1,Barn,\nK-4,Lake,\nK-8,Well,\nK-9,Pump,K-8")
	request.Reviewed, request.Decline = must(f.PreviewUpload(request)).Review.Digest, []string{"1", "3"}
	f.ok(f.edit(4, TaskFields{Title: new("Puddle")}))
	f.refuses(fault.Conflict, "since this review", func() error { return errOf(f.ImportUpload(request)) })
	must(f.Undo(UndoRequest{}))
	f.imports(request)
	f.equal(f.placed(""), []string{"Shed @ To do", "Shed › Base @ To do", "Shed › Roof @ To do", "Lake @ Done"})
}

func TestAnUpdateLeavesTheTrashAlone(t *testing.T) {
	f := withShed(t)
	must(f.TrashTasks(numbered(4)))
	report := f.imports(f.updateFrom("Shed.csv", "Key,Title,Parent\nK-4,Lake,\nK-5,Fish,K-4\nK-6,,"))
	f.equal(len(report), 3)
	f.equal(f.task(4).Title, "Pond")
	f.equal(len(f.placed("")), 3)
}

func TestAnUpdateRefusesIdsThatAreNotItsBoards(t *testing.T) {
	f := withShed(t)
	f.imports(f.upload("Other.csv", "Title\nElsewhere"))
	for table, words := range map[string]string{
		"ID,Title\n1,Base\n2,Roof\n3,Pond": "another data file",
		"ID,Title,Board\n5,Moved,Shed":     "which is on “Other”",
		"ID,Title\n1,Login\n2,Logout":      "another data file or tool",
		"ID,Due\n1,\n5,":                   "on 2 boards",
	} {
		f.refuses(fault.Invalid, words, func() error { return errOf(f.ImportUpload(f.updateFrom("x.csv", table))) })
	}
	f.refuses(fault.NotFound, "No row has", func() error { return errOf(f.ImportUpload(f.updateFrom("x.csv", "Key,Title\nZ-1,New"))) })
}

func TestTitlesTellNumbersFromOutsideKeys(t *testing.T) {
	f := newFixture(t)
	must(f.CreateTask(CreateTaskRequest{Board: "Plan", Fields: TaskFields{Title: new("Mine")}}))
	f.imports(f.upload("Plan.csv", "ID,Title\n1,Alpha\n2,Beta"))
	f.equal(f.updates("Plan.csv", "ID,Title,Priority\n1,Mine,\n2,Alpha,high\n3,Beta,"), []string{"2 Alpha [{priority  high}]"})
	f.equal(f.updates("Plan.csv", "ID,Title,Priority\n1,Alpha,high\n2,Beta,low"), []string{"3 Beta [{priority  low}]"})
	f.refuses(fault.Invalid, "numbers or their outside keys", func() error { return errOf(f.ImportUpload(f.updateFrom("Plan.csv", "ID,Priority\n2,low"))) })
	f.equal(f.updates("Plan.csv", "Key,Priority\n2,urgent"), []string{"3 Beta [{priority low urgent}]"})
}

func TestARowTypedIntoAnExportIsNewWhateverItsNumber(t *testing.T) {
	f := withShed(t)
	text := f.exportedCSV(Query{})
	f.add("Made since")
	f.equal(f.updates("x.csv", text+"5,Gutter,,,,,,,,,,,,Shed\r\n"), []string{"0 Gutter []"})
	f.equal(f.task(5).Title, "Made since")
}

func TestAnUpdateTellsOfAKeyOnAnotherBoard(t *testing.T) {
	f := withShed(t)
	must(f.CreateBoard(CreateBoardRequest{Name: "Port"}))
	f.ok(f.move(4, Move{Board: "Port"}))
	report := f.imports(f.updateFrom("Shed.csv", "Key,Title\nK-1,Shed\nK-4,Pond"))
	f.equal(len(report) == 1 && strings.Contains(report[0], "#4 on another board has the same key"), true)
}

func TestSubtasksFollowTheirParentThroughAnEditedExport(t *testing.T) {
	const table = "Title,Parent,Owner,Milestone\nShed,,Ann,Alpha\nRoof,Shed,,\nTiles,Roof,,\nNails,Roof,Cy,\nBase,Shed,,\n"
	exported := func(t *testing.T) (*fixture, string) {
		f := newFixture(t)
		f.imports(f.upload("Shed.csv", table))
		return f, f.exportedCSV(Query{})
	}
	holders := func(f *fixture) (all []string) {
		for _, task := range must(f.GetTasks(numbered(1, 2, 3, 4, 5))) {
			all = append(all, task.Assignee+" "+task.Milestone)
		}
		return all
	}
	t.Run("however often it is imported", func(t *testing.T) {
		f, text := exported(t)
		f.equal(f.updates("x.csv", strings.Replace(text, "Ann,Alpha", "Bo,Beta", 1)), []string{"1 Shed [{assignee Ann Bo} {milestone Alpha Beta}]"})
		f.equal(holders(f), []string{"Bo Beta", "Bo Beta", "Bo Beta", "Cy Beta", "Bo Beta"})
	})
	t.Run("but a changed cell is the task's own", func(t *testing.T) {
		f, text := exported(t)
		f.updates("x.csv", strings.Replace(strings.Replace(text, "Ann,Alpha", ",Alpha", 1), "Cy,Alpha", "Ann,Alpha", 1))
		f.equal(holders(f), []string{" Alpha", " Alpha", " Alpha", "Ann Alpha", " Alpha"})
	})
	t.Run("but a row that leaves its parent keeps what it says", func(t *testing.T) {
		f := newFixture(t)
		f.imports(f.upload("Shed.csv", table))
		const edited = "ID,Title,Parent,Assignee,Milestone,Inherited from parent\n1,Shed,,Bo,Beta,\n" +
			"2,Roof,,Ann,Alpha,\"Ann, Alpha\"\n3,Tiles,2,Ann,Alpha,\"Ann, Alpha\"\n,Pond,,Ann,Alpha,\"Ann, Alpha\""
		f.updates("x.csv", edited)
		f.equal(holders(f), []string{"Bo Beta", "Ann Alpha", "Ann Alpha", "Cy Alpha", "Bo Beta"})
		f.equal(must(f.GetTasks(numbered(6)))[0].Assignee, "Ann")
	})
	t.Run("and a blanked cell says why it clears nothing", func(t *testing.T) {
		const nested, flat = "ID,Title,Parent,Assignee,Inherited from parent\n", "ID,Title,Assignee,Inherited from parent\n"
		for rows, want := range map[string]int{
			nested + "1,Shed,,Ann,\n2,Roof,1,,Ann":                1,
			nested + "2,Roof,1,,Ann":                              1,
			nested + "1,Shed,,,\n2,Roof,1,,Ann":                   0,
			nested + "1,Shed,,,\n3,Tiles,1,,Ann":                  0,
			nested + "1,Shed,,Ann,\n2,Roof,1,,":                   0,
			nested + "1,Shed,,Ann,\n2,Roof,,,Ann\n3,Tiles,2,,Ann": 0,
			flat + "1,Shed,Ann,\n2,Roof,,Ann":                     1,
			flat + "1,Shed,,\n2,Roof,,Ann":                        0,
		} {
			f, _ := exported(t)
			warnings := f.imports(f.updateFrom("x.csv", rows))
			if got := strings.Count(strings.Join(warnings, "\n"), "“Ann” comes from a parent task"); got != want {
				t.Errorf("%q gives %q", rows, warnings)
			}
		}
	})
	t.Run("with few of its columns", func(t *testing.T) {
		f, _ := exported(t)
		f.imports(f.updateFrom("x.csv", "ID,Parent,Assignee\n1,,Bo\n2,1,Ann\n3,2,Ann\n4,2,Cy\n5,1,Di"))
		f.equal(holders(f), []string{"Bo Alpha", "Bo Alpha", "Bo Alpha", "Cy Alpha", "Di Alpha"})
	})
}

func TestNoRowOfATaskOnAnotherBoardPassesInSilence(t *testing.T) {
	moved := func(t *testing.T, table string) *fixture {
		f := newFixture(t)
		f.imports(f.upload("Shed.csv", table))
		must(f.CreateBoard(CreateBoardRequest{Name: "Port"}))
		f.ok(f.move(2, Move{Board: "Port"}))
		return f
	}
	for _, test := range []struct{ name, first, update, want string }{
		{"a row with no title", "Key,Title\nK-1,Shed\nK-2,Pond", "Key,Priority\nK-1,\nK-2,low", "#2 has its key, but is on the board “Port”, so the row is left out."},
		{"a key that is a number", "Key,Title\n71,Shed\n72,Pond", "Key,Title\n71,Shed\n72,Pond", "#2 on another board has the same key."},
		{"a number with no title", "Key,Title\n71,Shed\n72,Pond", "Key,Priority\n71,\n72,low", "#2 has its key, but is on the board “Port”"},
		{"a namesake that stayed", "Key,Title\nK-1,Shed\nK-2,Pond\n,Lake", "Key,Title\nK-1,Shed\nK-2,Lake", "#2 on another board has the same key. This row changes #3"},
		{"a board's name in a cell", "Title\nShed\nPond", "ID,Title,Board\n1,Shed,Port", "Some rows name the board “Port”"},
	} {
		t.Run(test.name, func(t *testing.T) {
			f := moved(t, test.first)
			request := f.updateFrom("x.csv", test.update)
			request.Board = "Shed"
			reviewed, report := must(f.PreviewUpload(request)).Warnings, f.imports(request)
			if len(reviewed) != 1 || len(report) != 1 || !strings.Contains(report[0], test.want) {
				t.Errorf("the review says %v, and the update %q", reviewed, report)
			}
		})
	}
	f := moved(t, "Title\nShed\nPond")
	f.refuses(fault.Invalid, "which is on “Port”, not on “Yard”", func() error {
		return errOf(f.ImportUpload(f.updateFrom("x.csv", "ID,Title,Board\n1,Shed,Shed\n2,Pond,Yard")))
	})
}

// withBeds has parents that follow, and three levels.
func withBeds(t *testing.T) *fixture {
	f := newFixture(t)
	must(f.Import(ImportRequest{Text: "# Garden\n- [ ] Yard\n  - [ ] Beds\n    - [ ] Dig\n    - [ ] Sow\n- [ ] Pond\n", ParentsFollow: true}))
	return f
}

func TestTheSameTableLeavesParentsWhereTheyFollowed(t *testing.T) {
	type edit struct{ old, new, want string }
	dig, sow := edit{"Dig,2,To do,no", "Dig,2,To do,yes", "ssdo"}, edit{"Sow,2,To do,no", "Sow,2,To do,yes", "dddd"}
	for name, test := range map[string]struct {
		finished []int
		edits    []edit
	}{
		"all at once":        {nil, []edit{{",2,To do,no", ",2,To do,yes", "dddd"}}},
		"one by one":         {nil, []edit{dig, sow}},
		"taken back":         {nil, []edit{dig, {dig.new, dig.old, "oooo"}}},
		"dropped":            {nil, []edit{{",2,To do,no", ",2,To do,won't do", "xxxx"}}},
		"reopened":           {[]int{3, 4}, []edit{{"Dig,2,Done,yes", "Dig,2,Done,no", "ssod"}}},
		"a parent, finished": {[]int{3}, []edit{{"Beds,1,Doing,no", "Beds,1,Doing,yes", "dddo"}}},
		"a parent, reopened": {[]int{3, 4}, []edit{{"Yard,,Done,yes", "Yard,,Done,no", "oddd"}}},
	} {
		t.Run(name, func(t *testing.T) {
			f := withBeds(t)
			if test.finished != nil {
				f.finish(test.finished...)
			}
			text := f.exportedCSV(Query{})
			for _, e := range test.edits {
				text = strings.ReplaceAll(text, e.old, e.new)
				f.updates("x.csv", text)
				f.equal(f.states(4), e.want)
			}
		})
	}
}

func TestAPlainTableStillMovesAParentThatFollows(t *testing.T) {
	f := withBeds(t)
	for _, step := range [][2]string{
		{"ID,Status\n2,Done\n3,To do", "ddoo"},
		{"ID,Status\n2,To do\n3,To do", "oooo"},
		{"ID,Status\n3,Done\n4,Done\n2,To do\n1,To do", "dddd"},
		{"ID,Status\n1,To do", "oddd"},
	} {
		f.updates("x.csv", step[0])
		f.equal(f.states(4), step[1])
	}
}

func TestATableClosesAParentThatWasClosedOnceBefore(t *testing.T) {
	for verdict, want := range map[string]string{"won't do": "x", "yes": "d"} {
		f := withBeds(t)
		f.finish(3, 4)
		f.act("reopen 4")
		f.updates("x.csv", strings.Replace(f.exportedCSV(Query{}), "Beds,1,Doing,no", "Beds,1,Done,"+verdict, 1))
		f.equal(f.states(2)[1:], want)
	}
}

func TestAParentGoesBackWhenTheTableTakesAwayTheSubtaskThatItFollowed(t *testing.T) {
	f := withBeds(t)
	f.finish(3)
	f.updates("x.csv", "ID,Parent,Status\n1,,To do\n2,1,To do\n4,2,To do\n5,,Doing\n3,5,Done")
	f.equal(f.states(4), "oodo")
}
