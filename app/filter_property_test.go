package app

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"slipway/store"
)

// plainTask is all that a plain, in-memory filter needs.
type plainTask struct {
	Task
	description string
	all         map[int]*plainTask
	blockers    []int
}

func (t *plainTask) inView() bool { return !t.Trashed && !t.Archived && t.Board != "Attic" }

func (t *plainTask) waits() bool {
	own := slices.ContainsFunc(t.blockers, func(n int) bool { return !t.all[n].Done && t.all[n].inView() })
	return own || t.Parent != nil && t.all[*t.Parent].waits()
}

func (t *plainTask) hasChild(match func(*plainTask) bool) bool {
	for _, child := range t.all {
		if child.Parent != nil && *child.Parent == t.Number && !child.Trashed && child.Archived == t.Archived && match(child) {
			return true
		}
	}
	return false
}

type plainTest struct {
	text  string
	holds func(*plainTask) bool
}

var (
	shanghai = time.FixedZone("", 8*60*60)
	plainNow = time.Date(2027, 3, 3, 1, 0, 0, 0, shanghai) // A Wednesday, and still Tuesday in UTC.
)

func plainDay(offset int) string { return plainNow.AddDate(0, 0, offset).Format(time.DateOnly) }

func localDay(instant string) string {
	if instant == "" {
		return ""
	}
	return must(time.Parse(time.RFC3339, instant)).In(shanghai).Format(time.DateOnly)
}

func plainWords() (tests []plainTest) {
	for typed, spellings := range map[string][]string{"RESUME": {"Résumé"}, "登录": {"登录"}, "%": {"%"}, `"g a"`: {"g a"}, "api": {"api", "ＡＰＩ"}, "10:30": {"10:30"}} {
		tests = append(tests, plainTest{typed, func(t *plainTask) bool {
			text := strings.Join(append([]string{t.Title, t.description}, t.Labels...), "\n")
			return slices.ContainsFunc(spellings, func(spelling string) bool { return strings.Contains(text, spelling) })
		}})
	}
	return tests
}

func plainDates(day func(*plainTask) string) []plainTest {
	between := func(text, low, high string) plainTest {
		return plainTest{text, func(t *plainTask) bool { return day(t) != "" && day(t) >= low && day(t) <= cmp.Or(high, "9") }}
	}
	return []plainTest{
		{"none", func(t *plainTask) bool { return day(t) == "" }},
		between("today", plainDay(0), plainDay(0)), between("yesterday", plainDay(-1), plainDay(-1)), between("week", plainDay(-2), plainDay(4)),
		between("<today", "", plainDay(-1)), between("<=+2d", "", plainDay(2)), between(">week", plainDay(5), ""), between(">=-1w", plainDay(-7), ""),
		between("2027-03-01..tomorrow", "2027-03-01", plainDay(1)), between("..2027/2/28", "", "2027-02-28"),
	}
}

func plainChoices(has func(*plainTask) []string, choices ...string) (tests []plainTest) {
	for _, choice := range choices {
		tests = append(tests, plainTest{choice, func(t *plainTask) bool {
			held := slices.DeleteFunc(slices.Clone(has(t)), func(value string) bool { return value == "" })
			return slices.Contains(held, strings.Trim(choice, `"`)) || choice == "none" && len(held) == 0
		}})
	}
	return tests
}

func plainPoints(text string, holds func(float64) bool) plainTest {
	return plainTest{text, func(t *plainTask) bool {
		points, has := t.Fields["Points"].(float64)
		return has && holds(points)
	}}
}

var plainTests = map[string][]plainTest{
	"": plainWords(),
	"is:": {
		{"open", func(t *plainTask) bool { return !t.Done }},
		{"done", func(t *plainTask) bool { return t.Done }},
		{"blocked", func(t *plainTask) bool { return !t.Done && t.waits() }},
		{"ready", func(t *plainTask) bool {
			return !t.Done && !t.waits() && !t.hasChild(func(child *plainTask) bool { return !child.Done })
		}},
		{"overdue", func(t *plainTask) bool { return !t.Done && t.Due != "" && t.Due < plainDay(0) }},
		{"top", func(t *plainTask) bool { return t.Parent == nil }},
		{"leaf", func(t *plainTask) bool { return !t.hasChild(func(*plainTask) bool { return true }) }},
		{"archived", func(t *plainTask) bool { return t.Archived }},
	},
	"priority:":  plainChoices(func(t *plainTask) []string { return []string{t.Priority} }, "urgent", "low", "none"),
	"label:":     plainChoices(func(t *plainTask) []string { return t.Labels }, "api", `"big job"`, "none"),
	"list:":      plainChoices(func(t *plainTask) []string { return []string{t.List} }, `"To do"`, "Doing", "Done"),
	"board:":     plainChoices(func(t *plainTask) []string { return []string{t.Board} }, "Garden", "Yard"),
	"due:":       plainDates(func(t *plainTask) string { return t.Due }),
	"start:":     plainDates(func(t *plainTask) string { return t.Start }),
	"created:":   plainDates(func(t *plainTask) string { return localDay(t.Created) }),
	"updated:":   plainDates(func(t *plainTask) string { return localDay(t.Updated) }),
	"completed:": plainDates(func(t *plainTask) string { return localDay(t.Completed) }),
	"field:Stage=": plainChoices(func(t *plainTask) []string {
		stage, _ := t.Fields["Stage"].(string)
		return []string{stage}
	}, "Design", "Build", "none"),
	"field:Points=": {
		{"none", func(t *plainTask) bool { return t.Fields["Points"] == nil }},
		plainPoints("0", func(p float64) bool { return p == 0 }),
		plainPoints("-1..2.5", func(p float64) bool { return p >= -1 && p <= 2.5 }),
		plainPoints(">2.5", func(p float64) bool { return p > 2.5 }),
		plainPoints("<0", func(p float64) bool { return p < 0 }),
		plainPoints("3..", func(p float64) bool { return p >= 3 }),
	},
}

