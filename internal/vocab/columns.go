package vocab

// The names of the columns that mean the same in a document's table and in a spreadsheet.
var (
	IDColumn = NewNames("ID, Issue ID, Task ID, Card ID, Item ID, Number, No, Key, Issue key, WBS, Outline number",
		"编号, 序号, 任务编号, 任务ID, 任务 ID, 需求编号, 需求ID, 需求 ID").And(ReferenceColumn)
	// ReferenceColumn may hold a row's own id, or that of something that several rows belong to.
	ReferenceColumn = NewNames("Ref, Req ID, Requirement ID, Feature ID, Story ID, FR ID", "功能编号, 功能ID, 功能 ID")

	StatusColumn   = NewNames("Status, State", "状态, 任务状态, 完成情况, 当前状态, 实现状态, 开发状态")
	DoneColumn     = NewNames("Done, Completed, Complete, Is done, Finished, Checked", "已完成, 完成, 是否完成, 完成状态")
	PriorityColumn = NewNames("Priority, Prio, Importance, MoSCoW, Priorität, Priorité, Prioridad, Prioridade, 우선순위",
		"优先级, 优先程度, 优先顺序, 优先度, 重要性, 重要程度")
	StartColumn = NewNames("Start, Start date, Starts, Start on, Begin, Begin date", "开始日期, 开始, 开始时间, 计划开始, 计划开始日期, 计划开始时间")
	DueColumn   = NewNames("Due, Due date, Due on, Due by, Deadline, End, End date, Finish, Finish date, Target date",
		"截止日期, 截止, 截止时间, 到期日, 到期时间, 结束日期, 结束时间, 计划完成, 计划完成日期, 计划完成时间, 交付日期, 到期, 截止日")
	AfterColumn = NewNames("Blocked by, Depends on, Dependencies, Predecessors, Dependent on", "前置任务, 依赖, 依赖于, 依赖项, 前置依赖")

	AssigneeColumn = NewNames("Assignee, Owner, Assigned to, Assigned, Assignees, Owners, Responsible, Task owner, DRI",
		"负责人, 责任人, 经办人, 执行人, 处理人, 指派给, 任务负责人, 开发负责人")
	EstimateColumn = NewNames("Estimate, Estimated time, Time estimate, Duration, Estimated hours, Estimate hours, Estimated days, Estimate days, "+
		"Hours, Days, Effort, Estimated effort, Effort estimate, Estimated duration, Est",
		"预估, 预计用时, 工期, 预计工期, 计划工期, 工时, 预计工时, 预估工时, 计划工时, 人天, 天数, 工作量, 预估工作量, 预估时间, 预计耗时, 预估工期")
	MilestoneColumn = NewNames("Milestone, Sprint, Iteration, Release, Target release, Target milestone, Target version, Fix version",
		"里程碑, 迭代, 所属里程碑, 所属迭代, 目标版本, 计划版本")
)

// OnlyHeaders name a field only above a column. Elsewhere they are ordinary words, as in "Finish: sand and paint".
var OnlyHeaders = []string{"Begin", "Start on", "End", "Finish", "Duration", "Hours", "Days", "天数", "Release", "Iteration", "Assigned"}
