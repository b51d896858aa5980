package app

import (
	"cmp"
	"errors"

	"slipway/app/internal/docx"
	"slipway/app/internal/textfile"
	"slipway/internal/fault"
	"slipway/internal/say"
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
func (s *Session) WriteBack(request WriteBackRequest) (written WrittenBack, err error) {
	request.File = s.Service.fileFor(request.File, nil, "")
	if request.DryRun {
		return read(s.Service, func(w *work) (WrittenBack, error) { return w.writeBack(request) })
	}
	_, err = s.Service.write(func(w *work) (_ say.Text, err error) {
		written, err = w.writeBack(request)
		return say.New("Noted the ticks that were written back", "已记录写回的勾选"), err
	})
	return written, err
}

func (w *work) writeBack(request WriteBackRequest) (written WrittenBack, err error) {
	source, file, err := w.fileToWrite(request)
	if err != nil {
		return written, err
	}
	data, onDisk, unreadable := file.read()
	base, err := w.SourceText(source.ID)
	if err := cmp.Or(unreadable, err); err != nil {
		return written, err
	}
	if docx.IsArchive(data) {
		return written, fault.Invalid.New("Ticks can't be written back to a Word file, so %s was left as it is. Tick its boxes in Word.",
			"无法把勾选写回 Word 文件，%s 未作改动。请在 Word 中勾选。", file.Path)
	}
	if !sameText(onDisk, base.Document) {
		return written, fault.Conflict.New("%s has changed since the last sync, so nothing was written. Sync it first.",
			"%s 在上次同步后有改动，因此未写入。请先同步。", file.Path)
	}
	done, err := w.doneByLine(base.Items)
	if err != nil {
		return written, err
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
	if err != nil || len(lines) == 0 {
		return written, err
	}
	if data, err = textfile.Rewrite(data, file.Encoding, onDisk, text); err != nil || request.DryRun {
		return written, err
	}
	base.Document, source.SyncedAt = text, w.Now()
	if err := cmp.Or(w.SaveSourceText(source.ID, base), w.SaveSource(source)); err != nil {
		return written, err
	}
	return written, overwrite(file.Path, string(data)) // Last, so that a failure takes the rest back.
}

func (w *work) fileToWrite(request WriteBackRequest) (store.Source, LinkedFile, error) {
	if request.Source != "" {
		return w.linkedFile(request.Source)
	}
	sources, err := w.followedOn(request.Board)
	if err != nil {
		return store.Source{}, LinkedFile{}, err
	}
	source, err := newestOnOneBoard(linkedTo(sources, request.File.Path))
	if errors.Is(err, errNotFollowed) {
		err = fault.NotFound.New("No board is linked to that file. Sync it first.", "没有看板与该文件关联，请先同步。")
	}
	return source, LinkedFile{request.File.Path, cmp.Or(request.File.Encoding, source.Encoding)}, err
}

// doneByLine leaves out the items whose tasks are in the trash, or gone.
func (w *work) doneByLine(items []store.SourceItem) (map[int]bool, error) {
	var numbers []int
	lines, done := map[int]int{}, map[int]bool{}
	for _, item := range items {
		numbers = append(numbers, item.Number())
		lines[item.Number()], _ = item.Lines()
	}
	tasks, err := w.Tasks(numbers)
	for _, task := range tasks {
		if !task.Trashed() {
			done[lines[task.Number]] = task.Done()
		}
	}
	return done, err
}
