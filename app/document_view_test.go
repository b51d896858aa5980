package app

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"slipway/app/internal/documents"
	"slipway/app/internal/report"
	"slipway/app/internal/views"
	"slipway/internal/fault"
	"slipway/parser"
	"slipway/store"
)

// rowsOf writes each row of a Document view as its task, its kind and its text. A dimmed one is in brackets.
func (f *fixture) rowsOf(request views.DocumentRequest) (rows []string) {
	document := must(f.GetDocument(request))
	blocks := must(f.GetBlocks(views.BlocksRequest{VersionRequest: request.VersionRequest}))
	for row, i := range document.Blocks {
		text := fmt.Sprint(document.Tasks[row], " on the board")
		if i >= 0 {
			text = fmt.Sprint(document.Tasks[row], " ", blocks[i].Kind, blocks[i].Level, " ", blocks[i].Bullet, blocks[i].Text, strings.Join(blocks[i].Cells, "|"))
		}
		if slices.Contains(document.Dimmed, row) {
			text = "(" + text + ")"
		}
		rows = append(rows, text)
	}
	return rows
}

func TestTheDocumentViewSetsBlocksBesideTheirTasks(t *testing.T) {
	t.Parallel()
	f := withParking(t)
	f.finish(2)
	added := must(f.CreateTask(CreateTaskRequest{Parent: 1, Fields: TaskFields{Title: new("Vibrate")}})).Number
	f.ok(f.move(added, Move{AmongSiblings: &store.Place{Neighbor: "3"}}))
	f.equal(f.rowsOf(views.DocumentRequest{Query: f.where("assignee:bo")}), []string{
		"(0 text0 # Parking)", "(0 heading0 Non-goals)", "(0 text0 No valet service.)", "1 heading0 Extend a stay",
		"(2 item0 Extend by up to one hour @ana (2d))", "(3 item0 Warn before the end\nIt shows **ten** minutes before.)",
		"(5 on the board)", "4 item0 Charge the difference @bo (1d)",
	})
	f.equal(must(f.GetDocument(views.DocumentRequest{})).Sections, []views.Section{{Row: 1, Title: "Non-goals"}, {Row: 3, Title: "Extend a stay", Done: 1, Total: 4}})
	f.syncText(reworded("one hour", "a day"))
	f.equal(f.rowsOf(views.DocumentRequest{VersionRequest: VersionRequest{Version: new(1)}})[4], "0 item0 Extend by up to one hour @ana (2d)")
}

func TestBlocksOfTablesNumbersAndCode(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	must(f.Import(ImportRequest{Text: "# Plan\n\nFeatures\n---\n\n| # | Requirement | Priority |\n|---|---|---|\n| FR-1 | Pay by card | P1 |\n" +
		"| Later |\n| FR-2 | 现金 | - | too many |\n\n## Steps\n\n1. [ ] Build\n   ```\n   make\n   ```\n   - [x] Test\n\nThat is all.\n"}))
	rows := f.rowsOf(views.DocumentRequest{})
	for i, row := range rows {
		_, rows[i], _ = strings.Cut(row, " ")
	}
	f.equal(rows, []string{
		"text0 # Plan", "heading0 Features", `text0 \#|Requirement|Priority`, "item0 FR-1|Pay by card|P1", "text0 Later||", `item0 FR-2|现金|\- too many`,
		"heading0 Steps", "item0 1.Build\n```\nmake\n```", "item1 Test", "text0 That is all.",
	})
	f.equal(must(f.GetBlocks(views.BlocksRequest{}))[3].Columns, []parser.Column{{Name: "#", Width: 5}, {Name: "Requirement", Width: 11}, {Name: "Priority", Width: 8}})
	f.equal(must(f.GetDocument(views.DocumentRequest{Line: 10})).Row, 5)
	page := f.report(report.Request{WithDocuments: true}).Body
	f.equal([]int{strings.Count(page, "<table"), strings.Count(page, "<tr>"), strings.Count(page, "<th ")}, []int{1, 4, 3})
}

