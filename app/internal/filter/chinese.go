package filter

import (
	"slices"
	"strings"
	"unicode/utf8"

	"slipway/store"
)

// What a Chinese chip shows can be typed. The terms hold the English words, so that chips and saved views know only those.

var chineseKeys = map[string]string{
	"状态": "is", "优先级": "priority", "标签": "label", "列表": "list", "看板": "board", "字段": fieldKey,
	"负责人": "assignee", "里程碑": "milestone", "预估": "estimate", "父任务": "parent",
	"截止": "due", "开始": "start", "创建时间": "created", "更新时间": "updated", "完成时间": "completed",
}

var chineseValues = map[string]map[string]string{
	"is": {
		"未完成": "open", "已完成": "done", "不做": "cancelled", "受阻": "blocked", "可以开始": "ready", "已逾期": "overdue", "顶层": "top",
		"没有子任务": "leaf", "已归档": "archived", "文档中已移除": "removed", "与文档有冲突": "conflict", "完成后有变更": "outdated",
		"等待中": "waiting", "已被智能体认领": "claimed",
	},
	"priority": {"无优先级": none},
}

const (
	chineseNone = "未设置"
	chineseNot  = "排除"
)

var chineseComparisons = strings.NewReplacer("不早于", ">=", "不晚于", "<=", "早于", "<", "晚于", ">")

func inEnglish(key, value string) string {
	if english, known := chineseValues[key][value]; known {
		return english
	}
	if slices.Contains(dateKeys, key) {
		return chineseComparisons.Replace(value)
	}
	return value
}

// joinChips closes the spaces that a chip has within one term, as in "优先级：排除 高, 中".
func joinChips(words []string) (terms []string) {
	for _, word := range words {
		if n := len(terms); n > 0 && goesOn(terms[n-1]) {
			terms[n-1] += word
		} else {
			terms = append(terms, word)
		}
	}
	return terms
}

func goesOn(written string) bool {
	name, rest := cut(strings.TrimPrefix(written, "-"), oneOf(colons))
	end, _ := utf8.DecodeLastRuneInString(rest)
	return chineseKeys[name] != "" && (strings.ContainsRune(commas, end) || strings.TrimLeft(rest, colons) == chineseNot)
}

// parseChinese reads a term with a Chinese key. A custom field may have the same name, and is then suggested.
func parseChinese(name, rest string, catalog store.Catalog) (Term, error) {
	term, err := parseKeyed(chineseKeys[name], rest, catalog)
	if err == nil {
		return term, nil
	}
	if excluded, found := strings.CutPrefix(rest, chineseNot); found {
		term, err = parseKeyed(chineseKeys[name], excluded, catalog)
		term.Not = true
	}
	if meant := meantField(name, rest, catalog); meant != "" {
		return term, errMeant(meant)
	}
	return term, err
}
