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
	text, count, err := readPacked(tx, `concat_ws(',', `+expressionsOf(cells)+`)`, from, args...)
	if err != nil || count == 0 {
		return nil, err
	}
	rows := make([]T, count)
	for i := range rows {
		text = unpack(text, cells, &rows[i])
	}
	return rows, nil
}

func expressionsOf[T any](cells []cell[T]) string {
	expressions := make([]string, len(cells))
	for i, c := range cells {
		expressions[i] = c.expression
	}
	return strings.Join(expressions, ", ")
}

// readPacked joins the value of an expression for each row, and counts the rows.
func readPacked(tx *Tx, row, from string, args ...any) (text string, count int, err error) {
	text, err = queryValue[string](tx, `SELECT coalesce(group_concat(`+row+`, ';'), '') FROM `+from, args...)
	return text, strings.Count(text, ";") + min(len(text), 1), err
}

// unpack fills a row from the start of a text, and returns the rest.
func unpack[T any](text string, cells []cell[T], row *T) (rest string) {
	text, rest, _ = strings.Cut(text, ";")
	for _, c := range cells {
		end := 0
		for end < len(text) && text[end] != ',' { // Most cells are so short that this beats a search.
			end++
		}
		c.set(row, text[:end])
		text = text[min(end+1, len(text)):]
	}
	return rest
}

// queryNumbers reads the column "number".
func queryNumbers(tx *Tx, from string, args ...any) ([]int, error) {
	text, count, err := readPacked(tx, `number`, from, args...)
	numbers := make([]int, count)
	for i := range numbers {
		var number string
		number, text, _ = strings.Cut(text, ";")
		numbers[i] = parseInt(number)
	}
	return numbers, err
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
