package app

import (
	"cmp"
	"time"

	"slipway/app/internal/foreign"
	"slipway/store"
)

// foreignWriter stores a job.
type foreignWriter struct {
	*work
	job       *foreignJob
	labels    *labeller
	positions positions
	// numbers are those of the file's tasks, new or matched, by serial.
	numbers  map[int]int
	progress Progress
	advance  func(Progress)
}

func (job *foreignJob) run(tx *work, advance func(Progress)) error {
	labels, err := tx.labeller()
	if err != nil {
		return err
	}
	labels.colors = job.file.LabelColors
	w := foreignWriter{
		work: tx, job: job, labels: labels, positions: positions{}, numbers: map[int]int{},
		progress: Progress{Total: job.created()}, advance: advance,
	}
	for _, t := range job.targets {
		if err := w.writeBoard(t); err != nil {
			return err
		}
		if err := w.writeTasks(t, t.source.Tasks, &store.Task{}); err != nil {
			return err
		}
		if err := w.writeViews(t); err != nil {
			return err
		}
	}
	return w.writeRelations()
}

// writeTasks takes an empty parent for the top level.
func (w *foreignWriter) writeTasks(t *target, tasks []*foreign.Task, parent *store.Task) (err error) {
	var ranks []string
	for i, source := range tasks {
		var task *store.Task
		if ranks == nil && w.job.isNew(source) {
			if ranks, err = w.Keys(store.SiblingOrder(t.board.ID, parent.Number), store.Place{}, len(tasks)); err != nil {
				return err
			}
		}
		if w.job.isNew(source) {
			task, err = w.writeTask(t, source, parent, ranks[i])
		} else {
			task, err = w.Task(w.job.matches[source.Serial].Number)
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

func (w *foreignWriter) writeTask(t *target, source *foreign.Task, parent *store.Task, rank string) (_ *store.Task, err error) {
	task := &store.Task{
		Parent: parent.Number, Rank: rank, Title: source.Title, Marker: source.Marker,
		Priority: source.Priority, Start: source.Start, Due: source.Due, Estimate: source.Estimate, Repeat: source.Repeat,
		CreatedAt: w.timeOf(source.Created, source.Updated), UpdatedAt: w.timeOf(source.Updated),
		SourceText: source.Title, SourcePath: pathOfID(source.ID),
	}
	var held []store.Value
	task.Description, held = t.sortValues(source)
	if named := t.named(source); !named.Done() {
		task.ListID = named.ID // Where reopening takes it.
	}
	if w.enter(task, t.listOf(source)); task.Done() {
		task.CompletedAt = w.timeOf(source.Completed, source.Updated)
	}
	if err := w.putAway(task, source, parent); err != nil {
		return nil, err
	}
	if task.Position, err = w.positions.next(w.work, task.ListID); err != nil {
		return nil, err
	}
	if err := w.InsertDatedTask(task); err != nil {
		return nil, err
	}
	labels, err := w.labels.find(source.Labels)
	err = cmp.Or(err, w.Relabel(task, nil, labels))
	for _, value := range held {
		err = cmp.Or(err, w.SetValue(task, value))
	}
	w.progress.Done++
	w.advance(w.progress)
	return task, err
}

// timeOf is the first of some times that is known, or else now.
func (w *foreignWriter) timeOf(times ...time.Time) string {
	return store.Time(cmp.Or(append(times, w.now)...))
}

// sortValues returns those that a field takes, and the description with the others.
func (t *target) sortValues(task *foreign.Task) (description string, held []store.Value) {
	description = task.Description
	for _, source := range task.Values {
		if field := t.fields[source.Field]; field != nil {
			if value, err := readValue(*field, source.Text); err == nil {
				held = append(held, value)
				continue
			}
		}
		description = foreign.WithDetail(description, source.Field.Name, source.Text)
	}
	return description, held
}

// putAway has a task join its parent in the archive or the trash, or go there by itself.
// As with a document, an archived parent comes back for a new subtask that would be hidden.
func (w *foreignWriter) putAway(task *store.Task, source *foreign.Task, parent *store.Task) error {
	if parent.Archived() && !source.Archived {
		if err := w.unarchive(parent); err != nil {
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
