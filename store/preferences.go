package store

// Preference returns a setting, or "" if it was never set.
func (tx *Tx) Preference(name string) (string, error) {
	return queryValue[string](tx, `SELECT value FROM preferences WHERE name = ?`, name)
}

// SetPreferences writes settings. They are not journalled, so undo leaves them alone.
func (s *Store) SetPreferences(values map[string]string) error {
	return s.write(Action{}, func(tx *Tx) error {
		for name, value := range values {
			if err := tx.exec(`REPLACE INTO preferences (name, value) VALUES (?, ?)`, name, value); err != nil {
				return err
			}
		}
		return nil
	})
}
