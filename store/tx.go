package store

import (
	"database/sql"
	"errors"
	"slices"
	"time"

	"slipway/internal/fault"
)

// Tx is one transaction. It is valid only inside the function that receives it.
type Tx struct {
	tx         *sql.Tx
	statements map[string]*sql.Stmt
	action     Action
	cache      *cache
	// revision is the one that a read sees, once the cache has asked.
	revision  int64
	coalesces bool
	// tables are those that a write journals, and untriggered are the ones among them that no statement has named yet.
	tables, untriggered map[string]table
}

// Read runs queries against one consistent state of the file. It never waits for a writer.
func (s *Store) Read(read func(*Tx) error) error {
	s.reading.RLock()
	defer s.reading.RUnlock()
	if s.problem != nil {
		return s.problem
	}
	defer s.used.note()
	return s.explain(s.withReader(func(db *sql.DB) error {
		return transact(db, func(tx *Tx) error {
			tx.cache = &s.cache
			return read(tx)
		})
	}))
}

func (s *Store) withReader(use func(*sql.DB) error) error {
	switch {
	case s.outdated:
		return s.upgraded.lend(s.path, use)
	case s.unwritable != nil:
		return readUntouched(s.path, use)
	}
	return use(s.readers)
}

// Now is the time of the action, as the file writes times.
func (tx *Tx) Now() string { return Time(tx.action.At) }

// Coalesces reports whether this save is coalesced with the last step, which it replaces. Nothing else has then
// been changed since that step, and the transaction sees the data from before it.
func (tx *Tx) Coalesces() bool { return tx.coalesces }

// Time writes an instant as the file does, so that times sort as text.
func Time(at time.Time) string { return at.UTC().Format("2006-01-02T15:04:05.000Z") }

// Action describes who is writing, and when.
type Action struct {
	Origin string
	At     time.Time
	// Spell is the coalescing key. Consecutive saves that share one become one undo step, as typing does.
	// Each replaces the one before it, so it must set the same field.
	Spell string
}

func transact(db *sql.DB, run func(*Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // Does nothing after a commit.
	if err := run(&Tx{tx: tx, statements: map[string]*sql.Stmt{}}); err != nil {
		return err
	}
	return tx.Commit()
}

// Try takes back what an attempt did if it is refused, and returns the refusal apart from a failure of the file.
func (tx *Tx) Try(attempt func() error) (refusal *fault.Error, err error) {
	if err := tx.exec(`SAVEPOINT attempt`); err != nil {
		return nil, err
	}
	err = attempt()
	if refusal, _ = errors.AsType[*fault.Error](err); refusal != nil {
		err = tx.rollBackTo("attempt")
	}
	if err != nil {
		return refusal, err
	}
	return refusal, tx.exec(`RELEASE attempt`)
}

func (tx *Tx) rollBackTo(savepoint string) error {
	if err := tx.exec(`ROLLBACK TO ` + savepoint); err != nil {
		return err
	}
	clear(tx.statements) // They would run without the triggers that were rolled back.
	return tx.noteTriggers()
}

// prepare compiles each statement once a transaction: with its triggers, that costs more than running it.
func (tx *Tx) prepare(query string) (*sql.Stmt, error) {
	if statement, ok := tx.statements[query]; ok {
		return statement, nil
	}
	if err := tx.installTriggers(query); err != nil {
		return nil, err
	}
	statement, err := tx.tx.Prepare(query)
	if err == nil {
		tx.statements[query] = statement
	}
	return statement, err
}

func (tx *Tx) run(query string, args ...any) (sql.Result, error) {
	statement, err := tx.prepare(query)
	if err != nil {
		return nil, err
	}
	return statement.Exec(args...)
}

func (tx *Tx) exec(query string, args ...any) error {
	_, err := tx.run(query, args...)
	return err
}

// execEach runs statements that take the same arguments.
func (tx *Tx) execEach(queries []string, args ...any) error {
	for _, query := range queries {
		if err := tx.exec(query, args...); err != nil {
			return err
		}
	}
	return nil
}

// queryRows reads each row into the places that fields names. The result is never nil.
func queryRows[T any](tx *Tx, fields func(*T) []any, query string, args ...any) ([]T, error) {
	statement, err := tx.prepare(query)
	if err != nil {
		return nil, err
	}
	rows, err := statement.Query(args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var row, empty T
	results, places := []T{}, fields(&row)
	for rows.Next() {
		row = empty
		if err := rows.Scan(places...); err != nil {
			return nil, err
		}
		if len(results) == cap(results) {
			results = slices.Grow(results, len(results)) // Left to append, a long result would be copied five times over.
		}
		results = append(results, row)
	}
	return results, rows.Err()
}

func queryValues[T any](tx *Tx, query string, args ...any) ([]T, error) {
	return queryRows(tx, func(value *T) []any { return []any{value} }, query, args...)
}

// queryValue returns the zero value when there is no row.
func queryValue[T any](tx *Tx, query string, args ...any) (value T, err error) {
	statement, err := tx.prepare(query)
	if err != nil {
		return value, err
	}
	if err := statement.QueryRow(args...).Scan(&value); !errors.Is(err, sql.ErrNoRows) {
		return value, err
	}
	return value, nil
}

// rowsOfTasks follows FROM, and joins a table's rows to the numbers that it takes. Unlike IN, it builds no index of them first.
func rowsOfTasks(table string, numbers []int) (from, argument string) {
	return `json_each(?) CROSS JOIN ` + table + ` ON task = value`, jsonArray(slices.Compact(slices.Sorted(slices.Values(numbers))))
}

// jsonArray passes any number of values as one argument, to be read with json_each.
func jsonArray[T int | string](values []T) string {
	return toJSON(append([]T{}, values...))
}
