package sheet

import (
	"fmt"
	"strings"
	"testing"

	"slipway/app/internal/exchange/imported"
	"slipway/internal/say"
)

// described gives what show says of each task, and then each warning.
func described(text string, options TableOptions, show func(*imported.Task) any) string {
	file, _, err := Read(text, options, false, today)
	if err != nil {
		return err.Error()
	}
	var parts []string
	imported.Walk(file.Boards[0].Tasks, nil, func(task, _ *imported.Task) { parts = append(parts, fmt.Sprint(show(task))) })
	for _, relation := range file.Relations {
		parts = append(parts, "after "+relation.From.Title)
	}
	for _, warning := range file.Warnings() {
		parts = append(parts, "!"+warning.Message.EN)
	}
	return strings.Join(parts, " | ")
}

// check takes a want that ends in "…" as a beginning.
func check(t *testing.T, show func(*imported.Task) any, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		got := described(text, TableOptions{}, show)
		if beginning, cut := strings.CutSuffix(want, "…"); got != want && (!cut || !strings.HasPrefix(got, beginning)) {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func titleOf(task *imported.Task) any { return task.Title }

func TestACompletionOrADeadline(t *testing.T) {
	for text, want := range map[string]string{
		"任务,状态,完成时间\n写,进行中,2027/3/5":                                "写 2027-03-05 | !0",
		"任务,完成日期\n写,2027/3/5":                                       "写 2027-03-05 | !0",
		"任务,状态,完成时间\n写,已完成,2027/3/5\n读,未开始,":                        "写 ✓ | 读",
		"任务,状态,完成时间\n写,已完成,2027/3/5\n读,未开始,2027/3/9":                "写 2027-03-05 ✓ | 读 2027-03-09 | !0",
		"任务,截止日期,完成时间\n写,,2027/3/5\n读,,2027/9/5":                    "写 ✓ | 读 | !3",
		"任务,完成时间,实际完成时间\n写,2027/3/5,2027/3/6":                       "写 2027-03-05 ✓",
		"Title,Status,Completed at\nSow,In progress,2027-03-05":     "Sow | !2",
		"Title,Section,Completed at\nSow,In progress,2027-03-05":    "Sow ✓",
		"Title,List,Status,Resolved\nSow,Spring,Blocked,2027-03-05": "Sow | !2",
		"Title,Completed\nSow,2027-08-01\nReap,2027-08-02":          "Sow ✓ | Reap | !3",
		"Title,Completed at\nSow,2027-08-02T01:00:00+12:00":         "Sow ✓",
		"Title,Done\na,WAHR\nb,FALSCH\nc,VRAI\nd,FAUX":              "a ✓ | b | c ✓ | d",
		"工作内容,完成情况\n写,已完成\n读,进行中":                                   "写 ✓ | 读",
		"工作内容,完成情况\n写,是\n读,否":                                       "写 ✓ | 读",
		"任務名稱,狀態,結束時間,優先級\n寫,已關閉,2027/3/5,緊急":                       "寫 2027-03-05 ✓",
		"Task Name,Outline Level\na,1\nb,2\nc,3\nd,2\ne,1":          "a | a>b | b>c | a>d | e",
		"```csv\nTitle,Hours\nSow,2\nTotal,2\n```":                  "Sow | !0 | !4",
		"序号,任务,工时\n1,写,2\n合计,,2":                                    "写 | !3",
		"Title,Status,Due\nTotal,To do,\nSum,,2027-03-05":           "Total | Sum 2027-03-05",
	} {
		if got := outline(text, TableOptions{}); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
	if got := outline("任务,完成时间\n写,2027/3/5", TableOptions{Columns: []ColumnChoice{{"2", completed}}}); got != "写 ✓" {
		t.Errorf("a chosen completion: %s", got)
	}
}

func TestTheUnitOfAnEstimate(t *testing.T) {
	check(t, func(task *imported.Task) any { return task.Estimate }, map[string]string{
		"任务,工期\na,5\nb,2h":                     "2400 | 120",
		"任务,工期（小时）\na,5":                       "300",
		"任務,工時\na,0.5":                         "30",
		"Title,Days\na,1":                      "480",
		"Title;Estimate (H)\na;1,5\nb;1:30":    "90 | 90",
		"Title,Duration (min)\na,5\nb,2 days?": "5 | 960",
		"Title,Estimate\na,90m\nb,1h 30m":      "90 | 90",
		"Title,Estimate\na,0.5\nb,2": "30 | 120 | !“Estimate” names no unit that Slipway knows, so its bare numbers are read as hours. " +
			"For another, end the header with (days) or (minutes).",
	})
}

func TestAPriorityIsNotReadFromWordsThatDenyIt(t *testing.T) {
	cases := map[string]string{
		"Must": "high", "Must have": "high", "must-have": "high", "High priority": "high", "P1 - High": "high", "P0 launch": "urgent",
		"Low - not urgent": "low", "Should have (later)": "medium", "🔴 High": "high", "高优先级": "high",
	}
	for _, cell := range []string{"Must not", "MUST NOT have", "Must-not", "Mustn't", "Should never", "Could not", "Must have not", "Won't have", "Not important", "不重要"} {
		cases[cell] = " | !“" + cell + "” under “Priority” is not a priority…"
	}
	for cell, want := range cases {
		check(t, func(task *imported.Task) any { return task.Priority }, map[string]string{"Title,Priority\nSow," + cell: want})
	}
}

func TestTheDecimalMark(t *testing.T) {
	check(t, func(task *imported.Task) any {
		var all []string
		for _, value := range task.Values {
			all = append(all, value.Field.Name+"="+value.Text)
		}
		return strings.Join(all, " ")
	}, map[string]string{
		"Title;N (Number)\na;2,5\nb;1.200":                      "N=2.5 | N=1200",
		"Title;N (number)\na;1.200,5\nb;-1\u00a0200,5\nc;1,200": "N=1200.5 | N=-1200.5 | N=1.2",
		"Title;N (number)\na;2.5\nb;1,200\nc;1.200":             "N=2.5 | N=1200 | N=1.2",
		"Title;N (number);M (number)\na;2,5;1.200":              "N=2.5 M=1200",
		"Title;N (number)\na;0.125\nb;1.2E+3":                   "N=0.125 | N=1200",
		"Title;N (number)\na;1.200":                             " | !“1.200” under “N (number)” could be 1.200 or 1200…",
		"Title;N (number)\na;2,5\nb;2.5\nc;1.200":               "N=2.5 | N=2.5 |  | !“1.200”…",
		"Title,Stage (Select),階段（單選）\na,One,二":                  "Stage=One 階段=二",
		strings.Join(ownHeader(say.English), ",") + ",N (number)\n1,Total" + strings.Repeat(",", len(headings)-1) + "1.125": "N=1.125",
	})
}

func TestWhatRowsAreCalled(t *testing.T) {
	check(t, titleOf, map[string]string{
		"Title\tBlocked by\nDig, rake\t\nSow\tDig, rake":             "Dig, rake | Sow | after Dig, rake",
		"Title\tBlocked by\nDig, rake\t\nBuy\t\nSow\tBuy, Dig, rake": "Dig, rake | Buy | Sow | after Buy | after Dig, rake",
		"Title,Task\n,Sow": "No row has a title: the column “Title” is empty…",
	})
	check(t, func(task *imported.Task) any { return task.Marker + task.Description }, map[string]string{
		"ID,Title\n1.2E+15,Sow": "**ID:** 1.2E+15 | !“1.2E+15” under “ID” is an id that a spreadsheet has rounded…",
	})
}

func TestWhyACellIsNoDate(t *testing.T) {
	for _, c := range []struct{ cell, order, words string }{
		{"3月2日", "", "has no year"},
		{"3-Mar", "", "has no year"},
		{"March 3rd", "", "has no year"},
		{"Mar-27", "", "lacks its day or its year"},
		{"2027年3月", "", "has no day"},
		{"March 2027", "", "has no day"},
		{"2027-02-30", "dmy", "is not a date"},
		{"03/25/2027", "dmy", "contradicts the date order dmy"},
		{"25/03/27", "", "whether the year is first or last"},
		{"03/04/27", "", "the order of day, month and year"},
	} {
		if got := described("Title,Due\nSow,"+c.cell, TableOptions{DateOrder: c.order}, titleOf); !strings.Contains(got, c.words) {
			t.Errorf("%s: %s", c.cell, got)
		}
	}
}

func TestATableKnowsTheWordsOfADocument(t *testing.T) {
	check(t, func(task *imported.Task) any { return []any{task.Priority, task.Due, task.Done, task.Marker, task.ID} }, map[string]string{
		"Title,Importance,交付日期,开发状态\nDig,Nice to have,2027-03-01,已实现": "[low 2027-03-01 true  ]",
		"Story ID,Title\nUS-1,Dig\nUS-1,Sow":                          "[  false US-1 ] | [  false US-1 ]",
	})
}
