package exchange

import (
	"slices"

	"slipway/app/internal/exchange/listing"
	"slipway/app/internal/exchange/sheet"
	"slipway/internal/say"
)

var (
	tables         = []string{formatCSV, formatWorkbook, formatJira}
	allButCalendar = append([]string{formatMarkdown}, tables...)
)

// omissions are what some formats can't hold, each with a test of whether there is any of it.
var omissions = []struct {
	name    say.Text
	formats []string
	applies func(listing.Listing) bool
}{
	{say.New("Tasks with no due date", "没有截止日期的任务"), []string{formatCalendar}, anyTask(func(t *listing.Task) bool { return t.Due == "" })},
	{say.New("Which list each task is in", "各任务所在的列表"), []string{formatMarkdown, formatJira}, always},
	{say.New("The dates of milestones", "里程碑的日期"), []string{formatMarkdown, formatJira}, anyTask(func(t *listing.Task) bool { return t.Milestone != "" })},
	{say.New("Comments", "评论"), allButCalendar, anyTask(func(t *listing.Task) bool { return t.HasComments })},
	{say.New("What tasks are waiting for", "任务的等待原因"), allButCalendar, anyTask(func(t *listing.Task) bool { return t.Waiting != "" })},
	{say.New("Repeats", "重复规则"), []string{formatMarkdown, formatJira}, anyTask(func(t *listing.Task) bool { return t.Repeat != "" })},
	{say.New("Outside keys and links", "外部编号和链接"), []string{formatMarkdown, formatJira}, anyTask(hasOutside)},
	{say.New("Levels below the third, whose tasks move up to it", "第三层以下的层级（这些任务会上移到第三层）"), []string{formatJira}, sheet.TooDeepForJira},
	{say.New("Custom fields", "自定义字段"), []string{formatMarkdown, formatJira}, anyTask(func(t *listing.Task) bool { return len(t.Values) > 0 })},
	{say.New("Relations", "关联"), []string{formatMarkdown}, anyTask(func(t *listing.Task) bool { return t.Related || len(t.BlockedBy) > 0 })},
	{
		say.New("Relations, except where one of these tasks blocks another", "关联（这些任务之间的阻塞关系除外）"),
		tables,
		anyTask(func(t *listing.Task) bool { return t.Related }),
	},
	{say.New("The board’s notes", "看板备注"), tables, func(l listing.Listing) bool { return len(l.Notes) > 0 }},
	{say.New("Attached files", "附件"), allButCalendar, anyTask(func(t *listing.Task) bool { return t.HasFiles })},
	{say.New("Archived tasks", "已归档的任务"), allButCalendar, func(l listing.Listing) bool { return l.OmitsArchive }},
	{say.New("History, and when each task was created and finished", "历史记录，以及各任务的创建和完成时间"), []string{formatMarkdown, formatJira}, always},
}

func hasOutside(t *listing.Task) bool {
	return t.Link != "" || t.OutsideKey != "" && t.OutsideKey != t.Marker
}

func always(listing.Listing) bool { return true }

func anyTask(has func(*listing.Task) bool) func(listing.Listing) bool {
	return func(tasks listing.Listing) (found bool) {
		tasks.EachMatch(func(task *listing.Task, _ int) { found = found || has(task) })
		return found
	}
}

func leftOut(format string, tasks listing.Listing) (names []say.Text) {
	for _, omission := range omissions {
		if slices.Contains(omission.formats, format) && omission.applies(tasks) {
			names = append(names, omission.name)
		}
	}
	return names
}
