package app

import (
	"cmp"

	"slipway/app/internal/values"
	"slipway/parser"
	"slipway/store"
)

func (job *importJob) run(w *work) error {
	if err := job.createTarget(w); err != nil {
		return err
	}
	text, err := job.sourceText()
	if err != nil {
		return err
	}
	if job.result().Created == 0 {
		// A new version of the document is kept even then, for its notes.
		if held, err := w.HoldsText(job.board.ID, text); held || err != nil {
			return err
		}
	}
	source := store.Source{BoardID: job.board.ID, Name: job.request.Name, Path: job.request.Path, Title: job.plan.Title}
	if err := w.InsertSource(&source, text); err != nil {
		return err
	}
	labels, err := w.labeller()
	if err != nil {
		return err
	}
	writer := taskWriter{work: w, job: job, sourceID: source.ID, labels: labels, positions: positions{}, numbers: map[int]int{}}
	if err := writer.write(job.plan.Tasks, 0); err != nil {
		return err
	}
	return job.linkDependencies(w, writer.numbers)
}

func (job *importJob) createTarget(w *work) (err error) {
	if job.board.ID == "" {
		if job.board, err = w.createBoard(job.board.Name, job.lists); err != nil {
			return err
		}
	}
	beforeDone := store.Place{Neighbor: job.lists.firstDone().ID, Before: true}
	for _, list := range job.missingLists(job.lists) {
		list.BoardID = job.board.ID
		if err := w.InsertList(&list, beforeDone); err != nil {
			return err
		}
	}
	job.lists, err = w.listsOf(job.board.ID)
	return err
}

// taskWriter stores a plan's new tasks.
type taskWriter struct {
	*work
	job       *importJob
	sourceID  string
	labels    *labeller
	positions positions
	// numbers are those of the plan's tasks, new or matched, by line.
	numbers map[int]int
}

func (w *taskWriter) write(planned []*parser.Task, parent int) error {
	var ranks []string
	for _, item := range planned {
		number := w.job.matches[item.Line].Number
		if number == 0 {
			var err error
			if ranks == nil {
				if ranks, err = w.makeRoomUnder(parent, len(planned)); err != nil {
					return err
				}
			}
			if number, err = w.create(item, parent, ranks[0]); err != nil {
				return err
			}
			ranks = ranks[1:]
		}
		w.numbers[item.Line] = number
		if err := w.write(item.Children, number); err != nil {
			return err
		}
	}
	return nil
}

// makeRoomUnder returns ranks for new subtasks. An archived parent comes back, or they would be hidden.
func (w *taskWriter) makeRoomUnder(parent, count int) ([]string, error) {
	if parent != 0 && len(w.job.matches) > 0 {
		task, err := w.Task(parent)
		if err == nil && task.Archived() {
			err = w.unarchive(task)
		}
		if err != nil {
			return nil, err
		}
	}
	return w.Keys(store.SiblingOrder(w.job.board.ID, parent), store.Place{}, count)
}

func (w *taskWriter) create(item *parser.Task, parent int, rank string) (int, error) {
	task := &store.Task{
		Parent: parent, Rank: rank, Marker: item.Marker, Description: item.Description,
		Priority: item.Priority, Start: item.Start, Due: item.Due,
		SourceID: w.sourceID, SourceLine: item.Line, SourceEndLine: item.EndLine, SourcePath: item.Path, SourceText: item.Text,
	}
	list, err := w.job.lists.find(cmp.Or(item.List, w.job.request.List))
	if err != nil {
		return 0, err
	}
	w.enter(task, list)
	if item.Done && !list.Done() {
		w.enter(task, w.job.lists.firstDone())
	}
	if task.Title, err = values.Title(item.Title); err != nil {
		return 0, err
	}
	if task.Position, err = w.positions.next(w.work, task.ListID); err != nil {
		return 0, err
	}
	if err := w.InsertTask(task); err != nil {
		return 0, err
	}
	labels, err := w.labels.find(item.Labels)
	if err != nil {
		return 0, err
	}
	return task.Number, w.Relabel(task, nil, labels)
}

// positions are keys at the end of each list, fetched many at a time.
type positions map[string][]string

func (p positions) next(w *work, listID string) (_ string, err error) {
	const batch = 500
	keys := p[listID]
	if len(keys) == 0 {
		if keys, err = w.Keys(store.ColumnOrder(listID), store.Place{}, batch); err != nil {
			return "", err
		}
	}
	p[listID] = keys[1:]
	return keys[0], nil
}
