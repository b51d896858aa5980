package store

import "slipway/internal/say"

// Attachment is a file on a task.
type Attachment struct {
	Task int    `db:"task" json:"-"`
	Name string `db:"name" json:"name"`
	// Hash names its content.
	Hash string `db:"hash" json:"hash"`
	Size int    `db:"size" json:"size"`
	// Picture is true if it can be shown in place.
	Picture bool   `db:"picture" json:"picture"`
	AddedAt string `db:"added_at" json:"added"`
}

var attachmentRecord = newRecord[Attachment]("attachments")

// Attachments returns a task's files, oldest first.
func (tx *Tx) Attachments(task int) ([]Attachment, error) {
	return attachmentRecord.all(tx, `WHERE task = ? ORDER BY added_at, name`, task)
}

// InsertAttachment puts a content that was stored in this transaction on a task.
func (tx *Tx) InsertAttachment(file Attachment) error {
	file.AddedAt = tx.Now()
	_, err := attachmentRecord.insert(tx, &file)
	return err
}

// DeleteAttachment takes a file off a task. Its content stays for as long as undo could bring it back.
func (tx *Tx) DeleteAttachment(task int, name string) error {
	return tx.exec(`DELETE FROM attachments WHERE task = ? AND name = ?`, task, name)
}

// TasksWithAttachments returns the numbers of all tasks that have a file.
func (tx *Tx) TasksWithAttachments() ([]int, error) {
	return queryValues[int](tx, `SELECT DISTINCT task FROM attachments`)
}

var attachmentsTable = ownedTable{
	name:       "attachments",
	references: []reference{{"task", 0}},
	copy: `INSERT INTO attachments (task, name, hash, size, picture, added_at)
		SELECT copy, name, hash, size, picture, added_at FROM copies CROSS JOIN attachments ON task = original`,
	history: `
		INSERT INTO history (task, step, at, origin, field, value)
		SELECT row ->> 0, step, at, origin, iif(old IS NULL, 'attach', 'detach'), row ->> 1
		FROM steps CROSS JOIN changes ON step = steps.id
		WHERE steps.id = ?1 AND changes.id > ?2 AND tbl = 'attachments' AND row ->> 0 NOT IN ` + createdInStep,
	forms: []form{
		{say.New("a name", "名称"), `trim(%[1]s) = ''`, "attachments.name"},
		{say.New("the hash of a stored file", "已存文件的哈希值"), `%[1]s NOT IN (SELECT hash FROM chunks)`, "attachments.hash"},
		{say.New("the hash of a stored file", "已存文件的哈希值"), `%[1]s != '' AND %[1]s NOT IN (SELECT hash FROM chunks)`, "source_pictures.hash"},
		{say.New("the size of its file", "文件大小"), `%[1]s != (SELECT sum(length(data)) FROM chunks WHERE chunks.hash = attachments.hash)`, "attachments.size"},
	},
}

// SourcePicture is a picture of an imported Word file.
type SourcePicture struct {
	SourceID string `db:"source_id" json:"-"`
	Place    int    `db:"place" json:"place"`
	// Line is the line of the document that it follows, and Follows is the text of that line.
	Line    int    `db:"line" json:"line"`
	Follows string `db:"follows" json:"follows"`
	// Hash names its content. It is "" if the picture is too large, or in a format that can't be shown.
	Hash string `db:"hash" json:"hash"`
}

var sourcePictureRecord = newRecord[SourcePicture]("source_pictures")

// SourcePictures returns a document's pictures in order.
func (tx *Tx) SourcePictures(source string) ([]SourcePicture, error) {
	return sourcePictureRecord.all(tx, `WHERE source_id = ? ORDER BY place`, source)
}

// ReplaceSourcePictures gives a document other pictures, whose contents were stored in this transaction.
func (tx *Tx) ReplaceSourcePictures(source string, pictures []SourcePicture) error {
	if err := tx.exec(`DELETE FROM source_pictures WHERE source_id = ?`, source); err != nil {
		return err
	}
	for _, picture := range pictures {
		if _, err := sourcePictureRecord.insert(tx, &picture); err != nil {
			return err
		}
	}
	return nil
}
