package evidence

import "slipway/internal/say"

// sign is one piece of evidence. A positive weight speaks for work, and a negative one for description.
type sign struct {
	weight int
	reason say.Text
}

func weigh(weight int, english, chinese string) *sign {
	return &sign{weight, say.Text{EN: english, ZH: chinese}}
}

// outlined is what any heading or item starts with, so that an outline with no evidence against it stays tasks.
const outlined = 3

// The signs, with the reason that the preview gives when one decides. The weights are set by hand.
var (
	// Its name.
	contextName   = weigh(-10, "context", "背景信息")
	contextWord   = weigh(-7, "named like context", "名称像背景信息")
	contextEnding = weigh(-4, "named like context", "名称像背景信息")
	doubtfulName  = weigh(-2, "named like context", "名称像背景信息")
	contextHint   = weigh(-1, "named like context", "名称像背景信息")
	featureName   = weigh(+2, "named like a feature", "名称像功能")
	stageName     = weigh(+4, "part of a series", "系列中的一项")
	fieldName     = weigh(-12, "property", "属性")
	detailName    = weigh(-8, "detail of a feature", "功能的细节")
	aspectName    = weigh(-7, "detail of a feature", "功能的细节")
	repeatedLabel = weigh(-7, "label that features repeat", "各功能重复的标签")
	crossRef      = weigh(-20, "cross-reference", "关联引用")

	// Its place.
	inContext      = weigh(-12, "context", "背景信息")
	underContext   = weigh(-5, "context", "背景信息")
	inDetail       = weigh(-12, "detail of a feature", "功能的细节")
	listedAsWork   = weigh(+4, "listed as work", "列在功能或计划中")
	groupedAsWork  = weigh(+2, "listed as work", "列在功能或计划中")
	insideWork     = weigh(+1, "part of a feature", "功能的一部分")
	numberedPeer   = weigh(+2, "numbered like the features", "与功能一同编号")
	besideFeatures = weigh(+2, "beside features", "与功能并列")
	amongContext   = weigh(-2, "among context", "位于背景信息之间")
	beforeWork     = weigh(-2, "before the first work", "位于功能之前")
	onCover        = weigh(-6, "before the first work", "位于功能之前")
	outsideWork    = weigh(-1, "outside the features", "位于功能之外")
	afterBoxes     = weigh(-8, "not a checkbox", "不是复选框")
	besideBoxes    = weigh(-2, "not a checkbox", "不是复选框")

	// What is beneath it.
	holdsWork    = weigh(+4, "has work below", "其下有任务")
	holdsIDs     = weigh(+4, "has work below", "其下有任务")
	holdsActions = weigh(+2, "has work below", "其下有任务")
	holdsNoWork  = weigh(-2, "nothing to do below", "其下没有要做的事")
	holdsContext = weigh(-4, "only context below", "其下只有背景信息")
	notFilledIn  = weigh(-6, "not filled in", "尚未填写")

	// Its shape.
	workID      = weigh(+8, "has an id", "有编号")
	otherID     = weigh(+2, "has an id", "有编号")
	contextID   = weigh(-8, "id of a risk or a goal", "风险或目标的编号")
	hasField    = weigh(+3, "has a priority, date or status", "有优先级、日期或状态")
	action      = weigh(+3, "has a verb", "含动词")
	requirement = weigh(+3, "states a requirement", "陈述需求")
	typedField  = weigh(-7, "field of a record", "数据字段")
	onlyCode    = weigh(-4, "a value", "取值")
	onlyLink    = weigh(-5, "a link", "链接")
	example     = weigh(-7, "an example", "示例")
	question    = weigh(-4, "a question", "问题")
	statedValue = weigh(-4, "a name and its value", "名称及其取值")
	struckOut   = weigh(-20, "struck out", "已划去")
	totalRow    = weigh(-20, "a total", "合计")

	// The list or table that it is in.
	amongActions = weigh(+2, "among actions", "与其他任务并列")
	bareNouns    = weigh(-2, "bare noun", "只是名词")
	introduced   = weigh(-4, "listed by the line above", "由上一行引出的列举")
	enumerated   = weigh(-3, "listed by the line above", "由上一行引出的列举")
	contextIntro = weigh(-7, "listed as context", "由背景信息引出")
	flowStep     = weigh(-11, "step of a flow", "流程的步骤")
	narration    = weigh(-7, "step of a flow", "流程的步骤")
	clause       = weigh(-14, "clause of a scenario", "场景的分句")
	workTable    = weigh(+4, "row of a table of work", "任务表中的一行")
	planTable    = weigh(+2, "row of a plan", "计划表中的一行")
	otherTable   = weigh(-4, "row of another table", "其他表格中的一行")
	dataTable    = weigh(-6, "row of another table", "其他表格中的一行")
)

// The reasons for the roles that are not weighed.
var (
	isLane       = &say.Text{EN: "kanban list", ZH: "看板列表"}
	isNonGoal    = &say.Text{EN: "not to be built", ZH: "不做的内容"}
	isBoxDetail  = &say.Text{EN: "detail of a checkbox", ZH: "复选框的说明"}
	isGeneric    = &say.Text{EN: "generic heading", ZH: "通用标题"}
	isRemembered = &say.Text{EN: "your choice for this name", ZH: "你对此名称的选择"}
)

// tally adds signs up, and keeps the strongest on each side.
type tally struct {
	sum, against     int
	favours, opposes *sign
}

func (t *tally) add(s *sign, holds bool) {
	if !holds {
		return
	}
	if t.sum += s.weight; s.weight > 0 {
		if t.favours == nil || s.weight > t.favours.weight {
			t.favours = s
		}
	} else if t.against -= s.weight; t.opposes == nil || s.weight < t.opposes.weight {
		t.opposes = s
	}
}

func (t *tally) isWork() bool { return outlined+t.sum > 0 }

// isClose is true if one more sign could have turned the result.
func (t *tally) isClose() bool {
	score := outlined + t.sum
	return -1 <= score && score <= 1 || score == 2 && t.against >= outlined
}
