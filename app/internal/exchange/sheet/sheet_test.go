package sheet

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"slipway/app/internal/exchange/imported"
)

var today = time.Date(2027, 8, 1, 9, 0, 0, 0, time.UTC)

// outline gives each task as "parent>title due", and then each warning's row.
func outline(text string, options TableOptions) string {
	file, _, err := Read(text, options, false, today)
	if err != nil {
		return err.Error()
	}
	var parts []string
	for _, board := range file.Boards {
		imported.Walk(board.Tasks, nil, func(task, parent *imported.Task) {
			part := strings.TrimSpace(task.Title + " " + task.Due)
			if parent != nil {
				part = parent.Title + ">" + part
			}
			if task.Done {
				part += " ✓"
			}
			parts = append(parts, part)
		})
	}
	for _, warning := range file.Warnings() {
		parts = append(parts, fmt.Sprint("!", warning.Line))
	}
	return strings.Join(parts, " | ")
}

func TestTheShapesOfATable(t *testing.T) {
	for text, want := range map[string]string{
		"Title\nSow, then water\nReap":                          "Sow, then water | Reap",
		"Title;Notes\r\nSow;a, b, c\r\n":                        "Sow",
		"Title\tDue\rSow\t2027-07-10\r":                         "Sow 2027-07-10",
		"sep=;\nName;Owner\nSow;Ada":                            "Sow",
		"Plan for 2027,,\n\nTask,Owner,Due\n,,\nSow,Ada,":       "Sow | !0",
		"Tasks\nName,Owner\nSow,Ada":                            "Sow | !0",
		"Export, March\nTitle;Owner\nSow;Ada":                   "Sow | !0",
		"任务名称,状态,截止日期\n播种,已完成,2027年7月10日":                       "播种 2027-07-10 ✓",
		" TITLE , due_date \n Sow , \"2027-07-10\" ":            "Sow 2027-07-10",
		"Title,Owner\n\"Quick\" search,Ada\n5\" pipe,Bo":        `"Quick" search | 5" pipe`,
		"Title,Owner\nNotes,Status\nTitle,Owner\nSow,Ada":       "Notes | Sow",
		"Title,Owner\nSow,then water,Ada\n,Bo":                  "Sow | !2 | !3",
		"Title,List,Status\nSow,Spring,done\nReap,Autumn,open":  "Sow ✓ | Reap",
		"Title,Completed\nSow,2027-07-10\nReap,FALSE":           "Sow ✓ | Reap",
		"Title,Parent\nDig,Beds\nBeds,\nSow,beds\nFill,Pond":    "Beds | Beds>Dig | Beds>Sow | Fill | !5",
		"ID,Title,Parent\n1,Beds,2\n2,Dig,1.0":                  "Beds | Beds>Dig | !2",
		"WBS,Title\n1,Beds\n1.1,Dig\n1.1.1,Deeply":              "Beds | Beds>Dig | Dig>Deeply",
		"Description,Due\nSow,":                                 "Sow",
		"Title,Due\nSow,03/04/2027\nReap,25/04/2027":            "Sow 2027-04-03 | Reap 2027-04-25",
		"Title,Start,Due\nSow,3/25/2027,4/5/2027":               "Sow 2027-04-05",
		"Title,Due\nSow,25/03/2027\nReap,03/25/2027\nEat,7月10日": "Sow 2027-03-25 | Reap 2027-03-25 | Eat | !4",
		"Title,Owner\n\"Sow,Ada\nReap,\"Bo\"":                   "Row 2 opens a quotation mark that is never closed.",
	} {
		if got := outline(text, TableOptions{}); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestARowOfDataIsNotTakenForTheHeader(t *testing.T) {
	byFirstColumn := TableOptions{Columns: []ColumnChoice{{"1", title}}}
	for text, want := range map[string]string{
		"What,Kind,Step\nSow,Feature,Done\nReap,Task,To do":   "Sow | Reap",
		"What,Kind,\nSow,Feature,Done\nReap,Bug,":             "Sow | Reap",
		"做什么,类型,进度\n播种,需求,已完成":                                "播种",
		"What,Kind\nSow,Bug\nNotes,Status\nReap,Bug":          "Sow | Notes | Reap",
		"Chores\nSow\nNotes\nReap":                            "Sow | Notes | Reap",
		"Exported,today\nTitle,Due\nSow,":                     "Sow | !0",
		"Exported,today\nBy,Ada\n\nTitle,Due\nSow,":           "Sow | !0",
		"Exported,today\nBy,Ada\nTitle,Owner,Due\nSow,,":      "Sow | !0",
		"Exported,today\nTask,Owner,Team,Size\nSow,Ada,Yard,": "Sow | !0",
	} {
		if got := outline(text, byFirstColumn); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestTheSpellingsOfADate(t *testing.T) {
	for _, cell := range []string{
		"2027-07-25", "2027/7/25", "2027.07.25", "20270725", "2027年7月25日", "２０２７－０７－２５", "2027年7月25日 星期日", "2027/7/25 下午3:00",
		"2027-07-25 23:30", "2027-07-25T23:30:00-08:00", "25/07/2027", "7/25/2027", "7/25/27 3:00 PM", "25. 7. 2027", "25 July 2027", "25-Jul-27",
		"25/Jul/27 3:00 PM", "Jul 25, 2027", "Sunday, July 25th, 2027", "July 25, 2027 at 9:00 AM", "46593",
	} {
		if got := outline("Title\tDue\nSow\t"+cell, TableOptions{}); got != "Sow 2027-07-25" {
			t.Errorf("%s: %s", cell, got)
		}
	}
}

func TestWhatOnlyTheUserCanSay(t *testing.T) {
	const dated = "Title,Due\nSow,01/01/2027\nReap,03/04/2027"
	for _, c := range []struct {
		text    string
		options TableOptions
		want    string
	}{
		{dated, TableOptions{}, "In row 3, “03/04/2027” could be more than one date"},
		{dated + "\nEat,25/04/2027\nRest,04/25/2027", TableOptions{}, "In row 3"},
		{dated, TableOptions{DateOrder: "dmy"}, "Reap 2027-04-03"},
		{dated + "\nEat,25/04/2027", TableOptions{DateOrder: "mdy"}, "Reap 2027-03-04 | Eat | !4"},
		{dated, TableOptions{DateOrder: "dym"}, "not a date order"},
		{"What,When\nSow,2027-07-10", TableOptions{}, "among “What”, “When”"},
		{"What,When\nSow,2027-07-10", TableOptions{Columns: []ColumnChoice{{"what", "title"}, {"2", "due"}}}, "Sow 2027-07-10"},
		{"What,When\nSow,", TableOptions{Columns: []ColumnChoice{{"3", "title"}}}, "no column “3”"},
		{"Sow,Ada\nReap,Bo", TableOptions{NoHeader: true}, "Sow | Reap"},
		{"Name,Garden\nTask;Owner\nSow;Ada", TableOptions{HeaderRow: 2}, "Sow | !0"},
		{strings.Repeat("Note\n", 30) + "Task,Owner\nSow,Ada", TableOptions{HeaderRow: 31}, "Sow | !0"},
		{"Title\n\nSow", TableOptions{HeaderRow: 2}, "Row 2 is blank or past the end"},
		{"Title\nSow", TableOptions{HeaderRow: 3}, "Row 3 is blank or past the end"},
		{"Title\nSow", TableOptions{HeaderRow: -1}, "a number from 1"},
		{"Title\nSow", TableOptions{HeaderRow: 1, NoHeader: true}, "a number from 1"},
		{"Project,Owner\nYard,Ada\nYard,Bo", TableOptions{}, "among “Project”, “Owner”"},
	} {
		if got := outline(c.text, c.options); !strings.Contains(got, c.want) {
			t.Errorf("%q with %v:\n got %s\nwant %s", c.text, c.options, got, c.want)
		}
	}
}

func TestAPasteIsATableOnlyIfItIsNothingElse(t *testing.T) {
	for text, want := range map[string]bool{
		"Task\tOwner\nSow\tAda\n":                true,
		"Plan\t\nTask\tOwner\nSow\tAda\n":        true,
		"Title,Due\nSow,2027-07-10":              true,
		"# Garden\nTask\tOwner\nSow\tAda\n":      false,
		"Task\tOwner\nSow\tAda\n\n## Pond\n":     false,
		"1.\tBeds\n1.1\tDig\n":                   false,
		"| Task | Due |\n|---|---|\n| Sow | |\n": false,
		"Name, please\nThanks, Ada":              false,
		"":                                       false,
	} {
		if IsTable(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("ID;Title;Parent;Due;Blocked by\n1;\"a\"\"\";2;3/4/27;1\n2;b;1", true)
	f.Fuzz(func(_ *testing.T, text string, noHeader bool) {
		IsTable(text)
		outline(text, TableOptions{NoHeader: noHeader, DateOrder: "dmy"})
	})
}
