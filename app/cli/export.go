package cli

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/app/internal/userfile"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
)

// exportFormat is one value of --format.
type exportFormat struct {
	name, extension string
	write           func(p *program, service *app.Service, format string, wanted app.FindRequest) (app.Exported, error)
	// inert is nil for a format that is no text.
	inert func(string) string
}

// exportFormats has the default first.
var exportFormats = []exportFormat{
	{"json", ".json", (*program).exportEverything, inertJSON},
	{"markdown", ".md", (*program).exportView, inert},
	{"csv", ".csv", (*program).exportView, inert},
	{"xlsx", ".xlsx", (*program).exportView, nil},
	{"jira", ".jira.csv", (*program).exportView, inert},
	{"ics", ".ics", (*program).exportView, inert},
}

func (p *program) exportCommand() *cobra.Command {
	var wanted app.FindRequest
	var name, output string
	var format exportFormat
	command := &cobra.Command{
		Use:     "export [FILTER]",
		Short:   p.say("Write all data as JSON, or tasks for other programs to read", "把全部数据导出为 JSON，或导出任务供其他程序读取"),
		Example: "  slipway export --board Website -o website.md\n  slipway export is:open --format ics > due.ics",
		PreRunE: func(*cobra.Command, []string) (err error) {
			format, err = chooseExportFormat(name, output)
			return err
		},
		RunE: p.withFile(func(service *app.Service, args []string) error {
			wanted.Filter = strings.Join(args, " ")
			toStdout := output == "" || output == "-"
			toTerminal := toStdout && isTerminal(p.stdout) || !toStdout && isDevice(os.Stat(output))
			if format.name == "json" && wanted == (app.FindRequest{}) && !toTerminal {
				return p.streamEverything(service, output, toStdout)
			}
			file, err := format.write(p, service, format.name, wanted)
			if err != nil {
				return err
			}
			if !p.json && len(file.LeftOut) > 0 {
				p.warn(p.leftOutWording(file.LeftOut))
			}
			if toTerminal && format.inert == nil {
				return fault.Invalid.New("A workbook can't be shown in a terminal. Name a file with -o.", "工作簿无法在终端中显示，请用 -o 指定文件。")
			} else if toTerminal {
				file.Text = format.inert(file.Text) // A file or a pipe gets the text as it is.
			}
			if toStdout {
				_, err := io.WriteString(p.stdout, file.Text)
				return err
			}
			if err := app.SaveFile(service, output, file.Text); err != nil {
				return err
			}
			return p.printExported(output, file.Tasks)
		}),
	}
	flags := command.Flags()
	flags.StringVar(&name, "format", "", p.say("the `FORMAT`: %s (default: by the extension of -o, or else the first)",
		"格式 `FORMAT`：%s（默认按 -o 的扩展名，否则为第一种）", strings.Join(exportFormatNames(), ", ")))
	flags.StringVarP(&output, "output", "o", "", p.say("write to `FILE` (default: standard output)", "写入文件 `FILE`（默认为标准输出）"))
	flags.StringVar(&wanted.Board, "board", "", p.say("only this `BOARD` (default: all)", "只导出看板 `BOARD`（默认全部）"))
	flags.StringVar(&wanted.View, "view", "", p.say("start from a saved `VIEW`", "基于已保存的视图 `VIEW`"))
	p.addSortFlag(command, &wanted.Sort)
	return command
}

func (p *program) leftOutWording(leftOut []say.Text) string {
	names := make([]string, len(leftOut))
	for i, name := range leftOut {
		names[i] = name.In(p.language)
	}
	return p.say("This format leaves out: %s.", "此格式不包含：%s。", strings.Join(names, p.say("; ", "；")))
}

func exportFormatNames() (names []string) {
	for _, format := range exportFormats {
		names = append(names, format.name)
	}
	return names
}

func chooseExportFormat(name, output string) (exportFormat, error) {
	found := slices.IndexFunc(exportFormats, func(f exportFormat) bool {
		return f.name == name || name == "" && strings.EqualFold(f.extension, extensionOf(output))
	})
	if found < 0 && name != "" {
		_, err := values.OneOf(name, say.New("format", "格式"), exportFormatNames()...)
		return exportFormat{}, err
	}
	if extension := filepath.Ext(output); found < 0 && extension != "" {
		var known []string
		for _, format := range exportFormats {
			known = append(known, format.name+" ("+format.extension+")")
		}
		return exportFormat{}, fault.Invalid.New("Slipway doesn't write %s files. Use the extension of a format, or name one with --format: %s.",
			"Slipway 无法导出%s文件。请改用下列格式的扩展名，或用 --format 指定：%s。", say.Quote(extension), strings.Join(known, ", "))
	}
	return exportFormats[max(found, 0)], nil
}

// extensionOf tells the file for Jira from any other CSV.
func extensionOf(path string) string {
	if jira := ".jira.csv"; strings.HasSuffix(strings.ToLower(path), jira) {
		return jira
	}
	return filepath.Ext(path)
}

func (p *program) exportView(service *app.Service, format string, wanted app.FindRequest) (app.Exported, error) {
	settings, err := service.ReadSettings(wanted)
	if err != nil {
		return app.Exported{}, err
	}
	file, err := service.Export(app.ExportRequest{Format: format, Query: settings.Query, Language: p.language})
	if err != nil || file.Data == "" {
		return file, err
	}
	data, err := userfile.FromBase64(file.Data)
	file.Text = string(data)
	return file, err
}

func (p *program) exportEverything(service *app.Service, _ string, wanted app.FindRequest) (app.Exported, error) {
	if wanted != (app.FindRequest{}) {
		return app.Exported{}, fault.Invalid.New(
			"A JSON export holds everything, so that it can be restored. For some tasks, use --format markdown, csv or ics, or “slipway list --json”.",
			"JSON 导出包含全部数据，以便恢复。只导出部分任务请用 --format markdown、csv 或 ics，或“slipway list --json”。")
	}
	return app.ExportEverything(service)
}

// streamEverything never holds the export in memory, as attached files can make it large.
func (p *program) streamEverything(service *app.Service, output string, toStdout bool) error {
	if toStdout {
		_, err := app.WriteEverything(service, p.stdout)
		return err
	}
	tasks, err := app.SaveEverything(service, output)
	if err != nil {
		return err
	}
	return p.printExported(output, tasks)
}

func (p *program) printExported(output string, tasks int) error {
	return p.print(map[string]any{"file": output, "tasks": tasks}, func() {
		p.println(p.say("Exported %s to %s.", "已将 %s导出到 %s。", countTasks(tasks), output))
	})
}
