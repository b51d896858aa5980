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
	if err := w.remember(job.request.Options.Names); err != nil {
		return err
	}
	if job.result().Created == 0 {
		if job.held != nil {
			return job.linkHeldSource(w, job.held.ID)
		}
		// A new version of the document is kept even then, for its notes.
		if held, err := w.SourceWith(job.board.ID, text); held != "" || err != nil {
			return cmp.Or(err, job.linkHeldSource(w, held))
		}
	}
	source, err := job.keepSource(w, text)
	if err != nil {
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
	text.Items = itemsOf(job.plan, writer.numbers)
	if err := w.SaveSourceText(source.ID, text); err != nil {
		return err
	}
	return job.linkDependencies(w, writer.numbers)
}

// keepSource adds the document to the board, unless the board has it.
func (job *importJob) keepSource(w *work, text store.SourceText) (store.Source, error) {
	if job.held != nil {
		return *job.held, job.linkHeldSource(w, job.held.ID)
	}
	source := store.Source{BoardID: job.board.ID, Name: job.request.Name, Title: job.plan.Title, SyncedAt: w.Now()}
	if err := job.link(w, &source); err != nil {
		return source, err
	}
	err := w.InsertSource(&source, text)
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
func (job *importJob) link(w *work, source *store.Source) error {
	file := job.request.File
	if file.Path == "" || job.follows != nil && job.follows.Path == file.Path && job.follows.BoardID == source.BoardID {
		return nil
	}
	return w.link(source, file)
}

func (job *importJob) linkHeldSource(w *work, id string) error {
	source, err := w.Source(id)
	if err != nil {
		return err
	}
	if err := job.link(w, &source); err != nil {
		return err
	}
	return w.SaveSource(source)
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

// makeRoomUnder returns ranks for new subtasks.
func (w *taskWriter) makeRoomUnder(parent, count int) ([]string, error) {
	if parent != 0 && len(w.job.matches) > 0 {
		if err := w.bringBack(parent); err != nil {
			return nil, err
		}
	}
	return w.Keys(store.SiblingOrder(w.job.board.ID, parent), store.Place{}, count)
}

func (w *taskWriter) create(item *parser.Task, parent int, rank string) (int, error) {
	task, err := taskFrom(item, w.sourceID)
	if err != nil {
		return 0, err
	}
	task.Parent, task.Rank = parent, rank
	list, err := w.job.lists.find(cmp.Or(item.List, w.job.request.List))
	if err != nil {
		return 0, err
	}
	w.enterAs(task, list, w.job.lists, item.Done)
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

// taskFrom is an item's task, in no place yet.
func taskFrom(item *parser.Task, sourceID string) (*store.Task, error) {
	title, err := values.Title(item.Title)
	return &store.Task{
		Title: title, Marker: item.Marker, Description: item.Description, Priority: item.Priority, Start: item.Start, Due: item.Due,
		SourceID: sourceID, SourcePath: item.Path, SourceText: item.Text,
	}, err
}

// enterAs takes a ticked task through its list, so that reopening leads there.
func (w *work) enterAs(task *store.Task, list store.List, all lists, done bool) {
	if w.enter(task, list); done && !list.Done() {
		w.enter(task, all.firstDone())
	}
}

// bringBack unarchives a task that gets new subtasks, or they would be hidden.
func (w *work) bringBack(number int) error {
	task, err := w.Task(number)
	if err != nil || !task.Archived() {
		return err
	}
	return w.unarchive(task)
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
