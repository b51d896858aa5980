package store

import "slices"

// Label is a coloured tag. All boards share them.
type Label struct {
	ID    string `db:"id" json:"id"`
	Name  string `db:"name" json:"name"`
	Color string `db:"color" json:"color"`
}

var labelRecord = newRecord[Label]("labels")

// Labels returns every label, by name.
func (tx *Tx) Labels() ([]Label, error) {
	return labelRecord.all(tx, `ORDER BY name`)
}

// InsertLabel adds a label, and fills in its id.
func (tx *Tx) InsertLabel(label *Label) error {
	label.ID = newID()
	_, err := labelRecord.insert(tx, label)
	return err
}

// SaveLabel writes a changed label.
func (tx *Tx) SaveLabel(label Label) error {
	return labelRecord.update(tx, nil, &label)
}

// DeleteLabel takes a label off every task and removes it.
func (tx *Tx) DeleteLabel(id string) error {
	return tx.execEach([]string{`DELETE FROM task_labels WHERE label_id = ?`, `DELETE FROM labels WHERE id = ?`}, id)
}

// TaskLabels returns the ids of the labels of each of these tasks, by name.
func (tx *Tx) TaskLabels(numbers []int) (map[int][]string, error) {
	type link struct {
		task  int
		label string
	}
	known, err := tx.Labels()
	if err != nil {
		return nil, err
	}
	places := make(map[string]int, len(known))
	for place, label := range known {
		places[label.ID] = place
	}
	from, wanted := rowsOfTasks("task_labels", numbers)
	links, err := queryPacked(tx, []cell[link]{
		{`task`, func(l *link, text string) { l.task = parseInt(text) }},
		{`label_id`, func(l *link, text string) { l.label = text }},
	}, from, wanted)
	labels := map[int][]string{}
	for _, l := range links {
		labels[l.task] = append(labels[l.task], l.label)
	}
	for _, own := range labels {
		slices.SortFunc(own, func(a, b string) int { return places[a] - places[b] })
	}
	return labels, err
}

// Relabel changes a task's labels from those that it has to those that it should have.
// Save the task afterwards, as this counts as an update.
func (tx *Tx) Relabel(task *Task, has, wants []string) error {
	changes := []struct {
		of, notIn []string
		query     string
	}{
		{has, wants, `DELETE FROM task_labels WHERE task = ? AND label_id = ?`},
		{wants, has, `INSERT OR IGNORE INTO task_labels (task, label_id) VALUES (?, ?)`},
	}
	for _, change := range changes {
		for _, id := range change.of {
			if slices.Contains(change.notIn, id) {
				continue
			}
			if err := tx.touching(task, change.query, task.Number, id); err != nil {
				return err
			}
		}
	}
	return nil
}
