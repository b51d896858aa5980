package sheet

// Parts of the profiles that several tools share. Each pair is a pattern, and what a match becomes.
var (
	oneToFour = []string{`^1$`, "P0", `^2$`, "P1", `^3$`, "P2", `^4$`, "P3"}
	bracketed = []string{`^\[(.*)\]$`, "$1"}

	// Jira writes 02/Mar/26, which alone could also be 26 March 2002.
	jiraDate     = []string{`^(\d\d?)/([A-Za-z]{3})/(\d\d)\b`, "$1 $2 20$3"}
	jiraRejected = []string{`(?i)^(?:duplicate|cannot reproduce|declined|rejected)$`, "won't do"}
	// Notion follows the title of a related page with its address, or with the path of its exported file.
	notionPage   = `\s*\((?:https://(?:www\.|app\.)?notion\.(?:so|com)/[^\s)]*|[^\s()]*[0-9a-f]{32}\.(?:md|html|csv))\)`
	notionRange  = `^(.*\d.*) → (.*\d.*)$`
	todoistLabel = `(?:^|\s)@([^\s@]+)`
)

// profiles are tried in this order. A column that a profile doesn't name is read as in any table.
var profiles = []profile{
	{
		tool: "Jira", signs: []string{"Summary", "Issue key|Issue id|Work item key", "Issue Type|Work type|Status"}, markers: true, signsComments: true,
		uses: []use{
			{header: "Summary", role: title},
			{header: "Issue id|Work item id", role: id},
			{header: "Issue key|Work item key", role: outsideKey},
			{header: "Parent|Parent id|Parent key|Custom field (Epic Link)", role: parent},
			{header: "Parent key|Parent summary", role: skip},
			{header: "Status", role: list, rewrite: jiraRejected},
			{header: "Status Category", role: done},
			{header: "Resolution", role: cancelled, rewrite: jiraRejected},
			{header: "Created", role: created, rewrite: jiraDate},
			{header: "Resolved", role: completed, rewrite: jiraDate},
			{header: "Due date", role: due, rewrite: jiraDate},
			{header: "Custom field (Start date)|Start date", role: start, rewrite: jiraDate},
			{header: "Original estimate", role: estimate, unit: seconds},
			{header: "Custom field (Story Points)|Custom field (Story point estimate)", role: numberField, field: "Points"},
			{header: "Inward issue link (Blocks)", role: after},
			{header: "Fix versions|Fix Version/s", role: milestone},
			{header: "Comment", role: comment, rewrite: jiraDate},
		},
	},
	{
		tool: "Linear", signs: []string{"ID", "Team", "Title", "Canceled|Cycle Number"}, markers: true,
		uses: []use{
			{header: "Status", role: list, rewrite: []string{`^Duplicate$`, "Canceled"}},
			{header: "Estimate", role: numberField, field: "Points"},
			{header: "Completed", role: completed},
			{header: "Canceled", role: cancelled},
			{header: "Project Milestone|Cycle Name", role: milestone},
		},
	},
	{
		tool: "Asana", signs: []string{"Task ID", "Name", "Section/Column"},
		uses: []use{{header: "Last Modified", role: skip}},
	},
	{
		tool: "Azure DevOps", signs: []string{"Work Item Type", "Title|Title 1"},
		uses: []use{
			{header: "Assigned To", role: assignee, rewrite: []string{`\s*<[^<>]*>$`, ""}},
			{header: "State", role: list, rewrite: []string{`^Removed$`, "won't do"}},
			{header: "Priority", role: priority, rewrite: oneToFour},
			{header: "Original Estimate", role: estimate, unit: hours},
			{header: "Story Points|Effort", role: numberField, field: "Points"},
			{header: "Closed Date", role: completed},
		},
	},
	{
		tool: "Todoist", signs: []string{"TYPE", "CONTENT", "INDENT"}, rows: todoistRows,
		uses: []use{
			{header: "CONTENT", role: title, rewrite: []string{todoistLabel, ""}, part: part{"Labels", labels, todoistLabel}},
			{header: "PRIORITY", role: priority, rewrite: []string{`^1$`, "P0", `^2$`, "P1", `^3$`, "P2", `^4$`, ""}}, // 4 is its default.
			{header: "INDENT", role: level},
			{header: "RESPONSIBLE", role: assignee, rewrite: []string{`\s*\(\d+\)$`, ""}},
			{header: "DATE", role: due, rewrite: []string{`^every .*`, ""}, part: part{"Repeat", repeat, `^(every .*)`}},
			{header: "TYPE|AUTHOR|DATE_LANG|DEADLINE_LANG|TIMEZONE|DURATION_UNIT|IS_COLLAPSED", role: skip},
		},
	},
	{
		tool: "ClickUp", signs: []string{"Task ID", "Task Name", "Task Content|Date Created Text|Due Date Text"},
		everywhere: []string{`^(?:null|\[\]|NaN)$`, ""},
		uses: []use{
			{header: "Task Content", role: description},
			{header: "Status", role: list},
			{header: "Date Created", role: created, isEpoch: true},
			{header: "Start Date", role: start, isEpoch: true},
			{header: "Due Date", role: due, isEpoch: true},
			{header: "Date Created Text|Start Date Text|Due Date Text|Time Estimated Text", role: skip},
			{header: "Tags", role: labels, rewrite: bracketed},
			{header: "Assignees", role: assignee, rewrite: bracketed},
			{header: "Priority", role: priority, rewrite: oneToFour},
			{header: "Time Estimated", role: estimate, unit: milliseconds},
		},
	},
	{
		tool: "Planner", signs: []string{"Task Name", "Bucket Name", "Progress"},
		uses: []use{{header: "Progress", role: done}, {header: "Checklist Items", role: subtasks}},
	},
	{
		tool: "MS Project", signs: []string{"Name|Task Name", "Duration", "Outline_Level", "Predecessors|Percent_Complete|% Complete"},
		countsRows: true, sumsEstimates: true,
		uses: []use{
			{header: "Unique_ID", role: outsideKey},
			{header: "Resource_Names", role: assignee, rewrite: []string{`\[[^\]]*\]`, ""}},
			{header: "Percent_Complete|% Complete", role: list, part: part{"Progress", text, `^([1-9]\d?%)$`}, rewrite: []string{
				`^100 ?%?$`, "Done", `^0 ?%?$`, "To do", `^\d+ ?%?$`, "In progress",
			}},
		},
	},
	{
		tool: "禅道", signs: []string{"编号", "任务名称", "最初预计|预计开始"},
		everywhere: []string{`^0000-00-00(?: 00:00(?::00)?)?$`, "", `\(#\d+\)$`, ""},
		uses: []use{
			{header: "优先级", role: priority, rewrite: oneToFour},
			{header: "预计开始", role: start},
			{header: "最初预计", role: estimate, unit: hours},
			{header: "实际完成|完成时间", role: completed},
			{header: "指派给", role: assignee, rewrite: []string{`(?i)^closed$`, ""}},
			{header: "关闭原因", role: cancelled},
		},
	},
	{
		// Its users name the columns, so only the cells tell.
		tool: "Notion", cellSigns: []string{"notion.so/", "notion.com/", ".md)", ".html)", ".csv)", " → "}, cellSign: notionPage + `|^[A-Z][a-z]+ \d\d?, \d{4}.* → `,
		everywhere: []string{notionPage, ""},
		uses: []use{
			{header: "Due|Due date|Date|Dates|Timeline|Deadline", role: due, rewrite: []string{notionRange, "$2"}, part: part{"Start", start, notionRange}},
			{header: "Sub-tasks|Sub-item|Sub-items", role: skip},
			{header: "Created time", role: created},
		},
	},
}

// todoistRows gives each task the section above it and the notes below it, which have rows of their own.
func todoistRows(r *reader) {
	kinds, contents := r.columnNamed("TYPE"), r.columnNamed("CONTENT")
	durations, units := r.columnNamed("DURATION"), r.columnNamed("DURATION_UNIT")
	sections := r.addColumn("Section", list)
	var tasks []row
	var section string
	for _, row := range r.rows {
		switch kind := r.cell(row, kinds); {
		case kind == "meta":
		case kind == "section":
			section = r.cell(row, contents)
		case kind == "note" && len(tasks) > 0:
			above := &tasks[len(tasks)-1]
			above.notes = append(above.notes, r.cell(row, contents))
		default:
			if row.set(sections, section); r.cell(row, durations) != "" {
				row.set(durations, r.cell(row, durations)+" "+r.cell(row, units))
			}
			tasks = append(tasks, row)
		}
	}
	r.rows = tasks
}
