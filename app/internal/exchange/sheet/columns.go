package sheet

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/lazy"
	"slipway/internal/say"
	"slipway/internal/vocab"
	"slipway/store"
)

// What a column can become.
const (
	title       = "title"
	description = "description"
	list        = "list"
	done        = "done"
	priority    = "priority"
	start       = "start"
	due         = "due"
	estimate    = "estimate"
	repeat      = "repeat"
	labels      = "labels"
	assignee    = "assignee"
	milestone   = "milestone"
	id          = "id"
	parent      = "parent"
	level       = "level"
	after       = "after"
	marker      = "marker"
	board       = "board"
	created     = "created"
	completed   = "completed"
	cancelled   = "cancelled"
	outsideKey  = "key"
	link        = "link"
	group       = "group" // The title of a task that the row lies beneath.
	subtasks    = "subtasks"
	comment     = "comment"
	selectField = store.FieldSelect
	numberField = store.FieldNumber
	text        = "text" // A line of the description, under the column's name.
	skip        = "skip"
	inherited   = skip // What an exported task had from a parent. It becomes nothing, and tells an update which cells were not edited.
)

type namedRole struct {
	role  string
	names vocab.Names
}

// headings has the names that each role goes by, in the order of an export's columns.
var headings = []namedRole{
	{id, vocab.IDColumn},
	{title, vocab.NewNames("Title, Task name, Task title, Card name, Summary, Task, Name, Subject, Requirement, Feature, Story, User story, Work item, Item, Issue, Content, To do, Tasks", "标题, 任务名称, 任务标题, 任务名, 任务, 名称, 主题, 概要, 需求名称, 需求, 功能名称, 功能, 事项, 待办事项, 工作项, 任务内容, 工作内容, 工作名称, 工作任务, 工作事项, 内容")},
	{parent, vocab.NewNames("Parent, Parent ID, Parent task, Parent item, Parent issue, Parent key, Subtask of", "父任务, 父任务编号, 父任务ID, 父级, 上级任务, 上级, 父需求")},
	{list, vocab.NewNames("List, List name, Column, Section, Section/Column, Bucket, Bucket name", "列表, 分组").And(vocab.StatusColumn).And(vocab.NewNames("", "清单"))},
	{done, vocab.DoneColumn},
	{priority, vocab.PriorityColumn},
	{start, vocab.StartColumn},
	{due, vocab.DueColumn},
	{estimate, vocab.EstimateColumn},
	{repeat, vocab.NewNames("Repeat, Repeats, Recurrence", "重复, 重复规则")},
	{labels, vocab.NewNames("Labels, Label, Tags, Tag", "标签")},
	{after, vocab.AfterColumn},
	{marker, vocab.NewNames("Marker", "标号")},
	{board, vocab.NewNames("Board, Board name", "看板")},
	{created, vocab.NewNames("Created, Created at, Created on, Created date, Date created", "创建时间, 创建日期, 建立时间, 建立日期")},
	{completed, vocab.NewNames("Completed at, Completed on, Completed date, Completion date, Date completed, Resolved", "完成时间, 实际完成时间, 实际完成日期, 完成日期")},
	{description, vocab.NewNames("Description, Notes, Note, Details, Body, Card description", "描述, 任务描述, 需求描述, 功能描述, 功能说明, 说明, 详情, 备注")},
}

// optionalHeadings follow the others in an export, if any of its tasks has a value there.
var optionalHeadings = []namedRole{
	{assignee, vocab.AssigneeColumn},
	{milestone, vocab.MilestoneColumn},
	{outsideKey, vocab.NewNames("Outside key, External ID, External key", "外部编号")},
	{link, vocab.NewNames("Link, URL", "链接, 网址")},
	{inherited, inheritedHeading},
}

var inheritedHeading = vocab.NewNames("Inherited from parent", "继承自父任务")

// allHeadings adds those that an export doesn't write.
var allHeadings = slices.Concat(headings, optionalHeadings, []namedRole{{level, vocab.NewNames("Outline level", "大纲级别, 大纲层级, 大纲阶层")}})

type heading struct {
	role string
	rank int
}

