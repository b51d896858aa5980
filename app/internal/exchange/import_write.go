package exchange

import (
	"cmp"
	"slices"
	"time"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/tasks"
	"slipway/store"
)

// importWriter stores a job.
type importWriter struct {
	*tasks.Tx
	job    *importJob
	labels *tasks.Labeller
	batch  *tasks.Batch
	// numbers are those of the file's tasks, new or matched, by serial.
	numbers  map[int]int
	progress Progress
	advance  func(Progress)
}

func (job *importJob) run(tx *tasks.Tx, advance func(Progress)) error {
	labels, err := tx.Labeller()
	if err != nil {
		return err
	}
	labels.Colors = job.file.LabelColors
	writer := importWriter{
		Tx: tx, job: job, labels: labels, batch: tx.NewBatch(), numbers: map[int]int{},
		progress: Progress{Total: job.created()}, advance: advance,
	}
	writer.batch.Labels = labels
	for _, t := range job.targets {
		if err := writer.writeBoard(t); err != nil {
			return err
		}
		if err := writer.writeTasks(t, t.source.Tasks, &store.Task{}); err != nil {
			return err
		}
		if err := writer.writeViews(t); err != nil {
			return err
		}
	}
	if err := writer.writeChanges(); err != nil {
		return err
	}
	return writer.writeRelations()
}

// writeTasks takes an empty parent for the top level.
func (w *importWriter) writeTasks(t *target, tasks []*imported.Task, parent *store.Task) (err error) {
	for _, source := range tasks {
		var task *store.Task
		switch {
		case w.job.leftOut[source.Serial]:
			task = &store.Task{}
		case w.job.isNew(source):
			task, err = w.writeTask(t, source, parent)
		case slices.ContainsFunc(source.Children, w.job.isNew):
			task, err = w.Task(w.job.matches[source.Serial].Number)
		default: // Nothing needs more of it.
			task = &store.Task{Number: w.job.matches[source.Serial].Number}
		}
		if err != nil {
			return err
		}
		w.numbers[source.Serial] = task.Number
		if err := w.writeTasks(t, source.Children, task); err != nil {
			return err
		}
	}
	return nil
}

func (w *importWriter) writeTask(t *target, source *imported.Task, parent *store.Task) (*store.Task, error) {
	task := &store.Task{
		Parent: parent.Number, Title: source.Title, Marker: source.Marker,
		Priority: source.Priority, Start: source.Start, Due: source.Due, Estimate: source.Estimate, Repeat: source.Repeat,
		CreatedAt: w.timeOf(source.Created, source.Updated), UpdatedAt: w.timeOf(source.Updated),
		OutsideKey: w.job.keyOf(source), Link: source.Link,
		SourceText: source.Title, SourcePath: pathOfID(source.ID),
	}
	d := tasks.Draft{
		Task: task, List: t.listOf(source), Placed: source.List != nil, Labels: source.Labels, KeepsTimes: true,
		Cancelled: source.Cancelled, Assignee: source.Assignee, Milestone: source.Milestone,
	}
	task.Description, d.Values = t.splitValues(source)
	for _, c := range source.Comments {
		d.Comments = append(d.Comments, store.Comment{At: w.timeOf(c.At, source.Updated), Author: c.Author, Text: c.Text})
	}
	if d.List.Done() {
		task.CompletedAt = w.timeOf(source.Completed, source.Updated)
		if named := t.named(source); !named.Done() {
			task.PreviousListID = named.ID // Where reopening takes it.
		}
	}
	if err := w.putAway(task, source, parent); err != nil {
		return nil, err
	}
	if err := w.batch.Create(d); err != nil {
		return nil, err
	}
	w.progress.Done++
	w.advance(w.progress)
	return task, nil
}

// timeOf is the first of some times that is known, or else now.
func (w *importWriter) timeOf(times ...time.Time) string {
	return store.Time(cmp.Or(append(times, w.Began)...))
}

// splitValues returns those that a field takes, and the description with the others.
func (t *target) splitValues(task *imported.Task) (description string, held []store.Value) {
	description = imported.Paragraphs(task.Description, task.Unread)
	for _, source := range task.Values {
		if field := t.fields[source.Field]; field != nil {
			if value, err := tasks.ReadValue(*field, source.Text); err == nil {
				held = append(held, value)
				continue
			}
		}
		description = imported.WithDetail(description, source.Field.Name, source.Text)
	}
	return description, held
}

// putAway has a task join its parent in the archive or the trash, or go there by itself.
// As with a document, an archived parent comes back for a new subtask that would be hidden.
func (w *importWriter) putAway(task *store.Task, source *imported.Task, parent *store.Task) error {
	if parent.Archived() && !source.Archived {
		if err := w.Unarchive(parent); err != nil {
			return err
		}
		parent.ArchivedWith, parent.ArchivedAt = "", ""
	}
	if source.Archived {
		task.ArchivedWith, task.ArchivedAt = parent.ArchivedWith, cmp.Or(parent.ArchivedAt, task.UpdatedAt)
	}
	if !source.Trashed.IsZero() {
		task.TrashedWith, task.TrashedAt = parent.TrashedWith, cmp.Or(parent.TrashedAt, store.Time(source.Trashed))
	}
	return nil
}
