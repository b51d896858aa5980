package app

import (
	"cmp"
	"encoding/json"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// SyncRequest holds a new version of a document, and what the user decided in its review.
type SyncRequest struct {
	// Source is the document's id. Without it, the file or the text finds it, on the Board if that is given.
	Source string `json:"source,omitempty"`
	Board  string `json:"board,omitempty"`
	Text   string `json:"text"`
	// Name, File and Link are as in ImportRequest. A file becomes the linked one.
	Name string     `json:"name,omitempty"`
	File LinkedFile `json:"-"`
	Link *Link      `json:"link,omitempty"`

	// Reviewed, if set, is the Digest of the result that the decisions were made on.
	Reviewed string `json:"reviewed,omitempty"`
	// Decisions are by the key of a change: "skip" declines one for good, "trash" goes further with a removal,
	// and "document" or "board" settles a conflict. Prefer settles the others, and those left from before.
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
	// Digest stands for all that a review of this result shows.
	Digest string `json:"digest"`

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
	next, err := readVersion(request.Text, request.Prefer)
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

// readVersion reads a new version, unless it or the preferred side is invalid.
func readVersion(text, prefer string) (*parser.Outline, error) {
	if _, err := values.OneOf(cmp.Or(prefer, decideBoard), say.New("side", "取值方"), decideDocument, decideBoard); err != nil {
		return nil, err
	}
	return readOutline(text)
}

func (w *work) prepareSync(request SyncRequest, next *parser.Outline) (job *syncJob, err error) {
	job = &syncJob{request: request}
	if job.source, err = w.findSource(request, next); err != nil {
		return nil, err
	}
	if job.board, err = w.findBoard(job.source.BoardID); err != nil {
		return nil, err
	}
	if job.text, job.Revision, err = w.revise(job.source, next, request.Joins); err != nil {
		return nil, err
	}
	if len(job.After.Tasks) == 0 {
		return nil, fault.Invalid.New("This version has no tasks at all, so nothing was changed.", "这个版本中没有任何任务，因此未做更改。")
	}
	if levelsOf(job.After.Tasks) > max(values.MostLevels, levelsOf(job.Before.Tasks)) {
		return nil, errTooManyLevels
	}
	if err := job.compare(w); err != nil {
		return nil, err
	}
	if request.Reviewed != "" && request.Reviewed != job.result().Digest {
		return nil, fault.Conflict.New("The board was changed or synced meanwhile. Review it again.", "看板刚刚被修改或同步过，请重新检查。")
	}
	return job, nil
}

// revise sets a new version against that of the last sync.
func (w *work) revise(source store.Source, next *parser.Outline, joins map[int]int) (store.SourceText, *parser.Revision, error) {
	text, err := w.SourceText(source.ID)
	if err != nil {
		return text, nil, err
	}
	comparison := parser.Comparison{Joins: joins, TaskLines: make([]int, len(text.Items))}
	for i, item := range text.Items {
		comparison.TaskLines[i], _ = item.Lines()
	}
	base, err := parser.Read(text.Document)
	if err := cmp.Or(err, json.Unmarshal([]byte(text.Options), &comparison.Options)); err != nil {
		return text, nil, err
	}
	revision, err := base.Compare(next, comparison)
	return text, revision, err
}
