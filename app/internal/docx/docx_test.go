package docx

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"slipway/app/internal/docx/docxtest"
	"slipway/internal/fault"
)

var paragraphs = docxtest.Paragraphs

func tag(name string, content ...string) string {
	end, _, _ := strings.Cut(name, " ")
	return "<w:" + name + ">" + strings.Join(content, "") + "</w:" + end + ">"
}

func val(name string, value any) string { return fmt.Sprintf(`<w:%s w:val="%v"/>`, name, value) }

func run(text string, properties ...string) string {
	return tag("r", tag("rPr", properties...), tag("t", text))
}

func para(text string, properties ...string) string {
	return tag("p", tag("pPr", properties...), run(text))
}

func style(id, name string, more ...string) string {
	return tag(`style w:styleId="`+id+`"`, val("name", name), strings.Join(more, ""))
}

func expect(t *testing.T, body string, others docxtest.Parts, lines ...string) {
	t.Helper()
	got, err := Read(docxtest.New(body, others).Zip())
	if want := strings.Join(lines, "\n") + "\n"; got != want || err != nil {
		t.Errorf("got %v and\n%s\nwant\n%s", err, got, want)
	}
}

func TestHeadingsAreKnownByStyleOrOutlineLevel(t *testing.T) {
	styles := style("a3", "Title") + style("1", "heading 1") + style("x", "标题 2") + style("mine", "Feature", val("basedOn", "x")) +
		style("toc", "TOC Heading", val("basedOn", "1"), tag("pPr", val("outlineLvl", 9))) + style("loop", "Loop", val("basedOn", "loop"))
	expect(t, para("Garden", val("pStyle", "a3"))+para("plan", val("pStyle", "a3"))+para("Contents", val("pStyle", "toc"))+
		tag("p", tag("pPr", val("pStyle", "1")), run("Beds", "<w:b/>"))+para("Dig #", val("pStyle", "mine"))+para("", val("pStyle", "1"))+
		para("Deep", val("outlineLvl", 2))+para("Deepest", val("pStyle", "Heading9"))+para("Text", val("pStyle", "loop")),
		docxtest.Parts{"styles": styles},
		"# Garden plan", "", "Contents", "", "## Beds", "", `### Dig \#`, "", "#### Deep", "", "###### Deepest", "", "Text")
}

func TestSlowWhatCannotBeReadIsExplained(t *testing.T) {
	file := func(body string) []byte { return docxtest.New(body, nil).Zip() }
	container := func(stream string) []byte {
		return []byte(oleSignature + strings.Join(strings.Split(stream, ""), "\x00") + "\x00\x00\x00")
	}
	whole, withoutMain := file(paragraphs("Dig")), docxtest.New("", nil)
	delete(withoutMain, "word/document.xml")
	locked := bytes.Clone(whole)
	locked[bytes.LastIndex(locked, []byte("PK\x01\x02"))+8] |= 1
	longLabel := docxtest.Parts{"numbering": definition(1, level(0, "decimal", strings.Repeat("x", longestSetting))) + num(1, 1)}
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"cut short":      {whole[:len(whole)/2], errDamaged},
		"broken XML":     {file("<w:p>"), errDamaged},
		"broken styles":  {docxtest.New(paragraphs("Dig"), docxtest.Parts{"styles": "<a>"}).Zip(), errDamaged},
		"no main part":   {withoutMain.Zip(), errDamaged},
		"encrypted":      {container("EncryptedPackage"), errEncrypted},
		"encrypted zip":  {locked, errEncrypted},
		"old Word":       {container("WordDocument"), errOldWord},
		"old workbook":   {container("Workbook"), errNotWord},
		"OpenDocument":   {docxtest.Parts{"content.xml": "<a/>"}.Zip(), errNotWord},
		"empty":          {file("<w:p/>"), errNoText},
		"embedded HTML":  {file(paragraphs("Dig") + `<w:altChunk r:id="x"/>`), errEmbedded},
		"large":          {append(whole, make([]byte, MaxBytes)...), ErrTooLarge},
		"inflating":      {file(strings.Repeat(" ", largestUnpacked)), errUnpacksTooLarge},
		"many elements":  {file(strings.Repeat("<a/>", mostElements)), errTooComplex},
		"deep":           {file(strings.Repeat("<a>", deepest)), errTooComplex},
		"long text":      {file(paragraphs(strings.Repeat("a", 9<<20))), errTooMuchText},
		"repeated label": {docxtest.New(strings.Repeat(listed("a", 1, 0), 10_000), longLabel).Zip(), errTooMuchText},
	} {
		if text, err := Read(c.data); text != "" || !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestAFileWithAnyByteChangedIsReadRightOrRefused(t *testing.T) {
	whole := docxtest.New(paragraphs("Dig the beds"), nil).Zip()
	for i := range whole {
		data := bytes.Clone(whole)
		data[i] ^= 0x55
		if text, err := Read(data); text != "Dig the beds\n" && !fault.Invalid.Has(err) && !fault.Limit.Has(err) {
			t.Errorf("byte %d: got %q, %v", i, text, err)
		}
	}
}
