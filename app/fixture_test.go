package app

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"slipway/internal/fault"
	"slipway/store"
)

// fixture is a Service on a real file, with a clock that moves a minute each time it is read.
type fixture struct {
	testing.TB
	*Service
	session *Session
	path    string
	// dumper, if set, keeps its connection from one dump to the next.
	dumper func() string
}

func newFixture(t testing.TB) *fixture {
	return openFixture(t, filepath.Join(t.TempDir(), "slipway.db"), OriginWindow)
}

func openFixture(t testing.TB, path, origin string) *fixture {
	now := time.Date(2027, 3, 1, 9, 0, 0, 0, time.UTC)
	if origin == OriginCLI {
		now = now.Add(time.Second)
	}
	session := must(Open(Config{Path: path, Origin: origin, Now: func() time.Time {
		now = now.Add(time.Minute)
		return now
	}}))
	t.Cleanup(func() { _ = session.Close() })
	return &fixture{TB: t, Service: session.Service, session: session, path: path}
}

// setLocalTime stops the clock at a local time, such as "2027-03-01 09:00", in a zone.
func (f *fixture) setLocalTime(local, zone string) {
	f.setClock(must(time.ParseInLocation("2006-01-02 15:04", local, must(time.LoadLocation(zone)))))
}

func (f *fixture) setClock(at time.Time) { f.db.Now = func() time.Time { return at } }

// withGarden has #1 Beds (#2 Dig (#3 Deeply), #4 Sow) and #5 Pond, all in To do on the board Garden.
func withGarden(t testing.TB) *fixture {
	f := newFixture(t)
	must(f.Import(ImportRequest{Text: garden}))
	return f
}

const garden = "# Garden\n## Beds\n- Dig\n  - Deeply\n- Sow\n## Pond\n"

// commandLine is another program on the same file.
func (f *fixture) commandLine() *fixture { return openFixture(f.TB, f.path, OriginCLI) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func errOf[T any](_ T, err error) error { return err }

func numbered(numbers ...int) TasksRequest { return TasksRequest{Numbers: numbers} }

func on(boards ...string) Query { return Query{Boards: boards} }

// where is a query of all boards.
func (f *fixture) where(filter string) Query {
	return must(f.ReadSettings(FindRequest{Filter: filter})).Query
}

func (f *fixture) search(request SearchRequest) (numbers []int) {
	for _, hit := range must(f.SearchTasks(request)) {
		numbers = append(numbers, hit.Number)
	}
	return numbers
}

func (f *fixture) equal(got, want any) {
	f.Helper()
	if !reflect.DeepEqual(got, want) {
		f.Errorf("\n got %v\nwant %v", got, want)
	}
}

// refuses checks that an action fails with a code and some words, and changes nothing.
func (f *fixture) refuses(code fault.Code, words string, action func() error) {
	f.Helper()
	before := f.dump()
	if err := action(); !code.Has(err) || !strings.Contains(err.Error(), words) {
		f.Errorf("got %v; want %s with %q", err, code, words)
	}
	f.equal(f.dump(), before)
}

func (f *fixture) task(number int) Task { return must(f.GetTasks(numbered(number)))[0] }

func (f *fixture) card(number int) store.Card { return must(f.GetCards(numbered(number)))[0] }

func (f *fixture) add(title string) int {
	return must(f.CreateTask(CreateTaskRequest{Board: "Garden", Fields: TaskFields{Title: &title}})).Number
}

func (f *fixture) edit(number int, fields TaskFields) error {
	return errOf(f.EditTask(EditTaskRequest{Number: number, Fields: fields}))
}

func (f *fixture) move(number int, to Move) error {
	return errOf(f.EditTask(EditTaskRequest{Number: number, Move: to}))
}

func (f *fixture) ok(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) list(name string) string {
	for _, column := range must(f.GetKanban(KanbanRequest{Query: on("Garden")})).Columns {
		if column.List.Name == name {
			return column.List.ID
		}
	}
	panic("no list " + name)
}

// columns reads as "To do [1 5], Doing [], Done []".
func (f *fixture) columns(board string) string {
	var parts []string
	for _, column := range must(f.GetKanban(KanbanRequest{Query: on(board)})).Columns {
		parts = append(parts, fmt.Sprint(column.List.Name, " ", column.Cards))
	}
	return strings.Join(parts, ", ")
}

// found lists the titles that a filter matches, with a dot for each task above.
func (f *fixture) found(filter string) string {
	var titles []string
	for _, task := range must(f.FindTasks(FindRequest{Filter: filter})).Tasks {
		depth := len(must(f.GetTaskDetail(TaskRequest{Number: task.Number})).Ancestors)
		titles = append(titles, strings.Repeat(".", depth)+task.Title)
	}
	return strings.Join(titles, " ")
}

func (f *fixture) history(number int) string {
	var events []string
	for _, event := range must(f.GetTaskDetail(TaskRequest{Number: number})).History {
		if _, err := time.Parse(time.RFC3339, event.Value); err == nil {
			event.Value = "yes"
		}
		events = append(events, event.Field+"="+event.Value)
	}
	return strings.Join(events, " ")
}

// dump is every row of every table but the journal's own and the contents of files, read past the store.
func (f *fixture) dump() string {
	if f.dumper != nil {
		return f.dumper()
	}
	dump, done := f.openDump()
	defer done()
	return dump()
}

// openDump compiles the query once, which costs far more than running it.
func (f *fixture) openDump() (dump func() string, done func()) {
	db := must(sql.Open("sqlite", f.path+"?_busy_timeout=5000"))
	var query string
	f.ok(db.QueryRow(`
		SELECT 'SELECT coalesce(group_concat(line, char(10) ORDER BY line), '''') FROM (' || group_concat(format(
			'SELECT ''%s '' || json_array(%s) AS line FROM %s', name,
			(SELECT group_concat(c.name) FROM pragma_table_info(t.name) c WHERE t.name || c.name != 'historyid'), name
		), ' UNION ALL ') || ')'
		FROM sqlite_schema t WHERE type = 'table' AND name NOT IN ('steps', 'changes', 'chunks', 'revision', 'sqlite_sequence')`).Scan(&query))
	statement := must(db.Prepare(query))
	return func() (text string) {
		f.ok(statement.QueryRow().Scan(&text))
		return text
	}, func() { _ = db.Close() }
}
