package cli

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/app/internal/values"
)

func (p *program) listCommand() *cobra.Command {
	var request app.FindRequest
	command := &cobra.Command{
		Use:     "list [FILTER]",
		Short:   p.say("List tasks at every level, in outline order", "按大纲顺序列出各级任务"),
		Example: "  slipway list login is:open\n  slipway list 'list:\"In review\" due:<=+7d' --board Website --sort due\n  slipway list -- -is:done",
		RunE: p.withFile(func(service *app.Service, args []string) error {
			request.Filter = strings.Join(args, " ")
			found, err := service.FindTasks(request)
			if err != nil {
				return err
			}
			if found.Stale && !p.json {
				p.warn(p.say("The view names something that was deleted. That part is ignored.", "该视图引用了已删除的内容，相应条件已忽略。"))
			}
			return p.printTasks(found.Tasks)
		}),
	}
	command.Flags().StringVar(&request.Board, "board", "", p.say("only this `BOARD` (default: all)", "只列出看板 `BOARD`（默认全部）"))
	command.Flags().StringVar(&request.View, "view", "", p.say("start from a saved `VIEW`", "基于已保存的视图 `VIEW`"))
	p.addSortFlag(command, &request.Sort)
	return command
}

func (p *program) addSortFlag(command *cobra.Command, sort *string) {
	command.Flags().StringVar(sort, "sort", "", p.say(
		"sort by `KEY`: due, start, priority, title, created, updated, estimate, assignee, milestone or field:NAME, each with an optional :desc",
		"按 `KEY` 排序：due、start、priority、title、created、updated、estimate、assignee、milestone 或 field:名称，可加 :desc"))
}

func (p *program) printTasks(tasks []app.Task) error {
	return p.print(append([]app.Task{}, tasks...), func() { p.printTaskTable(tasks) })
}

func (p *program) printTaskTable(tasks []app.Task) {
	if len(tasks) == 0 {
		p.println(p.say("No tasks.", "没有任务。"))
		return
	}
	severalBoards := slices.ContainsFunc(tasks, func(t app.Task) bool { return t.Board != tasks[0].Board })
	levels := map[int]int{} // One more than the level, so that a parent that isn't listed reads as 0.
	rows := make([][]string, len(tasks))
	for i, t := range tasks {
		level := 0
		if t.Parent != nil {
			level = levels[*t.Parent]
		}
		levels[t.Number] = level + 1
		if !severalBoards {
			t.Board = ""
		}
		rows[i] = []string{
			"#" + strconv.Itoa(t.Number), outlineCell(level, t.Done, t.Marker, t.Title), t.Board, p.whereabouts(t),
			t.Assignee, t.Milestone, t.Priority, dateRange(t.Start, t.Due), strings.Join(t.Labels, ", "), fieldsCell(t),
		}
	}
	p.printTable(strings.Split(p.say("No.|Task|Board|List|Assignee|Milestone|Priority|Dates|Labels|Fields", "编号|任务|看板|列表|负责人|里程碑|优先级|日期|标签|字段"), "|"), rows)
}

func fieldsCell(task app.Task) string {
	pairs := slices.Sorted(maps.Keys(task.Fields))
	for i, name := range pairs {
		switch value := task.Fields[name].(type) {
		case float64:
			pairs[i] += "=" + values.FormatAmount(value)
		case string:
			pairs[i] += "=" + value
		}
	}
	return strings.Join(pairs, ", ")
}

func (p *program) whereabouts(task app.Task) string {
	switch {
	case task.Trashed:
		return p.say("%s (in the trash)", "%s（在回收站）", task.List)
	case task.Archived:
		return p.say("%s (archived)", "%s（已归档）", task.List)
	case task.Cancelled:
		return p.say("%s (won't do)", "%s（不做）", task.List)
	case task.Outdated:
		return p.say("%s (outdated)", "%s（完成后有变更）", task.List)
	case task.Removed:
		return p.say("%s (not in its document)", "%s（文档中已移除）", task.List)
	case task.Waiting != "":
		return p.say("%s (waiting: %s)", "%s（等待：%s）", task.List, task.Waiting)
	case task.Blocked:
		return p.say("%s (blocked)", "%s（受阻）", task.List)
	}
	return task.List
}
