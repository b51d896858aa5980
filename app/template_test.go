package app

import (
	"fmt"
	"strings"
	"testing"

	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// shape is a board without its words, and words the rest.
func (f *fixture) shape(board string) (shape, words string) {
	for _, column := range must(f.GetKanban(KanbanRequest{Query: on(board)})).Columns {
		l := column.List
		shape, words = shape+fmt.Sprintln(l.Kind, l.Color, l.WIPLimit, l.Starred, len(column.Cards)), words+l.Name+"\n"
	}
	for _, t := range must(f.FindTasks(FindRequest{Board: board})).Tasks {
		detail := must(f.GetTaskDetail(TaskRequest{Number: t.Number}))
		shape += fmt.Sprintln(len(detail.Ancestors), t.Done, t.Blocked, t.Priority, t.Due, t.Estimate, t.Repeat, len(t.Labels), len(t.Fields), detail.Description != "")
		words += fmt.Sprintf("%q %q %q %v %v\n", t.Marker, t.Title, detail.Description, t.Labels, t.Fields)
	}
	return shape, words
}

func TestEveryShippedTemplateMakesTheSameBoardInBothLanguages(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	templates := must(f.GetTemplates(TemplatesRequest{}))
	f.equal(len(templates), 8)
	for _, template := range templates {
		var shapes []string
		for _, language := range []say.Language{say.English, say.Chinese} {
			board := must(f.CreateBoard(CreateBoardRequest{Template: template.ID, Language: language})).ID
			shape, words := f.shape(board)
			preview := must(f.PreviewTemplate(TemplateRequest{Template: template.ID, Language: language}))
			f.equal(preview.Tasks, must(f.CountTasks(on(board))))
			if shapes = append(shapes, shape); strings.Contains(words+preview.Notes, "<!--") || preview.Notes == "" || preview.Tasks < 10 {
				t.Errorf("%s in %s has %d tasks, the notes %q and\n%s", template.ID, language, preview.Tasks, preview.Notes, words)
			}
		}
		f.equal(shapes[0], shapes[1])
	}
	must(f.session.Check())
}

func TestABoardComesBackFromItsTemplateOpenAndUndated(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	later := must(f.CreateList(CreateListRequest{Board: "Garden", Name: "Later --> <b>"})).ID
	must(f.EditList(EditListRequest{List: later, Color: new("pink"), WIPLimit: new(4)}))
	must(f.CreateField(CreateFieldRequest{Name: "Soil", Kind: "select", Options: []string{"Clay", "沙土"}}))
	must(f.EditOption(EditOptionRequest{OptionRequest: OptionRequest{FieldRequest: FieldRequest{Field: "Soil"}, Option: "Clay"}, Color: new("red")}))
	must(f.EditField(EditFieldRequest{FieldRequest: FieldRequest{Field: "Soil"}, OnCards: new(false)}))
	f.ok(f.move(5, Move{List: later}))
	f.ok(f.edit(5, TaskFields{
		Title: new("*Pond* (P1) #1"), Description: new("<!-- slipway {\"repeat\":\"daily\"} -->\n\n- a list\n# heading"), Priority: new("low"),
		Estimate: new("2h"), Repeat: new("monthly"), Labels: []string{"wet land"}, Values: map[string]string{"Soil": "沙土"},
	}))
	must(f.Link(store.Relation{From: 4, Kind: store.Blocks, To: 5}))
	shape, words := f.shape("Garden")

	f.due(2, "2027-03-09")
	f.ok(f.move(1, Move{List: "Doing"}))
	f.finishOne(3)
	f.finishOne(5)
	must(f.Link(store.Relation{From: 4, Kind: store.Blocks, To: 6}))
	must(f.SaveTemplate(SaveTemplateRequest{Board: "Garden", Name: "Garden"}))
	before := f.dump()
	f.equal(must(f.CreateBoard(CreateBoardRequest{Template: "garden"})).Step.Label.EN, "Created the board “Garden 2”")
	gotShape, gotWords := f.shape("Garden 2")
	f.equal(gotShape+gotWords, shape+words)
	soil := must(f.GetWorkspace(None{})).Fields[1]
	f.equal([]any{soil.OnCards, soil.Options[0].Color, soil.Options[1].Name}, []any{false, "red", "沙土"})
	must(f.Undo(UndoRequest{}))
	f.equal(f.dump(), before)
}

func TestSavedTemplatesAreReplacedDeletedAndRestoredByUndo(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	count := func() int { return must(f.PreviewTemplate(TemplateRequest{Template: "Plot"})).Tasks }
	must(f.SaveTemplate(SaveTemplateRequest{Name: "Plot"}))
	f.equal(must(f.SaveTemplate(SaveTemplateRequest{Name: "plot", NoTasks: true})).Step.Label.EN, "Replaced the template “plot”")
	f.equal(count(), 0)
	f.refuses(fault.Conflict, "already a board", func() error { return errOf(f.CreateBoard(CreateBoardRequest{Name: "Garden", Template: "Plot"})) })
	f.equal(f.columns(must(f.CreateBoard(CreateBoardRequest{Template: "Plot"})).ID), "To do [], Doing [], Done []")
	must(f.DeleteTemplate(TemplateRequest{Template: "Plot"}))
	f.refuses(fault.NotFound, "no template called “Plot”", func() error { return errOf(f.CreateBoard(CreateBoardRequest{Template: "Plot"})) })
	f.refuses(fault.Invalid, "comes with Slipway", func() error { return errOf(f.DeleteTemplate(TemplateRequest{Template: "release"})) })
	for range 3 {
		must(f.Undo(UndoRequest{}))
	}
	f.equal(count(), 5)
}

func TestASavedTemplateDoesNotHideAShippedOne(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.repeat(5, "daily", "")
	must(f.ArchiveTasks(numbered(f.finishOne(5))))
	must(f.SaveTemplate(SaveTemplateRequest{Name: "Release"}))
	first := func(reference string) string {
		return must(f.PreviewTemplate(TemplateRequest{Template: reference})).Rows[4].Title
	}
	f.equal([]string{first("Release"), first("release")}, []string{"Pond", "Test the candidate"})
	f.equal(must(f.SaveTemplate(SaveTemplateRequest{Name: "release"})).Step.Label.EN, "Replaced the template “release”")
	must(f.DeleteTemplate(TemplateRequest{Template: "release"}))
}
