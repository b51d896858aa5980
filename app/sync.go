package app

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// SyncRequest holds a new version of a document, and what the user decided in its review.
type SyncRequest struct {
	// Source is the document's id. Without it, the file, the name or the title finds it, on the Board if that is given.
	Source string `json:"source,omitempty"`
	Board  string `json:"board,omitempty"`
	Text   string `json:"text"`
	// Name, File and Link are as in ImportRequest. A file becomes the linked one.
	Name string     `json:"name,omitempty"`
	File LinkedFile `json:"-"`
	Link *Link      `json:"link,omitempty"`

	// Reviewed, if set, is the Synced of the result that the decisions were made on.
	Reviewed string `json:"reviewed,omitempty"`
	// Decisions are by the key of a change: "skip" declines one for good, "trash" goes further with a removal,
	// and "document" or "board" settles a conflict. Prefer settles the other conflicts.
	Decisions map[string]string `json:"decisions,omitempty"`
	Prefer    string            `json:"prefer,omitempty"`
	// Joins make an addition and a removal one item: the old line, by the new.
	Joins  map[int]int `json:"joins,omitempty"`
	DryRun bool        `json:"dryRun,omitempty"`
}

// The decisions.
const (
	decideSkip     = "skip"
	decideTrash    = "trash"
	decideDocument = "document"
	decideBoard    = "board"
)

// SyncResult lists what the new version changes on the board, in document order.
type SyncResult struct {
	Step   store.Step   `json:"step"`
	Source store.Source `json:"source"`
	Board  string       `json:"board"`

	Added     []SyncChange `json:"added"`
	Changed   []SyncChange `json:"changed"`
	Moved     []SyncChange `json:"moved"`
	Removed   []SyncChange `json:"removed"`
	Conflicts []SyncChange `json:"conflicts"`
	// Renumbered counts the tasks that get another marker. That needs no decision.
	Renumbered int `json:"renumbered"`
	// Edited is false if the text is that of the last sync.
	Edited   bool             `json:"edited"`
	Warnings []parser.Warning `json:"warnings"`
}

// SyncChange is one line of a review.
type SyncChange struct {
	Key string `json:"key"`
	// Number is the task's. An addition has one only once it is applied.
	Number int `json:"number"`
	// Line is in the new version, except for a removal.
	Line   int    `json:"line"`
	Marker string `json:"marker"`
	Title  string `json:"title"`
	// Under is the title of the item above it, and Within the key of that one, if it is an addition too.
	Under  string `json:"under"`
	Within string `json:"within,omitempty"`
	// Fields go from the board's value to the document's. A conflict has one.
	Fields []Difference `json:"fields"`
}

// Difference is one field that a sync would change.
type Difference struct {
	// Field is title, description, priority, start, due, list, parent, done, labels, after or order.
	Field    string `json:"field"`
	Board    string `json:"board"`
	Document string `json:"document"`
}

// Sync brings a document's tasks up to a new version of it, and keeps whatever the user changed on the board.
func (s *Service) Sync(request SyncRequest) (SyncResult, error) {
	request.File = s.fileFor(request.File, request.Link, request.Text)
	_, badSide := values.OneOf(cmp.Or(request.Prefer, decideBoard), say.New("side", "取值方"), decideDocument, decideBoard)
	if err := cmp.Or(badSide, values.Document(request.Text)); err != nil {
		return SyncResult{}, err
	}
	next, err := parser.Read(request.Text)
	if err != nil {
		return SyncResult{}, err
	}
	var job *syncJob
	compare := func(w *work) (_ SyncResult, err error) {
		if job, err = w.prepareSync(request, next); err != nil {
			return SyncResult{}, err
		}
		return job.result(), nil
	}
	if request.DryRun {
		return read(s, compare)
	}
	outcome, err := s.write(func(w *work) (say.Text, error) {
		if _, err := compare(w); err != nil {
			return say.Text{}, err
		}
		return say.New("Synced %s", "已同步%s", say.Quote(cmp.Or(job.source.Name, job.After.Title, job.board.Name))), job.apply(w)
	})
	if err != nil {
		return SyncResult{}, err
	}
	result := job.result()
	result.Step = outcome.Step
	return result, nil
}

