package store

import (
	"database/sql/driver"
)

// Person is someone to whom tasks are assigned. All boards share them.
type Person struct {
	ID    string `db:"id" json:"id"`
	Name  string `db:"name" json:"name"`
	Color string `db:"color" json:"color"`
	// Share is how much of a working day they give to these tasks, in per cent.
	Share   int  `db:"share" json:"share"`
	DaysOff Days `db:"days_off" json:"daysOff"`
	// Me marks the user. At most one person has it.
	Me bool `db:"me" json:"me"`
	// FormerNames has one on each line.
	FormerNames string `db:"former_names" json:"-"`
}

// Days are calendar days that one column holds.
type Days []string

// Value implements [driver.Valuer].
func (d Days) Value() (driver.Value, error) { return jsonArray(d), nil }

// Scan implements [database/sql.Scanner].
func (d *Days) Scan(value any) error { return fromJSON{(*[]string)(d)}.Scan(value) }

var personRecord = newRecord[Person]("people")

// People returns everyone, by name.
func (tx *Tx) People() ([]Person, error) { return personRecord.all(tx, `ORDER BY name`) }

// InsertPerson adds a person, and fills in their id.
func (tx *Tx) InsertPerson(person *Person) error {
	person.ID = newID()
	_, err := personRecord.insert(tx, person)
	return err
}

// SavePerson writes a changed person. If they are "me", whoever was no longer is.
func (tx *Tx) SavePerson(person Person) error {
	if err := tx.exec(`UPDATE people SET me = FALSE WHERE me AND ? AND id != ?`, person.Me, person.ID); err != nil {
		return err
	}
	return personRecord.update(tx, nil, &person)
}

// DeletePerson takes a person off every task and removes them.
func (tx *Tx) DeletePerson(id string) error {
	return tx.execEach([]string{`UPDATE tasks SET assignee_id = NULL WHERE assignee_id = ?`, `DELETE FROM people WHERE id = ?`}, id)
}
