package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/internal/say"
)

type syncJSON struct {
	Board      string           `json:"board,omitempty"`
	Added      []app.SyncChange `json:"added"`
	Changed    []app.SyncChange `json:"changed"`
	Moved      []app.SyncChange `json:"moved"`
	Removed    []app.SyncChange `json:"removed"`
	Conflicts  []app.SyncChange `json:"conflicts"`
	Milestones []app.SyncChange `json:"milestones,omitempty"`
	Renumbered int              `json:"renumbered"`
	Warnings   []warningJSON    `json:"warnings"`
	Impact     []app.Impact     `json:"impact"`
	Work       []app.WorkChange `json:"work"`
	*app.WrittenBack
}

var noPrice = app.Price{Impact: []app.Impact{}, Work: []app.WorkChange{}}

func (p *program) syncCommand() *cobra.Command {
	var request app.SyncRequest
	var writeBack bool
	command := &cobra.Command{
		Use:   "sync FILE",
		Short: p.say("Apply an edited document to the tasks that it made (- is standard input)", "把修改后的文档同步到由它生成的任务（- 表示标准输入）"),
		Args:  cobra.ExactArgs(1),
	}
	flags := command.Flags()
	flags.StringVar(&request.Board, "board", "", p.say("the `BOARD`, if several follow the document", "看板 `BOARD`（多个看板跟随该文档时）"))
	flags.StringVar(&request.File.Encoding, "encoding", "", p.say("the file's `ENCODING` (default: as at the import)", "文件编码 `ENCODING`（默认与导入时相同）"))
	flags.StringVar(&request.Prefer, "prefer", "", p.say("settle conflicts for the `document|board`", "冲突时采用 `document|board` 一方"))
	flags.BoolVar(&request.Anyway, "anyway", false, p.say("sync it even if it looks like another document", "即使看起来是另一个文档也同步"))
	flags.BoolVar(&request.DryRun, "dry-run", false, p.say("show what would change, and change nothing", "只显示将发生的更改，不做任何更改"))
	flags.BoolVar(&writeBack, "write-back", false, p.say("tick the file's boxes to match the board, if it is as at the last sync (not for Word files)", "按看板勾选文件中的复选框（文件须与上次同步时一致，不支持 Word 文件）"))
	command.RunE = p.withDay(func(session *app.Session, args []string) (err error) {
		if args[0] != "-" {
			request.Name, request.File.Path = filepath.Base(args[0]), args[0]
			request.File = session.WithEncoding(request.File)
		}
		if request.Text, err = p.readDocument(args[0], request.File.Encoding); err != nil {
			return err
		}
		if writeBack {
			boxes, err := session.WriteBack(app.WriteBackRequest{Board: request.Board, File: request.File, DryRun: request.DryRun})
			if err != nil {
				return err
			}
			return p.printWrittenBack(&boxes, request.DryRun)
		}
		result, err := session.Service.Sync(request)
		if err != nil {
			return err
		}
		price := cmp.Or(result.Price, &noPrice)
		return p.print(syncJSON{
			result.Board, result.Added, result.Changed, result.Moved, result.Removed, result.Conflicts, result.Milestones, result.Renumbered,
			p.warningsJSON(result.Warnings), price.Impact, price.Work, nil,
		}, func() { p.printSync(result, request) })
	})
	return command
}

func (p *program) printWrittenBack(written *app.WrittenBack, dryRun bool) error {
	none := []app.SyncChange{}
	return p.print(syncJSON{"", none, none, none, none, none, none, 0, []warningJSON{}, noPrice.Impact, noPrice.Work, written}, func() {
		if dryRun {
			p.println(p.say("Would tick %d and untick %d.", "将勾选 %d 个，取消勾选 %d 个。", len(written.Ticked), len(written.Unticked)))
		} else {
			p.println(p.say("Ticked %d and unticked %d.", "已勾选 %d 个，取消勾选 %d 个。", len(written.Ticked), len(written.Unticked)))
		}
	})
}

