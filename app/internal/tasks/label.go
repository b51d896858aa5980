package tasks

import (
	"cmp"
	"slices"
	"strings"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// Labeller finds labels by name, and creates those that are new.
type Labeller struct {
	tx  *Tx
	ids map[string]string // By lower-case name, and by id.
	// Colors has a colour for some of the labels to be created, by name.
	Colors map[string]string
}

// Labeller reads the labels that there are.
func (tx *Tx) Labeller() (*Labeller, error) {
	labels, err := tx.Labels()
	l := &Labeller{tx: tx, ids: map[string]string{}}
	for _, label := range labels {
		l.learn(label)
	}
	return l, err
}

func (l *Labeller) learn(label store.Label) {
	l.ids[label.ID], l.ids[strings.ToLower(label.Name)] = label.ID, label.ID
}

// Find returns the ids of some labels.
func (l *Labeller) Find(references []string) ([]string, error) {
	var ids []string
	for _, reference := range references {
		name, err := values.Name(reference)
		if err != nil {
			return nil, err
		}
		key := strings.ToLower(name)
		if l.ids[key] == "" {
			if values.IsID(name) {
				return nil, errLabelGone
			}
			label := store.Label{Name: name, Color: cmp.Or(l.Colors[name], values.Colors[(len(l.ids)/2+1)%len(values.Colors)])}
			if err := l.tx.InsertLabel(&label); err != nil {
				return nil, err
			}
			l.learn(label)
		}
		ids = append(ids, l.ids[key])
	}
	return ids, nil
}

// Replace gives a task the labels that are named, in place of the ids that it has.
func (l *Labeller) Replace(task *store.Task, has, names []string) error {
	ids, err := l.Find(names)
	if err != nil {
		return err
	}
	return l.tx.Relabel(task, has, ids)
}

// relabel applies the label fields of an edit.
func (tx *Tx) relabel(task *store.Task, fields TaskFields) error {
	if fields.Labels == nil && len(fields.AddLabels)+len(fields.RemoveLabels) == 0 {
		return nil
	}
	current, err := tx.TaskLabels([]int{task.Number})
	if err != nil {
		return err
	}
	has := current[task.Number]
	wanted := has
	if fields.Labels != nil {
		wanted = fields.Labels
	}
	labels, err := tx.Labeller()
	if err != nil {
		return err
	}
	wants, err := labels.Find(slices.Concat(wanted, fields.AddLabels))
	if err != nil {
		return err
	}
	for _, reference := range fields.RemoveLabels {
		wants = slices.DeleteFunc(wants, func(id string) bool { return id == labels.ids[strings.ToLower(reference)] })
	}
	return tx.Relabel(task, has, wants)
}

// EditLabelRequest changes a label on every board.
type EditLabelRequest struct {
	Label string  `json:"label"`
	Name  *string `json:"name"`
	Color *string `json:"color"`
}

// EditLabel renames or colours a label.
func EditLabel(tx *Tx, request EditLabelRequest) (say.Text, error) {
	label, err := tx.findLabel(request.Label)
	if err != nil {
		return say.Text{}, err
	}
	if err := cmp.Or(Set(&label.Name, request.Name, values.Name), Set(&label.Color, request.Color, values.Color)); err != nil {
		return say.Text{}, err
	}
	if other, err := tx.findLabel(label.Name); err == nil && other.ID != label.ID {
		return say.Text{}, fault.Conflict.New("There is already a label called %s.", "已有名为%s的标签。", say.Quote(other.Name))
	}
	return say.New("Changed the label %s", "已修改标签%s", say.Quote(label.Name)), tx.SaveLabel(label)
}

// LabelRequest names a label.
type LabelRequest struct {
	Label string `json:"label"`
}

// DeleteLabel removes a label from every task. Undo brings it back.
func DeleteLabel(tx *Tx, request LabelRequest) (say.Text, error) {
	if err := tx.emitRemoving(); err != nil {
		return say.Text{}, err
	}
	label, err := tx.findLabel(request.Label)
	if err != nil {
		return say.Text{}, err
	}
	return say.New("Deleted the label %s", "已删除标签%s", say.Quote(label.Name)), tx.DeleteLabel(label.ID)
}

var errLabelGone = fault.NotFound.New("That label no longer exists.", "该标签已不存在。")

func (tx *Tx) findLabel(reference string) (store.Label, error) {
	labels, err := tx.Labels()
	for _, label := range labels {
		if IsNamed(reference, label.ID, label.Name) {
			return label, nil
		}
	}
	return store.Label{}, cmp.Or(err, errLabelGone)
}
