package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/internal/say"
)

type updateJSON struct {
	Parts     []app.UpdatePart `json:"parts"`
	Unwritten []unwrittenJSON  `json:"unwritten"`
	Written   int              `json:"written"`
	Diff      string           `json:"diff"`
}

type unwrittenJSON struct {
	Key     string `json:"key"`
	Number  int    `json:"number"`
	Title   string `json:"title"`
	Problem string `json:"problem"`
}

func (p *program) documentUpdateCommand() *cobra.Command {
	var request app.UpdateRequest
	command := &cobra.Command{
		Use:     "update FILE",
		Short:   p.say("Write the board's statuses, titles and new tasks into a linked file, and print the diff", "把看板上的状态、标题和新任务写入关联文件，并输出差异"),
		Example: "  slipway document update prd.md --dry-run\n  slipway document update prd.md --skip added:12 --skip title:7",
		Args:    cobra.ExactArgs(1),
	}
	flags := command.Flags()
	flags.StringVar(&request.Board, "board", "", p.say("the `BOARD`, if several follow the document", "看板 `BOARD`（多个看板跟随该文档时）"))
	flags.BoolVar(&request.AddBoxes, "add-boxes", false, p.say("give a checkbox to each list item that has none", "为没有复选框的列表条目添加复选框"))
	flags.StringSliceVar(&request.Skip, "skip", nil, p.say("leave out a `PART`: status, title, box or added, a colon, and a task's number",
		"跳过某一部分 `PART`：status、title、box 或 added，加冒号和任务编号"))
	flags.BoolVar(&request.DryRun, "dry-run", false, p.say("print the diff, and change nothing", "只输出差异，不做任何更改"))
	command.RunE = p.withDay(func(session *app.Session, args []string) error {
		request.File.Path = args[0]
		result, err := session.UpdateDocument(request)
		if err != nil {
			return err
		}
		printed := updateJSON{result.Parts, []unwrittenJSON{}, result.Written, result.Diff}
		for _, part := range result.Unwritten {
			printed.Unwritten = append(printed.Unwritten, unwrittenJSON{part.Key, part.Number, part.Title, part.Problem.In(p.language)})
		}
		return p.print(printed, func() { p.printUpdate(result, request) })
	})
	return command
}

// printUpdate sends only the diff to standard output, so that another program can take it.
func (p *program) printUpdate(result app.UpdateResult, request app.UpdateRequest) {
	p.printText(result.Diff)
	tell := func(text string) { fmt.Fprintln(p.stderr, inert(text)) }
	for _, part := range result.Unwritten {
		tell(p.say("#%d %s is left out. %s", "#%d %s未写入。%s", part.Number, say.Quote(part.Title), *part.Problem))
	}
	if len(result.Unwritten) > 0 && result.LacksBoxes && !request.AddBoxes {
		tell(p.say("--add-boxes gives a checkbox to each list item that has none.", "--add-boxes 会为没有复选框的列表条目添加复选框。"))
	}
	switch changes := say.Count(result.Written, "change", "changes", "处改动"); {
	case result.Written == 0:
		tell(p.say("There is nothing to write to %s.", "没有需要写入 %s 的内容。", result.Source.Name))
	case request.DryRun:
		tell(p.say("Would write %s to %s. This was a dry run: nothing was changed.", "将向 %[2]s 写入 %[1]s。这只是预览，未做任何更改。", changes, result.Source.Name))
	default:
		tell(p.say("Wrote %s to %s.", "已向 %[2]s 写入 %[1]s。", changes, result.Source.Name))
	}
}
