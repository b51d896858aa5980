package store

// StepsBy returns the latest steps of one origin that can be undone, starting with the one to undo first.
func (tx *Tx) StepsBy(origin string, most int) ([]Step, error) {
	return queryRows(tx, func(s *Step) []any { return []any{&s.ID, &s.Label.EN, &s.Label.ZH} },
		`SELECT id, label_en, label_zh FROM steps WHERE origin = ? AND undone_by = '' AND turn > `+restoreTurn+` ORDER BY turn DESC LIMIT ?`, origin, most)
}
