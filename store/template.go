package store

// Template is a board that was saved to start others from.
type Template struct {
	ID       string `db:"id"`
	Name     string `db:"name"`
	Document string `db:"document"`
}

var templateRecord = newRecord[Template]("templates")

// Templates returns them by name, without their documents.
func (tx *Tx) Templates() ([]Template, error) {
	return queryRows(tx, func(t *Template) []any { return []any{&t.ID, &t.Name} }, `SELECT id, name FROM templates ORDER BY name`)
}

// TemplateDocument returns a template's Markdown.
func (tx *Tx) TemplateDocument(id string) (string, error) {
	return queryValue[string](tx, `SELECT document FROM templates WHERE id = ?`, id)
}

// SaveTemplate writes a template. One without an id is added, and gets one.
func (tx *Tx) SaveTemplate(template *Template) error {
	if template.ID != "" {
		return templateRecord.update(tx, nil, template)
	}
	template.ID = newID()
	_, err := templateRecord.insert(tx, template)
	return err
}

// DeleteTemplate removes a template.
func (tx *Tx) DeleteTemplate(id string) error {
	return tx.exec(`DELETE FROM templates WHERE id = ?`, id)
}