func (p *program) printSync(result app.SyncResult, request app.SyncRequest) {
	var rows [][]string
	for _, group := range []struct {
		name    say.Text
		changes []app.SyncChange
	}{
		{say.New("added", "新增"), result.Added},
		{say.New("changed", "修改"), result.Changed},
		{say.New("moved", "移动"), result.Moved},
		{say.New("removed", "移除"), result.Removed},
		{say.New("conflict", "冲突"), result.Conflicts},
		{say.New("milestone", "里程碑"), result.Milestones},
	} {
		for _, change := range group.changes {
			number := ""
			if change.Number != 0 {
				number = fmt.Sprint("#", change.Number)
			}
			details := p.differences(change.Fields)
			if change.Doubtful {
				details += p.say(" (may be another item)", "（可能是另一个条目）")
			}
			if change.Outdated {
				details += p.say(" (was finished)", "（任务已完成）")
			}
			rows = append(rows, []string{group.name.In(p.language), number, strings.TrimSpace(change.Marker + " " + change.Title), details})
		}
	}
	p.printTable(nil, rows)
	p.printPrice(result.Price)
	p.printWarnings(result.Warnings, lineOfDocument)
	if result.Unrelated && request.DryRun {
		p.println(p.say("This looks like another document. Syncing it takes --anyway.", "这看起来是另一个文档，同步时须加上 --anyway。"))
	}
	var besides say.Text
	for _, count := range []struct {
		n      int
		en, zh string
	}{
		{result.Renumbered, "%s, with %d renumbered", "%s，另有 %d 个重新编号"},
		{result.Returned, "%s, with %d back in the document", "%s，另有 %d 个重回文档"},
		{len(result.Milestones), "%s, with a new date for %d of the milestones", "%s，另有 %d 个里程碑更改日期"},
	} {
		if count.n > 0 {
			besides = say.New(count.en, count.zh, besides, count.n)
		}
	}
	switch board := say.Quote(result.Board); {
	case len(rows)+result.Renumbered+result.Returned == 0:
		p.println(p.say("Nothing to change on %s.", "%s无需更改。", board))
	case request.DryRun:
		p.println(p.say("A sync of %s would give %d added, %d changed, %d moved, %d removed and %s%s.", "同步%s将新增 %d 个、修改 %d 个、移动 %d 个、移除 %d 个，有 %s%s。",
			board, len(result.Added), len(result.Changed), len(result.Moved), len(result.Removed),
			say.Count(len(result.Conflicts), "conflict", "conflicts", "个冲突"), besides))
		p.println(p.say("This was a dry run: nothing was changed.", "这只是预览，未做任何更改。"))
	default:
		p.println(p.say("Synced %s%s.", "已同步%s%s。", board, besides))
	}
	if result.Undecided != nil {
		p.println(p.say("%s.", "%s。", *result.Undecided))
	}
	if !request.DryRun && len(result.Removed) > 0 {
		p.println(p.say("Removed items are only marked. “slipway list is:removed” finds them.", "被移除的条目只做了标记，可用“slipway list is:removed”查看。"))
	}
	if !request.DryRun && len(result.Conflicts) > 0 && request.Prefer == "" {
		p.println(p.say("In a conflict the board's value stays until you edit that field. “slipway list is:conflict” finds them.",
			"发生冲突时保留看板上的值，直到你修改该字段。可用“slipway list is:conflict”查看。"))
	}
}

func (p *program) differences(fields []app.Difference) string {
	var parts []string
	for _, field := range fields {
		name := cmp.Or(fieldNames[field.Field].In(p.language), strings.TrimPrefix(field.Field, "field:"))
		if field.Field == "description" {
			parts = append(parts, name)
		} else {
			parts = append(parts, p.say("%s: %s → %s", "%s：%s → %s", name, p.syncValue(field.Field, field.Board), p.syncValue(field.Field, field.Document)))
		}
	}
	return strings.Join(parts, p.say("; ", "；"))
}

func (p *program) syncValue(field, value string) string {
	name, named := valueNames[[2]string{field, value}]
	switch {
	case named:
		return name.In(p.language)
	case value != "":
		return say.Quote(value)
	case field == "after":
		// The sides are the dependencies dropped and those gained, so an empty one doesn't mean that the task has none.
		return "–"
	}
	return p.say("none", "无")
}
