package app

import (
	"slipway/app/internal/tasks"
	"slipway/app/internal/views"
	"slipway/store"
)

// SearchBackupRequest names a preview of a restore. Its text and its limit are as in SearchRequest.
type SearchBackupRequest struct {
	ID   string `json:"id"`
	Text string `json:"text"`
	Most int    `json:"most,omitempty"`
}

// BackupHit is a task as a backup has it.
type BackupHit struct {
	Number   int    `json:"number"`
	Title    string `json:"title"`
	Board    string `json:"board"`
	Done     bool   `json:"done"`
	Archived bool   `json:"archived"`
	Trashed  bool   `json:"trashed"`
	// Missing is true if the present data is known to lack it, even in the trash.
	Missing bool `json:"missing"`

	id string
}

// SearchBackup looks through a backup that is being previewed, its archive and its trash included.
func (s *Service) SearchBackup(request SearchBackupRequest) (hits []BackupHit, err error) {
	err = s.keeper.withCandidate(request.ID, func(candidate *store.Candidate) error {
		return candidate.Use(func(tx *store.Tx) (err error) {
			hits, err = backupHits((&tasks.Tx{Tx: tx}), request)
			return err
		})
	})
	if err != nil {
		return nil, err
	}
	numbers := make([]int, len(hits))
	for i, hit := range hits {
		numbers[i] = hit.Number
	}
	// A backup is searched above all when the present file can't be read.
	if present, err := tasks.Read(s.db, func(tx *tasks.Tx) ([]store.Task, error) { return tx.Summaries(numbers) }); err == nil {
		held := map[string]bool{}
		for _, task := range present {
			held[task.ID] = true
		}
		for i := range hits {
			hits[i].Missing = !held[hits[i].id]
		}
	}
	return hits, nil
}

func backupHits(tx *tasks.Tx, request SearchBackupRequest) ([]BackupHit, error) {
	found, err := views.Search(tx, store.Filter{Archived: true, Everywhere: true}, request.Text, request.Most)
	if err != nil {
		return nil, err
	}
	hits := make([]BackupHit, len(found))
	for i, hit := range found {
		task, err := tx.Task(hit.Number)
		if err != nil {
			return nil, err
		}
		board, err := tx.Board(task.BoardID)
		if err != nil {
			return nil, err
		}
		hits[i] = BackupHit{
			Number: task.Number, Title: task.Title, Board: board.Name, id: task.ID,
			Done: task.Done(), Archived: task.Archived(), Trashed: task.Trashed() || board.TrashedAt != "",
		}
	}
	return hits, nil
}
