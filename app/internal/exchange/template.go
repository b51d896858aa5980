package exchange

import (
	"cmp"
	"slices"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/exchange/template"
	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// Template is something to start a board from.
type Template struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Saved is false of those that come with Slipway.
	Saved bool `json:"saved"`
}

// TemplatesRequest names the language of the templates that come with Slipway.
type TemplatesRequest struct {
	Language say.Language `json:"language"`
}

// TemplateRequest names a template by its id or its name.
type TemplateRequest struct {
	Template string       `json:"template"`
	Language say.Language `json:"language,omitempty"`
}

// GetTemplates returns the user's own, and then those that come with Slipway.
func GetTemplates(tx *tasks.Tx, request TemplatesRequest) ([]Template, error) {
	return allTemplates(tx, request.Language)
}

func allTemplates(tx *tasks.Tx, language say.Language) (all []Template, _ error) {
	saved, err := tx.Templates()
	for _, one := range saved {
		all = append(all, Template{one.ID, one.Name, true})
	}
	for _, id := range template.Shipped {
		file, unreadable := template.Read(template.Document(id, language))
		if unreadable != nil {
			return nil, unreadable
		}
		all = append(all, Template{ID: id, Name: file.Boards[0].Name})
	}
	return all, err
}

func findTemplate(tx *tasks.Tx, request TemplateRequest) (Template, error) {
	all, err := allTemplates(tx, request.Language)
	// An id comes first, as a saved template called "Release" must not hide the one whose id is "release".
	i := slices.IndexFunc(all, func(t Template) bool { return t.ID == request.Template })
	if i < 0 {
		i = slices.IndexFunc(all, func(t Template) bool { return values.SameName(request.Template, t.Name) })
	}
	if i >= 0 {
		return all[i], nil
	}
	return Template{}, cmp.Or[error](err, fault.NotFound.New("There is no template called %s.", "没有名为%s的模板。", say.Quote(request.Template)))
}

// readTemplate returns a file of one board.
func readTemplate(tx *tasks.Tx, request TemplateRequest) (*imported.File, error) {
	found, err := findTemplate(tx, request)
	document := template.Document(found.ID, request.Language)
	if found.Saved {
		document, err = tx.TemplateDocument(found.ID)
	}
	if err != nil {
		return nil, err
	}
	file, err := template.Read(document)
	if err != nil {
		return nil, err
	}
	file.Boards[0].Name = found.Name
	return file, file.Tidy(request.Language)
}

// CreateBoardFromTemplate names the board after the template, unless it is given a name.
func CreateBoardFromTemplate(tx *tasks.Tx, request tasks.CreateBoardRequest) (say.Text, error) {
	tx.NewBoardsFollow = request.ParentsFollow
	board, err := boardFromTemplate(tx, request)
	return tx.ReportNewBoard(board), err
}

func boardFromTemplate(tx *tasks.Tx, request tasks.CreateBoardRequest) (store.Board, error) {
	file, err := readTemplate(tx, TemplateRequest{request.Template, request.Language})
	if err != nil {
		return store.Board{}, err
	}
	board, claim := file.Boards[0], tx.FreeBoardName("")
	if values.OneLine(request.Name) == "" {
		board.Name, err = tasks.NumberUntilFree(board.Name, claim)
	} else {
		board.Name, err = claim(request.Name)
	}
	if err != nil {
		return store.Board{}, err
	}
	job, err := prepareImport(tx, ImportUploadRequest{Language: request.Language}, file)
	if err != nil {
		return store.Board{}, err
	}
	err = job.run(tx, func(Progress) {})
	return job.targets[0].board, err
}

// TemplatePreview is what a board would start with.
type TemplatePreview struct {
	Notes  string           `json:"notes"`
	Lists  []template.List  `json:"lists"`
	Fields []template.Field `json:"fields"`
	// Rows are the first of its Tasks, in outline order.
	Rows  []TemplateRow `json:"rows"`
	Tasks int           `json:"tasks"`
}

// TemplateRow is one of a template's tasks. Its level counts from 0.
type TemplateRow struct {
	Level    int      `json:"level"`
	Title    string   `json:"title"`
	Priority string   `json:"priority"`
	Repeat   string   `json:"repeat"`
	Labels   []string `json:"labels,omitempty"`
}

// PreviewTemplate changes nothing.
func PreviewTemplate(db *tasks.DB, request TemplateRequest) (TemplatePreview, error) {
	const mostRows = 100
	file, err := tasks.Read(db, func(tx *tasks.Tx) (*imported.File, error) { return readTemplate(tx, request) })
	if err != nil {
		return TemplatePreview{}, err
	}
	board := file.Boards[0]
	preview := TemplatePreview{Notes: board.Notes, Lists: []template.List{}, Fields: []template.Field{}, Rows: []TemplateRow{}}
	for _, list := range board.Lists {
		preview.Lists = append(preview.Lists, template.List{Name: list.Name, Kind: list.Kind, Color: cmp.Or(list.Color, colorOfKind(list.Kind))})
	}
	for _, field := range board.Fields {
		preview.Fields = append(preview.Fields, template.Field{Name: field.Name, Kind: field.Kind, Options: field.Options})
	}
	levels := map[*imported.Task]int{nil: -1}
	imported.Walk(board.Tasks, nil, func(task, parent *imported.Task) {
		levels[task] = levels[parent] + 1
		if preview.Tasks++; preview.Tasks <= mostRows {
			preview.Rows = append(preview.Rows, TemplateRow{levels[task], task.Title, task.Priority, task.Repeat, task.Labels})
		}
	})
	return preview, nil
}
