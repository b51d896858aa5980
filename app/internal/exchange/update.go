package exchange

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"

	"slipway/app/internal/documents"
	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/tasks"
	"slipway/internal/fault"
	"slipway/store"
)

var (
	errCantUpdate = fault.Invalid.New(
		"An update takes a CSV file or a workbook, and creates no duplicates.",
		"只能用 CSV 文件或工作簿来更新，且更新不会创建重复任务。")
	errNotAsReviewed = fault.Conflict.New(
		"The board has changed since this review, so nothing was updated. Look at the changes again.",
		"看板在审阅之后又有改动，因此未做任何更新。请重新查看这些更改。")
)

// update is the part of an import that changes the tasks that are already there.
type update struct {
	keys []store.TaskKey
	// byNumber is true if the rows' ids are the numbers of tasks here.
	byNumber bool
	// declined and trashed hold serials. The second has the rows whose tasks are in the trash.
	declined, trashed map[int]bool
	// changes are in the file's outline order. They include the declined ones, and the new tasks.
	changes []*change
}

// change is what one row does. A new task has no number.
type change struct {
	documents.SyncChange
	source *imported.Task
	target *target
	fields tasks.TaskFields
	marker *string
	// from and to are set if it goes to another list. A new list has no id.
	from, to store.List
	// cancelled is set if that changes.
	cancelled *bool
	// parent is set if it moves, and nil inside for the top level.
	parent         **imported.Task
	blockers       []*imported.Task
	formerBlockers []int
}

// UpdateReview is what an update would change.
type UpdateReview struct {
	// Changes are the first of them, declined or not, and More counts the rest. A new task has no number.
	Changes []documents.SyncChange `json:"changes"`
	More    int                    `json:"more"`
	// Added and Changed count those that are not declined.
	Added     int `json:"added"`
	Changed   int `json:"changed"`
	Unchanged int `json:"unchanged"`
	// LeftOut has the keys of the new tasks that are not created, as a new task above them is not.
	LeftOut []string `json:"leftOut"`
	// Digest is for the request's Reviewed.
	Digest string `json:"digest"`
}

func (job *importJob) beginUpdate(tx *tasks.Tx) (err error) {
	if !job.request.Update {
		return nil
	}
	job.update, job.leftOut = &update{declined: map[int]bool{}, trashed: map[int]bool{}}, map[int]bool{}
	for _, key := range job.request.Decline {
		serial, _ := strconv.Atoi(key) // Any other key declines nothing.
		job.update.declined[serial] = true
	}
	job.update.keys, err = tx.TaskKeys()
	return err
}

// keyOf is a task's outside key. A number of Slipway's own is none.
func (job *importJob) keyOf(task *imported.Task) string {
	if job.update != nil && job.update.byNumber && task.ID == task.RowID {
		return ""
	}
	return task.Key
}

// accepted returns the changes to make to the tasks that are there.
func (u *update) accepted() []*change {
	return slices.DeleteFunc(slices.Clone(u.changes), func(c *change) bool {
		return c.Number == 0 || len(c.Fields) == 0 || u.declined[c.source.Serial]
	})
}

// review leaves out a change that only keeps a task as it is while its parent changes.
func (u *update) review() []documents.SyncChange {
	shown := []documents.SyncChange{}
	for _, c := range u.changes {
		if c.Number == 0 || len(c.Fields) > 0 {
			shown = append(shown, c.SyncChange)
		}
	}
	return shown
}

func (u *update) digest() string {
	hash := sha256.New()
	for _, c := range u.review() {
		fmt.Fprintf(hash, "%q %d %q\n", c.Key, c.Number, c.Fields)
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

func (job *importJob) preview() *UpdateReview {
	all := job.update.review()
	shown := all[:min(len(all), mostPreviewed)]
	review := &UpdateReview{
		Changes: shown, More: len(all) - len(shown), Added: job.created(), Changed: len(job.update.accepted()),
		Unchanged: len(job.matches), LeftOut: []string{}, Digest: job.update.digest(),
	}
	for _, c := range job.update.changes {
		if len(c.Fields) > 0 {
			review.Unchanged--
		} else if job.leftOut[c.source.Serial] && !job.update.declined[c.source.Serial] {
			review.LeftOut = append(review.LeftOut, c.Key)
		}
	}
	return review
}