func TestANoteIsMadeATaskAndBack(t *testing.T) {
	t.Parallel()
	f := withParking(t)
	source := must(f.ListDocuments(BoardRequest{}))[0].Source.ID
	set := func(line int, role string) {
		must(f.SetRole(documents.RoleRequest{Source: source, Line: line, Role: role, Digest: must(f.GetDocument(views.DocumentRequest{})).Digest}))
	}
	f.finish(1)
	set(3, "task")
	set(12, "note")
	f.equal(f.found(""), "Non-goals Extend a stay .Extend by up to one hour .Warn before the end")
	f.equal([]bool{f.task(4).Trashed, f.task(1).Outdated}, []bool{true, false})
	again := f.syncText(parking + "\n")
	f.equal(len(again.Added)+len(again.Removed)+len(again.Changed), 0)

	set(12, "task")
	set(3, "note")
	f.equal(f.found(""), "Extend a stay .Extend by up to one hour .Warn before the end .Charge the difference")
	f.equal([]bool{f.task(4).Trashed, f.task(4).Removed}, []bool{false, false})
	f.refuses(fault.Conflict, "synced meanwhile", func() error { return errOf(f.SetRole(documents.RoleRequest{Source: source, Line: 3, Role: "task"})) })
}

const (
	storySpec = `# Feature Specification: Ferry

## User Scenarios & Testing

### User Story 1 - Book a crossing (Priority: P1)

A traveller picks a boat.

### User Story 2 - Cancel a booking (Priority: P2)

A traveller gets the fare back.

## Requirements

- **FR-001**: System MUST list the boats
- **FR-002**: System MUST send a receipt
`
	storyTasks = `# Tasks: Ferry

## Phase 1: Setup

- [x] T001 Create the project

## Phase 2: User Story 1 - Book a crossing (Priority: P1) 🎯 MVP

**Goal**: A booking is stored.

- [x] T002 [US1] List the boats, for FR-1
- [ ] T003 [US1] Store the booking
`
)

func (f *fixture) citations() (cited []string, uncovered []string) {
	found := must(f.GetCitations(BoardRequest{}))
	name := func(number int) string { return cmp.Or(f.task(number).Marker, f.task(number).Title) }
	for _, number := range slices.Sorted(maps.Keys(found.Requirements)) {
		cited = append(cited, fmt.Sprint(name(number), " ", found.Requirements[number].Done, "/", found.Requirements[number].Total))
	}
	for _, number := range found.Uncovered {
		uncovered = append(uncovered, name(number))
	}
	return cited, uncovered
}

func TestASpecAndItsTaskListShareTheirStories(t *testing.T) {
	t.Parallel()
	for _, order := range [][]string{{"spec.md", "tasks.md"}, {"tasks.md", "spec.md"}} {
		f, texts := newFixture(t), map[string]string{"spec.md": storySpec, "tasks.md": storyTasks}
		for _, name := range order {
			must(f.Import(ImportRequest{Text: texts[name], Name: name, Board: "Ferry"}))
		}
		stories := func() int { return len(must(f.FindTasks(FindRequest{Filter: `"User Story" is:top`})).Tasks) }
		f.equal(stories(), 2)
		cited, uncovered := f.citations()
		f.equal(slices.ContainsFunc(cited, func(c string) bool { return strings.Contains(c, "User Story 1") && strings.HasSuffix(c, " 1/2") }), true)
		f.equal(slices.Contains(cited, "FR-001 1/1"), true)
		f.equal(uncovered, []string{"User Story 2 - Cancel a booking", "FR-002"})

		later := strings.Replace(storyTasks, "is stored", "is kept", 1) + "\n## Phase 3: User Story 2 - Cancel a booking\n\n- [ ] T004 [US2] Refund\n"
		result := must(f.Sync(SyncRequest{Text: later, Name: "tasks.md"}))
		f.equal([]int{stories(), len(result.Added), len(result.Conflicts)}, []int{2, 1, 0})
		f.equal(must(f.UpdateKeptDocument(UpdateRequest{Source: result.Source.ID, DryRun: true})).Diff, "")
	}
}

