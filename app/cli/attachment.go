package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

type attachmentJSON struct {
	Name string `json:"name"`
	Size int    `json:"size"`
}

func describeAttachments(files []store.Attachment) []attachmentJSON {
	described := make([]attachmentJSON, len(files))
	for i, file := range files {
		described[i] = attachmentJSON{file.Name, file.Size}
	}
	return described
}

// taskAndWord takes a task's number, and one argument after it.
func taskAndWord(numbers *[]int) cobra.PositionalArgs {
	return cobra.MatchAll(cobra.ExactArgs(2), func(command *cobra.Command, args []string) error { return taskNumbers(numbers)(command, args[:1]) })
}

func (p *program) attachCommand() *cobra.Command {
	var numbers []int
	var name string
	command := &cobra.Command{
		Use:   "attach N FILE",
		Short: p.say("Attach a file to a task (- is standard input)", "给任务附加文件（- 表示标准输入）"),
		Args:  taskAndWord(&numbers),
		RunE: p.withFile(func(service *app.Service, args []string) error {
			outcome, err := p.attach(service, app.AttachmentRequest{Number: numbers[0], Name: name}, args[1])
			if err != nil {
				return err
			}
			detail, err := service.GetTaskDetail(app.TaskRequest{Number: numbers[0]})
			if err != nil {
				return err
			}
			result := attachmentJSON{Name: outcome.ID}
			if i := slices.IndexFunc(detail.Attachments, func(file store.Attachment) bool { return file.Name == outcome.ID }); i >= 0 {
				result.Size = detail.Attachments[i].Size
			}
			return p.print(result, func() { p.println(outcome.Step.Label.In(p.language)) })
		}),
	}
	command.Flags().StringVar(&name, "name", "", p.say("its `NAME` on the task (default: the file's own)", "在任务中的名称 `NAME`（默认为文件名）"))
	return command
}

func (p *program) attach(service *app.Service, request app.AttachmentRequest, path string) (app.Outcome, error) {
	if path != "-" {
		return app.AttachFile(service, request, path)
	}
	if request.Name == "" {
		return app.Outcome{}, fault.Invalid.New("Give standard input a name, with --name.", "请用 --name 为标准输入命名。")
	}
	return app.AttachFrom(service, request, p.stdin)
}

func (p *program) attachmentCommand() *cobra.Command {
	var numbers []int
	var output string
	save := &cobra.Command{
		Use:   "save N NAME -o FILE",
		Short: p.say("Write a task's file to the disk", "把任务的附件保存到磁盘"),
		Args:  taskAndWord(&numbers),
		RunE: p.withFile(func(service *app.Service, args []string) error {
			return p.saveAttachment(service, app.AttachmentRequest{Number: numbers[0], Name: args[1]}, output)
		}),
		DisableFlagsInUseLine: true,
	}
	// The name is never taken for a path, so there is no default.
	save.Flags().StringVarP(&output, "output", "o", "", p.say("write to `FILE` (- is standard output)", "写入文件 `FILE`（- 表示标准输出）"))
	_ = save.MarkFlagRequired("output") // The flag is there.
	remove := p.change("rm N NAME", p.say("Take a file off a task", "移除任务的附件"), nil, func(s *app.Service, args []string) (app.Outcome, error) {
		return s.RemoveAttachment(app.AttachmentRequest{Number: numbers[0], Name: args[1]})
	})
	remove.Args = taskAndWord(&numbers)
	command := &cobra.Command{
		Use: "attachment", Short: p.say("Save or remove a task's files", "保存或移除任务的附件"), Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(save, remove)
	return command
}

func (p *program) saveAttachment(service *app.Service, request app.AttachmentRequest, output string) error {
	if output == "-" && isTerminal(p.stdout) {
		return fault.Invalid.New("A file's bytes could upset the terminal. Name a file with -o, or use a pipe.", "文件内容可能扰乱终端。请用 -o 指定文件，或使用管道。")
	}
	if output == "-" {
		content, err := app.ReadAttachment(service, request)
		if err == nil {
			_, err = p.stdout.Write(content)
		}
		return err
	}
	if err := app.SaveAttachment(service, request, output); err != nil {
		return err
	}
	return p.print(map[string]string{"file": output}, func() {
		p.println(p.say("Saved %s to %s.", "已将%s保存到 %s。", say.Quote(request.Name), output))
	})
}

func (p *program) printAttachments(files []store.Attachment) {
	if len(files) == 0 {
		return
	}
	rows := make([][]string, len(files))
	for i, file := range files {
		rows[i] = []string{file.Name, fmt.Sprint(file.Size)}
	}
	p.println("")
	p.printTable([]string{p.say("File", "附件"), p.say("Bytes", "字节")}, rows)
}
