package cli

import (
	"fmt"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/app/internal/exchange/sheet"
	"slipway/internal/fault"
	"slipway/internal/say"
)

// uploadFlags are for the files of other tools.
type uploadFlags struct {
	format string
	table  sheet.TableOptions
	update bool
}

func (p *program) addUploadFlags(command *cobra.Command) *uploadFlags {
	u := &uploadFlags{}
	flags := command.Flags()
	flags.StringVar(&u.format, "format", "", p.say("the `FORMAT`: markdown, csv, xlsx, trello or tideline (default: by the file's extension)", "格式 `FORMAT`：markdown、csv、xlsx、trello 或 tideline（默认按扩展名）"))
	flags.StringVar(&u.table.DateOrder, "date-order", "", p.say("how a table writes 03/04/27: `dmy|mdy|ymd`", "表格中 03/04/27 的日期顺序：`dmy|mdy|ymd`"))
	flags.BoolVar(&u.table.NoHeader, "no-header", false, p.say("read a table's first row as a task", "把表格的第一行也当作任务"))
	flags.IntVar(&u.table.HeaderRow, "header-row", 0, p.say("read a table's row `N` as its header (default: found by the columns' names)", "把表格的第 `N` 行当作表头（默认按列名查找）"))
	flags.StringVar(&u.table.Sheet, "sheet", "", p.say("a workbook's `SHEET`, by name or number (default: the first that has titles)", "工作簿中的工作表 `SHEET`，名称或序号（默认为第一个有标题列的）"))
	flags.BoolVar(&u.update, "update", false, p.say("also change the tasks that a table's rows match by their key or id", "同时更新与表格各行的编号相符的任务"))
	flags.Func("column", p.say("what a column becomes, as `NAME=USE` or NUMBER=USE; repeat it for more", "指定列的用途，写作 `NAME=USE` 或 列号=USE，可重复"), func(value string) error {
		sign := strings.LastIndexByte(value, '=')
		if sign < 0 {
			return fault.Invalid.New("Write it as --column Summary=title.", "请写成 --column 概要=title。")
		}
		u.table.Columns = append(u.table.Columns, sheet.ColumnChoice{Column: value[:sign], Role: value[sign+1:]})
		return nil
	})
	return u
}

// refuseOtherFlags keeps a flag from seeming to have had an effect.
func refuseOtherFlags(command *cobra.Command, isUpload bool) error {
	others, kind := []string{"date-order", "no-header", "header-row", "column", "sheet", "update"}, "CSV (--format csv)"
	if isUpload {
		others, kind = []string{"depth", "mode", "literal", "each", "section"}, "Markdown"
	}
	for _, name := range others {
		if command.Flags().Changed(name) {
			return fault.Invalid.New("--%s is only for %s.", "--%s 只适用于 %s。", name, kind)
		}
	}
	return nil
}

// upload returns no id for a document.
func (p *program) upload(service *app.Service, path, format string) (string, error) {
	if path == "-" {
		return app.Upload(service, app.BeginUploadRequest{Format: format}, p.stdin)
	}
	return app.UploadFile(service, path, format)
}

func (p *program) importUpload(service *app.Service, request app.ImportUploadRequest) (app.ImportResult, error) {
	const growth = 15 // A large table stays in memory until it is stored, so the heap must not grow to several times that.
	defer debug.SetGCPercent(debug.SetGCPercent(growth))
	if p.showsProgress() {
		var showing sync.WaitGroup
		ended := make(chan struct{})
		showing.Go(func() { p.showProgress(service, request.Upload, ended) })
		defer showing.Wait()
		defer close(ended)
	}
	result, err := service.ImportUpload(request)
	return result, withEncodingHint(err)
}

// showsProgress is true on a terminal. A script gets only the result.
func (p *program) showsProgress() bool { return !p.json && isTerminal(p.stderr) }

func (p *program) showProgress(service *app.Service, id string, ended <-chan struct{}) {
	const pause, width = 250 * time.Millisecond, 40
	for {
		select {
		case <-ended:
			fmt.Fprintf(p.stderr, "\r%*s\r", width, "")
			return
		case <-time.After(pause):
		}
		if progress, err := service.GetProgress(app.UploadRequest{Upload: id}); err != nil || progress.Total == 0 {
			fmt.Fprint(p.stderr, "\r", p.say("Reading…", "正在读取…"))
		} else {
			fmt.Fprint(p.stderr, "\r", p.say("Creating %d of %d…", "正在创建 %d / %d…", progress.Done, progress.Total))
		}
	}
}

func (p *program) printTableUpdate(result app.ImportResult, dryRun bool) {
	var rows [][]string
	for _, change := range result.Changes {
		if title := strings.TrimSpace(change.Marker + " " + change.Title); len(change.Fields) == 0 {
			rows = append(rows, []string{p.say("added", "新增"), "", title, ""})
		} else {
			rows = append(rows, []string{p.say("changed", "修改"), fmt.Sprint("#", change.Number), title, p.differences(change.Fields)})
		}
	}
	p.printTable(nil, rows)
	p.printWarnings(result.Warnings, rowOfTable)
	counts := say.New("%d added, %d changed and %d as they were", "新增 %d 个，修改 %d 个，%d 个不变", result.Created, result.Updated, result.Skipped)
	switch board := say.Quote(result.Board); {
	case len(rows) == 0:
		p.println(p.say("Nothing to change on %s.", "%s无需更改。", board))
	case dryRun:
		p.println(p.say("An update of %s would give %s. This was a dry run: nothing was changed.", "更新%s将%s。这只是预览，未做任何更改。", board, counts))
	default:
		p.println(p.say("Updated %s: %s.", "已更新%s：%s。", board, counts))
	}
}