func TestTheSpecDecidesWhetherAStoryChangedOrIsGone(t *testing.T) {
	t.Parallel()
	for _, order := range [][]string{{"spec.md", "tasks.md"}, {"tasks.md", "spec.md"}} {
		f, texts := newFixture(t), map[string]string{"spec.md": storySpec, "tasks.md": storyTasks}
		for _, name := range order {
			must(f.Import(ImportRequest{Text: texts[name], Name: name, Board: "Ferry"}))
		}
		story := must(f.FindTasks(FindRequest{Filter: `"Book a crossing" is:top`})).Tasks[0].Number
		f.finish(story)
		reworded := strings.Replace(storySpec, "(Priority: P1)\n", "(Priority: P1)\n\nCars are booked too.\n", 1)
		must(f.Sync(SyncRequest{Text: reworded, Name: "spec.md"}))
		f.equal(f.task(story).Outdated, true)

		setup, _, _ := strings.Cut(storyTasks, "## Phase 2")
		must(f.Sync(SyncRequest{Text: setup, Name: "tasks.md", Anyway: true}))
		f.equal(f.task(story).Removed, false)
		head, _, _ := strings.Cut(reworded, "### User Story 1")
		_, rest, _ := strings.Cut(reworded, "### User Story 2")
		must(f.Sync(SyncRequest{Text: head + "### User Story 2" + rest, Name: "spec.md"}))
		f.equal(f.task(story).Removed, true)
	}
}

func TestNumberedRequirementsAreCited(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	must(f.Import(ImportRequest{Board: "Ferry", Name: "requirements.md", Text: "# Requirements\n### Requirement 1\n#### Acceptance Criteria\n" +
		"1. WHEN a boat is full THEN the system SHALL hide it\n2. WHEN it is late THEN the system SHALL say so\n" +
		"### Requirement 2\n#### Acceptance Criteria\n1. WHEN paid THEN the system SHALL print\n"}))
	must(f.Import(ImportRequest{Board: "Ferry", Name: "tasks.md", Text: "# Plan\n- [ ] 1. Boats\n  - [x] 1.1 Show delays\n    - _Requirements: 1.2_\n  - [ ] 1.2 Tidy up\n"}))
	cited, uncovered := f.citations()
	f.equal(cited, []string{"Requirement 1 1/1", "2 1/1"})
	f.equal(uncovered, []string{"1", "Requirement 2"})
}

func BenchmarkOpenDocument(b *testing.B) {
	f := newFixture(b)
	must(f.Import(ImportRequest{Text: strings.Join(seedLines(10_000), "\n")}))
	for b.Loop() {
		b.StopTimer()
		f.reader = &documents.Reader{}
		must(f.CreateTask(CreateTaskRequest{Fields: TaskFields{Title: new("Mulch")}})) // It empties the cache.
		b.StartTimer()
		must(f.GetDocument(views.DocumentRequest{}))
		must(f.GetBlocks(views.BlocksRequest{}))
	}
}

func TestATableWithinAnItemKeepsItsHeaderAndTheItemItsText(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	must(f.Import(ImportRequest{Text: "# Shop\n- [ ] Checkout\n\n  | ID | Requirement |\n  |---|---|\n  | FR-1 | Pay |\n  | FR-2 | Ship |\n\n  Be quick.\n", Options: parser.Options{Literal: true}}))
	f.equal(f.rowsOf(views.DocumentRequest{}), []string{"0 text0 # Shop", "1 item0 Checkout", "0 text0 ID|Requirement", "2 item1 FR-1|Pay", "3 item1 FR-2|Ship", "0 text0 Be quick."})
	_, document, _ := strings.Cut(f.report(report.Request{WithDocuments: true}).Body, `class="document"`)
	f.equal([]int{strings.Count(document, "Checkout"), strings.Count(document, "<th ")}, []int{1, 2})
}
