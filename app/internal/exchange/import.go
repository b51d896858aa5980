package exchange

import (
	"cmp"

	"slipway/app/internal/documents"
	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/exchange/sheet"
	"slipway/app/internal/tasks"
	"slipway/internal/say"
)

// ImportUploadRequest says how to read another tool's file, and where its tasks go.
type ImportUploadRequest struct {
	Upload string `json:"upload"`
	// Encoding is as in DecodeRequest.
	Encoding string             `json:"encoding,omitempty"`
	Table    sheet.TableOptions `json:"table"`
	// Board, List, KeepAll and DryRun are as in ImportRequest. List takes the tasks that name none.
	Board    string       `json:"board,omitempty"`
	List     string       `json:"list,omitempty"`
	KeepAll  bool         `json:"keepAll,omitempty"`
	DryRun   bool         `json:"dryRun,omitempty"`
	Language say.Language `json:"language,omitempty"`
	// ParentsFollow is as in CreateBoardRequest, for a board that the import makes.
	ParentsFollow bool `json:"parentsFollow,omitempty"`
	// Update also changes the tasks that a table's rows match. Decline has the keys of changes to leave out.
	Update  bool     `json:"update,omitempty"`
	Decline []string `json:"decline,omitempty"`
	// Reviewed is from the preview. If it is set and the changes are no longer those, the update is a conflict.
	Reviewed string `json:"reviewed,omitempty"`
}

// Import creates the boards and tasks in an upload, except those that are already there.
// The warnings tell what was left out.
func (u *Uploads) Import(db *tasks.DB, request ImportUploadRequest) (documents.ImportResult, error) {
	source, read, err := u.read(db, request)
	if err := cmp.Or(err, read.err); err != nil {
		return documents.ImportResult{}, err
	}
	if request.DryRun {
		job, err := previewJob(db, request, read.file)
		return job.result(), err
	}
	defer source.progress.Store(nil)
	var job *importJob
	outcome, err := db.Write(func(tx *tasks.Tx) (_ say.Text, err error) {
		tx.NewBoardsFollow = request.ParentsFollow
		if job, err = prepareImport(tx, request, read.file); err != nil {
			return say.Text{}, err
		}
		if job.update != nil && request.Reviewed != "" && request.Reviewed != job.update.digest() {
			return say.Text{}, errNotAsReviewed
		}
		return job.label(), job.run(tx, func(progress Progress) { source.progress.Store(&progress) })
	})
	if err != nil {
		return documents.ImportResult{}, err
	}
	result := job.result()
	result.Step = outcome.Step
	return result, nil
}

func previewJob(db *tasks.DB, request ImportUploadRequest, file *imported.File) (*importJob, error) {
	return tasks.Read(db, func(tx *tasks.Tx) (*importJob, error) { return prepareImport(tx, request, file) })
}
