package documents

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"slipway/app/internal/tasks"
	"slipway/app/internal/textfile"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// UpdateRequest names a document as a WriteBackRequest does, and says which parts of its patch to write.
type UpdateRequest struct {
	Source string     `json:"source"`
	Board  string     `json:"-"`
	File   LinkedFile `json:"-"`
	// AddBoxes gives a box to each list item that has none.
	AddBoxes bool `json:"addBoxes,omitempty"`
	// Skip has the keys of the parts to leave out this time. A new task that is left out takes its subtasks along.
	Skip []string `json:"skip,omitempty"`
	// Reviewed, if set, is the Digest of the result that was shown.
	Reviewed string `json:"reviewed,omitempty"`
	DryRun   bool   `json:"dryRun,omitempty"`
}

// UpdateResult is the patch that brings a document up to its board.
type UpdateResult struct {
	// Step is that of a document with no file. Undo doesn't change a file.
	Step   store.Step   `json:"step"`
	Source store.Source `json:"source"`
	// Digest stands for the parts, whichever of them are skipped.
	Digest string `json:"digest"`
	// Parts are in the board's order, and include the skipped ones. Unwritten has those that the document can't take.
	Parts     []UpdatePart `json:"parts"`
	Unwritten []UpdatePart `json:"unwritten"`
	// Written counts the parts that are not skipped, and Diff shows them in the unified format.
	Written int    `json:"written"`
	Diff    string `json:"diff"`
	// LacksBoxes is true if AddBoxes would add any.
	LacksBoxes bool `json:"lacksBoxes"`
}

// UpdatePart is one change to one item.
type UpdatePart struct {
	Key string `json:"key"`
	// Kind is "status", "title", "box" or "added".
	Kind   string `json:"kind"`
	Number int    `json:"number"`
	Title  string `json:"title"`
	Status string `json:"status"`
	// Under is the title of the task above it, and Within the key of that one, if it is added too.
	Under  string `json:"under"`
	Within string `json:"within,omitempty"`
	// Line is in the new text. Old and New are whole lines, and Old is "" for an addition.
	Line int    `json:"line"`
	Old  string `json:"old"`
	New  string `json:"new"`
	// Problem says why it is unwritten.
	Problem *say.Text `json:"problem,omitempty"`
}

// Update writes a board's statuses, titles and new tasks into its document, and changes no other byte.
// It writes a linked file with the guards of WriteBack. For any other document, it changes the text that is kept.
func Update(db *tasks.DB, request UpdateRequest) (result UpdateResult, err error) {
	if request.Source != "" {
		source, err := tasks.Read(db, func(tx *tasks.Tx) (store.Source, error) { return tx.Source(request.Source) })
		if err != nil || source.Path == "" {
			return UpdateKept(db, request)
		}
	}
	target := WriteBackRequest{Source: request.Source, Board: request.Board, File: request.File.absolute()}
	plan := func(tx *tasks.Tx) (linkedEdit, error) {
		edit, onDisk, err := openForEdit(tx, target)
		if errors.Is(err, errWordFile) {
			err = errUpdateWord(edit.file.Path)
		}
		if err != nil {
			return edit, err
		}
		edit.next.Document = onDisk
		if result, edit.next, err = planUpdate(tx, edit.source, edit.next, request); err == nil && result.Written > 0 {
			edit.data, err = textfile.Rewrite(edit.was, edit.file.Encoding, onDisk, edit.next.Document)
		}
		return edit, err
	}
	if request.DryRun {
		_, err = tasks.Read(db, plan)
	} else {
		err = editLinked(db, plan)
	}
	return result, err
}

func errUpdateWord(name string) error {
	return fault.Invalid.New(
		"%s is a Word file. Slipway reads only its text, and couldn't write to it without harming its layout. Make the changes in Word, and then sync.",
		"%s 是 Word 文件。Slipway 只读取其中的文字，写入会破坏它的排版。请在 Word 中修改，然后同步。", name)
}

// UpdateKept is Update for a program that may touch no file. It refuses a document that has one.
func UpdateKept(db *tasks.DB, request UpdateRequest) (result UpdateResult, err error) {
	plan := func(tx *tasks.Tx) (base, next store.SourceText, err error) {
		source, err := tx.Source(request.Source)
		switch {
		case err != nil:
			return base, next, err
		case strings.EqualFold(filepath.Ext(source.Name), ".docx"):
			return base, next, errUpdateWord(source.Name)
		case source.Path != "":
			return base, next, fault.Invalid.New("%s is a linked file, which only the Slipway window and “slipway document update” write to.",
				"%s 是关联文件，只能通过 Slipway 窗口或“slipway document update”写入。", source.Name)
		case source.SyncedAt == "":
			return base, next, fault.Invalid.New("The board doesn't follow this text, so there is no document to update.", "看板没有跟随这段文本，因此没有可更新的文档。")
		}
		if base, err = BaseText(tx, source.ID); err == nil {
			result, next, err = planUpdate(tx, source, base, request)
		}
		return base, next, err
	}
	if request.DryRun {
		return tasks.Read(db, func(tx *tasks.Tx) (UpdateResult, error) {
			_, _, err := plan(tx)
			return result, err
		})
	}
	outcome, err := db.Write(func(tx *tasks.Tx) (say.Text, error) {
		base, next, err := plan(tx)
		if err != nil || result.Written == 0 {
			return say.Text{}, err
		}
		name := cmp.Or(result.Source.Name, result.Source.Title)
		label := say.New("Updated the document", "已更新文档")
		if name != "" {
			label = say.New("Updated the document %s", "已更新文档%s", say.Quote(name))
		}
		return label, adoptText(tx, &result.Source, base, next)
	})
	result.Step = outcome.Step
	return result, err
}
