package docx

import (
	"errors"
	"runtime"
	"strings"
	"testing"

	"slipway/app/internal/docx/docxtest"
)

func TestASignWithNoTextAfterItStaysText(t *testing.T) {
	for _, sign := range typedBullets + "☐□❏❑◻☑☒" {
		for _, selector := range []string{"", "\ufe0f", "\ufe0e", "\ufe0f\ufe0f"} {
			text := string(sign) + selector
			expect(t, para(text), nil, text)
			expect(t, tag("p", run(" "), run(string(sign)), run(selector), run(" ")), nil, text)
			row := tag("tr", tag("tc", para("Login")), tag("tc", para(text)))
			expect(t, tag("tbl", row), nil, "| Login | "+text+" |", "|---|---|")
		}
	}
	expect(t, para("☑\ufe0f Dig")+para("☑\ufe0e Sow"), nil, "- [x] Dig", "- [x] Sow")
}

func TestADiagramInsideADiagramIsNotFollowed(t *testing.T) {
	diagram := tag("p", tag("r", tag("drawing", `<w:relIds r:dm="data"/>`)))
	expect(t, diagram, docxtest.Parts{"data": tag("ptLst", tag("pt", tag("t", para("Dig"), diagram)))}, "Dig")
}

func TestSlowASmallFileCannotMultiplyItself(t *testing.T) {
	many := strings.Repeat
	labelled := func(format, label string) docxtest.Parts {
		levels := tag(`lvl w:ilvl="0"`, val("start", 9999), val("numFmt", format), val("lvlText", label))
		return docxtest.New(many(listed("a", 1, 0), 1000), docxtest.Parts{"numbering": definition(1, levels) + num(1, 1)})
	}
	styled := func(definition string) docxtest.Parts {
		return docxtest.New(many(para("a", val("pStyle", "s")), 1000), docxtest.Parts{"styles": definition})
	}
	withLongTarget := func(body string) docxtest.Parts {
		parts := docxtest.New(body, nil)
		parts["word/_rels/document.xml.rels"] = `<R><Relationship Id="link" Target="` + many("x", 1<<20) + `"/></R>`
		return parts
	}
	var staircase strings.Builder
	for i := range deepest {
		staircase.WriteString(para("• a", indented(200*i)))
	}
	staircase.WriteString(tag("p", tag("pPr", indented(200*deepest)), tag("r", many("<w:t>a</w:t><w:br/>", 100_000))))
	for name, c := range map[string]struct {
		parts docxtest.Parts
		want  error
	}{
		"placeholders":       {labelled("lowerLetter", many("%1", 500_000)), errOversizedDefinition},
		"empty placeholders": {labelled("none", many("%1", 1000)), errOversizedDefinition},
		"blank label":        {labelled("decimal", many(" ", 1<<20)), errOversizedDefinition},
		"long style name":    {styled(style("s", many("N", 1<<20))), errOversizedDefinition},
		"wide style":         {styled(style("s", "s", many("<a/>", 10_000))), errOversizedDefinition},
		"link over lines":    {withLongTarget(tag("p", tag(`hyperlink r:id="link"`, many(run("a")+"<w:br/>", 1000)))), errTooMuchText},
		"link over formats":  {withLongTarget(tag("p", tag(`hyperlink r:id="link"`, many(run("a")+run("b", "<w:b/>"), 1000)))), errTooMuchText},
		"empty links":        {withLongTarget(tag("p", many(`<w:hyperlink r:id="link" w:anchor="a"/>`, 1000))), errTooMuchText},
		"missing diagrams":   {withLongTarget(tag("p", tag("drawing", many(`<w:relIds r:dm="link"/>`, 1000)))), errTooMuchText},
		"deep margins":       {docxtest.New(staircase.String(), nil), errTooMuchText},
		"deep equation":      {docxtest.New(tag("p", tag("oMath", many("<d>", 200), tag("t", many("a", 9<<20)), many("</d>", 200))), nil), errTooMuchText},
	} {
		data := c.parts.Zip()
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Read(data)
		runtime.ReadMemStats(&after)
		if megabytes := (after.TotalAlloc - before.TotalAlloc) >> 20; !errors.Is(err, c.want) || megabytes > 300 {
			t.Errorf("%s: got %v after allocating %d MB, want %v", name, err, megabytes, c.want)
		}
	}
}

func TestAttributesCountTowardsALimit(t *testing.T) {
	count := xmlCount{attributes: mostAttributes - 1}
	if _, err := parseXML(strings.NewReader(`<a b="" c=""/>`), &count); !errors.Is(err, errTooComplex) {
		t.Errorf("got %v", err)
	}
}
