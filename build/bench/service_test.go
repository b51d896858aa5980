package main

import (
	"path/filepath"
	"testing"

	"slipway/app"
)

// BenchmarkService times single calls, to profile what lies behind a row of the table. It needs the file that "make bench" leaves.
func BenchmarkService(b *testing.B) {
	service := openCopy(b)
	queryFor := func(board, filter string) app.Query {
		settings, err := service.ReadSettings(app.FindRequest{Board: board, Filter: filter})
		if err != nil {
			b.Fatal(err)
		}
		return settings.Query
	}
	whole := queryFor(large, "")
	edit := calling(service.EditTask, app.EditTaskRequest{Number: 1, Fields: app.TaskFields{Priority: new("")}})
	nothing := func() error { return nil }
	run := func(name string, before, call func() error) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				failed := before()
				b.StartTimer()
				if err := call(); err != nil || failed != nil {
					b.Fatal(err, failed)
				}
			}
		})
	}
	// After an edit, a view reads its board afresh. A change of filter finds it in memory.
	run("board", edit, calling(service.GetKanban, app.KanbanRequest{Query: whole}))
	run("table", edit, calling(service.GetTable, whole))
	run("gantt", edit, calling(service.GetGantt, whole))
	run("calendar", edit, calling(service.GetCalendar, whole))
	run("agenda", edit, calling(service.GetAgendaNumbers, app.None{}))
	run("dashboard", edit, calling(service.GetDashboard, app.DashboardRequest{Days: 90}))
	run("overdue", edit, calling(service.CountTasks, queryFor("", "is:overdue")))
	run("extras", edit, calling(service.GetBoardExtras, app.BoardRequest{Board: large}))
	run("list", edit, calling(service.FindTasks, app.FindRequest{Board: large}))
	run("keyword", edit, calling(service.FindTasks, app.FindRequest{Filter: "512"}))
	run("search", nothing, calling(service.SearchTasks, app.SearchRequest{Text: "seed 512"}))
	for _, filter := range []string{"5", "is:ready", "soil is:open is:leaf -label:bed1 due:>today field:Points=1.. field:Stage=Design 5"} {
		run("filter-"+filter, nothing, calling(service.GetKanban, app.KanbanRequest{Query: queryFor(large, filter)}))
	}
	imported, undo := calling(service.Import, app.ImportRequest{Text: plan(largeSize), Board: "Imported"}), calling(service.Undo, app.UndoRequest{})
	run("undo", imported, undo)
}

func calling[Request, Result any](method func(Request) (Result, error), request Request) func() error {
	return func() error {
		_, err := method(request)
		return err
	}
}

func openCopy(b *testing.B) *app.Service {
	box := sandbox{folder: b.TempDir(), checkout: filepath.Join("..", "..")}
	if err := box.fill(); err != nil {
		b.Fatal(err)
	}
	b.Setenv("SLIPWAY_HOME", box.path("home"))
	session, err := app.Open(app.Config{Path: box.file(), Origin: app.OriginWindow})
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { session.Close() })
	return session.Service
}
