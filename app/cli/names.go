package cli

import (
	"cmp"

	"slipway/app"
	"slipway/internal/say"
	"slipway/internal/vocab"
	"slipway/store"
)

// fieldNames are for the fields that a sync or an update compares.
var fieldNames = map[string]say.Text{
	"title":       say.New("title", "标题"),
	"description": say.New("description", "描述"),
	"priority":    say.New("priority", "优先级"),
	"start":       say.New("start", "开始"),
	"due":         say.New("due", "截止"),
	"list":        say.New("list", "列表"),
	"parent":      say.New("parent", "上级"),
	"done":        say.New("status", "状态"),
	"status":      say.New("status", "状态"),
	"assignee":    say.New("assignee", "负责人"),
	"milestone":   say.New("milestone", "里程碑"),
	"estimate":    say.New("estimate", "预估"),
	"labels":      say.New("labels", "标签"),
	"after":       say.New("after", "依赖"),
	"repeat":      say.New("repeat", "重复"),
	"marker":      say.New("marker", "标号"),
	"key":         say.New("outside key", "外部编号"),
	"link":        say.New("link", "链接"),
	"order":       say.New("previous item", "前一项"),
}

// valueNames are for the values that are Slipway's own, by field and value.
var valueNames = map[[2]string]say.Text{
	{"done", "false"}:          say.New("open", "未完成"),
	{"done", "true"}:           say.New("done", "已完成"),
	{"status", "open"}:         say.New("open", "未完成"),
	{"status", "started"}:      say.New("in progress", "进行中"),
	{"status", "done"}:         say.New("done", "已完成"),
	{"status", "cancelled"}:    say.New("won't do", "不做"),
	{"priority", vocab.Urgent}: vocab.PriorityNames[vocab.Urgent].First(),
	{"priority", vocab.High}:   vocab.PriorityNames[vocab.High].First(),
	{"priority", vocab.Medium}: vocab.PriorityNames[vocab.Medium].First(),
	{"priority", vocab.Low}:    vocab.PriorityNames[vocab.Low].First(),
	{"parent", ""}:             say.New("top level", "顶层"),
}

// eventNames are for the events of a history that are no such field, or mean something else there.
var eventNames = map[string]string{
	"created": "创建", "imported": "导入", "board": "看板", "waiting": "等待", "claim": "认领", "url": "链接",
	"done": "完成", "cancelled": "不做", "outdated": "完成后有变更", "archived": "归档", "trashed": "回收站",
	"label": "添加标签", "unlabel": "移除标签", "link": "添加关联", "unlink": "取消关联",
	"value": "设置字段", "unvalue": "清除字段", "attach": "添加附件", "detach": "移除附件",
}

var originNames = map[string]string{app.OriginWindow: "窗口", app.OriginCLI: "命令行", app.OriginMCP: "编程智能体"}

// worded translates an event's own words. English has them as they are in the JSON.
func (p *program) worded(event store.Event) store.Event {
	if p.language != say.Chinese {
		return event
	}
	for _, value := range []*string{&event.Was, &event.Value} {
		if name, known := valueNames[[2]string{event.Field, *value}]; known && *value != "" {
			*value = name.ZH
		}
	}
	event.Origin = cmp.Or(originNames[event.Origin], event.Origin)
	event.Field = cmp.Or(eventNames[event.Field], fieldNames[event.Field].ZH, event.Field)
	return event
}
