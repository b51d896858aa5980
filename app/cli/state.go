package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/internal/fault"
	"slipway/internal/say"
)

// stateCommands each take tasks from one state to another.
func (p *program) stateCommands() []*cobra.Command {
	var subtasks bool
	done := p.stateCommand("done", p.say("Finish tasks", "完成任务"), func(s *app.Service, request app.TasksRequest) (app.Outcome, error) {
		return s.FinishTasks(app.FinishRequest{Numbers: request.Numbers, Subtasks: subtasks})
	})
	done.Flags().BoolVar(&subtasks, "subtasks", false, p.say("finish their open subtasks too", "同时完成未完成的子任务"))
	return []*cobra.Command{
		done,
		p.stateCommand("cancel", p.say("Close tasks as won't do, with their open subtasks", "把任务及其未完成的子任务标记为不做"), (*app.Service).CancelTasks),
		p.stateCommand("reopen", p.say("Return done tasks to their lists", "把已完成的任务放回原列表"), (*app.Service).ReopenTasks),
		p.stateCommand("archive", p.say("Put tasks away", "归档任务"), (*app.Service).ArchiveTasks),
		p.stateCommand("unarchive", p.say("Bring tasks back from the archive", "取消归档"), (*app.Service).UnarchiveTasks),
		p.stateCommand("trash", p.say("Move tasks to the trash", "把任务移到回收站"), (*app.Service).TrashTasks),
		p.stateCommand("untrash", p.say("Restore tasks from the trash", "从回收站恢复任务"), (*app.Service).UntrashTasks),
	}
}

func (p *program) stateCommand(name, summary string, change func(*app.Service, app.TasksRequest) (app.Outcome, error)) *cobra.Command {
	var request app.TasksRequest
	return &cobra.Command{
		Use:   name + " N…",
		Short: summary,
		Args:  cobra.MatchAll(cobra.MinimumNArgs(1), taskNumbers(&request.Numbers)),
		RunE: p.withFile(func(service *app.Service, _ []string) error {
			outcome, err := change(service, request)
			if err != nil {
				return err
			}
			if !p.json { // A script gets the tasks that it named, and no others.
				request.Numbers = append(request.Numbers, outcome.Next...)
			}
			tasks, err := service.GetTasks(request)
			if err != nil {
				return err
			}
			return p.printTasks(tasks)
		}),
	}
}

func (p *program) undoCommands() []*cobra.Command {
	command := func(name, summary string, verb say.Text, turn func(*app.Service, app.UndoRequest) (app.Outcome, error)) *cobra.Command {
		var request app.UndoRequest
		command := &cobra.Command{
			Use:   name,
			Short: summary,
			Args:  cobra.NoArgs,
			RunE: p.withFile(func(service *app.Service, _ []string) error {
				outcome, err := turn(service, request)
				if err != nil {
					return err
				}
				if request.Skip {
					verb = say.New("Skipped", "已跳过")
				}
				label := outcome.Step.Label.In(p.language)
				return p.print(map[string]string{"label": label}, func() { p.println(p.say("%s: %s", "%s：%s", verb, label)) })
			}),
		}
		command.Flags().BoolVar(&request.Skip, "skip", false, p.say("drop a step that is in conflict, and change no data", "丢弃有冲突的那一步，不更改数据"))
		return command
	}
	return []*cobra.Command{
		command("undo", p.say("Undo the last step, whichever program made it", "撤销最近一步，无论出自哪个程序"), say.New("Undone", "已撤销"), undoOrPointBack),
		command("redo", p.say("Redo the step that was last undone", "重做最近撤销的一步"), say.New("Redone", "已重做"), (*app.Service).Redo),
	}
}

// undoOrPointBack says how to reverse a restore, which is no undo step.
func undoOrPointBack(service *app.Service, request app.UndoRequest) (app.Outcome, error) {
	outcome, err := service.Undo(request)
	if !fault.Conflict.Has(err) {
		return outcome, err
	}
	if backup, _ := service.GetWayBack(request); backup.Name != "" { // Without it, the refusal still stands.
		err = fault.Conflict.New("%s %s", "%s%s", fault.From(err).Message, howToReverse(backup.Path))
	}
	return outcome, err
}

// taskNumbers reads every argument as a task's number, each once.
func taskNumbers(numbers *[]int) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		for _, arg := range args {
			number, err := taskNumber(arg)
			if err != nil {
				return err
			}
			if !slices.Contains(*numbers, number) {
				*numbers = append(*numbers, number)
			}
		}
		return nil
	}
}

func taskNumber(text string) (int, error) {
	number, err := strconv.Atoi(strings.TrimPrefix(text, "#"))
	if err != nil || number < 0 {
		return 0, fault.Invalid.New("%s is not a task number.", "%s不是任务编号。", say.Quote(text))
	}
	return number, nil
}
