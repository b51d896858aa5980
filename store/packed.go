package store

import (
	"strconv"
	"strings"
)

// queryPacked reads many rows as one text, since the driver spends more on each column than SQLite does on a row.
// No column may be NULL, or hold a comma or a semicolon. The rows come in no particular order.
func queryPacked[T any](tx *Tx, unpack func(*cells) T, columns, from string, args ...any) ([]T, error) {
	text, err := queryValue[string](tx, `SELECT coalesce(group_concat(concat_ws(',', `+columns+`), ';'), '') FROM `+from, args...)
	if err != nil || text == "" {
		return nil, err
	}
	rows := make([]T, 0, strings.Count(text, ";")+1)
	var row cells
	for row.rest = range strings.SplitSeq(text, ";") {
		rows = append(rows, unpack(&row))
	}
	return rows, nil
}

// cells gives the columns of a packed row in turn. The tables are strict, so a number is one.
type cells struct{ rest string }

func (c *cells) text() (cell string) {
	cell, c.rest, _ = strings.Cut(c.rest, ",")
	return cell
}

func (c *cells) whole() int {
	n, _ := strconv.Atoi(c.text())
	return n
}

func (c *cells) real() float64 {
	n, _ := strconv.ParseFloat(c.text(), 64)
	return n
}
