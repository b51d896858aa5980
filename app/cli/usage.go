package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"slipway/internal/fault"
	"slipway/internal/say"
)

// translateHelp replaces what cobra would say in English only. It comes after the last command is added.
func (p *program) translateHelp(root *cobra.Command) {
	root.PersistentFlags().BoolP("help", "h", false, p.say("show the help", "显示帮助"))
	root.SetUsageFunc(p.printUsage)
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Short, command.Long = p.say("Show a command's help", "显示某个命令的帮助"), ""
			command.Args = func(_ *cobra.Command, args []string) error {
				if _, _, err := root.Find(args); err != nil {
					return fault.Invalid.New("%s", "%s", noSuchCommand(root, args[0]))
				}
				return nil
			}
		case "completion":
			command.Short, command.Long = p.say("Print a shell's completion script", "输出 shell 的自动补全脚本"), ""
		}
	}
}

func (p *program) printUsage(command *cobra.Command) error {
	line, commands := command.UseLine(), ""
	if command.HasSubCommands() {
		line = command.CommandPath() + " [COMMAND]"
	}
	for _, sub := range command.Commands() {
		if !sub.Hidden {
			commands += fmt.Sprintf("  %-*s %s\n", sub.NamePadding(), sub.Name(), sub.Short)
		}
	}
	var sections []string
	for _, section := range [][2]string{
		{p.say("Usage:", "用法："), "  " + line},
		{p.say("Examples:", "示例："), command.Example},
		{p.say("Commands:", "命令："), commands},
		{p.say("Flags:", "选项："), command.LocalFlags().FlagUsages()},
		{p.say("Flags of every command:", "通用选项："), command.InheritedFlags().FlagUsages()},
	} {
		if section[1] != "" {
			sections = append(sections, section[0]+"\n"+strings.TrimRight(section[1], "\n"))
		}
	}
	_, err := fmt.Fprintln(command.OutOrStderr(), strings.Join(sections, "\n\n"))
	return err
}

// usageMistake says why a command's arguments did not pass.
func usageMistake(command *cobra.Command, err error) say.Text {
	if command.HasSubCommands() && command.Flags().NArg() > 0 {
		return noSuchCommand(command, command.Flags().Arg(0))
	}
	if known, ok := errors.AsType[*fault.Error](err); ok {
		return known.Message
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		flag := "--" + unknown.GetSpecifiedName()
		if letters := unknown.GetSpecifiedShortnames(); letters != "" {
			flag = "-" + letters
		}
		return say.New("There is no flag %s.", "没有选项 %s。", flag)
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return say.New("--%s needs a value.", "--%s 需要一个值。", bare.GetFlag().Name)
	}
	if wrong, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return say.New("--%s can't be %s.", "--%s 不能是%s。", wrong.GetFlag().Name, say.Quote(wrong.GetValue()))
	}
	return say.New("Write it as “%s”.", "请写成“%s”。", command.UseLine())
}

func noSuchCommand(parent *cobra.Command, name string) say.Text {
	parent.SuggestionsMinimumDistance = 2
	if near := parent.SuggestionsFor(name); len(near) > 0 {
		return say.New("There is no command %s. Did you mean %s?", "没有命令%s。是不是 %s？", say.Quote(name), strings.Join(near, " / "))
	}
	return say.New("There is no command %s.", "没有命令%s。", say.Quote(name))
}
