package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"slipway/app"
)

// taskJSON is the shape that scripts read. No task can repeat or have custom fields yet.
type taskJSON struct {
	app.Task
	Repeat string   `json:"repeat"`
	Fields struct{} `json:"fields"`
}

func (p *program) listCommand() *cobra.Command {
	var board string
	command := &cobra.Command{
		Use:     "list [FILTER]",
		Short:   p.say("List tasks at every level, in outline order", "按大纲顺序列出各级任务"),
		Example: "  slipway list login is:open\n  slipway list is:archived --board Website\n  slipway list -- -is:done",
		RunE: p.withFile(func(service *app.Service, args []string) error {
			tasks, err := service.FindTasks(app.FindRequest{Board: board, Filter: strings.Join(args, " ")})
			if err != nil {
				return err
			}
			return p.printTasks(tasks)
		}),
	}
	command.Flags().StringVar(&board, "board", "", p.say("only this `BOARD` (default: all)", "只列出看板 `BOARD`（默认全部）"))
	return command
}

func (p *program) printTasks(tasks []app.Task) error {
	result := make([]taskJSON, len(tasks))
	for i, task := range tasks {
		result[i].Task = task
	}
	return p.print(result, func() { p.printTaskTable(tasks) })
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
			t.Priority, dateRange(t.Start, t.Due), strings.Join(t.Labels, ", "),
		}
	}
	p.printTable(strings.Split(p.say("No.|Task|Board|List|Priority|Dates|Labels", "编号|任务|看板|列表|优先级|日期|标签"), "|"), rows)
}

func (p *program) whereabouts(task app.Task) string {
	switch {
	case task.Trashed:
		return p.say("%s (in the trash)", "%s（在回收站）", task.List)
	case task.Archived:
		return p.say("%s (archived)", "%s（已归档）", task.List)
	case task.Blocked:
		return p.say("%s (blocked)", "%s（受阻）", task.List)
	}
	return task.List
}
