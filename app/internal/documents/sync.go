package documents

import (
	"cmp"
	"encoding/json"

	"slipway/app/internal/docx"
	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/internal/delta"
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
	Link *FileToken `json:"link,omitempty"`

	// Reviewed, if set, is the Digest of the result that the decisions were made on.
	Reviewed string `json:"reviewed,omitempty"`
	// Decisions are by the key of a change: "skip" declines one for good, "trash" goes further with a removal,
	// and "document" or "board" settles a conflict. Prefer settles the others, and those left from before.
	Decisions map[string]string `json:"decisions,omitempty"`
	Prefer    string            `json:"prefer,omitempty"`
	// Joins make an addition and a removal one item: the old line, by the new. Splits do the reverse to some new lines.
	Joins  map[int]int `json:"joins,omitempty"`
	Splits []int       `json:"splits,omitempty"`
	// Anyway applies a version that seems unrelated. So does Reviewed.
	Anyway bool `json:"anyway,omitempty"`
	DryRun bool `json:"dryRun,omitempty"`
	// NoPrice makes a dry run quicker.
	NoPrice bool `json:"noPrice,omitempty"`
	// Roles make some of the new version's rows tasks, or notes.
	Roles []parser.Choice `json:"-"`

	// word is as in ImportRequest.
	word *docx.Document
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
	// Milestones has a change of "due" for each that gets a new date. Its title is the milestone's name.
	Milestones []SyncChange `json:"milestones"`
	// ContestedDates are like those, but the board has a date of its own, which stays unless the decision is "document".
	ContestedDates []SyncChange `json:"contestedDates"`
	// Returned counts the tasks that were marked as removed, and whose items are back.
	Returned int `json:"returned"`
	// Renumbered counts the tasks that get another marker. That needs no decision.
	Renumbered int `json:"renumbered"`
	// Edited is false if the text is that of the last sync.
	Edited bool `json:"edited"`
	// Unrelated is set if the two versions have next to nothing in common.
	Unrelated bool             `json:"unrelated"`
	Warnings  []parser.Warning `json:"warnings"`
	// Notes are the changes to the text that belongs to no task.
	Notes []delta.Change `json:"notes"`
	// Price follows the request's decisions. A dry run may have none.
	Price *Price `json:"price"`
	// Undecided says what applying it left for the user, if anything. The label of the step ends with it.
	Undecided *say.Text `json:"-"`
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
	// Doubtful is set if it may be another item than the one that made the task.
	Doubtful bool `json:"doubtful,omitempty"`
	// Outdated is set if it rewords a task that is finished.
	Outdated bool `json:"outdated,omitempty"`
	// Likely is, for a removal, the line of the addition that it may have become.
	Likely int `json:"likely,omitempty"`
}

// Difference is one field that a sync would change.
type Difference struct {
	// Field is title, description, priority, start, due, assignee, milestone, estimate, list, parent, done, status, labels, after or order.
	Field    string `json:"field"`
	Board    string `json:"board"`
	Document string `json:"document"`
}

// Sync brings a document's tasks up to a new version of it, and keeps whatever the user changed on the board.
func Sync(db *tasks.DB, request SyncRequest) (SyncResult, error) {
	return syncThen(db, request, func() error { return nil })
}

// syncThen ends the action with one more step, whose failure undoes the sync.
func syncThen(db *tasks.DB, request SyncRequest, last func() error) (SyncResult, error) {
	next, err := readVersion(request.Text, request.Prefer)
	if err != nil {
		return SyncResult{}, err
	}
	if request.DryRun {
		return previewSync(db, request, next)
	}
	var result SyncResult
	outcome, err := db.Write(func(tx *tasks.Tx) (_ say.Text, err error) {
		job, err := prepareSync(tx, request, next)
		if err != nil {
			return say.Text{}, err
		}
		label, price, err := job.applyAndPrice(tx, say.New("Synced %s", "已同步%s", say.Quote(cmp.Or(job.source.Name, job.After.Title, job.board.Name))))
		if err != nil {
			return label, err
		}
		if err := keepPictures(tx, job.source.ID, request.word); err != nil {
			return label, err
		}
		result = job.result()
		result.Price = &price
		if result.Undecided, err = undecidedAfter(tx, result); err != nil {
			return label, err
		} else if result.Undecided != nil {
			label = say.New("%s. %s", "%s。%s", label, *result.Undecided)
		}
		return label, last()
	})
	if err != nil {
		return SyncResult{}, err
	}
	result.Step = outcome.Step
	return result, nil
}

