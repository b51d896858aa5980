package parser

import "slipway/internal/say"

// Why a row has its role, in words that fit on a chip.
var (
	isHeading      = &say.Text{EN: "heading", ZH: "标题"}
	isItem         = &say.Text{EN: "list item", ZH: "列表项"}
	isTableRow     = &say.Text{EN: "table row", ZH: "表格行"}
	isCheckbox     = &say.Text{EN: "checkbox", ZH: "复选框"}
	isContext      = &say.Text{EN: "context", ZH: "背景信息"}
	isNonGoal      = &say.Text{EN: "not to be built", ZH: "不做的内容"}
	isProperty     = &say.Text{EN: "property", ZH: "属性"}
	isTrace        = &say.Text{EN: "cross-reference", ZH: "关联引用"}
	isBoxDetail    = &say.Text{EN: "detail of a checkbox", ZH: "复选框的说明"}
	isUnboxed      = &say.Text{EN: "not a checkbox", ZH: "不是复选框"}
	isGeneric      = &say.Text{EN: "generic heading", ZH: "通用标题"}
	isEmptyGeneric = &say.Text{EN: "no tasks below", ZH: "其下没有任务"}
	isLane         = &say.Text{EN: "kanban list", ZH: "看板列表"}
	isTooDeep      = &say.Text{EN: "below the depth", ZH: "超出层级深度"}
	isChosen       = &say.Text{EN: "your choice", ZH: "你的选择"}
)

func sameAs(line int) *say.Text {
	reason := say.New("same as line %d", "与第 %d 行相同", line)
	return &reason
}
