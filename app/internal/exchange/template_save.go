package exchange

import (
	"cmp"
	"slices"

	"slipway/app/internal/exchange/listing"
	"slipway/app/internal/exchange/template"
	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/app/internal/views"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// SaveTemplateRequest names a board, and the template to make of it.
type SaveTemplateRequest struct {
	Board string `json:"board"`
	Name  string `json:"name"`
	// NoTasks keeps only its lists and fields.
	NoTasks bool `json:"noTasks,omitempty"`
}

// SaveTemplate replaces a saved template that has the same name.
func SaveTemplate(tx *tasks.Tx, request SaveTemplateRequest) (_ say.Text, err error) {
	var saved store.Template
	if saved.Name, err = values.Name(request.Name); err != nil {
		return say.Text{}, err
	}
	if saved.Document, err = templateOf(tx, request); err != nil {
		return say.Text{}, err
	}
	label := say.New("Saved the template %s", "已保存模板%s", say.Quote(saved.Name))
	if earlier, err := savedTemplate(tx, saved.Name); err != nil {
		return label, err
	} else if earlier.ID != "" {
		saved.ID, label = earlier.ID, say.New("Replaced the template %s", "已替换模板%s", say.Quote(saved.Name))
	}
	err = tx.SaveTemplate(&saved)
	tx.Outcome.ID = saved.ID
	return label, err
}

func templateOf(tx *tasks.Tx, request SaveTemplateRequest) (string, error) {
	board, err := tx.FindBoard(request.Board)
	if err != nil {
		return "", err
	}
	lists, noLists := tx.ListsOf(board.ID)
	fields, noFields := tx.FieldsOf(board.ID)
	tasks, noTasks := listingOf(tx, views.Query{Boards: []string{board.ID}}, "")
	if request.NoTasks {
		tasks.Tasks = nil
	}
	if err := cmp.Or(noLists, noFields, noTasks); err != nil {
		return "", err
	}
	latest := map[string]int{}
	tasks.EachMatch(func(task *listing.Task, _ int) {
		task.List, latest[task.SeriesID()] = lists.Afresh(task.Task).Name, max(latest[task.SeriesID()], task.Number)
	})
	tasks.Tasks = onlyLatest(tasks.Tasks, latest)
	document := template.Write(template.SetupOf(lists, fields), tasks)
	if _, err := template.Read(document); fault.Limit.Has(err) {
		return "", fault.Limit.New("This board is too large for a template. Save it without its tasks.", "此看板过大，无法存为模板。请不含任务保存。")
	}
	return document, nil
}

// onlyLatest keeps one task of each series, given its number.
func onlyLatest(tasks []*listing.Task, latest map[string]int) []*listing.Task {
	for _, task := range tasks {
		task.Children = onlyLatest(task.Children, latest)
	}
	return slices.DeleteFunc(tasks, func(task *listing.Task) bool { return task.Number != latest[task.SeriesID()] })
}

// savedTemplate has no id if there is none such.
func savedTemplate(tx *tasks.Tx, reference string) (store.Template, error) {
	all, err := tx.Templates()
	if i := slices.IndexFunc(all, func(t store.Template) bool { return tasks.IsNamed(reference, t.ID, t.Name) }); i >= 0 {
		return all[i], nil
	}
	return store.Template{}, err
}

// DeleteTemplate removes a saved template. Undo brings it back.
func DeleteTemplate(tx *tasks.Tx, request TemplateRequest) (say.Text, error) {
	found, err := savedTemplate(tx, request.Template)
	if err == nil && found.ID == "" {
		shipped, missing := findTemplate(tx, request)
		err = cmp.Or[error](missing, fault.Invalid.New("%s comes with Slipway, and can't be deleted.", "%s是内置模板，无法删除。", say.Quote(shipped.Name)))
	}
	if err != nil {
		return say.Text{}, err
	}
	return say.New("Deleted the template %s", "已删除模板%s", say.Quote(found.Name)), tx.DeleteTemplate(found.ID)
}
