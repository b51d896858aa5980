package exchange

import (
	"encoding/base64"

	"slipway/app/internal/exchange/checklist"
	"slipway/app/internal/exchange/ical"
	"slipway/app/internal/exchange/listing"
	"slipway/app/internal/exchange/sheet"
	"slipway/app/internal/exchange/workbook"
	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/app/internal/views"
	"slipway/internal/say"
)

// ExportRequest asks for the tasks of a view, in its order.
type ExportRequest struct {
	// Format is "markdown", "csv", "xlsx", "jira", "ics" or "issue".
	Format   string       `json:"format"`
	Query    views.Query  `json:"query"`
	Language say.Language `json:"language,omitempty"`
	// Numbers are the tasks for an issue, which has no use for the query.
	Numbers []int `json:"numbers,omitempty"`
}

// Exported is a file to be saved.
type Exported struct {
	// Name is a suggestion, valid on every system.
	Name string `json:"name"`
	Text string `json:"text"`
	// Data is in base64, and takes the place of Text for a workbook.
	Data string `json:"data,omitempty"`
	// Tasks counts those that it holds.
	Tasks int `json:"tasks"`
	// LeftOut names what the tasks and their boards have, and the format can't hold.
	LeftOut []say.Text `json:"leftOut,omitempty"`
}

// Export writes tasks for other programs to read.
func Export(db *tasks.DB, request ExportRequest) (file Exported, err error) {
	if _, err := values.OneOf(request.Format, say.New("format", "格式"), formatMarkdown, formatCSV, formatWorkbook, formatJira, formatCalendar, formatIssue); err != nil {
		return file, err
	}
	tasks, err := tasks.Read(db, func(tx *tasks.Tx) (listing.Listing, error) {
		if request.Format == formatIssue {
			return listingOfChosen(tx, request.Numbers)
		}
		return listingOf(tx, request.Query, request.Language)
	})
	if err != nil {
		return file, err
	}
	tasks.EachMatch(func(*listing.Task, int) { file.Tasks++ })
	extension := request.Format
	switch request.Format {
	case formatMarkdown:
		file.Text, extension = checklist.Write(tasks), "md"
	case formatCSV:
		file.Text, err = sheet.Write(tasks, request.Language)
	case formatWorkbook:
		var data []byte
		data, err = workbook.Write(sheet.Tabulate(tasks, request.Language), say.New("Tasks", "任务").In(request.Language), db.Now().Location())
		file.Data = base64.StdEncoding.EncodeToString(data)
	case formatJira:
		file.Text, err = sheet.WriteJira(tasks)
		extension = "jira.csv"
	case formatIssue:
		file.Text, extension = checklist.WriteIssue(tasks, request.Language), "md"
	case formatCalendar:
		file.Text, file.Tasks = ical.Write(tasks, db.Now())
	}
	file.LeftOut = leftOut(request.Format, tasks)
	file.Name = values.FitFileName(tasks.Title) + "." + extension
	return file, err
}
