package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/internal/say"
	"slipway/internal/vocab"
	"slipway/parser"
)

type planJSON struct {
	Title    string         `json:"title"`
	Notes    string         `json:"notes"`
	Warnings []warningJSON  `json:"warnings"`
	Tasks    []planTaskJSON `json:"tasks"`
}

type planTaskJSON struct {
	Title       string         `json:"title"`
	Marker      string         `json:"marker"`
	Description string         `json:"description"`
	Line        int            `json:"line"`
	Done        bool           `json:"done"`
	Priority    string         `json:"priority"`
	Start       string         `json:"start"`
	Due         string         `json:"due"`
	Labels      []string       `json:"labels"`
	After       []string       `json:"after"`
	List        string         `json:"list"`
	Assignee    string         `json:"assignee"`
	Estimate    int            `json:"estimate"`
	Milestone   string         `json:"milestone"`
	Started     bool           `json:"started"`
	Cancelled   bool           `json:"cancelled"`
	Children    []planTaskJSON `json:"children"`
}

func (p *program) parseCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "parse FILE",
		Short: p.say("Show the tasks in a Markdown, text or Word document (- is standard input)", "显示 Markdown、文本或 Word 文档中的任务（- 表示标准输入）"),
	}
	flags := p.addDocumentFlags(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		p.understood = true
		text, err := p.readDocument(args[0], flags.encoding)
		if err != nil {
			return err
		}
		plan, err := app.PlanDocument(text, flags.options)
		if err != nil {
			return err
		}
		result := planJSON{plan.Title, plan.Notes, p.warningsJSON(plan.Warnings), planTasksJSON(plan.Tasks)}
		return p.print(result, func() { p.printPlan(plan) })
	}
	return command
}

func planTasksJSON(tasks []*parser.Task) []planTaskJSON {
	result := make([]planTaskJSON, len(tasks))
	for i, t := range tasks {
		result[i] = planTaskJSON{
			t.Title, t.Marker, t.Description, t.Line, t.Done, t.Priority, t.Start, t.Due,
			t.Labels, t.After, t.List, t.Assignee, t.Estimate, t.Milestone, t.Started, t.Cancelled, planTasksJSON(t.Children),
		}
	}
	return result
}

func (p *program) printPlan(plan *parser.Plan) {
	if plan.Title != "" {
		p.println(plan.Title + "\n")
	}
	rows := p.planRows(nil, plan.Tasks, 0)
	p.printTable(strings.Split(p.say("Line|Task|Status|List|Assignee|Estimate|Milestone|Priority|Dates|Labels|After", "行|任务|状态|列表|负责人|预估|里程碑|优先级|日期|标签|依赖"), "|"), rows)
	notes := 0
	for line := range strings.Lines(plan.Notes) {
		if strings.TrimSpace(line) != "" {
			notes++
		}
	}
	p.println(p.say("\n%s, and %s of notes.", "\n%s，%s备注。", countTasks(len(rows)), say.Count(notes, "line", "lines", "行")))
	if len(plan.Rows) == 0 && notes > 0 {
		p.println(p.say("The text has no headings or lists. Try --each line, or --each paragraph.", "文本没有标题或列表。可以试试 --each line 或 --each paragraph。"))
	}
	p.printWarnings(plan.Warnings, lineOfDocument)
}

func (p *program) planRows(rows [][]string, tasks []*parser.Task, level int) [][]string {
	for _, t := range tasks {
		var status, estimate string
		if t.Started || t.Cancelled {
			status = p.syncValue("status", string(t.Status()))
		}
		if t.Estimate > 0 {
			estimate = vocab.FormatEstimate(t.Estimate)
		}
		rows = append(rows, []string{
			strconv.Itoa(t.Line), outlineCell(level, t.Done, t.Marker, t.Title), status, t.List, t.Assignee, estimate, t.Milestone, t.Priority,
			dateRange(t.Start, t.Due), strings.Join(t.Labels, ", "), strings.Join(t.After, ", "),
		})
		rows = p.planRows(rows, t.Children, level+1)
	}
	return rows
}

func countTasks(n int) say.Text { return say.Count(n, "task", "tasks", "个任务") }
