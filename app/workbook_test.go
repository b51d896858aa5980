package app

import (
	"encoding/base64"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"slipway/internal/fault"
)

// book builds a workbook for a test. Its methods work on the first sheet.
type book struct {
	*excelize.File
	f *fixture
}

const firstSheet = "Sheet1"

func (f *fixture) book(rows ...[]any) book {
	b := book{excelize.NewFile(), f}
	for i, row := range rows {
		f.ok(b.SetSheetRow(firstSheet, must(excelize.CoordinatesToCellName(1, i+1)), &row))
	}
	return b
}

func (b book) style(cell string, style excelize.Style) {
	b.f.ok(b.SetCellStyle(firstSheet, cell, cell, must(b.NewStyle(&style))))
}

func (b book) merge(ranges ...string) {
	for _, cells := range ranges {
		from, to, _ := strings.Cut(cells, ":")
		b.f.ok(b.MergeCell(firstSheet, from, to))
	}
}

func (b book) upload() ImportUploadRequest {
	return b.f.upload("plan.xlsx", must(b.WriteToBuffer()).String())
}

func TestAWorkbooksValuesHaveTypes(t *testing.T) {
	f := newFixture(t)
	b := f.book(
		[]any{"Spring plan"}, nil,
		[]any{"Task", "Due", "Estimate", "Done", "Cost (number)", "Share", "Start"},
		[]any{"Dig", 46450, 0.0625, true, 1.125, 0.4, time.Date(2027, 3, 2, 9, 30, 0, 0, time.UTC)},
		[]any{"'=Sow", 46451, nil, false, 0.1 + 0.2},
	)
	b.merge("A1:F1")
	b.style("B4", excelize.Style{CustomNumFmt: new("dd/mm/yy")})
	b.style("B5", excelize.Style{NumFmt: 14})
	b.style("C4", excelize.Style{NumFmt: 46})
	b.style("F4", excelize.Style{NumFmt: 9})
	f.ok(b.SetCellFormula(firstSheet, "C5", "C4*2"))
	f.equal(f.imports(b.upload()), []string{"Left out: rows above the header (1)."})
	f.equal(f.described(), []string{
		"Dig @ Done, start 2027-03-02, due 2027-03-04, minutes 90, fields map[Cost:1.125]", "'=Sow @ To do, due 2027-03-05, fields map[Cost:0.3]",
	})
	f.equal(f.titled("Dig").Description, "**Share:** 40%")
}

func TestMergedCellsAreAHierarchy(t *testing.T) {
	f := newFixture(t)
	b := f.book(
		[]any{"Module", "Task", "Notes", "Owner"},
		[]any{"Shed", "Base", "Level it.", "Ann"}, []any{nil, nil, "Then pour."}, []any{nil, "Roof"}, []any{"Pond", "Dig"},
	)
	b.merge("A2:A4", "B2:B3", "D2:D4")
	f.imports(b.upload())
	f.equal(f.described(), []string{"Shed @ To do", "Shed › Base @ To do, owner Ann", "Shed › Roof @ To do, owner Ann", "Pond @ To do", "Pond › Dig @ To do"})
	f.equal(f.titled("Base").Description, "Level it.\n\nThen pour.")
}

func TestIndentsOutlinesAndBannersAreAHierarchy(t *testing.T) {
	for name, arrange := range map[string]func(book){
		"indent":  func(b book) { b.style("B4", excelize.Style{Alignment: &excelize.Alignment{Indent: 2}}) },
		"outline": func(b book) { b.f.ok(b.SetRowOutlineLevel(firstSheet, 4, 1)) },
		"spaces":  func(b book) { b.f.ok(b.SetCellStr(firstSheet, "B4", "   Base")) },
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			b := f.book([]any{"No", "Task", "Owner"}, []any{"Spring"}, []any{1, "Shed"}, []any{2, "Base"}, []any{3, "Pond"})
			b.merge("A2:C2")
			arrange(b)
			f.imports(b.upload())
			f.equal(f.placed(""), []string{"Spring @ To do", "Spring › Shed @ To do", "Shed › Base @ To do", "Spring › Pond @ To do"})
		})
	}
}

