package docx

import (
	"testing"

	"slipway/app/internal/docx/docxtest"
	"slipway/parser"
)

func fieldMark(kind string) string { return tag("r", `<w:fldChar w:fldCharType="`+kind+`"/>`) }

func fieldStart(instruction ...string) string {
	start := fieldMark("begin")
	for _, part := range instruction {
		start += tag("r", tag("instrText", part))
	}
	return start + fieldMark("separate")
}

func TestTextThatLooksLikeMarkdownStaysText(t *testing.T) {
	for _, text := range []string{
		"Match *.csv and *.tsv", "Call __init__ on user_id", "Show <name> &amp; `code`", `Open C:\temp\*`, "See [a](b) and ![c](d)", "From 1~2 to ~~3~~",
	} {
		written, err := Read(docxtest.New(paragraphs("• "+text), nil).Zip())
		if err != nil {
			t.Fatal(err)
		}
		outline, _ := parser.Read(written)
		if plan, err := outline.Plan(parser.Options{}); err != nil || len(plan.Tasks) != 1 || plan.Tasks[0].Title != text {
			t.Errorf("%q was written as %q", text, written)
		}
	}
	expect(t, paragraphs("# of users", "> 5", "---", "```", "[a]: b", "<!-- c", "    d\te", "2.      Typed"), nil,
		`\# of users`, "", `\> 5`, "", `\---`, "", "\\`\\`\\`", "", `\[a]: b`, "", `\<!-- c`, "", "d e", "", "2. Typed")
}

func TestBoldIsWrittenWhereMarkdownHonoursIt(t *testing.T) {
	const bold = "<w:b/>"
	expect(t, tag("p", run("导", bold), run("出：", bold), run("支持 CSV"))+
		tag("p", run("Pay ", val("rStyle", "s")), run("by", val("b", 0)), run(" cash", "<w:strike/>"), tag("r", "<w:br/>"), run("# 2")),
		docxtest.Parts{"styles": style("s", "Strong", tag("rPr", bold))},
		"**导出**：支持 CSV", "", "**Pay** by ~~cash~~  ", `\# 2`)
}

func TestLinksKeepTheirAddresses(t *testing.T) {
	expect(t, tag("p", tag(`hyperlink r:id="link"`, run("The "), run("[spec]")), tag(`hyperlink w:anchor="_Ref1"`, run(" above")))+
		tag("p", fieldStart(` HYPERLINK "https://exa`, `mple.com" \l "top" \o "Tip"`), run("Home"), fieldMark("end"), run(" page"))+
		tag("p", tag(`fldSimple w:instr="HYPERLINK https://example.com"`, run("https://example.com"))), nil,
		`[The \[spec\]](https://example.com/a%20%281%29) above`, "", "[Home](https://example.com#top) page", "", "<https://example.com>")
}

func TestATableOfContentsIsAQuotation(t *testing.T) {
	expect(t, tag("p", fieldStart(`TOC \o "1-3"`), run("1. Beds\t"), fieldStart("PAGEREF _Toc1"), run("2"), fieldMark("end"))+paragraphs("1.1 Dig")+
		tag("p", fieldMark("end"), run("1. Beds")), nil,
		"> 1\\. Beds\t2  ", "> 1.1 Dig", "", "1. Beds")
}

func TestTrackedChangesAreAccepted(t *testing.T) {
	deletedMark := tag("pPr", val("outlineLvl", 0), tag("rPr", "<w:del/>"))
	expect(t, tag("p", tag("pPr", tag("pPrChange", tag("pPr", val("outlineLvl", 0)))), run("Sow "), tag("del", run("peas")), tag("ins", run("beans")))+
		tag("p", deletedMark, tag("del", run("Gone")))+tag("p", tag("moveFrom", run("Rake")))+
		tag("p", deletedMark, run("Water "))+tag("p", run("daily"))+tag("p", tag("moveTo", run("Rake")))+
		tag("tbl", row("A", "B"), tag("tr", tag("trPr", "<w:del/>"), tag("tc", paragraphs("Gone"))), row("C", "D")), nil,
		"Sow beans", "", "Water daily", "", "Rake", "", "| A | B |", "|---|---|", "| C | D |")
}

func TestWrappedAndAnchoredTextComesOnce(t *testing.T) {
	box := tag("txbxContent", paragraphs("In a box"))
	expect(t, tag("sdt", tag("sdtContent", tag("p", tag("smartTag", run("Paris")),
		tag("r", tag("AlternateContent", tag("Choice", tag("drawing", box)), tag("Fallback", tag("pict", box)))),
		tag("r", tag("AlternateContent", tag("Choice", "<w:symEx/>"), tag("Fallback", tag("t", "😊")))),
		tag("r", tag("drawing", `<w:docPr descr="A map"/>`)))))+
		tag("p", tag("oMath", tag("f", tag("num", run("a+b")), tag("den", run("2"))))), nil,
		"Paris😊", "", "In a box", "", "![A map]()", "", "(a+b)/2")
}

func TestANoteFollowsWhatCitesIt(t *testing.T) {
	cite := func(kind string) string { return tag("r", `<w:`+kind+`Reference w:id="2"/>`) }
	expect(t, tag("p", run("• Dig"), cite("footnote"))+tag("p", run("• Sow"), cite("endnote"), cite("footnote")),
		docxtest.Parts{
			"footnotes": tag(`footnote w:id="2"`, tag("p", run("Deep."), cite("footnote")), paragraphs("Twice.")),
			"endnotes":  tag(`endnote w:id="2"`, paragraphs("In May.")),
		},
		"- Dig[1]", "", "  > [1] Deep.[1]  ", "  > Twice.", "", "- Sow[2][1]", "", "  > [2] In May.")
}
