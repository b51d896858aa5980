package app

import (
	"fmt"
	"strings"
	"testing"
)

func rowsOf(groups []RowGroup) string {
	var parts []string
	for _, group := range groups {
		var numbers []int
		for _, row := range group.Rows {
			numbers = append(numbers, row.Number)
		}
		parts = append(parts, fmt.Sprint(numbers))
	}
	return strings.Join(parts, " ")
}

func lanesOf(view Kanban) string {
	var parts []string
	for _, lane := range view.Lanes {
		parts = append(parts, fmt.Sprint(lane.Cards))
	}
	return strings.Join(parts, " ")
}

func TestCardsAreChosenByLevelAndPutInLanes(t *testing.T) {
	t.Parallel()
	f := withFields(t)
	f.ok(f.edit(4, TaskFields{Priority: new("high"), Values: map[string]string{"Stage": "Build"}}))
	for layout, want := range map[[2]string]string{
		{"second", "parent"}:      "[2 4 5] in [2 4] [5]",
		{"leaves", "priority"}:    "[3 4 5] in [] [4] [] [] [3 5]",
		{"", "label"}:             "[1 5] in [1 5]",
		{"leaves", "field:Stage"}: "[3 4 5] in [] [4] [3 5]",
	} {
		view := must(f.GetKanban(KanbanRequest{Cards: layout[0], Lanes: layout[1]}))
		f.equal(fmt.Sprint(view.Columns[0].Cards, " in ", lanesOf(view)), want)
	}
}

func TestASortOrdersSiblingsAndCardsWithEmptyValuesLast(t *testing.T) {
	t.Parallel()
	f := withFields(t)
	f.add("Apples")
	f.ok(f.edit(6, TaskFields{Due: new("2027-03-02"), Values: map[string]string{"Points": "0", "Stage": "Build"}}))
	f.ok(f.edit(5, TaskFields{Values: map[string]string{"Points": "-1", "Stage": "Design"}}))
	f.ok(f.edit(4, TaskFields{Due: new("2027-03-09")}))
	for sort, want := range map[string]string{
		"": "[1 2 3 4 5 6]", "due": "[6 1 4 2 3 5]", "due:desc": "[1 4 2 3 6 5]", "title": "[6 1 2 3 4 5]", "updated:desc": "[1 4 2 3 5 6]",
		"field:points": "[5 6 1 2 3 4]", "field:Points:desc": "[6 5 1 2 3 4]", "field:Stage": "[5 6 1 2 3 4]", "created:desc": "[6 5 1 4 2 3]",
	} {
		query := must(f.ReadSettings(FindRequest{Sort: sort})).Query
		f.equal(sort+rowsOf(must(f.GetTable(query)).Groups[:1]), sort+want)
	}
	f.equal(must(f.GetKanban(KanbanRequest{Query: Query{Sort: "due"}})).Columns[0].Cards, []int{6, 1, 5})
	// In a flat list, a parent doesn't borrow its subtasks' dates.
	f.equal(numbersIn(must(f.FindTasks(FindRequest{Sort: "due"}))), []int{6, 4, 1, 2, 3, 5})
}

func numbersIn(found Found) []int {
	numbers := []int{}
	for _, task := range found.Tasks {
		numbers = append(numbers, task.Number)
	}
	return numbers
}

func TestEveryViewKeepsTheAncestorsOfAMatch(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	query, match := f.where("deeply"), Match{Matching: 1, Total: 5, Context: map[int]int{1: 1, 2: 1}}
	kanban, table, gantt, calendar := must(f.GetKanban(KanbanRequest{Query: query})), must(f.GetTable(query)), must(f.GetGantt(query)), must(f.GetCalendar(query))
	f.equal([]Match{kanban.Match, table.Match, gantt.Match, calendar.Match}, []Match{match, match, match, match})
	f.equal([]any{kanban.Columns[0].Cards, kanban.Columns[0].Total, calendar.Undated}, []any{[]int{1}, 2, []int{3}})
	f.equal([]string{rowsOf(table.Groups), rowsOf(gantt.Groups)}, []string{"[1 2 3] [] []", "[] [1 2 3]"})
	// A parent whose subtasks are all hidden has not become a leaf.
	f.equal(must(f.GetKanban(KanbanRequest{Query: f.where("beds"), Cards: "leaves"})).Columns[0].Cards, []int{})

	f.equal(rowsOf(must(f.GetTable(f.where("#2"))).Groups), "[1 2] [] []")

	must(f.ArchiveTasks(numbered(2)))
	f.equal(rowsOf(must(f.GetTable(f.where("is:archived"))).Groups), "[1 2 3] [] []")
}

