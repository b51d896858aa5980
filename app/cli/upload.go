package cli

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/app/internal/exchange/sheet"
	"slipway/internal/fault"
)

// uploadFlags are for the files of other tools.
type uploadFlags struct {
	format string
	table  sheet.TableOptions
}

func (p *program) addUploadFlags(command *cobra.Command) *uploadFlags {
	u := &uploadFlags{}
	flags := command.Flags()
	flags.StringVar(&u.format, "format", "", p.say("the `FORMAT`: markdown, csv, trello or tideline (default: by the file's extension)", "格式 `FORMAT`：markdown、csv、trello 或 tideline（默认按扩展名）"))
	flags.StringVar(&u.table.DateOrder, "date-order", "", p.say("how a table writes 03/04/27: `dmy|mdy|ymd`", "表格中 03/04/27 的日期顺序：`dmy|mdy|ymd`"))
	flags.BoolVar(&u.table.NoHeader, "no-header", false, p.say("read a table's first row as a task", "把表格的第一行也当作任务"))
	flags.IntVar(&u.table.HeaderRow, "header-row", 0, p.say("read a table's row `N` as its header (default: found by the columns' names)", "把表格的第 `N` 行当作表头（默认按列名查找）"))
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
	others, kind := []string{"date-order", "no-header", "header-row", "column"}, "CSV (--format csv)"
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
