package documents

import (
	"cmp"
	"errors"
	"slices"

	"slipway/app/internal/docx"
	"slipway/app/internal/tasks"
	"slipway/app/internal/textfile"
	"slipway/internal/fault"
	"slipway/parser"
	"slipway/store"
)

// WriteBackRequest names a document: by its id, or by the file that the user has just named, which confirms that.
type WriteBackRequest struct {
	Source string
	Board  string
	File   LinkedFile
	DryRun bool
}

// WrittenBack lists the lines whose boxes were ticked, and those unticked.
type WrittenBack struct {
	Ticked   []int `json:"ticked"`
	Unticked []int `json:"unticked"`
}

// WriteBack ticks and unticks the boxes in a linked file to match the board, and changes no other byte.
// It is refused for a Word file, and if the file has changed since the last sync.
func WriteBack(db *tasks.DB, request WriteBackRequest) (written WrittenBack, err error) {
	request.File = request.File.absolute()
	plan := func(tx *tasks.Tx) (edit linkedEdit, err error) {
		edit, written, err = planTicks(tx, request)
		return edit, err
	}
	if request.DryRun {
		_, err = tasks.Read(db, plan)
	} else {
		err = editLinked(db, plan)
	}
	return written, err
}

func planTicks(tx *tasks.Tx, request WriteBackRequest) (edit linkedEdit, written WrittenBack, err error) {
	edit, onDisk, err := openForEdit(tx, request)
	if errors.Is(err, errWordFile) {
		err = fault.Invalid.New("Ticks can't be written back to a Word file, so %s was left as it is. Tick its boxes in Word.",
			"无法把勾选写回 Word 文件，%s 未作改动。请在 Word 中勾选。", edit.file.Path)
	}
	if err != nil {
		return edit, written, err
	}
	done, err := doneByLine(tx, edit.base.Items)
	if err != nil {
		return edit, written, err
	}
	text, lines, err := parser.SetBoxes(onDisk, done)
	written = WrittenBack{Ticked: []int{}, Unticked: []int{}}
	for _, line := range lines {
		if done[line] {
			written.Ticked = append(written.Ticked, line)
		} else {
			written.Unticked = append(written.Unticked, line)
		}
	}
	if err == nil && len(lines) > 0 {
		edit.next.Document = text
		edit.data, err = textfile.Rewrite(edit.was, edit.file.Encoding, onDisk, text)
	}
	return edit, written, err
}

// errWordFile is put into words by whoever wanted to write.
var errWordFile = errors.New("the linked file is a Word file")

// openForEdit returns an edit that changes nothing yet, and the file's text with its own line ends.
func openForEdit(tx *tasks.Tx, request WriteBackRequest) (edit linkedEdit, onDisk string, err error) {
	if edit.source, edit.file, err = fileToWrite(tx, request); err != nil {
		return edit, "", err
	}
	if edit.was, onDisk, err = edit.file.read(); err != nil {
		return edit, "", err
	}
	if edit.base, err = BaseText(tx, edit.source.ID); err != nil {
		return edit, "", err
	}
	if docx.IsArchive(edit.was) {
		return edit, "", errWordFile
	}
	if err := parser.RefuseConflict(onDisk); err != nil {
		return edit, "", err
	}
	if !sameText(onDisk, edit.base.Document) {
		return edit, "", fault.Conflict.New("%s has changed since the last sync, so nothing was written. Sync it first.",
			"%s 在上次同步后有改动，因此未写入。请先同步。", edit.file.Path)
	}
	edit.next = edit.base
	edit.next.Items = slices.Clone(edit.base.Items)
	return edit, onDisk, nil
}

func fileToWrite(tx *tasks.Tx, request WriteBackRequest) (store.Source, LinkedFile, error) {
	if request.Source != "" {
		return fileOf(tx, request.Source)
	}
	sources, err := followedOn(tx, request.Board)
	if err != nil {
		return store.Source{}, LinkedFile{}, err
	}
	source, err := newestOnOneBoard(linkedTo(sources, request.File.Path))
	if errors.Is(err, errNotFollowed) {
		err = fault.NotFound.New("No board is linked to that file. Sync it first.", "没有看板与该文件关联，请先同步。")
	}
	return source, LinkedFile{request.File.Path, cmp.Or(request.File.Encoding, source.Encoding)}, err
}

// doneByLine leaves out the items whose tasks are in the trash, or gone, and those that won't be done, for which a box has no sign.
func doneByLine(tx *tasks.Tx, items []store.SourceItem) (map[int]bool, error) {
	var numbers []int
	lines, done := map[int]int{}, map[int]bool{}
	for _, item := range items {
		numbers = append(numbers, item.Number())
		lines[item.Number()], _ = item.Lines()
	}
	tasks, err := tx.Tasks(numbers)
	for _, task := range tasks {
		if !task.Trashed() && !task.Cancelled {
			done[lines[task.Number]] = task.Done()
		}
	}
	return done, err
}
