package tasks

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"slipway/app/internal/picture"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// AttachmentRequest names a file on a task.
type AttachmentRequest struct {
	Number int    `json:"number"`
	Name   string `json:"name"`
}

// Attach puts a file on a task, and reports as the outcome's ID the name that it got there.
// A name that another content has taken gets a number. The same file a second time changes nothing.
func Attach(tx *Tx, request AttachmentRequest, content []byte) (say.Text, error) {
	name, err := values.FileName(request.Name)
	if err != nil {
		return say.Text{}, err
	}
	task, err := tx.taskOnLiveBoard(request.Number)
	if err != nil {
		return say.Text{}, err
	}
	present, err := tx.Attachments(task.Number)
	if err != nil {
		return say.Text{}, err
	}
	file := store.Attachment{Task: task.Number, Size: len(content), Picture: picture.Type(content) != ""}
	if file.Hash, err = tx.StoreContent(content); err != nil {
		return say.Text{}, err
	}
	file.Name = freeName(name, file.Hash, present)
	tx.Outcome.ID, tx.Outcome.Number = file.Name, task.Number
	if slices.ContainsFunc(present, func(other store.Attachment) bool { return other.Name == file.Name }) {
		return say.New("%s is already attached to %s", "%[2]s已有附件%[1]s", say.Quote(file.Name), say.Quote(task.Title)), nil
	}
	return say.New("Attached %s to %s", "已将%s附加到%s", say.Quote(file.Name), say.Quote(task.Title)), tx.InsertAttachment(file)
}

// freeName returns the first of "plan.pdf", "plan (2).pdf" and so on that no other content has.
func freeName(wanted, hash string, present []store.Attachment) string {
	extension := path.Ext(wanted)
	name := wanted
	for n := 2; slices.ContainsFunc(present, func(other store.Attachment) bool { return other.Name == name && other.Hash != hash }); n++ {
		name = fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(wanted, extension), n, extension)
	}
	return name
}

// RemoveAttachment takes a file off a task.
func RemoveAttachment(tx *Tx, request AttachmentRequest) (say.Text, error) {
	task, err := tx.taskOnLiveBoard(request.Number)
	if err != nil {
		return say.Text{}, err
	}
	file, err := tx.findAttachment(request)
	if err != nil {
		return say.Text{}, err
	}
	return say.New("Removed %s from %s", "已从%[2]s移除%[1]s", say.Quote(file.Name), say.Quote(task.Title)), tx.DeleteAttachment(task.Number, file.Name)
}

// ReadAttachment returns the bytes of a file, even of one on a task in the trash.
func ReadAttachment(tx *Tx, request AttachmentRequest) ([]byte, error) {
	if _, err := tx.Task(request.Number); err != nil {
		return nil, err
	}
	file, err := tx.findAttachment(request)
	if err != nil {
		return nil, err
	}
	return tx.Content(file.Hash)
}

func (tx *Tx) findAttachment(request AttachmentRequest) (store.Attachment, error) {
	files, err := tx.Attachments(request.Number)
	if err != nil {
		return store.Attachment{}, err
	}
	wanted, _ := values.FileName(request.Name) // A name that is refused is on no task.
	var known []string
	for _, file := range files {
		if file.Name == request.Name || file.Name == wanted {
			return file, nil
		}
		known = append(known, say.Quote(file.Name))
	}
	if len(known) == 0 {
		return store.Attachment{}, fault.NotFound.New("#%d has no files.", "#%d 没有附件。", request.Number)
	}
	return store.Attachment{}, fault.NotFound.New("#%d has no file called %s. It has %s.", "#%d 没有名为%s的附件，现有：%s。",
		request.Number, say.Quote(request.Name), strings.Join(known, ", "))
}
