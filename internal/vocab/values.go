package vocab

import "sync"

// The priorities, as they are stored.
const (
	Urgent = "urgent"
	High   = "high"
	Medium = "medium"
	Low    = "low"
)

// Priorities go from the most pressing to the least.
var Priorities = []string{Urgent, High, Medium, Low}

// PriorityNames are the words for each priority.
var PriorityNames = map[string]Names{
	Urgent: NewNames("urgent, P0, critical, highest, blocker", "紧急, 最高"),
	High:   NewNames("high, P1, major, important, must, must have", "高, 较高, 重要, 必须"),
	Medium: NewNames("medium, P2, med, normal, should, should have", "中, 普通, 一般"),
	Low:    NewNames("low, P3, P4, lowest, minor, trivial, could, could have, nice to have", "低, 较低, 最低"),
}

// ExactPriorities say no more than the field can. A document's other words for a priority stay in the description as well.
var ExactPriorities = NewNames("urgent, high, medium, normal, low, P0, P1, P2, P3", "高, 中, 低")

var priorityByName = sync.OnceValue(func() map[string]string { return index(PriorityNames) })

// PriorityOf returns the priority that a word such as "P1" or "高" names, or "".
func PriorityOf(word string) string { return priorityByName()[Bare(word)] }

// Status is how far some work has come.
type Status int

// The statuses. Most names, such as that of a list called "Design", say nothing of one.
const (
	Unknown Status = iota
	Open
	Doing
	Done
	Cancelled
)

// StatusNames are the words for each status.
var StatusNames = map[Status]Names{
	Open: NewNames("to do, open, new, backlog, pending, not started, incomplete, not done, blocked, on hold, waiting, reopened, planned, overdue, "+
		"offen, in Arbeit, in Bearbeitung, à faire, en cours",
		"待办, 未完成, 未开始, 待处理, 待开始, 暂停, 已暂停, 阻塞, 延期, 已延期, 逾期, 已逾期"),
	Doing: NewNames("doing, in progress, WIP, started, active, ongoing, review, in review, code review, testing", "进行中, 处理中, 开发中, 测试中, 评审中"),
	Done: NewNames("done, complete, completed, finished, closed, resolved, shipped, released, delivered, implemented",
		"已完成, 完成, 已关闭, 已解决, 已上线, 已发布, 已交付, 已实现"),
	Cancelled: NewNames("won't do, cancelled, canceled, won't fix, will not do, not doing, not planned, dropped, descoped, abandoned",
		"不做, 已取消, 取消, 不做了, 不再做, 已放弃, 放弃, 已废弃, 作废, 已作废"),
}

var statusByName = sync.OnceValue(func() map[string]Status { return index(StatusNames) })

// StatusOf reads a name such as "In progress" or "Done 🎉".
func StatusOf(name string) Status { return statusByName()[Bare(name)] }
