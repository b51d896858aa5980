package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/parser"
)

// documentFlags are shared by parse and import.
type documentFlags struct {
	options               parser.Options
	depth, mode, encoding string
}

func (p *program) addDocumentFlags(command *cobra.Command) *documentFlags {
	d := &documentFlags{}
	flags := command.Flags()
	flags.StringVar(&d.depth, "depth", "4", p.say("levels to make tasks of: `1..4|all`", "生成任务的层级：`1..4|all`"))
	flags.StringVar(&d.mode, "mode", "tree", p.say("subtasks, or flat peers: `tree|sections`", "带子任务或平铺：`tree|sections`"))
	flags.BoolVar(&d.options.Literal, "literal", false, p.say("make every heading and item a task", "把每个标题和条目都当作任务"))
	flags.StringVar(&d.options.Section, "section", "", p.say("take only the section with this `TITLE`", "只取标题为 `TITLE` 的章节"))
	flags.StringVar(&d.encoding, "encoding", "", p.say("the file's `ENCODING`, such as gb18030 (default: UTF-8)", "文件编码 `ENCODING`，如 gb18030（默认 UTF-8）"))
	command.Args = cobra.ExactArgs(1)
	command.PreRunE = func(*cobra.Command, []string) error { return d.check() }
	return d
}

func (d *documentFlags) check() error {
	switch d.depth {
	case "1", "2", "3", "4", "all":
		d.options.Depth, _ = strconv.Atoi(d.depth) // "all" is 0.
	default:
		return fault.Invalid.New("--depth takes 1, 2, 3, 4 or all.", "--depth 只能是 1、2、3、4 或 all。")
	}
	if d.options.Mode = parser.Mode(d.mode); d.options.Mode != parser.Tree && d.options.Mode != parser.Sections {
		return fault.Invalid.New("--mode takes tree or sections.", "--mode 只能是 tree 或 sections。")
	}
	return nil
}

// readDocument reads a file, or standard input for "-".
func (p *program) readDocument(path, encoding string) (string, error) {
	var data []byte
	var err error
	if path == "-" {
		data, err = app.ReadDocument(p.stdin)
	} else {
		data, err = app.ReadDocumentFile(path)
	}
	if err != nil {
		return "", err
	}
	return app.DecodeDocument(data, encoding)
}

type warningJSON struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
}

func (p *program) warningsJSON(warnings []parser.Warning) []warningJSON {
	result := make([]warningJSON, len(warnings))
	for i, warning := range warnings {
		result[i] = warningJSON{warning.Line, warning.Message.In(p.language)}
	}
	return result
}

// What a warning's number counts.
var (
	lineOfDocument = say.Text{EN: "line %d: %s", ZH: "第 %d 行：%s"}
	rowOfTable     = say.Text{EN: "row %d: %s", ZH: "第 %d 行：%s"}
)

func (p *program) printWarnings(warnings []parser.Warning, place say.Text) {
	for _, warning := range warnings {
		message := warning.Message.In(p.language)
		if warning.Line > 0 { // Else it is about the whole document.
			message = p.say(place.EN, place.ZH, warning.Line, message)
		}
		fmt.Fprintln(p.stderr, inert(message))
	}
}
