package cli

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/internal/say"
)

type importJSON struct {
	Board    string        `json:"board"`
	Created  int           `json:"created"`
	Skipped  int           `json:"skipped"`
	Warnings []warningJSON `json:"warnings"`
}

func (p *program) importCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "import FILE",
		Short: p.say("Create the tasks in a document (- is standard input)", "根据文档创建任务（- 表示标准输入）"),
	}
	request := app.ImportRequest{Language: p.language}
	document := p.addDocumentFlags(command)
	flags := command.Flags()
	flags.StringVar(&request.Board, "board", "", p.say("the `BOARD`, created if need be (default: named after the document)", "目标看板 `BOARD`，不存在则创建（默认以文档命名）"))
	flags.StringVar(&request.List, "list", "", p.say("the `LIST` for open tasks (default: the first open one)", "未完成任务所在的列表 `LIST`（默认第一个未完成列表）"))
	flags.BoolVar(&request.KeepAll, "keep-duplicates", false, p.say("also create the tasks that the board already has", "看板上已有的任务也照样创建"))
	flags.BoolVar(&request.DryRun, "dry-run", false, p.say("count, and change nothing", "只统计，不做任何更改"))

	command.RunE = p.withFile(func(service *app.Service, args []string) (err error) {
		if request.Text, err = p.readDocument(args[0], document.encoding); err != nil {
			return err
		}
		if args[0] != "-" {
			request.Name = filepath.Base(args[0])
			if request.Path, err = filepath.Abs(args[0]); err != nil {
				return err
			}
		}
		request.Options = document.options
		result, err := service.Import(request)
		if err != nil {
			return err
		}
		return p.print(importJSON{result.Board, result.Created, result.Skipped, p.warningsJSON(result.Warnings)}, func() {
			verb := say.New("Created", "已创建")
			if request.DryRun {
				verb = say.New("Would create", "将创建")
			}
			p.println(p.say("%s %s on %s; %d already there.", "%[3]s：%[1]s %[2]s，%[4]d 个已存在。",
				verb, countTasks(result.Created), say.Quote(result.Board), result.Skipped))
			p.printWarnings(result.Warnings)
		})
	})
	return command
}
