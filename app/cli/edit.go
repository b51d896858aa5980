package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"slipway/app"
	"slipway/internal/fault"
)

// taskFlags are shared by add and edit. A flag that is left out changes nothing, and an empty one clears.
type taskFlags struct {
	fields app.TaskFields
	move   app.Move
}

func (p *program) addTaskFlags(flags *pflag.FlagSet) *taskFlags {
	t := &taskFlags{fields: app.TaskFields{Values: map[string]string{}}}
	optional := optionalIn(flags)
	flags.StringVar(&t.move.Board, "board", "", p.say("its `BOARD`", "所在看板 `BOARD`"))
	flags.StringVar(&t.move.List, "list", "", p.say("its `LIST`", "所在列表 `LIST`"))
	optional(&t.fields.Title, "title", p.say("its `TITLE`", "标题 `TITLE`"))
	optional(&t.fields.Description, "description", p.say("its description, in `MARKDOWN`", "描述，格式为 `MARKDOWN`"))
	optional(&t.fields.Start, "start", p.say("the `DAY` that it starts, written as for --due", "开始日期 `DAY`，写法同 --due"))
	optional(&t.fields.Due, "due", p.say("the `DAY` that it is due, such as 2027-03-15, tomorrow or +7d", "截止日期 `DAY`，如 2027-03-15、明天或 +7d"))
	optional(&t.fields.Priority, "priority", p.say("its priority: `urgent|high|medium|low`", "优先级：`urgent|high|medium|low`"))
	optional(&t.fields.Estimate, "estimate", p.say("its `LENGTH`, such as 3d, 4h or 90m", "预估时长 `LENGTH`，如 3d、4h 或 90m"))
	optional(&t.fields.Assignee, "assignee", p.say("the `PERSON` who does it; a new name adds them", "负责人 `PERSON`；新名称会添加该成员"))
	optional(&t.fields.Milestone, "milestone", p.say("its `MILESTONE`", "所属里程碑 `MILESTONE`"))
	optional(&t.fields.Waiting, "waiting", p.say("the `REASON` that it waits, which blocks it", "等待的原因 `REASON`，任务会因此受阻"))
	optional(&t.fields.Repeat, "repeat", p.say("its `RULE`, such as daily, monthly or “every 3 days”", "重复规则 `RULE`，如每天、每月或“每 3 天”"))
	optional(&t.fields.OutsideKey, "key", p.say("its `KEY` in another tracker, such as GAR-12", "在其他工具中的编号 `KEY`，如 GAR-12"))
	optional(&t.fields.Link, "link", p.say("its link, a `URL`", "链接 `URL`"))
	flags.Func("parent", p.say("make it a subtask of task `N`", "设为任务 `N` 的子任务"), func(value string) (err error) {
		t.move.Parent = new(0)
		if value != "" {
			*t.move.Parent, err = taskNumber(value)
		}
		return err
	})
	flags.Func("label", p.say("its `LABELS`: repeat the flag, or use commas", "标签 `LABELS`：可重复使用或用逗号分隔"), func(value string) error {
		t.fields.Labels = append([]string{}, t.fields.Labels...) // Empty, unlike nil, clears.
		t.fields.Labels = append(t.fields.Labels, splitAtCommas(value)...)
		return nil
	})
	flags.Func("field", p.say("a custom field, as `NAME=VALUE`; can be repeated", "自定义字段 `NAME=VALUE`，可重复使用"), func(pair string) error {
		name, value, found := strings.Cut(pair, "=")
		if !found {
			return fault.Invalid.New("Write it as --field NAME=VALUE.", "请写成 --field 名称=值。")
		}
		t.fields.Values[name] = value
		return nil
	})
	return t
}

// optionalIn returns a way to add a flag whose field stays nil unless it is given.
func optionalIn(flags *pflag.FlagSet) func(field **string, name, usage string) {
	return func(field **string, name, usage string) {
		flags.Func(name, usage, func(value string) error {
			*field = &value
			return nil
		})
	}
}

func splitAtCommas(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == '，' })
}

func (p *program) addCommand() *cobra.Command {
	command := &cobra.Command{Use: "add TITLE", Short: p.say("Add a task", "添加任务")}
	flags := p.addTaskFlags(command.Flags())
	command.Args = func(_ *cobra.Command, args []string) error {
		if (len(args) == 0) == (flags.fields.Title == nil) {
			return fault.Invalid.New("Give the task one title.", "请给出一个任务标题。")
		}
		return nil
	}
	command.RunE = p.withFile(func(service *app.Service, args []string) error {
		flags.fields.Title = cmp.Or(flags.fields.Title, new(strings.Join(args, " ")))
		outcome, err := service.CreateTask(app.CreateTaskRequest{
			Board: flags.move.Board, List: flags.move.List, Parent: *cmp.Or(flags.move.Parent, new(0)),
			Fields: flags.fields, Language: p.language,
		})
		if err != nil {
			return err
		}
		return p.printTask(service, outcome.Number, outcome)
	})
	return command
}

func (p *program) editCommand() *cobra.Command {
	var numbers []int
	command := &cobra.Command{
		Use:   "edit N",
		Short: p.say("Change a task; an empty value clears", "修改任务；空值表示清除"),
		Args:  cobra.MatchAll(cobra.ExactArgs(1), taskNumbers(&numbers)),
	}
	flags := p.addTaskFlags(command.Flags())
	command.RunE = p.withFile(func(service *app.Service, _ []string) error {
		outcome, err := service.EditTask(app.EditTaskRequest{Number: numbers[0], Fields: flags.fields, Move: flags.move})
		if err != nil {
			return err
		}
		if len(outcome.LeftBehind) > 0 {
			p.warn(p.say("That board has no place for: %s. Undo brings those values back.", "该看板没有对应的字段、选项或里程碑，以下值未能保留：%s。撤销可恢复。",
				strings.Join(outcome.LeftBehind, "; ")))
		}
		return p.printTask(service, numbers[0], outcome)
	})
	return command
}

func (p *program) printTask(service *app.Service, number int, outcome app.Outcome) error {
	if outcome.Warning != nil {
		p.warn(outcome.Warning.In(p.language))
	}
	tasks, err := service.GetTasks(app.TasksRequest{Numbers: []int{number}})
	if err != nil {
		return err
	}
	return p.print(tasks[0], func() { p.printTaskTable(tasks) })
}
