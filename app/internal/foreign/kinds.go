package foreign

import (
	"slices"
	"strings"
	"unicode"

	"slipway/app/internal/values"
	"slipway/internal/han"
	"slipway/store"
)

var (
	doneNames = strings.Fields(`done complete completed finished closed resolved shipped released delivered
		完成 已完成 已关闭 已解决 已上线 已发布 已交付`)
	doingNames = strings.Fields(`doing inprogress wip started active ongoing review inreview codereview testing
		进行中 处理中 开发中 测试中 评审中`)
)

// Bare leaves only the letters and digits of a name, in lower case and Simplified characters.
func Bare(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return han.Simplify(r)
		}
		return -1
	}, values.Plain(name))
}

// KindOf tells a list's kind by its name, such as "Done 🎉", as other tools don't record one.
func KindOf(name string) string {
	switch name = Bare(name); {
	case slices.Contains(doneNames, name):
		return store.KindDone
	case slices.Contains(doingNames, name):
		return store.KindDoing
	}
	return store.KindTodo
}

var nearestColors = map[string]string{
	"yellow": "amber", "orange": "amber", "coral": "red", "rose": "pink", "purple": "violet",
	"sky": "teal", "lime": "green", "black": "gray", "slate": "gray",
}

// Color returns Slipway's nearest colour, or "".
func Color(name string) string {
	name, _, _ = strings.Cut(name, "_") // "green_dark"
	if slices.Contains(values.Colors, name) {
		return name
	}
	return nearestColors[name]
}