func (w *work) prepareSync(request SyncRequest, next *parser.Outline) (job *syncJob, err error) {
	job = &syncJob{request: request}
	guessed := false
	if job.source, guessed, err = w.findSource(request, next.Title()); err != nil {
		return nil, err
	}
	if request.Reviewed != "" && request.Reviewed != job.source.SyncedAt {
		return nil, fault.Conflict.New("This document was synced meanwhile. Review it again.", "该文档刚刚已被同步，请重新检查。")
	}
	if job.board, err = w.findBoard(job.source.BoardID); err != nil {
		return nil, err
	}
	if job.text, err = w.SourceText(job.source.ID); err != nil {
		return nil, err
	}
	var options parser.Options
	base, err := parser.Read(job.text.Document)
	if err := cmp.Or(err, json.Unmarshal([]byte(job.text.Options), &options)); err != nil {
		return nil, err
	}
	if job.Revision, err = base.Revise(next, options, request.Joins); err != nil {
		return nil, err
	}
	switch {
	case len(job.After.Tasks) == 0:
		return nil, fault.Invalid.New("This version has no tasks at all, so nothing was changed.", "这个版本中没有任何任务，因此未做更改。")
	case guessed && len(job.Was) == 0:
		return nil, errNotFollowed
	}
	return job, job.compare(w)
}

var errNotFollowed = fault.NotFound.New(
	"No board follows this document. Import it first, or name the board.", "没有看板跟随此文档。请先导入，或指定看板。")

// findSource takes the closest kind of match that there is. It has guessed if that is only a board's sole document.
func (w *work) findSource(request SyncRequest, title string) (_ store.Source, guessed bool, err error) {
	var board store.Board
	if request.Board != "" {
		if board, err = w.findBoard(request.Board); err != nil {
			return store.Source{}, false, err
		}
	}
	sources, err := w.followed(board.ID)
	if err != nil {
		return store.Source{}, false, err
	}
	likely := likelySources(sources, request.File.Path, request.Name, title)
	if request.Source != "" {
		likely = slices.DeleteFunc(sources, func(s store.Source) bool { return s.ID != request.Source })
	} else if guessed = len(likely) == 0; guessed {
		likely = sources
	}
	switch {
	case len(likely) == 0, guessed && len(likely) > 1 && board.ID == "":
		return store.Source{}, false, errNotFollowed
	case guessed && len(likely) > 1:
		return store.Source{}, false, fault.NotFound.New(
			"%s follows several documents, and none has this file's name or title.", "%s跟随多个文档，但都与此文件的名称和标题不符。", say.Quote(board.Name))
	case slices.ContainsFunc(likely, func(s store.Source) bool { return s.BoardID != likely[0].BoardID }):
		return store.Source{}, false, fault.Invalid.New("Several boards follow this document. Name the board.", "多个看板都跟随此文档，请指定看板。")
	}
	return likely[0], guessed, nil
}

func (w *work) followed(boardID string) ([]store.Source, error) {
	sources, err := w.Sources(boardID)
	return slices.DeleteFunc(sources, func(s store.Source) bool { return s.SyncedAt == "" }), err
}

// likelySources are those that a document may be a new version of. Many files are called tasks.md or README.md,
// so a name counts only while the title agrees.
func likelySources(sources []store.Source, path, name, title string) []store.Source {
	sameTitle := func(s store.Source) bool { return strings.EqualFold(s.Title, title) }
	for _, matches := range []func(store.Source) bool{
		func(s store.Source) bool { return path != "" && s.Path == path },
		func(s store.Source) bool { return name != "" && s.Name == name && sameTitle(s) },
		func(s store.Source) bool { return title != "" && sameTitle(s) },
	} {
		if likely := slices.DeleteFunc(slices.Clone(sources), func(s store.Source) bool { return !matches(s) }); len(likely) > 0 {
			return likely
		}
	}
	return nil
}

// earlierVersion looks on an import's board or, if that is yet to be made, for the same file on any.
func (w *work) earlierVersion(job importJob) (*store.Source, error) {
	sources, err := w.followed(job.board.ID)
	name, title := job.request.Name, job.plan.Title
	if job.board.ID == "" {
		name, title = "", ""
	}
	if likely := likelySources(sources, job.request.File.Path, name, title); len(likely) > 0 {
		return &likely[0], err
	}
	return nil, err
}
