package store

import (
	"sync"
	"time"
)

// Facts are the part of a task that it is counted by.
type Facts struct {
	Number, Parent   int
	ListID, Priority string
	LabelIDs         []string
	// Completed is zero while the task is open.
	Created, Completed   time.Time
	Cancelled, Withdrawn bool
	// matches has a bit for each filter that was given to Census.
	matches uint64
}

// Passes reports whether the task matches the filter at that index of those given to Census.
func (f *Facts) Passes(filter int) bool { return f.matches&(1<<filter) != 0 }

// Census reads what statistics need. It tries up to 64 filters in one pass over the tasks of some boards,
// archived ones included. The filters' own boards are ignored, and the result must not be changed.
func (tx *Tx) Census(boardIDs []string, filters []Filter) ([]Facts, error) {
	return Cached(tx, "statistics "+toJSON([]any{boardIDs, filters}), func() ([]Facts, error) {
		rows, err := tx.nodeRows(boardIDs)
		if err != nil || len(rows) == 0 {
			return nil, err
		}
		facts, sieve, tests := make([]Facts, len(rows)), newSieve(tx, boardIDs, rows), make([]nodeTest, len(filters))
		for i, filter := range filters {
			if tests[i], err = sieve.compile(filter); err != nil {
				return nil, err
			}
		}
		// The tests need no more of SQLite, which meanwhile reads the labels.
		var noting sync.WaitGroup
		defer noting.Wait()
		noting.Go(func() {
			for i := range rows {
				facts[i].note(&rows[i], tests)
			}
		})
		return facts, sieve.addLabels(facts)
	})
}

// note fills in all but the labels.
func (f *Facts) note(row *nodeRow, tests []nodeTest) {
	f.Number, f.Parent, f.ListID, f.Priority, f.Cancelled = row.Number, row.Parent, row.ListID, row.Priority, row.Cancelled
	f.Created, f.Completed, f.Withdrawn = instant(row.created), instant(row.completed), row.Withdrawn()
	for bit, passes := range tests {
		if passes(row) {
			f.matches |= 1 << bit
		}
	}
}

func (tx *Tx) nodeRows(boardIDs []string) ([]nodeRow, error) {
	texts, starts := make([]string, len(boardIDs)), make([]int, len(boardIDs)+1)
	for i, id := range boardIDs {
		text, count, err := readPacked(tx, packedNode, boardNodes(true), id)
		if err != nil {
			return nil, err
		}
		texts[i], starts[i+1] = text, starts[i]+count
	}
	rows := make([]nodeRow, starts[len(texts)])
	var unpacking sync.WaitGroup
	for i, text := range texts {
		unpacking.Go(func() {
			for next := starts[i]; text != ""; next++ {
				text = unpack(text, nodeCells, &rows[next])
			}
		})
	}
	unpacking.Wait()
	return rows, nil
}

// addLabels takes the facts of the sieve's rows, in the same order.
func (s *sieve) addLabels(facts []Facts) error {
	labels, err := s.tx.Labels()
	if err != nil {
		return err
	}
	first, last := spanOf(s.rows)
	for _, label := range labels {
		numbers, err := queryNumbers(s.tx, `(SELECT task AS number FROM task_labels WHERE label_id = ? AND task BETWEEN ? AND ?)`, label.ID, first, last)
		if err != nil {
			return err
		}
		only := []string{label.ID} // Most tasks have one label, and share this.
		for _, number := range numbers {
			if i, found := s.places[number]; found && facts[i].LabelIDs == nil {
				facts[i].LabelIDs = only
			} else if found {
				facts[i].LabelIDs = append(facts[i].LabelIDs, label.ID)
			}
		}
	}
	return nil
}

func instant(text string) (at time.Time) {
	if text != "" {
		at, _ = time.Parse(time.RFC3339, text) // Time wrote it.
	}
	return at
}

// TrashedFacts are those of a task in the trash, with the time when it went there.
type TrashedFacts struct {
	Facts
	Trashed time.Time
}

// TrashCensus is for the tasks of a filter's boards that Census leaves out. The filter has the index 0, and there are no labels.
func (tx *Tx) TrashCensus(filter Filter) ([]TrashedFacts, error) {
	where := &clause{}
	from := `tasks INDEXED BY tasks_by_board LEFT JOIN search ON search.task = number WHERE board_id IN ` + where.bindAll(filter.BoardIDs) + ` AND trashed_with > ''`
	return queryPacked(tx, []cell[TrashedFacts]{
		{`number`, func(f *TrashedFacts, text string) { f.Number = parseInt(text) }},
		{`coalesce(parent, 0)`, func(f *TrashedFacts, text string) { f.Parent = parseInt(text) }},
		{`created_at`, func(f *TrashedFacts, text string) { f.Created = instant(text) }},
		{`completed_at`, func(f *TrashedFacts, text string) { f.Completed = instant(text) }},
		{`coalesce((SELECT trashed_at FROM tasks chosen WHERE chosen.id = tasks.trashed_with),
			(SELECT trashed_at FROM lists WHERE lists.id = tasks.trashed_with), created_at)`, func(f *TrashedFacts, text string) { f.Trashed = instant(text) }},
		{`cancelled`, func(f *TrashedFacts, text string) { f.Cancelled = text == "1" }},
		{`CASE WHEN ` + where.passes(filter) + ` THEN 1 ELSE 0 END`, func(f *TrashedFacts, text string) { f.matches = uint64(parseInt(text)) }},
	}, from, where.args...)
}
