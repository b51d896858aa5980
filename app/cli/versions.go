package cli

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"slipway/app"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
)

func (p *program) documentCommand() *cobra.Command {
	command := &cobra.Command{Use: "document", Short: p.say("Work with the documents that boards follow", "处理看板所跟随的文档")}
	var request app.CompareRequest
	list := &cobra.Command{
		Use: "list", Short: p.say("List the documents", "列出文档"), Args: cobra.NoArgs,
		RunE: p.withFile(func(service *app.Service, _ []string) error { return p.listDocuments(service, request.Board) }),
	}
	show := &cobra.Command{
		Use: "show [NAME]", Short: p.say("Print a version of a document", "输出文档的某个版本"), Args: cobra.MaximumNArgs(1),
		RunE: p.withFile(func(service *app.Service, args []string) error {
			request.Document = cmp.Or(args...)
			return p.showDocument(service, request.VersionRequest)
		}),
	}
	diff := &cobra.Command{
		Use: "diff [NAME] [FROM [TO]]", Short: p.say("Print what changed between two versions, by default the last two", "输出两个版本之间的差异（默认为最近两版）"),
		Args: cobra.MaximumNArgs(3),
		RunE: p.withFile(func(service *app.Service, args []string) error { return p.diffDocument(service, request, args) }),
	}
	versionFlag(show.Flags(), &request.Version, "version", p.say("its number `N`, from 1 (default: the newest)", "版本号 `N`，从 1 开始（默认最新）"))
	versionFlag(diff.Flags(), &request.From, "from", p.say("the earlier version `N`", "较早的版本 `N`"))
	versionFlag(diff.Flags(), &request.Version, "to", p.say("the later version `N`", "较晚的版本 `N`"))
	for _, reader := range []*cobra.Command{list, show, diff} {
		reader.Flags().StringVar(&request.Board, "board", "", p.say("the `BOARD`", "看板 `BOARD`"))
	}
	command.AddCommand(list, show, diff, p.documentUpdateCommand())
	return command
}

func versionFlag(flags *pflag.FlagSet, number **int, name, usage string) {
	flags.Func(name, usage, func(text string) error {
		parsed, err := strconv.Atoi(text)
		if *number = &parsed; err != nil {
			return fault.Invalid.New("%s is not the number of a version.", "%s不是版本号。", say.Quote(text))
		}
		return nil
	})
}

type documentJSON struct {
	ID       string `json:"id"`
	Board    string `json:"board"`
	Name     string `json:"name"`
	Title    string `json:"title"`
	Path     string `json:"path"`
	Synced   string `json:"synced"`
	Versions int    `json:"versions"`
}

func (p *program) listDocuments(service *app.Service, board string) error {
	all, err := service.ListDocuments(app.BoardRequest{Board: board})
	if err != nil {
		return err
	}
	listed, rows := []documentJSON{}, [][]string{}
	for _, d := range all {
		s := d.Source
		listed = append(listed, documentJSON{s.ID, d.Board, s.Name, s.Title, s.Path, s.SyncedAt, len(d.Versions)})
		rows = append(rows, []string{cmp.Or(s.Name, s.Title, s.ID), d.Board, strconv.Itoa(len(d.Versions)), localTime(s.SyncedAt), s.Path})
	}
	return p.print(listed, func() {
		if len(rows) == 0 {
			p.println(p.say("No documents.", "没有文档。"))
		}
		p.printTable(strings.Split(p.say("Document|Board|Versions|Synced|File", "文档|看板|版本数|同步时间|文件"), "|"), rows)
	})
}

func (p *program) showDocument(service *app.Service, request app.VersionRequest) error {
	found, err := service.GetVersion(request)
	if err != nil {
		return err
	}
	return p.print(map[string]any{"name": found.Source.Name, "version": found.Version, "text": found.Text}, func() { p.printText(found.Text) })
}

func (p *program) diffDocument(service *app.Service, request app.CompareRequest, args []string) error {
	versions := []**int{&request.From, &request.Version}
	for _, arg := range args {
		if number, err := strconv.Atoi(arg); err == nil && len(versions) > 0 {
			*versions[0], versions = &number, versions[1:]
		} else {
			request.Document = arg
		}
	}
	c, err := service.CompareVersions(request)
	if err != nil {
		return err
	}
	name := cmp.Or(c.To.Source.Name, "document.md")
	diff := udiff.Unified(fmt.Sprint(name, "@", c.From.Version), fmt.Sprint(name, "@", c.To.Version), c.From.Text, c.To.Text)
	return p.print(map[string]any{"from": c.From.Version, "to": c.To.Version, "diff": diff}, func() { p.printText(diff) })
}

// printPrice says what a sync does to each person's work, and which forecasts it moves.
func (p *program) printPrice(price *app.Price) {
	if price == nil {
		return
	}
	amount := func(tasks, minutes int) string {
		count := say.Count(tasks, "task", "tasks", "个任务").In(p.language)
		if minutes == 0 {
			return count
		} else if tasks == 0 {
			return values.FormatEstimate(minutes)
		}
		return p.say("%s (%s)", "%s（%s）", count, values.FormatEstimate(minutes))
	}
	for _, w := range price.Work {
		if w.Person != "" || w.AddedMinutes+w.RemovedMinutes > 0 {
			p.println(p.say("%s: %s added, %s removed.", "%s：新增 %s，移除 %s。",
				cmp.Or(w.Person, p.say("Unassigned", "未分配")), amount(w.AddedTasks, w.AddedMinutes), amount(w.RemovedTasks, w.RemovedMinutes)))
		}
	}
	noWork := p.say("no open work", "没有未完成的工作")
	for _, impact := range price.Impact {
		if impact.Before != impact.After {
			p.println(p.say("Forecast of %s: %s → %s.", "%s的预测：%s → %s。", say.Quote(impact.Milestone), cmp.Or(impact.Before, noWork), cmp.Or(impact.After, noWork)))
		}
	}
}
