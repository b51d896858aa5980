package app

import (
	"encoding/xml"
	"fmt"
	"html"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"slipway/app/internal/report"
	"slipway/app/internal/tasks"
	"slipway/app/internal/views"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

const fortnightPRD = "# Lot\n## Find\n- [ ] Search within one mile\n- [ ] Filter\n## Pay\n- [ ] Card\n- [ ] Cash\n- [ ] Retry\n## Logo\n"

// withFortnight works from Monday 1 March to Monday 15 March, in Shanghai. It starts with six leaves:
// #1 Find (#2 Search, #3 Filter), which is Ana's, #4 Pay (#5 Card, #6 Cash, #7 Retry), which is Bo's and in Beta, and #8 Logo.
func withFortnight(t testing.TB) *fixture {
	f := newFixture(t)
	// Half past midnight is still the day before in UTC.
	on := func(date int) { f.setLocalTime(march(date)+" 00:30", "Asia/Shanghai") }
	on(1)
	must(f.Import(ImportRequest{Text: fortnightPRD, Name: "prd.md"}))
	must(f.CreateMilestone(CreateMilestoneRequest{Board: "Lot", Name: "Beta", Due: march(16)}))
	f.assign(1, "Ana")
	f.ok(f.edit(4, TaskFields{Assignee: new("Bo"), Milestone: new("Beta")}))
	f.ok(f.edit(7, TaskFields{Estimate: new("1d"), Due: new(march(10))}))
	on(2)
	f.finish(2)
	on(4)
	f.finish(3)
	on(5)
	must(f.CancelTasks(numbered(6)))
	on(8)
	f.syncText(strings.NewReplacer("one mile", "five miles", "[ ] Filter", "[x] Filter", "## Logo", "- [ ] Refunds [estimate:: 3d]\n## Logo").Replace(fortnightPRD))
	on(9)
	for _, title := range []string{"Sketch", "Colour"} {
		f.ok(f.move(f.add(title), Move{Parent: new(8)}))
	}
	on(10)
	f.finish(5)
	on(11)
	must(f.TrashTasks(numbered(11)))
	f.comment(7, "Bo", "Soon.")
	on(12)
	f.comment(7, "Bo", "The bank is **down**.")
	f.ok(f.edit(9, TaskFields{Waiting: new("legal")}))
	f.ok(f.block(7, 8))
	on(15)
	return f
}

func (f *fixture) report(request report.Request) report.Report { return must(f.GetReport(request)) }

func TestTheBurnUpOfAFortnight(t *testing.T) {
	t.Parallel()
	f := withFortnight(t)
	burnUp := func(days int) (scope, done string) {
		for _, day := range must(f.DrawBurnUp(report.BurnUpRequest{DashboardRequest: DashboardRequest{Days: days}})).Days {
			scope, done = scope+fmt.Sprint(day.Scope), done+fmt.Sprint(day.Done)
		}
		return scope, done
	}
	// Cash is cancelled on the 5th and Refunds added on the 8th. Logo is split in two on the 9th, and loses one on the 11th.
	scope, done := burnUp(30)
	f.equal([]string{scope, done}, []string{"666655567766666", "011222222333333"})
	must(f.ArchiveTasks(numbered(1)))
	scope, done = burnUp(7)
	f.equal([]string{scope, done}, []string{"7766666", "2333333"})
}

func TestTheReportOfAFortnight(t *testing.T) {
	t.Parallel()
	f := withFortnight(t)
	written := f.report(report.Request{Query: on("Lot"), Since: march(4)})
	f.equal(written.Name, "Lot status 2027-03-15")
	// Bo has one day of Retry and three of Refunds, which end on Thursday 18 March.
	f.equalLines(strings.Split(written.Markdown, "\n"), strings.Split(`# Lot

Status, Mar 4 to Mar 15, 2027

**Beta is 2 working days late**

2 tasks were finished, and 1 is overdue. The spec grew by 3 days, all of it for Bo.

Since Mar 1, the scope has gone from 6 to 6, and the tasks done from 0 to 3.

## Milestones

- Beta is 2 working days late · due Mar 16, forecast Mar 18, 1 of 3 done

## Needs attention

- Retry · Bo · 5 days late
  > “The bank is down.” — Bo
- Search within five miles · Ana · changed since it was done
- Refunds · Bo · waiting: legal
- Logo · blocked by “Retry”

## By feature

- Find · Ana · 2/2
- Pay · Bo · 1/3 · 1 late
- Logo · 0/1

## By person

- Ana · 2/2
- Bo · 1/3 · 1 late
- Unassigned · 0/1

## Finished

- Card · Bo · Mar 10
- Filter · Ana · Mar 4

## Dropped

- Cash · Bo · Mar 5

## The spec changed

- ~~Search within one mile~~ → Search within five miles · Find
- **Refunds \[estimate:: 3d\]** · Pay
`, "\n"))
	for _, part := range []string{"Search within <del>one mile</del><ins>five miles</ins>", "Version 2: +1", "Beta, Mar 16", "<title>Retry</title>"} {
		f.equal([]any{part, strings.Contains(written.Page, part)}, []any{part, true})
	}

	chinese := f.report(report.Request{Query: on("Lot"), Since: "-5d", Language: say.Chinese})
	f.equal(strings.Split(chinese.Markdown, "\n\n")[1:4], []string{"进展报告，2027年3月10日至3月15日", "**Beta 预计晚 2 个工作日**", "本期完成 1 个任务，1 个逾期。"})
	f.refuses(fault.Invalid, "can't start in the future", func() error { return errOf(f.GetReport(report.Request{Since: "tomorrow"})) })
}

// reported returns the lines of a section of the report.
func (f *fixture) reported(title string) []string {
	_, rest, _ := strings.Cut(f.report(report.Request{}).Markdown, "## "+title+"\n\n")
	lines, _, _ := strings.Cut(rest, "\n\n")
	return strings.Split(strings.TrimSpace(lines), "\n")
}

func TestOnlyNewWordingIsAChangeOfTheSpec(t *testing.T) {
	t.Parallel()
	const prd = "# Lot\n## Slugs ✅\n**Status**: Open\n\n- **FR-SLUG-01:** Slugs are words.\n- **FR-SLUG-02:** No slug repeats.\n- **FR-SLUG-03:** Slugs expire in a day.\n" +
		"- **FR-SLUG-04:** Slugs are short.\n## 首页\n| 功能 | MVP | 状态 | 备注 |\n|---|---|---|---|\n" +
		"| 轮播图入口 | ✅ | 保留 | 可跳转商品详情 |\n| 分类导航 | ✅ | 保留 | |\n| 搜索 | ✅ | 保留 | |\n"
	f := newFixture(t)
	must(f.Import(ImportRequest{Text: prd, Name: "prd.md"}))
	ticked := strings.NewReplacer("- **", "- [ ] **", "Slugs ✅", "Slugs", "Open", "In progress", "No slug repeats.", "~~No slug repeats.~~",
		"are short.", "are short. (done)", "导航 | ✅ | 保留", "导航 | ✅ | 不做").Replace(prd)
	f.syncText(ticked)
	f.equal(f.reported("The spec changed"), []string{""})
	f.syncText(strings.NewReplacer("- [ ] **FR-SLUG-03", "- [ ] **FR-SLUG-09:** Custom slugs.\n- [ ] **FR-SLUG-03", "a day", "a week",
		"入口 | ✅ | 保留 | 可跳转商品详情", "入口（视频） | ✅ | 已完成 | 可跳转任意页面", "搜索 | ✅", "搜索 | ❌").Replace(ticked))
	f.equalLines(f.reported("The spec changed"), []string{
		"- **FR-SLUG-09: Custom slugs.** · Slugs",
		"- ~~FR-SLUG-03: Slugs expire in a day.~~ → FR-SLUG-03: Slugs expire in a week. · Slugs",
		"- ~~轮播图入口 · ✅ · 可跳转商品详情~~ → 轮播图入口（视频） · ✅ · 可跳转任意页面 · 首页",
		"- ~~搜索 · ✅~~ → 搜索 · ❌ · 首页",
	})
}

func TestAReportCountsTheLeavesFinishedHereAndListsWhatWasDropped(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	must(f.Import(ImportRequest{Text: "# Lot\n## Find\n- [x] Search\n- [ ] Filter\n## Pay\n- [ ] Card\n- [ ] Cash\n## Map\n- [ ] Pins\n"}))
	f.setLocalTime(march(3)+" 12:00", "UTC")
	f.finish(3, 1, 5)
	must(f.CancelTasks(numbered(4, 7)))
	f.equal(strings.Split(f.report(report.Request{}).Markdown, "\n\n")[2:5], []string{
		"**3 of 3 tasks done**", "2 tasks were finished, and none is overdue. 1 task came in already done.",
		"Since Mar 1, the scope has gone from 5 to 3, and the tasks done from 1 to 3.",
	})
	f.equal(f.reported("By feature"), []string{"- Find · 2/2", "- Pay · Won't do", "- Map · Won't do"})
	f.equal(f.reported("Finished"), []string{"- Filter · Mar 3", "- Card · Mar 3"})
	f.equal(f.reported("Dropped"), []string{"- Pay · Mar 3", "- Map · Mar 3"})
	sections := must(f.GetDocument(views.DocumentRequest{})).Sections
	f.equal([]bool{sections[0].Cancelled, sections[1].Cancelled}, []bool{false, true})
}

func TestTheReportOfAViewKeepsToItsTasksButShowsThoseDone(t *testing.T) {
	t.Parallel()
	f := withFortnight(t)
	written := f.report(report.Request{Query: f.where("assignee:Ana is:open"), Title: "Ana's", Since: march(1)}).Markdown
	f.equal(strings.Split(written, "\n\n")[:3], []string{"# Ana's", "Status, Mar 1 to Mar 15, 2027 · Filter: assignee:Ana", "**2 of 2 tasks done**"})
	f.equal(regexp.MustCompile(`Beta|Retry|Refunds|Bo\b`).FindString(written), "")
}

func TestTheReportAgreesWithTheDashboardAndTheBurnUp(t *testing.T) {
	t.Parallel()
	eachSeed(t, func(m *monkey) {
		m.plant(30)
		m.age()
		m.setClock(plainNow.AddDate(0, 0, 3)) // Past the last task that was made.
		d := m.dashboard("Garden", 30)
		s := must(read(m.Service, on("Garden"), func(tx *tasks.Tx, query Query) (views.Status, error) { return views.GetStatus(tx, query, "2020-01-01") }))
		m.equal([]int{len(s.Overdue), len(s.Blocked), len(s.Finished) + s.CameDone, s.Whole.Leaves, s.Whole.Done},
			[]int{d.Overdue.Count, d.Blocked.Count, s.BurnUp.Days[len(s.BurnUp.Days)-1].Done, d.Boards[0].Leaves.Count, d.Boards[0].Done})
	})
}

func TestUsersTextStaysTextInAReport(t *testing.T) {
	t.Parallel()
	const text = `1. <img src=x onerror="go()"> **a** [b](c) & ]]> ~~d~~`
	f := newFixture(t)
	must(f.Import(ImportRequest{Text: "# Lot\n<script>go()</script>\n\n![map](https://a.example/m.png)\n## Pay\n- Card\n"}))
	must(f.EditBoard(EditBoardRequest{Board: "Lot", Name: new(text)}))
	must(f.CreateMilestone(CreateMilestoneRequest{Board: text, Name: text, Due: march(5)}))
	f.ok(f.edit(2, TaskFields{Title: new(text), Assignee: new(text), Milestone: new(text), Waiting: new(text), Due: new("2027-02-01")}))
	f.comment(2, "", "`"+text+"`")
	written, picture := f.report(report.Request{WithDocuments: true}), must(f.DrawGantt(report.Request{}))
	for _, page := range []string{written.Page, written.RichText, picture.SVG} {
		f.equal(regexp.MustCompile(`<(img|script|link|a|ol)\b|url\(|a\.example`).FindString(page), "")
	}
	f.equal(strings.Count(html.UnescapeString(written.RichText), text), 7)
	f.equal(strings.Contains(written.Page, "&lt;script&gt;go()&lt;/script&gt;"), true)
	f.equal(strings.ContainsAny(written.Name, `<>"*`), false)
	for decoder := xml.NewDecoder(strings.NewReader(picture.SVG)); ; {
		if _, err := decoder.Token(); err != nil {
			f.equal(err, io.EOF)
			break
		}
	}
}

func TestALongPlanIsCutInTheReportAndWholeInThePicture(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	text := "# Lot\n"
	for i := range 40 {
		text += fmt.Sprintf("## Part %d\n- First of %[1]d\n- Second of %[1]d\n", i)
	}
	must(f.Import(ImportRequest{Text: text}))
	f.refuses(fault.Invalid, "No task has a date", func() error { return errOf(f.DrawGantt(report.Request{})) })
	must(f.Schedule(ScheduleRequest{Board: "Lot"}))
	f.ok(f.edit(2, TaskFields{Start: new("1000-01-01"), Due: new("9999-12-31")}))
	page := f.report(report.Request{}).Body
	f.equal([]int{strings.Count(page, "<g><title>"), strings.Count(must(f.DrawGantt(report.Request{})).SVG, "<g><title>")}, []int{40, 120})
	f.equal([]bool{strings.Contains(page, "leaves out 80 tasks"), strings.Contains(page, "and 10 more")}, []bool{true, true})
}

func TestASavedReportHasTheColoursOfTheWindow(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	tokens := string(must(os.ReadFile("../frontend/src/ui/tokens.css")))
	declared := regexp.MustCompile(`--\w+: #\w+;`).FindAllString(f.report(report.Request{}).Style, -1)
	f.equal(len(declared), 15)
	for _, colour := range declared {
		f.equal([]any{colour, strings.Contains(tokens, colour)}, []any{colour, true})
	}
}

func TestAnOpenTaskThatLeftItsDocumentCountsInNoFigureOfTheReport(t *testing.T) {
	t.Parallel()
	f := withFortnight(t)
	expect := func(scope int, lines ...string) {
		t.Helper()
		written := f.report(report.Request{Query: on("Lot")}).Markdown
		for _, line := range lines {
			if !strings.Contains(written, line+"\n") {
				t.Errorf("%q is not in\n%s", line, written)
			}
		}
		days := must(f.DrawBurnUp(report.BurnUpRequest{DashboardRequest: DashboardRequest{Days: 7}})).Days
		f.equal([]int{days[5].Scope, days[6].Scope}, []int{6, scope})
	}
	// Card is done, and stays counted. Retry is open and late.
	f.syncText(strings.NewReplacer("one mile", "five miles", "[ ] Filter", "[x] Filter", "- [ ] Card\n", "", "- [ ] Retry", "- [ ] Refunds [estimate:: 3d]").Replace(fortnightPRD))
	expect(5, ", 1 of 2 done", "- Pay · Bo · 1/2", "- Bo · 1/2")
	must(f.KeepRemovedTasks(numbered(7)))
	expect(6, ", 1 of 3 done", "- Pay · Bo · 1/3 · 1 late", "- Bo · 1/3 · 1 late")
}

func TestAChangeOfTheSpecStandsUnderItsOwnHeading(t *testing.T) {
	t.Parallel()
	const prd = "# Lot\n## Find\n- [ ] Search\n## Pay\n- [ ] Card\n"
	f := withDocument(t, prd)
	f.syncText(prd + "- [ ] Cash\n## Map\n- [ ] Pins\n")
	f.equalLines(f.reported("The spec changed"), []string{"- **Cash** · Pay", "- **Map**", "- **Pins** · Map"})
}

func TestMilestonesThatLieCloseAreAllNamedOnTheBurnUp(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "# Lot\n- [ ] Search (milestone: Alpha)\n- [ ] Card (milestone: Beta)\n- [ ] Pins (milestone: Launch)\n")
	for name, due := range map[string]string{"Alpha": "+15d", "Beta": "+22d", "Launch": "+60d"} {
		must(f.EditMilestone(EditMilestoneRequest{MilestoneRequest: MilestoneRequest{Milestone: name}, Due: &due}))
	}
	drawn := must(f.DrawBurnUp(report.BurnUpRequest{DashboardRequest: DashboardRequest{Days: 7}})).SVG
	for _, name := range []string{">Alpha", ">Beta", ">Launch"} {
		f.equal([]any{name, strings.Contains(drawn, name)}, []any{name, true})
	}
}

