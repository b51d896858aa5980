package store

// NameRole is the role that the user gave to every row of a document that has a name.
type NameRole struct {
	Name string `json:"name"`
	Role string `json:"role"`
}

// NameRoles returns them by name.
func (tx *Tx) NameRoles() ([]NameRole, error) {
	return queryRows(tx, func(r *NameRole) []any { return []any{&r.Name, &r.Role} }, `SELECT name, role FROM name_roles ORDER BY folded`)
}

// SaveNameRole adds a choice, or replaces the one whose name folds alike.
func (tx *Tx) SaveNameRole(folded string, choice NameRole) error {
	return tx.exec(`INSERT INTO name_roles VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET role = excluded.role`, folded, choice.Name, choice.Role)
}

// DeleteNameRole forgets a choice.
func (tx *Tx) DeleteNameRole(folded string) error {
	return tx.exec(`DELETE FROM name_roles WHERE folded = ?`, folded)
}
