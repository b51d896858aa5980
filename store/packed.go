package store

import (
	"strconv"
	"strings"
)

// A cell ties an SQL expression to the field of a T that takes its value.
type cell[T any] struct {
	expression string
	set        func(row *T, text string)
}

// queryPacked reads many rows as one text, since the driver spends more on each column than SQLite does on a row.
// No cell may be NULL, or hold a comma or a semicolon. The rows come in no particular order.
func queryPacked[T any](tx *Tx, cells []cell[T], from string, args ...any) ([]T, error) {
	expressions := make([]string, len(cells))
	for i, c := range cells {
		expressions[i] = c.expression
	}
	text, err := queryValue[string](tx, `SELECT coalesce(group_concat(concat_ws(',', `+strings.Join(expressions, ", ")+`), ';'), '') FROM `+from, args...)
	if err != nil || text == "" {
		return nil, err
	}
	rows := make([]T, strings.Count(text, ";")+1)
	for i := range rows {
		var row, value string
		row, text, _ = strings.Cut(text, ";")
		for _, c := range cells {
			value, row, _ = strings.Cut(row, ",")
			c.set(&rows[i], value)
		}
	}
	return rows, nil
}

// The tables are strict, so what should be a number is one.

func parseInt(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func parseFloat(text string) float64 {
	n, _ := strconv.ParseFloat(text, 64)
	return n
}
