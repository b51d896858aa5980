package documents

import (
	"errors"
	"strings"

	"slipway/app/internal/tasks"
	"slipway/app/internal/textfile"
	"slipway/app/internal/userfile"
	"slipway/internal/delta"
	"slipway/internal/fault"
	"slipway/internal/safefile"
)

// Edit is a text that was typed over a version of a document.
type Edit struct {
	Source string `json:"source"`
	// Base is that version's text. Its number would not do, as an undo frees that for another version.
	Base string `json:"base"`
	Text string `json:"text"`
}

// Rebase makes an edit one of the newest version, with that version's line ends. It keeps what was synced in the meantime.
func Rebase(tx *tasks.Tx, edit Edit) (string, error) {
	newest, err := BaseText(tx, edit.Source)
	if err != nil {
		return "", err
	}
	merged, ok := delta.Merge(plainLineEnds.Replace(edit.Base), plainLineEnds.Replace(edit.Text), plainLineEnds.Replace(newest.Document))
	if !ok {
		return "", fault.Conflict.New(
			"The document was synced while you were editing, and some of the same lines changed. Copy your text, discard the edit, and make it again.",
			"编辑期间文档被同步过，且改动了相同的行。请复制你的文字，放弃本次编辑后重新修改。")
	}
	return withLineEndsOf(newest.Document, merged), nil
}

// withLineEndsOf gives a text the line end that most lines of another have.
func withLineEndsOf(model, text string) string {
	if text = plainLineEnds.Replace(text); 2*strings.Count(model, "\r\n") > strings.Count(model, "\n") {
		return strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text
}

// SyncAndWrite syncs a text that was typed in Slipway, and writes it to the linked file, or does neither.
// Should the commit fail after the file was replaced, the file has simply changed, and can be synced.
func SyncAndWrite(db *tasks.DB, request SyncRequest) (SyncResult, error) {
	if err := RecoverFileWrites(db); err != nil {
		return SyncResult{}, err
	}
	edit, err := tasks.Read(db, func(tx *tasks.Tx) (linkedEdit, error) {
		edit, onDisk, err := openForEdit(tx, WriteBackRequest{Source: request.Source})
		if errors.Is(err, errWordFile) {
			err = errUpdateWord(edit.file.Path)
		}
		if err == nil {
			request.Text = withLineEndsOf(onDisk, request.Text)
			edit.data, err = textfile.Rewrite(edit.was, edit.file.Encoding, onDisk, request.Text)
		}
		return edit, err
	})
	if err != nil {
		return SyncResult{}, err
	}
	draft, err := userfile.Draft(edit.file.Path, edit.data)
	if err != nil {
		return SyncResult{}, userfile.CantWrite(edit.file.Path, err)
	}
	defer safefile.Discard(draft.Path)
	request.DryRun = false
	return syncThen(db, request, func() error { return edit.replaceWith(draft) })
}