// previewSync learns the price by applying the version and taking it back. If the file can't be written to, it gives none, and says so.
func previewSync(db *tasks.DB, request SyncRequest, next *parser.Outline) (result SyncResult, err error) {
	preview := func(tx *tasks.Tx) (*syncJob, error) {
		job, err := prepareSync(tx, request, next)
		if err == nil {
			result = job.result()
		}
		return job, err
	}
	if !request.NoPrice {
		err = db.Rehearse(func(tx *tasks.Tx) error {
			job, err := preview(tx)
			if err != nil {
				return err
			}
			_, price, err := job.applyAndPrice(tx, say.Text{})
			result.Price = &price
			return err
		})
	}
	if request.NoPrice || fault.Storage.Has(err) {
		if _, err = tasks.Read(db, preview); err == nil && !request.NoPrice {
			result.Warnings = append(result.Warnings, parser.Warning{Message: say.New(
				"The effect on work and forecasts is left out, as the data file is busy or can't be written to.", "数据文件正忙或无法写入，因此未计算对工作量和预测的影响。")})
		}
	}
	return result, err
}

// readVersion reads a new version, unless it or the preferred side is invalid.
func readVersion(text, prefer string) (*parser.Outline, error) {
	if _, err := values.OneOf(cmp.Or(prefer, decideBoard), say.New("side", "取值方"), decideDocument, decideBoard); err != nil {
		return nil, err
	}
	return readOutline(text)
}

func prepareSync(tx *tasks.Tx, request SyncRequest, next *parser.Outline) (job *syncJob, err error) {
	job = &syncJob{request: request}
	if job.source, err = findSource(tx, request, next); err != nil {
		return nil, err
	}
	if job.board, err = tx.FindBoard(job.source.BoardID); err != nil {
		return nil, err
	}
	if job.text, err = BaseText(tx, job.source.ID); err != nil {
		return nil, err
	}
	if job.onBoard, err = tx.Outline(job.board.ID); err != nil {
		return nil, err
	}
	if job.version, err = tx.LatestVersion(job.source.ID); err != nil {
		return nil, err
	}
	known := parser.Comparison{Choices: request.Roles, Joins: request.Joins, Splits: request.Splits, DoneLines: job.doneLines(), Departed: job.findDeparted()}
	if job.options, job.Revision, err = revise(job.text, next, known); err != nil {
		return nil, err
	}
	if len(job.After.Tasks) == 0 {
		return nil, fault.Invalid.New("This version has no tasks at all, so nothing was changed.", "这个版本中没有任何任务，因此未做更改。")
	}
	if levelsOf(job.After.Tasks) > max(values.MostLevels, levelsOf(job.Before.Tasks)) {
		return nil, errTooManyLevels
	}
	if err := job.compare(tx); err != nil {
		return nil, err
	}
	if request.Reviewed != "" && request.Reviewed != job.result().Digest {
		return nil, fault.Conflict.New("The board was changed or synced meanwhile. Review it again.", "看板刚刚被修改或同步过，请重新检查。")
	}
	if !request.DryRun && !request.Anyway && request.Reviewed == "" && job.isUnrelated() {
		return nil, fault.Conflict.New(
			"This looks like another document: %[1]s would lose nearly all of its %[2]d items. Import it as a new board, or sync it anyway (--anyway).",
			"这看起来是另一个文档：%[1]s的 %[2]d 个条目几乎会全部移除。请将它导入为新看板，或仍然同步（--anyway）。", say.Quote(job.board.Name), len(job.old))
	}
	return job, nil
}

func (job *syncJob) doneLines() (lines []int) {
	isDone := map[int]bool{}
	for _, task := range job.onBoard {
		isDone[task.Number] = task.Done()
	}
	for _, item := range job.text.Items {
		if line, _ := item.Lines(); isDone[item.Number()] {
			lines = append(lines, line)
		}
	}
	return lines
}

// isUnrelated holds where under a fifth of the shorter version is in the other. A short list can be replaced unasked.
func (job *syncJob) isUnrelated() bool {
	const fewestItems = 3
	return len(job.old) >= fewestItems && 5*(job.Kept+len(job.Returned)) < min(len(job.old), len(job.items))
}

// revise sets a new version against that of the last sync.
func revise(text store.SourceText, next *parser.Outline, comparison parser.Comparison) (options sourceOptions, _ *parser.Revision, _ error) {
	base, err := parser.Read(text.Document)
	if err := cmp.Or(err, json.Unmarshal([]byte(text.Options), &options)); err != nil {
		return options, nil, err
	}
	comparison.Options, comparison.TaskLines = options.Options, taskLines(text)
	revision, err := base.Compare(next, comparison)
	return options, revision, err
}
