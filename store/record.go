package store

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// A record maps a struct to a table through `db` tags. The first tagged field is the primary key.
// The option "null" stores a zero value as NULL, as a reference needs.
type record[T any] struct {
	table   string
	columns []column
	// selection lists the columns for a query that calls the table by its own name.
	selection string
	insertion string
}

type column struct {
	name  string
	field int
	null  bool
}

func newRecord[T any](table string, leftOut ...string) record[T] {
	r := record[T]{table: table}
	var names, selected []string
	for field := range reflect.TypeFor[T]().Fields() {
		name, option, _ := strings.Cut(field.Tag.Get("db"), ",")
		if name == "" || slices.Contains(leftOut, name) {
			continue
		}
		r.columns = append(r.columns, column{name: name, field: field.Index[0], null: option == "null"})
		names = append(names, name)
		switch {
		case option != "null":
			selected = append(selected, table+"."+name)
		case field.Type.Kind() == reflect.String:
			selected = append(selected, "coalesce("+table+"."+name+", '')")
		default:
			selected = append(selected, "coalesce("+table+"."+name+", 0)")
		}
	}
	r.selection = strings.Join(selected, ", ")
	r.insertion = fmt.Sprintf("INSERT INTO %s (%s) VALUES (?%s)",
		table, strings.Join(names, ", "), strings.Repeat(", ?", len(names)-1))
	return r
}

func (c column) value(row reflect.Value) any {
	field := row.Field(c.field)
	if c.null && field.IsZero() {
		return nil
	}
	return field.Interface()
}

func (r record[T]) fields(row *T) []any {
	value := reflect.ValueOf(row).Elem()
	fields := make([]any, len(r.columns))
	for i, c := range r.columns {
		fields[i] = value.Field(c.field).Addr().Interface()
	}
	return fields
}

// all reads the rows chosen by clauses, which is whatever follows "FROM table".
func (r record[T]) all(tx *Tx, clauses string, args ...any) ([]T, error) {
	return r.from(tx, r.table+" "+clauses, args...)
}

// from is all, for a join that has to start from something other than the table.
func (r record[T]) from(tx *Tx, clauses string, args ...any) ([]T, error) {
	return queryRows(tx, r.fields, "SELECT "+r.selection+" FROM "+clauses, args...)
}

func (r record[T]) first(tx *Tx, missing error, clauses string, args ...any) (row T, err error) {
	rows, err := r.all(tx, clauses, args...)
	if err != nil {
		return row, err
	}
	if len(rows) == 0 {
		return row, missing
	}
	return rows[0], nil
}

// insert returns the new row's rowid.
func (r record[T]) insert(tx *Tx, row *T) (int, error) {
	value := reflect.ValueOf(row).Elem()
	args := make([]any, len(r.columns))
	for i, c := range r.columns {
		args[i] = c.value(value)
	}
	result, err := tx.run(r.insertion, args...)
	if err != nil {
		return 0, err
	}
	id, err := result.LastInsertId()
	return int(id), err
}

// update writes the columns in which after differs from before, or all if before is nil.
func (r record[T]) update(tx *Tx, before, after *T) error {
	value := reflect.ValueOf(after).Elem()
	var assignments []string
	var args []any
	for _, c := range r.columns[1:] {
		if before == nil || !reflect.ValueOf(before).Elem().Field(c.field).Equal(value.Field(c.field)) {
			assignments = append(assignments, c.name+" = ?")
			args = append(args, c.value(value))
		}
	}
	if len(assignments) == 0 {
		return nil
	}
	key := r.columns[0]
	query := "UPDATE " + r.table + " SET " + strings.Join(assignments, ", ") + " WHERE " + key.name + " = ?"
	return tx.exec(query, append(args, key.value(value))...)
}
