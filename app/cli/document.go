package cli

import (
	"strconv"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/app/internal/textfile"
	"slipway/internal/fault"
	"slipway/parser"
)

// documentFlags are shared by parse and import.
type documentFlags struct {
	options                     parser.Options
	depth, mode, each, encoding string
}

func (p *program) addDocumentFlags(command *cobra.Command) *documentFlags {
	d := &documentFlags{}
	flags := command.Flags()
	flags.StringVar(&d.depth, "depth", "4", p.say("levels to make tasks of: `1..4|all`", "生成任务的层级：`1..4|all`"))
	flags.StringVar(&d.mode, "mode", "tree", p.say("subtasks, or flat peers: `tree|sections`", "带子任务或平铺：`tree|sections`"))
	flags.BoolVar(&d.options.Literal, "literal", false, p.say("make every heading and item a task", "把每个标题和条目都当作任务"))
	flags.StringVar(&d.each, "each", "", p.say("in text with no lists, make a task of each `line|paragraph`", "文本没有列表时，为每行或每段生成任务：`line|paragraph`"))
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
	if d.options.Each = parser.Unit(d.each); d.each != "" && d.options.Each != parser.Line && d.options.Each != parser.Paragraph {
		return fault.Invalid.New("--each takes line or paragraph.", "--each 只能是 line 或 paragraph。")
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
	text, err := app.DecodeDocument(data, encoding)
	return text, withEncodingHint(err)
}

// withEncodingHint names the flag, which the message itself can't, as the window shows it too.
func withEncodingHint(err error) error {
	if !textfile.IsWrongEncoding(err) {
		return err
	}
	return fault.Invalid.New("%s Name an encoding as in --encoding gb18030, big5, windows-1252 or utf-16le.",
		"%s可用 --encoding 指定编码，如 gb18030、big5、windows-1252 或 utf-16le。", fault.From(err).Message)
}