func TestLabelsCanBeAskedForAllAtOnce(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.edit(4, TaskFields{Labels: []string{"soil", "seed"}}))
	f.ok(f.edit(5, TaskFields{Labels: []string{"soil"}}))
	query := f.where("label:soil,seed")
	f.equal(must(f.CountTasks(query)), 2)
	query.Filter[0].All = true
	f.equal([]any{must(f.CountTasks(query)), must(f.FormatSettings(ViewSettings{Query: query})).Filter}, []any{1, "label:soil label:seed"})
}

func TestGroupsAddUpTheirMatchingTasksAtEveryLevel(t *testing.T) {
	t.Parallel()
	f := withFields(t)
	for number, points := range map[int]string{1: "100", 3: "2.5", 4: "3", 5: "10"} {
		f.ok(f.fill(number, "Points", points))
	}
	points := f.field("Points").ID
	f.equal(must(f.GetTable(Query{})).Groups[0].Sums, map[string]float64{points: 115.5})
	view := must(f.GetKanban(KanbanRequest{Query: f.where("is:leaf"), Cards: "second", Lanes: "parent"}))
	f.equal([]map[string]float64{view.Columns[0].Sums, view.Columns[1].Sums, view.Lanes[0].Sums}, []map[string]float64{{points: 15.5}, {}, {points: 5.5}})
}

func TestAViewAcrossBoardsJoinsWhatSharesAName(t *testing.T) {
	t.Parallel()
	f := withFields(t)
	must(f.Import(ImportRequest{Text: "# Yard\n- Rake\n- Sweep\n"}))
	must(f.CreateList(CreateListRequest{Board: "Yard", Name: "Waiting"}))
	must(f.CreateField(CreateFieldRequest{Board: "Yard", Name: "stage", Kind: "select", Options: []string{"Ship", "BUILD"}}))
	f.ok(f.move(7, Move{List: "Waiting"}))
	f.ok(f.fill(5, "Stage", "Build"))
	f.ok(f.fill(6, "Stage", "Build"))
	view := must(f.GetKanban(KanbanRequest{Lanes: "field:Stage"}))
	var columns []string
	for _, column := range view.Columns {
		columns = append(columns, fmt.Sprint(column.List.Name, column.Cards))
	}
	f.equal(columns, []string{"To do[1 5 6]", "Waiting[7]", "Doing[]", "Done[]"})
	f.equal(lanesOf(view), "[] [5 6] [] [1 7]")
	f.equal(f.found("field:Stage=build"), "Pond Rake")
	f.equal(f.found(`board:yard list:"to do"`), "Rake")
}

func TestTheAgendaGroupsOpenTasksByDueDate(t *testing.T) {
	t.Parallel()
	f := withGarden(t) // It is Monday 1 March.
	f.add("Shed")
	f.add("Gate")
	f.add("Path")
	for number, due := range map[int]string{2: "2027-02-28", 3: "2027-03-01", 4: "2027-03-07", 5: "2027-03-08", 6: "2027-03-01", 7: "2027-03-01"} {
		f.ok(f.edit(number, TaskFields{Due: &due}))
	}
	f.ok(f.edit(6, TaskFields{Priority: new("low")}))
	must(f.FinishTasks(FinishRequest{Numbers: []int{7}}))
	f.equal(rowsOf(must(f.GetAgenda(None{}))), "[2] [6 3] [4] [5] [8]")
	must(f.SetPreferences(Preferences{Week: &Week{FirstDay: 0, Workdays: []int{1}}}))
	f.equal(rowsOf(must(f.GetAgenda(None{}))), "[2] [6 3] [] [4 5] [8]")
	must(f.FinishTasks(FinishRequest{Numbers: []int{2, 3, 4}}))
	f.equal(rowsOf(must(f.GetAgenda(None{}))), "[] [6] [] [5] [1 8]")
}

func TestASearchPutsTheBestMatchFirst(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	for _, title := range []string{"Fishpond", "Dig a pond", "Pond liner", "Weeds", "Buy 5 fish", "Frogs"} {
		f.add(title)
	}
	f.ok(f.edit(9, TaskFields{Description: new("Around the pond")}))
	f.ok(f.edit(11, TaskFields{Labels: []string{"ponds"}}))
	for text, want := range map[string][]int{"POND": {5, 8, 7, 6, 11, 9}, "#5": {5}, "５": {5, 10}, "liner pond": {8}, "%": nil} {
		f.equal(f.search(SearchRequest{Text: text}), want)
	}
	must(f.TrashTasks(numbered(5)))
	must(f.ArchiveTasks(numbered(8)))
	f.equal(f.search(SearchRequest{Text: "pond", Most: 2}), []int{7, 6})
	f.equal(f.search(SearchRequest{Text: "pond", Most: 2, Archived: "too"}), []int{8, 7})
}