func TestChoosingASheet(t *testing.T) {
	f := newFixture(t)
	b := f.book([]any{"A cover"})
	must(b.NewSheet("Plan"))
	f.ok(b.SetSheetCol("Plan", "A1", &[]any{"Task", "Dig"}))
	request := b.upload()
	f.equal(must(f.PreviewUpload(request)).Table.Sheet, "Plan")
	request.Table.Sheet = "1"
	preview := must(f.PreviewUpload(request))
	f.equal([]any{preview.Table.Sheets, preview.Problem != nil}, []any{[]string{firstSheet, "Plan"}, true})
	request.Table.Sheet = "Budget"
	f.refuses(fault.NotFound, "Sheet1, Plan", func() error { return errOf(f.ImportUpload(request)) })
}

func TestWhatIsNoWorkbookIsRefused(t *testing.T) {
	f := newFixture(t)
	whole := must(f.book([]any{"Task"}).WriteToBuffer()).String()
	for content, words := range map[string]string{"Task\nDig": "damaged", whole[:len(whole)/2]: "damaged", "\xd0\xcf\x11\xe0…": "password"} {
		f.refuses(fault.Invalid, words, func() error { return errOf(f.ImportUpload(f.upload("a.xlsx", content))) })
	}
}

func TestAnExportedWorkbookIsTypedAndComesBack(t *testing.T) {
	f := withShed(t)
	f.liveIn("Asia/Shanghai")
	f.ok(f.edit(2, TaskFields{Title: new("=1+1"), Estimate: new("26h"), Description: new("  a _x0041_ <b>\n\n\t007")}))
	data := string(must(base64.StdEncoding.DecodeString(must(f.Export(ExportRequest{Format: "xlsx"})).Data)))
	file := must(excelize.OpenReader(strings.NewReader(data)))
	raw := func(cell string) string {
		return must(file.GetCellValue("Tasks", cell, excelize.Options{RawCellValue: true}))
	}
	f.equal([]string{raw("B3"), must(file.GetCellFormula("Tasks", "B3")), raw("H3")}, []string{"=1+1", "", "46451"})
	f.equal([]any{must(file.GetRowOutlineLevel("Tasks", 3)), must(file.GetPanes("Tasks")).Freeze}, []any{uint8(1), true})
	f.equal(f.updates("Shed.xlsx", data), []string(nil))

	other := newFixture(t)
	other.liveIn("Asia/Shanghai")
	other.imports(other.upload("Shed.xlsx", data))
	f.equal(other.described(), f.described())
	f.equal(other.titled("=1+1").Description, f.titled("=1+1").Description)
}

func TestAnEstimateHasTheUnitThatItsCellShows(t *testing.T) {
	f := newFixture(t)
	b := f.book([]any{"Task", "Estimate"}, []any{"Dig", 16}, []any{"Sow", 1.5})
	b.style("B2", excelize.Style{CustomNumFmt: new(`0"天"`)})
	b.style("B3", excelize.Style{CustomNumFmt: new(`0.0\h`)})
	f.equal(f.imports(b.upload()), []string(nil))
	f.equal([]int{f.task(1).Estimate, f.task(2).Estimate}, []int{16 * 480, 90})
}

func TestAnExportedWorkbookReadsWellOnScreenAndOnPaper(t *testing.T) {
	f := withShed(t)
	for number, estimate := range map[int]string{1: "3d", 2: "20m", 3: "90m"} {
		f.ok(f.edit(number, TaskFields{Estimate: &estimate}))
	}
	f.ok(f.edit(4, TaskFields{Title: new(strings.Repeat("Dig the pond deeper. ", 5))}))
	data := string(must(base64.StdEncoding.DecodeString(must(f.Export(ExportRequest{Format: "xlsx"})).Data)))
	file := must(excelize.OpenReader(strings.NewReader(data)))
	styleOf := func(cell string) *excelize.Style { return must(file.GetStyle(must(file.GetCellStyle("Tasks", cell)))) }
	f.equal([]string{*styleOf("I2").CustomNumFmt, *styleOf("I3").CustomNumFmt, *styleOf("I4").CustomNumFmt}, []string{`General"h"`, `0.00"h"`, `General"h"`})
	f.equal([]any{styleOf("B5").Alignment.WrapText, must(file.GetRowHeight("Tasks", 5))}, []any{true, 45.0})
	pages := must(file.GetPageLayout("Tasks"))
	f.equal([]any{*pages.Orientation, *pages.FitToWidth, *pages.FitToHeight}, []any{"landscape", 2, 0})
	f.equal(file.GetDefinedName(), []excelize.DefinedName{{Name: "_xlnm.Print_Titles", RefersTo: "'Tasks'!$A:$B,'Tasks'!$1:$1", Scope: "Tasks"}})
	f.equal(f.updates("Shed.xlsx", data), []string(nil))
}
