// Package exchange imports other tools' files and templates, and writes exports.
package exchange

import (
	"encoding/json"
	"path/filepath"
	"strings"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/exchange/sheet"
	"slipway/app/internal/userfile"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
)

const (
	formatMarkdown = "markdown"
	formatCSV      = "csv"
	formatWorkbook = "xlsx"
	formatCalendar = "ics"
	// formatJira is CSV for Jira's importer, and formatIssue Markdown for an issue's text. Both are only exported.
	formatJira     = "jira"
	formatIssue    = "issue"
	formatTrello   = "trello"
	formatTideline = "tideline"
	// formatJSON stands for either of those two, until the file's keys tell.
	formatJSON = "json"

	largestTable = 32 << 20
	largestJSON  = 128 << 20
)

var (
	errOwnExport = fault.Invalid.New(
		"This is Slipway's own export. Restore it instead, in Settings or with “slipway restore”.",
		"这是 Slipway 自己的导出文件。请在设置中恢复，或使用“slipway restore”。")
	errWorkbook = fault.Invalid.New(
		"Slipway can't read this kind of workbook. Save it as .xlsx or CSV, or copy its cells and paste them.",
		"Slipway 无法读取这种工作簿。请另存为 .xlsx 或 CSV，或复制单元格后粘贴进来。")
	errCalendar = fault.Invalid.New(
		"Calendars can't be imported, only exported. To move tasks, use CSV or Markdown.",
		"日历只能导出，无法导入。要迁移任务，请使用 CSV 或 Markdown。")
)

// formatOf goes by a file's extension, unless a format is chosen.
func formatOf(name, chosen string) (string, error) {
	switch chosen = strings.ToLower(chosen); chosen {
	case "":
	case "tsv":
		return formatCSV, nil
	case formatJSON:
		return chosen, nil
	case formatCalendar:
		return "", errCalendar
	default:
		return values.OneOf(chosen, say.New("format", "格式"), formatMarkdown, formatCSV, formatWorkbook, formatTrello, formatTideline)
	}
	switch strings.ToLower(filepath.Ext(name)) {
	case ".csv", ".tsv", ".tab":
		return formatCSV, nil
	case ".json":
		return formatJSON, nil
	case ".ics", ".ical", ".vcs":
		return "", errCalendar
	case ".db", ".sqlite", ".sqlite3":
		return "", userfile.ErrDatabase
	case ".xlsx", ".xlsm":
		return formatWorkbook, nil
	case ".xls", ".xlsb", ".ods", ".numbers", ".et":
		return "", errWorkbook
	}
	return formatMarkdown, nil
}

func isTable(format string) bool { return format == formatCSV || format == formatWorkbook }

func checkSize(format string, size int) error {
	limit, kind := largestJSON, "JSON"
	if isTable(format) {
		limit, kind = largestTable, strings.ToUpper(format)
	}
	if size > limit {
		return fault.Limit.New("This file is over the limit of %d MB for %s.", "文件超过 %[2]s 的 %[1]d MB 上限。", limit>>20, kind)
	}
	return nil
}

// present is true of a JSON key that is there, whatever its value.
type present bool

func (p *present) UnmarshalJSON([]byte) error {
	*p = true
	return nil
}

// jsonFormat tells by its keys which tool wrote a JSON file.
func jsonFormat(text string) (string, error) {
	var keys struct {
		Format, App          string
		Boards, Lists, Cards present
	}
	switch err := imported.DecodeJSON(text, &keys); {
	case keys.Format == "slipway":
		return "", errOwnExport
	case err != nil:
		return "", err
	case keys.App == formatTideline || bool(keys.Boards && keys.Lists && keys.Cards):
		return formatTideline, nil
	case bool(keys.Lists && keys.Cards):
		return formatTrello, nil
	}
	return "", fault.Invalid.New(
		"This JSON is neither a Trello board nor a Tideline backup: it lacks “lists” or “cards” at its top level.",
		"此 JSON 既不是 Trello 看板，也不是 Tideline 备份：顶层缺少“lists”或“cards”。")
}

// RecognizeRequest holds pasted text.
type RecognizeRequest struct {
	Text string `json:"text"`
}

// RecognizeFormat returns the format to upload pasted text in, or "" if it is a document.
func RecognizeFormat(request RecognizeRequest) (string, error) {
	text := strings.TrimSpace(request.Text)
	if strings.HasPrefix(text, "{") && json.Valid([]byte(text)) {
		return formatJSON, nil
	}
	if sheet.IsTable(request.Text) {
		return formatCSV, nil
	}
	return "", nil
}
