package documents

import (
	"encoding/json"
	"strings"

	"slipway/app/internal/docx"
	"slipway/app/internal/tasks"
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
	Link *FileToken `json:"link,omitempty"`
	// Board is created if it is a name that no board has; "" names it after the document.
	Board string `json:"board,omitempty"`
	// List takes the open tasks; "" is the board's intake list.
	List string `json:"list,omitempty"`
	// Keep lists the lines of duplicates to create anyway, and KeepAll creates every one.
	Keep     []int        `json:"keep,omitempty"`
	KeepAll  bool         `json:"keepAll,omitempty"`
	DryRun   bool         `json:"dryRun,omitempty"`
	Language say.Language `json:"language,omitempty"`
	// ParentsFollow is as in CreateBoardRequest, for a board that the import makes.
	ParentsFollow bool `json:"parentsFollow,omitempty"`

	// word is the Word file that the text came from, if any.
	word *docx.Document
}

// ImportResult counts tasks at every level.
type ImportResult struct {
	Step     store.Step       `json:"step"`
	BoardID  string           `json:"boardId"`
	Board    string           `json:"board"`
	Created  int              `json:"created"`
	Skipped  int              `json:"skipped"`
	Warnings []parser.Warning `json:"warnings"`
	// Updated counts the tasks that an update from a table changed. Changes has those, and the ones that it added.
	Updated int          `json:"updated,omitempty"`
	Changes []SyncChange `json:"changes,omitempty"`
	// Follows is an earlier version of the document, which a sync would have brought up to date.
	Follows *store.Source `json:"follows"`
}

// Import creates a document's tasks, except those that the board already has, and keeps the document.
func Import(db *tasks.DB, request ImportRequest) (ImportResult, error) {
	job, err := newImportJob(db, request)
	if err != nil {
		return ImportResult{}, err
	}
	if len(job.plan.Tasks) == 0 {
		return ImportResult{}, errNothingToImport(request.Text, job.plan)
	}
	if request.DryRun {
		return tasks.Read(db, func(tx *tasks.Tx) (ImportResult, error) {
			err := job.prepare(tx)
			return job.result(), err
		})
	}
	outcome, err := db.Write(func(tx *tasks.Tx) (say.Text, error) {
		tx.NewBoardsFollow = request.ParentsFollow
		if err := job.prepare(tx); err != nil {
			return say.Text{}, err
		}
		return ImportLabel(job.result().Created, say.Quote(job.board.Name)), job.run(tx)
	})
	if err != nil {
		return ImportResult{}, err
	}
	result := job.result()
	result.Step = outcome.Step
	return result, nil
}

// ImportLabel takes a board's quoted name, or a count of boards.
func ImportLabel[Target string | say.Text](created int, into Target) say.Text {
	return say.New("Imported %s into %s", "已将%s导入%s", tasks.CountTasks(created), into)
}

func errNothingToImport(text string, plan *parser.Plan) error {
	switch {
	case strings.TrimSpace(text) == "":
		return fault.Invalid.New("There is nothing to import: the text is empty.", "没有可导入的内容：文本为空。")
	case len(plan.Rows) > 0:
		return fault.Invalid.New("No row is ticked, so there is nothing to create.", "没有勾选任何一行，无任务可创建。")
	}
	return fault.Invalid.New(
		"No tasks were found. Slipway reads headings, lists and numbered lines; start a line with “## ”, “- ” or “1. ” to make it a task, or make a task of each line.",
		"没有找到任务。Slipway 识别标题、列表和编号行；以“## ”、“- ”或“1. ”开头的行会成为任务，也可以为每一行生成一个任务。")
}

// importJob is a plan, set against its target. Preparing one changes nothing.
type importJob struct {
	request ImportRequest
	outline *parser.Outline
	// options are those of the request, with what the file remembers.
	options parser.Options
	plan    *parser.Plan
	// board has no id while it is still to be created, and nor have its lists.
	board   store.Board
	lists   tasks.Lists
	matches map[int]parser.Match
	// dependencies are the plan's, between lines, less those that would close a cycle.
	dependencies []graph.Link
	warnings     []parser.Warning
	// follows is a document that this one seems to be a new version of.
	follows *store.Source
	// held is this very document, if the board has it already.
	held *store.Source
	// hasFacts is as in sourceOptions. It is false only for a document that is held.
	hasFacts bool
}

// newImportJob plans the document before any write begins, as a long one takes a while.
func newImportJob(db *tasks.DB, request ImportRequest) (job *importJob, err error) {
	job = &importJob{request: request, options: request.Options, hasFacts: true}
	if job.outline, err = readOutline(request.Text); err != nil {
		return nil, err
	}
	job.options.Names, err = tasks.Read(db, func(tx *tasks.Tx) ([]parser.NameChoice, error) { return withRemembered(tx, request.Options.Names) })
	if err != nil {
		return nil, err
	}
	job.plan, err = planOutline(job.outline, job.options)
	return job, err
}

func (job *importJob) prepare(tx *tasks.Tx) (err error) {
	if err := chooseBoard(tx, job); err != nil {
		return err
	}
	if job.board.ID == "" {
		job.lists = job.firstLists()
	} else if err := matchBoard(tx, job); err != nil {
		return err
	}
	job.resolveDependencies()
	if job.follows == nil {
		if job.follows, err = earlierVersion(tx, *job); err != nil {
			return err
		}
	}
	_, err = job.lists.Find(job.request.List)
	return err
}

func matchBoard(tx *tasks.Tx, job *importJob) (err error) {
	if job.lists, err = tx.ListsOf(job.board.ID); err != nil || job.request.KeepAll {
		return err
	}
	if err := findHeld(tx, job); err != nil {
		return err
	}
	job.matches, err = matchPlan(tx, *job)
	return err
}

func matchPlan(tx *tasks.Tx, job importJob) (map[int]parser.Match, error) {
	tasks, err := tx.Outline(job.board.ID)
	if err != nil {
		return nil, err
	}
	existing := make([]parser.Existing, 0, len(tasks))
	for _, t := range tasks {
		if !t.Trashed() {
			existing = append(existing, AsExisting(t))
		}
	}
	keep := map[int]bool{}
	for _, line := range job.request.Keep {
		keep[line] = true
	}
	return job.plan.Match(existing, keep), nil
}

// AsExisting is a task as the search for duplicates sees it.
func AsExisting(t *store.Task) parser.Existing {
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
	options, err := json.Marshal(sourceOptions{Options: job.options, HasFacts: job.hasFacts})
	return store.SourceText{Options: string(options), Notes: job.plan.Notes, Document: job.request.Text}, err
}

// walkPlan visits tasks in document order, each with its parent.
func walkPlan(tasks []*parser.Task, parent *parser.Task, visit func(task, parent *parser.Task)) {
	for _, task := range tasks {
		visit(task, parent)
		walkPlan(task.Children, task, visit)
	}
}
