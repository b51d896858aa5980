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

type tableUpdateJSON struct {
	importJSON
	Updated int              `json:"updated"`
	Changes []app.SyncChange `json:"changes"`
}

func (p *program) importCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "import FILE",
		Short:   p.say("Create the tasks in a document, a table or another tool's export (- is standard input)", "根据文档、表格或其他工具的导出文件创建任务（- 表示标准输入）"),
		Example: "  slipway import prd.md\n  slipway import spec.docx\n  slipway import trello.json\n  slipway import plan.csv --date-order dmy --column Owner=select\n  slipway import plan.xlsx --update --dry-run",
	}
	request := app.ImportRequest{Language: p.language}
	document, upload := p.addDocumentFlags(command), p.addUploadFlags(command)
	flags := command.Flags()
	flags.StringVar(&request.Board, "board", "", p.say("the `BOARD`, created if need be (default: named after the document)", "目标看板 `BOARD`，不存在则创建（默认以文档命名）"))
	flags.StringVar(&request.List, "list", "", p.say("the `LIST` for open tasks (default: the first open one)", "未完成任务所在的列表 `LIST`（默认第一个未完成列表）"))
	flags.BoolVar(&request.KeepAll, "keep-duplicates", false, p.say("also create the tasks that the board already has", "看板上已有的任务也照样创建"))
	flags.BoolVar(&request.DryRun, "dry-run", false, p.say("count, and change nothing", "只统计，不做任何更改"))

	command.RunE = p.withFile(func(service *app.Service, args []string) error {
		id, err := p.upload(service, args[0], upload.format)
		if err != nil {
			return err
		}
		if err := refuseOtherFlags(command, id != ""); err != nil {
			return err
		}
		result, place := app.ImportResult{}, lineOfDocument
		if id == "" {
			result, err = p.importDocument(service, args[0], request, document)
		} else {
			place = rowOfTable
			result, err = p.importUpload(service, app.ImportUploadRequest{
				Upload: id, Encoding: document.encoding, Table: upload.table, Update: upload.update,
				Board: request.Board, List: request.List, KeepAll: request.KeepAll, DryRun: request.DryRun, Language: p.language,
			})
		}
		if err != nil {
			return err
		}
		counts := importJSON{result.Board, result.Created, result.Skipped, p.warningsJSON(result.Warnings)}
		if upload.update {
			return p.print(tableUpdateJSON{counts, result.Updated, result.Changes}, func() { p.printTableUpdate(result, request.DryRun) })
		}
		return p.print(counts, func() {
			verb := say.New("Created", "已创建")
			if request.DryRun {
				verb = say.New("Would create", "将创建")
			}
			p.println(p.say("%s %s on %s; %d already there.", "%[3]s：%[1]s %[2]s，%[4]d 个已存在。",
				verb, countTasks(result.Created), say.Quote(result.Board), result.Skipped))
			p.printWarnings(result.Warnings, place)
			if result.Follows != nil {
				p.println(p.say("A board already follows this document. An import only adds; “slipway sync %s” also updates, moves and marks.",
					"已有看板跟随此文档。导入只会添加任务；“slipway sync %s”还会更新、移动和标记。", args[0]))
			}
		})
	})
	return command
}

func (p *program) importDocument(service *app.Service, path string, request app.ImportRequest, document *documentFlags) (_ app.ImportResult, err error) {
	if request.Text, err = p.readDocument(path, document.encoding); err != nil {
		return app.ImportResult{}, err
	}
	if path != "-" {
		request.Name = filepath.Base(path)
		request.File = app.LinkedFile{Path: path, Encoding: document.encoding}
	}
	request.Options = document.options
	return service.Import(request)
}