// plant fills three boards with random tasks, and trashes the third.
func (m *monkey) plant(count int) map[int]*plainTask {
	boards := []string{"Garden", "Yard", "Attic"}
	for _, board := range boards {
		_, _ = m.CreateBoard(CreateBoardRequest{Name: board})
		must(m.CreateField(CreateFieldRequest{Board: board, Name: "Stage", Kind: "select", Options: []string{"Design", "Build"}}))
		must(m.CreateField(CreateFieldRequest{Board: board, Name: "Points", Kind: "number", Options: nil}))
	}
	m.ok(m.edit(1, TaskFields{Labels: []string{"api", "big job"}}))
	m.db.Now = func() time.Time { return plainNow.Add(-time.Duration(m.IntN(72)) * time.Hour) }
	text := func() *string {
		return new(pick(m, "Résumé", "支持登录", "50% off", "Dig a hole", "ＡＰＩ at 10:30", "Plain"))
	}
	for range count {
		start := m.IntN(16) - 9
		request := CreateTaskRequest{Board: pick(m, boards...), List: pick(m, "To do", "Doing", "Done"), Fields: TaskFields{
			Title: text(), Description: pick(m, nil, text()), Priority: new(pick(m, "", "urgent", "high", "low")),
			Start: pick(m, nil, new(plainDay(start))), Due: pick(m, nil, new(plainDay(start+m.IntN(4)))),
			Labels: pick(m, nil, []string{"api"}, []string{"big job"}, []string{"api", "big job"}),
			Values: map[string]string{"Stage": pick(m, "", "Design", "Build"), "Points": pick(m, "", "0", "-1", "2.5", "3")},
		}}
		if m.IntN(2) == 0 {
			request.Board, request.Parent = "", m.number()
		}
		m.highest = must(m.CreateTask(request)).Number
	}
	all := map[int]*plainTask{}
	blockers := map[int][]int{}
	for range count / 3 {
		if link := (store.Relation{From: m.number(), Kind: "blocks", To: m.number()}); errOf(m.Link(link)) == nil {
			blockers[link.To] = append(blockers[link.To], link.From)
		}
	}
	must(m.ArchiveTasks(numbered(m.number())))
	must(m.TrashTasks(numbered(m.number(), m.number())))
	must(m.TrashBoard(BoardRequest{Board: "Attic"}))
	for number := 1; number <= m.highest; number++ {
		all[number] = &plainTask{m.task(number), must(m.GetTaskDetail(TaskRequest{Number: number})).Description, all, blockers[number]}
	}
	m.db.Now = func() time.Time { return plainNow }
	return all
}

// anyFilter returns a filter as it is typed, and as plain code.
func (m *monkey) anyFilter() (string, func(*plainTask) bool) {
	keys := slices.Sorted(maps.Keys(plainTests))
	var typed []string
	var conditions []func(*plainTask) bool
	archived := false
	for range 1 + m.IntN(3) {
		key, sign := pick(m, keys...), pick(m, "", "", "-")
		choices := slices.SortedFunc(slices.Values(plainTests[key]), func(a, b plainTest) int { return cmp.Compare(a.text, b.text) })
		tests := []plainTest{pick(m, choices...), pick(m, choices...)}[:1+m.IntN(2)]
		var texts []string
		for _, test := range tests {
			texts, archived = append(texts, test.text), archived || test.text == "archived" && sign == ""
		}
		typed = append(typed, sign+key+strings.Join(texts, ","))
		conditions = append(conditions, func(t *plainTask) bool {
			return slices.ContainsFunc(tests, func(test plainTest) bool { return test.holds(t) }) == (sign == "")
		})
	}
	return strings.Join(typed, " "), func(t *plainTask) bool {
		fails := func(holds func(*plainTask) bool) bool { return !holds(t) }
		return !t.Trashed && t.Board != "Attic" && (archived || !t.Archived) && !slices.ContainsFunc(conditions, fails)
	}
}

func TestSlowTheFilterAgreesWithAPlainOneInMemory(t *testing.T) {
	t.Parallel()
	eachSeed(t, func(m *monkey) {
		all := m.plant(45)
		for range 100 {
			typed, holds := m.anyFilter()
			want := []int{}
			for number := 1; number <= m.highest; number++ {
				if holds(all[number]) {
					want = append(want, number)
				}
			}
			m.equal(fmt.Sprint(typed, numbersIn(must(m.FindTasks(FindRequest{Filter: typed, Sort: "number"})))), fmt.Sprint(typed, want))
			m.equal(must(m.GetTable(m.where(typed))).Match.Matching, len(want))
		}
	})
}
