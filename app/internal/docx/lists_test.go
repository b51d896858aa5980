package docx

import (
	"fmt"
	"strings"
	"testing"

	"slipway/app/internal/docx/docxtest"
)

func level(i int, format, text string, more ...string) string {
	return tag(fmt.Sprintf(`lvl w:ilvl="%d"`, i), val("start", 1), val("numFmt", format), val("lvlText", text), strings.Join(more, ""))
}

func definition(id int, levels ...string) string {
	return tag(fmt.Sprintf(`abstractNum w:abstractNumId="%d"`, id), levels...)
}

func num(id, definition int, overrides ...string) string {
	return tag(fmt.Sprintf(`num w:numId="%d"`, id), val("abstractNumId", definition), strings.Join(overrides, ""))
}

func listed(text string, id, level int, more ...string) string {
	return para(text, tag("numPr", val("ilvl", level), val("numId", id)), strings.Join(more, ""))
}

func indented(by int) string { return fmt.Sprintf(`<w:ind w:left="%d"/>`, by) }

func TestHeadingsAreNumberedThroughTheirStyles(t *testing.T) {
	numbered := tag("pPr", tag("numPr", val("numId", 1)))
	first, second := val("pStyle", "1"), val("pStyle", "2")
	expect(t, para("订单", first)+para("下单", second)+para("退款", second)+listed("附录", 0, 0, first)+para("库存", first)+para("盘点", second),
		docxtest.Parts{
			"styles": style("1", "heading 1", numbered) + style("2", "heading 2", numbered) + style("list", "List", tag("pPr", tag("numPr", val("numId", 2)))),
			"numbering": definition(1, val("numStyleLink", "list")) + num(1, 1) + num(2, 2) +
				definition(2, level(0, "chineseCountingThousand", "第%1章", first), level(1, "decimal", "%1.%2", second, "<w:isLgl/>")),
		},
		"# 第一章 订单", "", "## 1.1 下单", "", "## 1.2 退款", "", "# 附录", "", "# 第二章 库存", "", "## 2.1 盘点")
}

func TestListsContinueRestartAndAreOverridden(t *testing.T) {
	numbering := definition(1, level(0, "decimal", "%1."), level(1, "lowerLetter", "%2)"), level(2, "decimal", "R-%3", val("lvlRestart", 0))) +
		num(1, 1) + num(2, 1) + num(3, 1, tag(`lvlOverride w:ilvl="0"`, val("startOverride", 7))) +
		num(4, 1, tag(`lvlOverride w:ilvl="0"`, level(0, "chineseCounting", "%1、")))
	expect(t, listed("A", 1, 0)+listed("B", 1, 1)+listed("C", 1, 2)+listed("D", 1, 1)+listed("E", 2, 0)+listed("F", 2, 1)+listed("G", 2, 2)+
		listed("H", 3, 0)+listed("I", 3, 0)+listed("J", 4, 0)+listed("K", 99, 0),
		docxtest.Parts{"numbering": numbering},
		"1. A", "   - a) B", "     - R-1 C", "   - b) D", "2. E", "   - a) F", "     - R-2 G", "7. H", "8. I", "九、 J", "", "K")
}

func TestItemsNestByLevelAndIndent(t *testing.T) {
	numbering := definition(1, level(0, "decimal", "%1", tag("pPr", indented(420))), level(1, "decimal", "%1.%2")) + num(1, 1) +
		definition(2, level(0, "bullet", "•", tag("pPr", indented(840))), level(1, "bullet", "o", tag("pPr", indented(1260)))) + num(2, 2)
	expect(t, listed("Beds", 1, 0)+listed("Dig", 2, 0)+paragraphs("Before the frost.")+listed("- 5 °C", 2, 1)+para("Of the beds.", indented(420))+
		listed("Sow", 1, 1)+paragraphs("The end.", "• Typed", "\t- Deeper"),
		docxtest.Parts{"numbering": numbering},
		"1. Beds", "   - Dig", "", "     Before the frost.", "", `     - \- 5 °C`, "", "   Of the beds.", "", "1.1 Sow", "", "The end.", "", "- Typed", "  - Deeper")
}

func TestNumerals(t *testing.T) {
	for format, cases := range map[string]map[int]string{
		"chineseCounting":         {10: "十", 12: "十二", 20: "二十", 101: "一〇一"},
		"chineseCountingThousand": {11: "十一", 110: "一百一十", 1005: "一千〇五"},
		"chineseLegalSimplified":  {12: "壹拾贰"},
		"ideographTraditional":    {3: "丙", 11: "11"},
		"decimalEnclosedCircle":   {20: "⑳", 21: "21"},
		"decimalZero":             {7: "07"},
		"upperLetter":             {26: "Z", 28: "BB", 0: "0"},
		"lowerRoman":              {49: "xlix", 1 << 30: "1073741824"},
		"unknown":                 {4: "4"},
	} {
		for n, want := range cases {
			if got := numeral(n, format); got != want {
				t.Errorf("%d in %s: got %s, want %s", n, format, got, want)
			}
		}
	}
}

func TestEveryKindOfBoxIsRead(t *testing.T) {
	control := func(checked int) string {
		return tag("sdt", tag("sdtPr", tag("checkbox", val("checked", checked))), tag("sdtContent", run("o")))
	}
	form := func(state string) string {
		return tag("r", tag(`fldChar w:fldCharType="begin"`, tag("ffData", tag("checkBox", state)))) + fieldMark("end")
	}
	inFont := func(font string) string { return tag("rPr", `<w:rFonts w:ascii="`+font+`"/>`) }
	numbering := definition(1, level(0, "bullet", "\uf0a8", inFont("Wingdings"))) + num(1, 1) +
		definition(2, level(0, "bullet", "\uf0a8", inFont("Symbol"))) + num(2, 2) + definition(3, level(0, "bullet", "")) + num(3, 3)
	expect(t, tag("p", control(1), run(" A"))+tag("p", control(0), run("B"))+
		tag("p", form(val("default", 0)+"<w:checked/>"), run("C"))+tag("p", form(val("default", 1)+val("checked", 0)), run("D"))+
		tag("p", tag("r", `<w:sym w:font="Wingdings 2" w:char="0052"/>`), run("E"))+paragraphs("☒ F")+
		listed("G", 1, 0)+listed("H", 2, 0)+listed("I", 3, 0)+
		tag("p", tag("pPr", tag("numPr", val("numId", 3))), run("J", val("strike", 1))),
		docxtest.Parts{"numbering": numbering},
		"- [x] A", "- [ ] B", "- [x] C", "- [ ] D", "- [x] E", "- [x] F", "- [ ] G", "- H", "- [ ] I", "- [x] J")
}
