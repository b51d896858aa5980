package app

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"strings"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/graph"
	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// ImportRequest holds a document, and says how to read it and where its tasks go.
type ImportRequest struct {
	Text    string         `json:"text"`
	Options parser.Options `json:"options"`
	// Name is the file's name; "" for pasted text.
	Name string `json:"name,omitempty"`
	// File is set by programs that read the file themselves. A page names none, and passes on the Link that came with the text.
	File LinkedFile `json:"-"`
	Link *Link      `json:"link,omitempty"`
	// Board is created if it is a name that no board has; "" names it after the document.
	Board string `json:"board,omitempty"`
	// List takes the open tasks; "" is the board's intake list.
	List string `json:"list,omitempty"`
	// Keep lists the lines of duplicates to create anyway, and KeepAll creates every one.
	Keep     []int        `json:"keep,omitempty"`
	KeepAll  bool         `json:"keepAll,omitempty"`
	DryRun   bool         `json:"dryRun,omitempty"`
	Language say.Language `json:"language,omitempty"`
}

// ImportResult counts tasks at every level.
type ImportResult struct {
	Step     store.Step       `json:"step"`
	BoardID  string           `json:"boardId"`
	Board    string           `json:"board"`
	Created  int              `json:"created"`
	Skipped  int              `json:"skipped"`
	Warnings []parser.Warning `json:"warnings"`
	// Follows is an earlier version of the document, which a sync would have brought up to date.
	Follows *store.Source `json:"follows"`
}

// Import creates a document's tasks, except those that the board already has, and keeps the document.
func (s *Service) Import(request ImportRequest) (ImportResult, error) {
	request.File = s.fileFor(request.File, request.Link, request.Text)
	plan, err := PlanDocument(request.Text, request.Options)
	if err != nil {
		return ImportResult{}, err
	}
	if len(plan.Tasks) == 0 {
		return ImportResult{}, errNothingToImport(request.Text, plan)
	}
	if request.DryRun {
		return read(s, func(w *work) (ImportResult, error) {
			job, err := w.prepareImport(request, plan)
			return job.result(), err
		})
	}
	var job importJob
	outcome, err := s.write(func(w *work) (_ say.Text, err error) {
		if job, err = w.prepareImport(request, plan); err != nil {
			return say.Text{}, err
		}
		return importLabel(job.result().Created, say.Quote(job.board.Name)), job.run(w)
	})
	if err != nil {
		return ImportResult{}, err
	}
	result := job.result()
	result.Step = outcome.Step
	return result, nil
}

// importLabel takes a board's quoted name, or a count of boards.
func importLabel[Target string | say.Text](created int, into Target) say.Text {
	return say.New("Imported %s into %s", "已将%s导入%s", countTasks(created), into)
}

func errNothingToImport(text string, plan *parser.Plan) error {
	switch {
	case strings.TrimSpace(text) == "":
		return fault.Invalid.New("There is nothing to import: the text is empty.", "没有可导入的内容：文本为空。")
	case len(plan.Rows) > 0:
		return fault.Invalid.New("No row is ticked, so there is nothing to create.", "没有勾选任何一行，无任务可创建。")
	}
	return fault.Invalid.New(
		"No tasks were found. Slipway reads headings, lists and numbered lines; start a line with “## ”, “- ” or “1. ” to make it a task.",
		"没有找到任务。Slipway 识别标题、列表和编号行；以“## ”、“- ”或“1. ”开头的行会成为任务。")
}

// importJob is a plan, set against its target. Preparing one changes nothing.
type importJob struct {
	request ImportRequest
	plan    *parser.Plan
	// board has no id while it is still to be created, and nor have its lists.
	board   store.Board
	lists   lists
	matches map[int]parser.Match
	// dependencies are the plan's, between lines, less those that would close a cycle.
	dependencies []graph.Link
	warnings     []parser.Warning
	// follows is a document that this one seems to be a new version of.
	follows *store.Source
}

func (w *work) prepareImport(request ImportRequest, plan *parser.Plan) (job importJob, err error) {
	job = importJob{request: request, plan: plan}
	job.resolveDependencies()
	reference := cmp.Or(request.Board, job.proposedName())
	job.board, err = w.findBoard(reference)
	switch {
	case fault.NotFound.Has(err) && !values.IsID(reference):
		job.lists = job.firstLists()
		job.board.Name, err = values.Name(reference)
	case err == nil:
		if job.lists, err = w.listsOf(job.board.ID); err == nil && !request.KeepAll {
			job.matches, err = w.matchPlan(job)
		}
	}
	if err != nil {
		return job, err
	}
	if job.follows, err = w.earlierVersion(job); err != nil {
		return job, err
	}
	_, err = job.lists.find(request.List)
	return job, err
}

func (job importJob) proposedName() string {
	return values.FitName(cmp.Or(job.plan.Title, boardNameFor(job.request.Name, job.request.Language)), "")
}

func boardNameFor(file string, language say.Language) string {
	name := values.OneLine(strings.TrimSuffix(file, filepath.Ext(file)))
	return values.FitName(cmp.Or(name, say.New("Imported tasks", "导入的任务").In(language)), "")
}

func (w *work) matchPlan(job importJob) (map[int]parser.Match, error) {
	tasks, err := w.Outline(job.board.ID)
	if err != nil {
		return nil, err
	}
	existing := make([]parser.Existing, 0, len(tasks))
	for _, t := range tasks {
		if !t.Trashed() {
			existing = append(existing, asExisting(t))
		}
	}
	keep := map[int]bool{}
	for _, line := range job.request.Keep {
		keep[line] = true
	}
	return job.plan.Match(existing, keep), nil
}

func asExisting(t *store.Task) parser.Existing {
	return parser.Existing{
		Number: t.Number, Parent: t.Parent, Title: t.Title, Marker: t.Marker,
		Description: t.Description, Text: t.SourceText, Path: t.SourcePath,
	}
}

func (job importJob) result() ImportResult {
	total := 0
	walkPlan(job.plan.Tasks, nil, func(_, _ *parser.Task) { total++ })
	return ImportResult{
		BoardID: job.board.ID, Board: job.board.Name, Warnings: job.warnings, Follows: job.follows,
		Created: total - len(job.matches), Skipped: len(job.matches),
	}
}

func (job importJob) sourceText() (store.SourceText, error) {
	options, err := json.Marshal(job.request.Options)
	return store.SourceText{Options: string(options), Notes: job.plan.Notes, Document: job.request.Text}, err
}

// walkPlan visits tasks in document order, each with its parent.
func walkPlan(tasks []*parser.Task, parent *parser.Task, visit func(task, parent *parser.Task)) {
	for _, task := range tasks {
		visit(task, parent)
		walkPlan(task.Children, task, visit)
	}
}
