// Package report writes what people send to those who have no Slipway: the status report, and a picture of the plan.
// It words and draws figures, and counts none itself.
package report

import (
	"cmp"

	"slipway/app/internal/report/chart"
	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/app/internal/views"
	"slipway/internal/day"
	"slipway/internal/say"
	"slipway/parser"
)

// Request asks for a report on the tasks of a view.
type Request struct {
	Query views.Query `json:"query"`
	// Since is the first day that it is about; "" is a week ago.
	Since string `json:"since,omitempty"`
	// Title is the view's name. Without one, the report takes that of its boards.
	Title string `json:"title,omitempty"`
	// WithDocuments adds the boards' documents to the web page, with the state of each item.
	WithDocuments bool         `json:"withDocuments,omitempty"`
	Language      say.Language `json:"language,omitempty"`
}

// Report is one report in each of its forms.
type Report struct {
	// Name is a suggestion for its file, with no extension.
	Name  string `json:"name"`
	Since string `json:"since"`
	// Page is a whole file of HTML, made of the Style and the Body.
	Page     string `json:"page"`
	Style    string `json:"style"`
	Body     string `json:"body"`
	Markdown string `json:"markdown"`
	// RichText is HTML with no styles and no charts, as mail and chat programs keep neither.
	RichText string `json:"richText"`
}

// Write makes the status report.
func Write(tx *tasks.Tx, request Request) (Report, error) {
	status, err := views.GetStatus(tx, request.Query, request.Since)
	if err != nil {
		return Report{}, err
	}
	w := writer{tx: tx, Status: status, words: words{request.Language, status.Today}}
	content, err := w.content(request)
	if err != nil {
		return Report{}, err
	}
	report := Report{
		Name:  values.FitFileName(content.Title) + " " + w.say("status", "进展") + " " + status.Today.String(),
		Since: status.Since.String(), Style: style, Markdown: content.markdown(),
	}
	report.RichText = parser.HTML(report.Markdown)
	report.Body, report.Page, err = content.html()
	return report, err
}

// Picture is an SVG file.
type Picture struct {
	// Name is a suggestion for its file, with no extension.
	Name   string `json:"name"`
	SVG    string `json:"svg"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
}

// DrawGantt draws every task of a view that has dates, and those beneath it.
func DrawGantt(tx *tasks.Tx, request Request) (Picture, error) {
	found, noView := views.Select(tx, request.Query)
	wording := words{request.Language, day.Of(tx.Today())}
	plan, err := planOf(tx, request.Query, wording)
	if err := cmp.Or(noView, err); err != nil {
		return Picture{}, err
	}
	if len(plan.Rows) == 0 {
		return Picture{}, errNoDates
	}
	plan.Title = cmp.Or(request.Title, wording.boards(found.Boards))
	picture := Picture{Name: values.FitFileName(plan.Title) + " " + wording.say("plan", "计划")}
	picture.SVG, picture.Width, picture.Height = plan.Draw(chart.Poster)
	return picture, nil
}

// BurnUp is the dashboard's burn-up, as a chart and as figures.
type BurnUp struct {
	SVG  string            `json:"svg"`
	Days []views.BurnUpDay `json:"days"`
}

// BurnUpRequest names a board and a period.
type BurnUpRequest struct {
	views.DashboardRequest
	Language say.Language `json:"language,omitempty"`
}

// DrawBurnUp draws the chart that the report has too.
func DrawBurnUp(tx *tasks.Tx, request BurnUpRequest) (BurnUp, error) {
	burnUp, err := views.GetBurnUp(tx, request.DashboardRequest)
	if err != nil {
		return BurnUp{}, err
	}
	return BurnUp{burnUpChart(burnUp, words{request.Language, day.Of(tx.Today())}).Draw(), burnUp.Days}, nil
}
