package docx

import (
	"testing"

	"slipway/app/internal/docx/docxtest"
)

func cells(texts ...string) (all string) {
	for _, text := range texts {
		all += tag("tc", paragraphs(text))
	}
	return all
}

func row(texts ...string) string { return tag("tr", cells(texts...)) }

func merged(text, how string) string { return tag("tc", tag("tcPr", how), paragraphs(text)) }

func TestMergedCellsKeepTheirColumns(t *testing.T) {
	expect(t, tag("tbl",
		tag("tr", merged("Features", val("gridSpan", 3))),
		tag("tr", tag("tc", tag("p", run("Module", "<w:b/>"))), cells("Feature", "Priority")),
		tag("tr", merged("Orders", val("vMerge", "restart")), cells("Pay | refund", "P0")),
		tag("tr", merged("", "<w:vMerge/>"), cells("Ship", "P1")),
		row("", "", ""),
		tag("tr", merged("All", val("gridSpan", 2)), cells("P2")),
		tag("tr", tag("trPr", val("gridBefore", 1)), cells("Late", "P3", "Extra"))), nil,
		"Features", "", "| Module | Feature | Priority |  |", "|---|---|---|---|",
		`| Orders | Pay \| refund | P0 |`, "| Orders | Ship | P1 |", "| All |  | P2 |", "|  | Late | P3 | Extra |")
}

func TestWhatIsInACellBecomesItsLines(t *testing.T) {
	expect(t, tag("tbl", row("No.", "Task"),
		tag("tr", tag("tc", listed("", 1, 0)), tag("tc", paragraphs("Dig", "• Deep", "☑ Done"), tag("tbl", row("a|", "b"), row("c", "d"))))),
		docxtest.Parts{"numbering": definition(1, level(0, "decimal", "FR-%1")) + num(1, 1)},
		"| No. | Task |", "|---|---|", `| FR-1 | Dig<br>• Deep<br>☑ Done<br>a\| / b<br>c / d |`)
}

func TestATableThatLaysOutThePageDissolves(t *testing.T) {
	expect(t, tag("tbl", tag("tr", tag("tc", para("Beds", val("outlineLvl", 0)), paragraphs("• Dig"), tag("tbl", row("A", "B"), row("C", "D"))))), nil,
		"# Beds", "", "- Dig", "", "| A | B |", "|---|---|", "| C | D |")
}
