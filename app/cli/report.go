package cli

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/app/internal/values"
	"slipway/internal/say"
)

func (p *program) reportCommand() *cobra.Command {
	var wanted app.FindRequest
	var request app.ReportRequest
	var format, output string
	command := &cobra.Command{
		Use:     "report [FILTER]",
		Short:   p.say("Write a status report, or draw the plan", "生成进展报告，或绘制计划图"),
		Example: "  slipway report --board Website --since -14d -o status.html\n  slipway report --board Website -o plan.svg",
		PreRunE: func(*cobra.Command, []string) (err error) {
			named := strings.ToLower(cmp.Or(format, strings.TrimPrefix(filepath.Ext(output), "."), "md"))
			format, err = values.OneOf(cmp.Or(map[string]string{"markdown": "md", "htm": "html"}[named], named), say.New("format", "格式"), "html", "md", "svg")
			return err
		},
		RunE: p.withFile(func(service *app.Service, args []string) error {
			wanted.Filter = strings.Join(args, " ")
			settings, err := service.ReadSettings(wanted)
			if err != nil {
				return err
			}
			request.Query, request.Language = settings.Query, p.language
			text, err := reportAs(service, format, request)
			if err != nil {
				return err
			}
			return p.deliverReport(service, output, text)
		}),
	}
	flags := command.Flags()
	flags.StringVarP(&output, "output", "o", "", p.say("write to `FILE` (default: standard output)", "写入文件 `FILE`（默认为标准输出）"))
	flags.StringVar(&format, "format", "", p.say("the `FORMAT`: html, md, or svg for the Gantt chart alone (default: by the extension of -o, or else md)",
		"格式 `FORMAT`：html、md，或只含甘特图的 svg（默认按 -o 的扩展名，否则为 md）"))
	flags.StringVar(&wanted.Board, "board", "", p.say("only this `BOARD` (default: all)", "只报告看板 `BOARD`（默认全部）"))
	flags.StringVar(&wanted.View, "view", "", p.say("start from a saved `VIEW`", "基于已保存的视图 `VIEW`"))
	flags.StringVar(&request.Since, "since", "", p.say("report from this `DAY` on (default: a week ago)", "从日期 `DAY` 起报告（默认一周前）"))
	flags.BoolVar(&request.WithDocuments, "with-documents", false, p.say("add the PRD and its statuses to the HTML", "在 HTML 中附上 PRD 及各项状态"))
	return command
}

func reportAs(service *app.Service, format string, request app.ReportRequest) (string, error) {
	if format == "svg" {
		picture, err := service.DrawGantt(request)
		return picture.SVG, err
	}
	written, err := service.GetReport(request)
	if format == "html" {
		return written.Page, err
	}
	return written.Markdown, err
}

func (p *program) deliverReport(service *app.Service, output, text string) error {
	toStdout := output == "" || output == "-"
	if toStdout && isTerminal(p.stdout) || !toStdout && isDevice(os.Stat(output)) {
		text = inert(text) // A file or a pipe gets the text as it is.
	}
	if toStdout {
		_, err := io.WriteString(p.stdout, text)
		return err
	}
	if err := app.SaveFile(service, output, text); err != nil {
		return err
	}
	return p.print(map[string]any{"file": output}, func() { p.println(p.say("Wrote %s.", "已写入 %s。", output)) })
}