func TestAClosedTaskIsReportedOnTheDayOfItsLastVerdict(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "# Garden\n- [x] Dig\n- [ ] Sow\n- [x] Rake\n- [ ] ~~Weed~~\n")
	f.finish(2)
	f.setLocalTime(march(20)+" 12:00", "UTC")
	must(f.CancelTasks(numbered(1, 2)))
	f.imports(f.updateFrom("x.csv", "ID,Done\n3,won't do"))
	f.finish(4)
	f.setLocalTime(march(21)+" 12:00", "UTC")
	must(f.CancelTasks(numbered(1)))
	f.equal(slices.Sorted(slices.Values(f.reported("Dropped"))), []string{"- Dig · Mar 20", "- Rake · Mar 20", "- Sow · Mar 20"})
	f.equal(f.reported("Finished"), []string{"- Weed · Mar 20"})
	events := must(tasks.Read(f.db, func(tx *tasks.Tx) ([]store.Event, error) { return tx.History(1) }))
	f.equal([]any{len(events), events[0].Field}, []any{1, "cancelled"})
}

func TestSubtasksThatWereDroppedWithAFinishedParentReopenWithIt(t *testing.T) {
	t.Parallel()
	f := withDocument(t, "# Garden\n- [x] Beds\n  - [ ] Dig\n- [ ] Pond\n")
	f.setLocalTime(march(20)+" 12:00", "UTC")
	f.act("cancel 1")
	f.act("reopen 1")
	f.equal(f.states(2), "oo")
}
