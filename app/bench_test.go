package app

import (
	"fmt"
	"strings"
	"testing"

	"slipway/internal/say"
)

// addLargeBoard adds 1,000 tasks of nine subtasks each, with descriptions, labels, dates, two fields and 2,000 dependencies.
func (f *fixture) addLargeBoard(name string) {
	var text strings.Builder
	for n := 1; n <= 10_000; n++ {
		indent := strings.Repeat("  ", min(1, (n-1)%10))
		fmt.Fprintf(&text, "%s- [ ] T%05d Plant seed %d", indent, n, n)
		if n%5 == 0 && n > 10 {
			fmt.Fprintf(&text, " (depends on T%05d)", n-10)
		}
		fmt.Fprintf(&text, " #bed%d\n\n%s  Water it in, and check the soil around it after %d days. 浇水并检查土壤。\n", n%7, indent, n%30)
	}
	must(f.Import(ImportRequest{Text: text.String(), Board: name}))
	must(f.Schedule(ScheduleRequest{Board: name, AtOnce: 5}))
	must(f.write(func(w *work) (say.Text, error) {
		board := must(w.findBoard(name))
		stage, points := must(w.createField(board.ID, "Stage", "select", []string{"Design", "Build"})), must(w.createField(board.ID, "Points", "number", nil))
		for i, task := range must(w.Outline(board.ID)) {
			f.ok(w.setValue(task, stage, stage.Options[i%2].Name))
			f.ok(w.setValue(task, points, fmt.Sprint(i%13)))
		}
		return say.Text{}, nil
	}))
}

func timeEach(b *testing.B, name string, run func() error) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			if err := run(); err != nil {
				b.Fatal(err)
			}
		}
	})
}

// BenchmarkQueries asks about one board of 10,000 tasks, in a file of ten.
func BenchmarkQueries(b *testing.B) {
	f := newFixture(b)
	for n := range 10 {
		f.addLargeBoard(fmt.Sprint("Board ", n))
	}
	whole := on("Board 5")
	// After an edit, a view reads its board afresh. A change of filter finds it in memory.
	afterEdit := func(name string, run func() error) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				f.ok(f.edit(1, TaskFields{Priority: new("")}))
				b.StartTimer()
				f.ok(run())
			}
		})
	}
	afterEdit("view/board", func() error { return errOf(f.GetKanban(KanbanRequest{Query: whole})) })
	afterEdit("view/table", func() error { return errOf(f.GetTable(Query{Boards: whole.Boards, Sort: "due"})) })
	afterEdit("view/gantt", func() error { return errOf(f.GetGantt(whole)) })
	afterEdit("view/calendar", func() error { return errOf(f.GetCalendar(whole)) })
	afterEdit("view/agenda of all", func() error { return errOf(f.GetAgenda(None{})) })
	afterEdit("dashboard/one board", func() error { return errOf(f.GetDashboard(DashboardRequest{"Board 5", 90})) })
	afterEdit("dashboard/all", func() error { return errOf(f.GetDashboard(DashboardRequest{Days: 90})) })
	timeEach(b, "dashboard/another period", func() error { return errOf(f.GetDashboard(DashboardRequest{Days: 30})) })
	for _, filter := range []string{
		"seed", "土壤", "nowhere", "is:open", "is:leaf", "label:bed1,bed2", "due:<=+30d", "updated:>=-7d", "field:Stage=Build", "field:Points=3..8",
		"-field:Points=none", "soil water is:open is:leaf -label:bed1 due:>today field:Points=1.. field:Stage=Design", "is:blocked", "is:ready",
	} {
		query := must(f.ReadSettings(FindRequest{Board: "Board 5", Filter: filter})).Query
		timeEach(b, "filter/"+filter, func() error { return errOf(f.CountTasks(query)) })
		timeEach(b, "filtered board/"+filter, func() error { return errOf(f.GetKanban(KanbanRequest{Query: query})) })
	}
	for _, text := range []string{"s", "seed", "seed 512", "土壤", "bed3", "nowhere", "#4321"} {
		timeEach(b, "search/"+text, func() error { return errOf(f.SearchTasks(SearchRequest{Text: text})) })
	}
}
