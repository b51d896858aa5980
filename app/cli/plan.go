package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

func (p *program) linkCommand() *cobra.Command {
	command := p.relationCommand(3, (*app.Service).Link)
	command.Use = "link A blocks|relates|duplicates B"
	command.Short = p.say("Link two tasks; with blocks, A must be done before B", "关联两个任务；blocks 表示 A 须先于 B 完成")
	return command
}

func (p *program) unlinkCommand() *cobra.Command {
	command := p.relationCommand(2, (*app.Service).Unlink)
	command.Use = "unlink A B"
	command.Short = p.say("Remove every link between two tasks", "取消两个任务之间的所有关联")
	return command
}

// relationCommand reads two task numbers, and a kind between them if it takes three arguments.
func (p *program) relationCommand(arguments int, change func(*app.Service, store.Relation) (app.Outcome, error)) *cobra.Command {
	var relation store.Relation
	read := func(_ *cobra.Command, args []string) (err error) {
		if arguments == 3 {
			if relation.Kind = args[1]; args[1] != store.Blocks && args[1] != store.Relates && args[1] != store.Duplicates {
				return fault.Invalid.New("A link is blocks, relates or duplicates.", "关联类型只能是 blocks、relates 或 duplicates。")
			}
		}
		if relation.From, err = taskNumber(args[0]); err != nil {
			return err
		}
		relation.To, err = taskNumber(args[arguments-1])
		return err
	}
	return &cobra.Command{
		Args: cobra.MatchAll(cobra.ExactArgs(arguments), read),
		RunE: p.withFile(func(service *app.Service, _ []string) error {
			outcome, err := change(service, relation)
			if err != nil {
				return err
			}
			label := outcome.Step.Label.In(p.language)
			return p.print(map[string]string{"label": label}, func() { p.println(label) })
		}),
	}
}

func (p *program) scheduleCommand() *cobra.Command {
	var request app.ScheduleRequest
	command := &cobra.Command{
		Use:   "schedule",
		Short: p.say("Date the open tasks from their dependencies and estimates", "根据依赖和预估为未完成的任务排期"),
		Args:  cobra.NoArgs,
		RunE: p.withFile(func(service *app.Service, _ []string) error {
			result, err := service.Schedule(request)
			if err != nil {
				return err
			}
			var changed app.TasksRequest
			for _, change := range result.Changes {
				changed.Numbers = append(changed.Numbers, change.Number)
			}
			tasks, err := service.GetTasks(changed)
			if err != nil {
				return err
			}
			for i, change := range result.Changes { // A dry run has not stored them.
				tasks[i].Start, tasks[i].Due = change.Start, change.Due
			}
			p.warnOfLateness(result)
			return p.printTasks(tasks)
		}),
	}
	flags := command.Flags()
	flags.StringVar(&request.Board, "board", "", p.say("the `BOARD`", "看板 `BOARD`"))
	flags.StringVar(&request.From, "from", "", p.say("the first `DAY`, such as 2027-03-15 or +1w (default: today)", "起始日期 `DAY`，如 2027-03-15 或 +1w（默认今天）"))
	flags.IntVar(&request.AtOnce, "parallel", 1, p.say("work on `N` unassigned tasks at a time", "同时进行 `N` 个未分配的任务"))
	flags.BoolVar(&request.Everything, "all", false, p.say("re-date the open tasks that have dates too", "已有日期的未完成任务也重新排期"))
	flags.BoolVar(&request.DryRun, "dry-run", false, p.say("show the dates, and change nothing", "只显示日期，不做任何更改"))
	return command
}

// warnOfLateness names the parents and milestones that are due before their tasks now end.
func (p *program) warnOfLateness(result app.ScheduleResult) {
	for _, o := range result.Overruns {
		fmt.Fprintln(p.stderr, p.say("#%d is due %s, but its subtasks end %s.", "#%d 的截止日期是 %s，但其子任务到 %s 才结束。", o.Number, o.Due, o.Ends))
	}
	for _, m := range result.Milestones {
		if m.LateDays > 0 {
			fmt.Fprintln(p.stderr, inert(p.say("%s ends %s, %s.", "%s于 %s 结束，%s。", say.Quote(m.Name), m.Ends, p.late(m.LateDays))))
		}
	}
}

func (p *program) late(days int) string {
	return p.say("%s late", "晚 %s", say.Count(days, "working day", "working days", "个工作日"))
}
