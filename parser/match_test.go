package parser

import (
	"maps"
	"testing"
)

// imported is the board that a plan makes, with each task numbered by its line.
func imported(plan *Plan) []Existing {
	var board []Existing
	var add func(tasks []*Task, parent int)
	add = func(tasks []*Task, parent int) {
		for _, t := range tasks {
			board = append(board, Existing{t.Line, parent, t.Title, t.Marker, t.Description, t.Text, t.Path})
			add(t.Children, t.Line)
		}
	}
	add(plan.Tasks, 0)
	return board
}

func typed(number, parent int, title string) Existing {
	return Existing{Number: number, Parent: parent, Title: title}
}

var matchTests = []struct {
	name, document string
	mode           Mode
	board          []Existing
	keep           map[int]bool
	want           map[int]Match
}{
	{
		name: "a nested item matches only under its parent's match", document: "- Web\n  - Test\n  - Ship\n- App\n  - Test",
		board: []Existing{typed(7, 0, "web."), typed(8, 7, "ＴＥＳＴ"), typed(9, 0, "Ship")},
		want:  map[int]Match{1: {Number: 7}, 2: {Number: 8}},
	},
	{
		name: "a top-level item prefers a top-level task", document: "- Test",
		board: []Existing{typed(1, 0, "Web"), typed(2, 1, "Test"), typed(3, 0, "Test")},
		want:  map[int]Match{1: {Number: 3}},
	},
	{
		name: "a top-level item takes a nested task, with its children", document: "- Test\n  - Login",
		board: []Existing{typed(1, 0, "Web"), typed(2, 1, "Test"), typed(3, 2, "Login")},
		want:  map[int]Match{1: {Number: 2}, 2: {Number: 3}},
	},
	{
		name: "but not one that a nested item matches", document: "- Test\n- Web\n  - Test",
		board: []Existing{typed(1, 0, "Q3"), typed(2, 1, "Web"), typed(3, 2, "Test")},
		want:  map[int]Match{2: {Number: 2}, 3: {Number: 3}},
	},
	{
		name: "one task matches one item, by its id first", document: "- T001 Test\n- T002 Test",
		board: []Existing{{Number: 5, Title: "Test", Text: "Test", Marker: "T002"}},
		want:  map[int]Match{2: {Number: 5}},
	},
	{
		name: "the whole text counts, not the title", document: "- **Export**: as PDF\n- Export",
		board: []Existing{{Number: 1, Title: "Export", Text: "Export: as CSV"}},
		want:  map[int]Match{},
	},
	{
		name: "a renamed task matches by either name", document: "- Login\n- Sign out",
		board: []Existing{{Number: 1, Title: "Sign in", Text: "Login"}, {Number: 2, Title: "Sign out", Text: "Logout"}},
		want:  map[int]Match{1: {Number: 1}, 2: {Number: 2}},
	},
	{
		name: "another description is marked", document: "## Web\nIn May.",
		board: []Existing{{Number: 1, Title: "Web", Description: "In June."}},
		want:  map[int]Match{1: {Number: 1, Differs: true}},
	},
	{
		name: "a kept line and its children match nothing", document: "- Web\n  - Test\n- App", keep: map[int]bool{1: true},
		board: []Existing{typed(1, 0, "Web"), typed(2, 1, "Test"), typed(3, 0, "App")},
		want:  map[int]Match{3: {Number: 3}},
	},
	{
		name: "sections match by their path", document: "- Web\n  - Test\n- App\n  - Test", mode: Sections,
		board: []Existing{{Number: 1, Title: "Test", Text: "Test", Path: "app", Description: "> App"}},
		want:  map[int]Match{4: {Number: 1}},
	},
	{
		name: "a task typed by hand has the path of its place", document: "- Web\n  - Test", mode: Sections,
		board: []Existing{typed(1, 0, "Web"), typed(2, 1, "Test")},
		want:  map[int]Match{1: {Number: 1}, 2: {Number: 2, Differs: true}},
	},
}

func TestMatch(t *testing.T) {
	for _, test := range matchTests {
		t.Run(test.name, func(t *testing.T) {
			got := mustPlan(t, test.document, Options{Mode: test.mode}).Match(test.board, test.keep)
			if !maps.Equal(got, test.want) {
				t.Errorf("got %v, want %v", got, test.want)
			}
		})
	}
}
