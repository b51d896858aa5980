package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/store"
)

type detailJSON struct {
	app.Task
	Description string           `json:"description"`
	Relations   []store.Relation `json:"relations"`
	History     []store.Event    `json:"history"`
	Conflicts   []app.Conflict   `json:"conflicts"`
	Attachments []attachmentJSON `json:"attachments"`
	Comments    []commentJSON    `json:"comments"`
}

func (p *program) showCommand() *cobra.Command {
	var numbers []int
	return &cobra.Command{
		Use:   "show N",
		Short: p.say("Show one task, with its description and history", "显示一个任务及其描述和历史"),
		Args:  cobra.MatchAll(cobra.ExactArgs(1), taskNumbers(&numbers)),
		RunE: p.withFile(func(service *app.Service, _ []string) error {
			detail, err := service.GetTaskDetail(app.TaskRequest{Number: numbers[0]})
			if err != nil {
				return err
			}
			tasks, err := service.GetTasks(app.TasksRequest{Numbers: append(numbers, detail.Subtasks...)})
			if err != nil {
				return err
			}
			result := detailJSON{
				Task: tasks[0], Description: detail.Description, Relations: detail.Relations, History: detail.History, Conflicts: detail.Conflicts,
				Comments: commentsJSON(detail.Comments), Attachments: describeAttachments(detail.Attachments),
			}
			return p.print(result, func() { p.printDetail(tasks[0], tasks[1:], detail) })
		}),
	}
}

func (p *program) printDetail(task app.Task, subtasks []app.Task, detail app.TaskDetail) {
	p.println(fmt.Sprintf("#%d %s\n", task.Number, outlineCell(0, task.Done, task.Marker, task.Title)))
	var parent, estimate string
	if task.Parent != nil {
		parent = fmt.Sprint("#", *task.Parent)
	}
	if task.Estimate > 0 {
		estimate = p.say("%d min", "%d 分钟", task.Estimate)
	}
	p.printTable(nil, slices.DeleteFunc([][]string{
		{p.say("Board", "看板"), task.Board},
		{p.say("List", "列表"), p.whereabouts(task)},
		{p.say("Parent", "父任务"), parent},
		{p.say("Assignee", "负责人"), task.Assignee},
		{p.say("Milestone", "里程碑"), task.Milestone},
		{p.say("Waiting for", "等待"), task.Waiting},
		{p.say("Claimed by", "认领者"), task.ClaimedBy},
		{p.say("Priority", "优先级"), p.say("%[1]s", "%[2]s", task.Priority, valueNames[[2]string{"priority", task.Priority}].ZH)},
		{p.say("Start", "开始"), task.Start},
		{p.say("Due", "截止"), task.Due},
		{p.say("Estimate", "预估"), estimate},
		{p.say("Repeat", "重复"), task.Repeat},
		{p.say("Outside key", "外部编号"), task.OutsideKey},
		{p.say("Link", "链接"), task.Link},
		{p.say("Labels", "标签"), strings.Join(task.Labels, ", ")},
		{p.say("Fields", "字段"), fieldsCell(task)},
	}, func(row []string) bool { return row[1] == "" }))
	if detail.Description != "" {
		p.println("\n" + detail.Description)
	}
	for _, conflict := range detail.Conflicts {
		p.println(p.say("\nConflict: the document has %s: %s", "\n冲突：文档中的%s为：%s", fieldNames[conflict.Field], conflict.Document))
	}
	if len(detail.Relations) > 0 {
		p.println("")
	}
	for _, relation := range detail.Relations {
		p.println(app.DescribeRelation(relation).In(p.language))
	}
	p.printAttachments(detail.Attachments)
	if len(subtasks) > 0 {
		p.println("")
		p.printTaskTable(subtasks)
	}
	p.printComments(detail.Comments)
	p.println("")
	rows := make([][]string, len(detail.History))
	for i, event := range detail.History {
		event = p.worded(event)
		rows[i] = []string{localTime(event.At), event.Origin, event.Field, localTime(event.Was), localTime(event.Value)}
	}
	p.printTable(strings.Split(p.say("When|From|Change|Was|To", "时间|来源|更改|原值|新值"), "|"), rows)
}

// localTime rewrites a stored time for reading, and leaves any other text alone.
func localTime(text string) string {
	if at, err := time.Parse(time.RFC3339, text); err == nil {
		return at.Local().Format("2006-01-02 15:04")
	}
	return text
}
