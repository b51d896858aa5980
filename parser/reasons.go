package parser

import "slipway/internal/say"

// Why a row has its role, in words that fit on a chip.
var (
	isHeading      = &say.Text{EN: "heading", ZH: "标题"}
	isItem         = &say.Text{EN: "list item", ZH: "列表项"}
	isTableRow     = &say.Text{EN: "table row", ZH: "表格行"}
	isCheckbox     = &say.Text{EN: "checkbox", ZH: "复选框"}
	isEmptyGeneric = &say.Text{EN: "no tasks below", ZH: "其下没有任务"}
	isTooDeep      = &say.Text{EN: "below the depth", ZH: "超出层级深度"}
	isKept         = &say.Text{EN: "as at the last sync", ZH: "与上次同步一致"}
	isChosen       = &say.Text{EN: "your choice", ZH: "你的选择"}
)

func sameAs(line int) *say.Text {
	reason := say.New("same as line %d", "与第 %d 行相同", line)
	return &reason
}
