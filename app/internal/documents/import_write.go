package documents

import (
	"cmp"
	"slices"

	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/parser"
	"slipway/store"
)

func (job *importJob) run(tx *tasks.Tx) error {
	if err := job.createTarget(tx); err != nil {
		return err
	}
	text, err := job.sourceText()
	if err != nil {
		return err
	}
	if err := remember(tx, job.request.Options.Names); err != nil {
		return err
	}
	if job.result().Created == 0 {
		if job.held != nil {
			return job.linkHeldSource(tx, job.held.ID)
		}
		// A new version of the document is kept even then, for its notes.
		if held, err := tx.SourceWith(job.board.ID, text); err != nil {
			return err
		} else if held != "" {
			return job.linkHeldSource(tx, held)
		}
	}
	source, err := job.keepSource(tx, text)
	if err != nil {
		return err
	}
	if err := keepPictures(tx, source.ID, job.request.word); err != nil {
		return err
	}
	writer := taskWriter{Tx: tx, job: job, sourceID: source.ID, batch: tx.NewBatch(), numbers: map[int]int{}}
	if err := writer.write(job.plan.Tasks, 0); err != nil {
		return err
	}
	text.Items = itemsOf(job.plan, writer.numbers)
	if err := saveVersion(tx, &source, text); err != nil {
		return err
	}
	if err := dateMilestones(tx, job.board.ID, job.plan.Milestones, nil); err != nil {
		return err
	}
	return job.linkDependencies(tx, writer.numbers)
}

// keepSource adds the document to the board, unless the board has it.
func (job *importJob) keepSource(tx *tasks.Tx, text store.SourceText) (store.Source, error) {
	if job.held != nil {
		source := *job.held
		err := job.link(tx, &source)
		return source, err
	}
	source := store.Source{BoardID: job.board.ID, Name: job.request.Name, Title: job.plan.Title, SyncedAt: tx.Now()}
	if err := job.link(tx, &source); err != nil {
		return source, err
	}
	err := tx.InsertSource(&source, text)
	return source, err
}

// itemsOf lists an item that the user declined too, with no number, so that it keeps its role.
func itemsOf(plan *parser.Plan, numbers map[int]int) (items []store.SourceItem) {
	walkPlan(plan.Tasks, nil, func(item, _ *parser.Task) {
		items = append(items, store.SourceItem{numbers[item.Line], item.Line, item.EndLine})
	})
	return items
}

// link leaves a file with the document that already follows it, which has the better base for a sync.
func (job *importJob) link(tx *tasks.Tx, source *store.Source) error {
	file := job.request.File
	if file.Path == "" || job.follows != nil && job.follows.Path == file.Path && job.follows.BoardID == source.BoardID {
		return nil
	}
	return linkFile(tx, source, file)
}

func (job *importJob) linkHeldSource(tx *tasks.Tx, id string) error {
	source, err := tx.Source(id)
	if err != nil {
		return err
	}
	if err := job.link(tx, &source); err != nil {
		return err
	}
	if err := keepPictures(tx, id, job.request.word); err != nil {
		return err
	}
	return tx.SaveSource(source)
}

func (job *importJob) createTarget(tx *tasks.Tx) (err error) {
	if job.board.ID == "" {
		if job.board, err = tx.AddBoard(job.board.Name, job.lists); err != nil {
			return err
		}
	}
	for _, list := range job.missingLists(job.lists) {
		list.BoardID = job.board.ID
		if err := tx.InsertList(&list, job.lists.BeforeDone()); err != nil {
			return err
		}
	}
	job.lists, err = tx.ListsOf(job.board.ID)
	return err
}

// taskWriter stores a plan's new tasks.
type taskWriter struct {
	*tasks.Tx
	job      *importJob
	sourceID string
	batch    *tasks.Batch
	// numbers are those of the plan's tasks, new or matched, by line.
	numbers map[int]int
}

func (w *taskWriter) write(planned []*parser.Task, parent int) error {
	isNew := func(item *parser.Task) bool { return w.job.matches[item.Line].Number == 0 }
	if parent != 0 && len(w.job.matches) > 0 && slices.ContainsFunc(planned, isNew) {
		if err := w.BringBack(parent); err != nil {
			return err
		}
	}
	for _, item := range planned {
		number := w.job.matches[item.Line].Number
		if isNew(item) {
			var err error
			if number, err = w.add(item, parent); err != nil {
				return err
			}
		}
		w.numbers[item.Line] = number
		if err := w.write(item.Children, number); err != nil {
			return err
		}
	}
	return nil
}

func (w *taskWriter) add(item *parser.Task, parent int) (int, error) {
	d, err := draftOf(item, w.sourceID, parent)
	if err != nil {
		return 0, err
	}
	if d.List, err = w.job.lists.Find(cmp.Or(item.List, w.job.request.List)); err != nil {
		return 0, err
	}
	err = w.batch.Create(d)
	return d.Task.Number, err
}

// draftOf is an item's task, in no list yet.
func draftOf(item *parser.Task, sourceID string, parent int) (tasks.Draft, error) {
	title, err := values.Title(item.Title)
	return tasks.Draft{
		Placed: item.List != "", Done: item.Done, Started: item.Started, Cancelled: item.Cancelled, Labels: item.Labels, Assignee: item.Assignee, Milestone: item.Milestone,
		Task: &store.Task{
			Parent: parent, Title: title, Marker: item.Marker, Description: item.Description, Priority: item.Priority, Estimate: item.Estimate,
			Start: item.Start, Due: item.Due, SourceID: sourceID, SourcePath: item.Path, SourceText: item.Text,
		},
	}, err
}