var headingsByName = sync.OnceValue(func() map[string]heading {
	byName := map[string]heading{}
	for _, h := range allHeadings {
		for _, names := range [][]string{h.names.EN, h.names.ZH} {
			for rank, name := range names {
				if _, taken := byName[vocab.Bare(name)]; !taken {
					byName[vocab.Bare(name)] = heading{h.role, rank}
				}
			}
		}
	}
	return byName
})

var (
	// remark is as in "Estimate (hours)" and "Stage (select)".
	remark     = lazy.MustCompile(`^(.+?)\s*[(（\[]([^(（\[]*)[)）\]]$`)
	fieldKinds = map[string]say.Text{selectField: say.New("select", "单选"), numberField: say.New("number", "数字")}
	// repeatable roles can be taken by several columns.
	repeatable = []string{labels, after, group, comment, selectField, numberField, text, skip}
)

// Column is one column of a table, and what it becomes.
type Column struct {
	Name string `json:"name"`
	Role string `json:"role"`
	// Sample is its first value.
	Sample string `json:"sample"`

	// chosen is true if the user gave it its role.
	chosen bool
	marks  marks
	// field names its custom field, if the header doesn't.
	field string
	// unit is the minutes in one of its bare numbers, if its tool fixes that.
	unit float64
}

func hasRole(role string) func(Column) bool { return func(c Column) bool { return c.Role == role } }

func holdsDates(c Column) bool {
	return slices.Contains([]string{start, due, created, completed, cancelled, done}, c.Role)
}

func bareHeader(name string) string {
	name, _ = cutRemark(name)
	return vocab.Bare(name)
}

func cutRemark(name string) (bare, remarked string) {
	if parts := remark.FindStringSubmatch(name); parts != nil {
		return parts[1], parts[2]
	}
	return name, ""
}

func roleNamed(name string) (role string, rank int) {
	const longest = 200
	if name = strings.TrimSpace(name); len(name) > longest {
		return text, 0
	} else if name == "#" {
		return id, 0
	}
	name, remarked := cutRemark(name)
	for kind, word := range fieldKinds {
		if bare := vocab.Bare(remarked); bare == word.EN || bare == word.ZH {
			return kind, 0
		}
	}
	if known, found := headingsByName()[vocab.Bare(name)]; found {
		return known.role, known.rank
	}
	return text, 0
}

// namedColumns gives each role to the column with the likeliest name for it.
func namedColumns(header []string, width int) []Column {
	columns, holders, ranks := make([]Column, width), map[string]int{}, make([]int, width)
	for i := range columns {
		column := &columns[i]
		column.Name = values.OneLine(unguard(cellAt(header, i)))
		column.Role, ranks[i] = roleNamed(column.Name)
		if holder, taken := holders[column.Role]; !taken || ranks[i] < ranks[holder] {
			holders[column.Role] = i
		}
	}
	for i := range columns {
		if role := columns[i].Role; holders[role] != i && !slices.Contains(repeatable, role) {
			columns[i].Role = text
		}
	}
	return columns
}

// choose gives columns the roles that the user asked for. A column is named by its header or its number.
func (r *reader) choose(choices []ColumnChoice) error {
	columns, roles := r.columns, []string{cancelled, group, subtasks, comment, selectField, numberField, text}
	for _, h := range allHeadings {
		roles = append(roles, h.role)
	}
	for _, choice := range choices {
		if _, err := values.OneOf(choice.Role, say.New("use for a column", "列用途"), roles...); err != nil {
			return err
		}
		number, err := strconv.Atoi(choice.Column)
		if err != nil {
			number = 1 + slices.IndexFunc(columns, func(c Column) bool { return values.SameName(choice.Column, c.Name) })
		}
		if number < 1 || number > len(columns) {
			return fault.NotFound.New("There is no column %s. The table has %s.", "没有%s这一列。现有的列：%s。", say.Quote(choice.Column), namesOf(columns))
		}
		r.assign(number-1, choice.Role)
		columns[number-1].chosen = true
	}
	return nil
}

func namesOf(columns []Column) string {
	const mostListed = 12
	var names []string
	for _, column := range columns[:min(len(columns), mostListed)] {
		names = append(names, say.Quote(column.Name))
	}
	return strings.Join(names, ", ")
}

func cellAt(row []string, index int) string {
	if index < 0 || index >= len(row) {
		return ""
	}
	return row[index]
}
