package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"slipway/internal/vocab"
)

// A profile says how one tool's export differs from a plain table. Where it gives a header, "|" separates the alternatives.
type profile struct {
	tool string
	// signs are headers that its export always has. Failing those, one cell holds one of the cellSigns and matches cellSign.
	signs, cellSigns []string
	cellSign         string
	// everywhere rewrites the cells of all columns, as a use's rewrite does.
	everywhere []string
	uses       []use
	// markers is true if its users know tasks by their keys. countsRows is true if its ids change when a row is inserted.
	markers, countsRows bool
	// sumsEstimates is true if a parent's estimate only stands for those of its subtasks.
	sumsEstimates bool
	// signsComments is true if a comment starts with its time and its author.
	signsComments bool
	// rows deals with rows that are no tasks.
	rows func(*reader)
}

// use is what a profile makes of a column.
type use struct {
	header, role string
	// field names a custom field, in place of the header.
	field string
	// rewrite holds pairs of a pattern and its replacement, which are applied in order.
	rewrite []string
	// unit is that of an estimate's bare numbers. isEpoch is true if times are milliseconds since 1970.
	unit    float64
	isEpoch bool
	part    part
}

// part is a second value in a cell, which gets a column of its own: the first group of each match of the pattern.
type part struct{ name, role, pattern string }

// The units of a use, in minutes.
const (
	hours        = 60.0
	seconds      = 1 / 60.0
	milliseconds = seconds / 1000
)

// columnsNamed returns the columns that have one of some headers, in the order of those.
func (r *reader) columnsNamed(headers string) (found []int) {
	for header := range strings.SplitSeq(headers, "|") {
		header = vocab.Bare(header)
		for i, column := range r.columns {
			if vocab.Bare(column.Name) == header {
				found = append(found, i)
			}
		}
	}
	return found
}

func (r *reader) columnNamed(headers string) int { return append(r.columnsNamed(headers), -1)[0] }

func (r *reader) fits(p profile) bool {
	if p.signs != nil {
		return !slices.ContainsFunc(p.signs, func(sign string) bool { return r.columnNamed(sign) < 0 })
	}
	sign := regexp.MustCompile(p.cellSign)
	return slices.ContainsFunc(r.rows, func(row row) bool {
		return slices.ContainsFunc(row.cells, func(cell string) bool {
			// The plain search is far quicker than the pattern.
			return slices.ContainsFunc(p.cellSigns, func(s string) bool { return strings.Contains(cell, s) }) && sign.MatchString(cell)
		})
	})
}

// applyProfile rewrites a known tool's export as a plain table.
func (r *reader) applyProfile() {
	found := slices.IndexFunc(profiles, r.fits)
	if found < 0 || r.isOwn || r.named == 0 {
		return
	}
	if r.profile = profiles[found]; r.profile.rows != nil {
		r.profile.rows(r)
	}
	for i, row := range r.rows {
		r.rows[i].writtenTitle = r.cellOf(row, title)
	}
	for i := range r.columns {
		if r.columns[i].Role != description { // Prose keeps its links.
			r.rewrite(i, use{rewrite: r.profile.everywhere})
		}
	}
	taken := map[int]bool{}
	for _, u := range r.profile.uses {
		for _, i := range slices.DeleteFunc(r.columnsNamed(u.header), func(i int) bool { return taken[i] }) {
			r.extract(i, u.part)
			r.rewrite(i, u)
			r.assign(i, u.role)
			if r.columns[i].field, r.columns[i].unit, taken[i] = u.field, u.unit, true; !slices.Contains(repeatable, u.role) {
				break
			}
		}
	}
}

func (r *reader) rewrite(column int, u use) {
	for pair := range slices.Chunk(u.rewrite, 2) {
		pattern := regexp.MustCompile(pair[0])
		for i, row := range r.rows {
			if cell := r.cell(row, column); cell != "" && pattern.MatchString(cell) {
				r.rows[i].set(column, pattern.ReplaceAllString(cell, pair[1]))
			}
		}
	}
	for i, row := range r.rows {
		if !u.isEpoch {
			break
		}
		if number, err := strconv.ParseInt(r.cell(row, column), 10, 64); err == nil {
			r.rows[i].set(column, time.UnixMilli(number).In(r.now.Location()).Format(time.RFC3339))
		}
	}
}

func (r *reader) extract(column int, p part) {
	if p.pattern == "" || r.has(p.role) && !slices.Contains(repeatable, p.role) {
		return
	}
	pattern, added := regexp.MustCompile(p.pattern), -1
	for i, row := range r.rows {
		var found []string
		for _, match := range pattern.FindAllStringSubmatch(r.cell(row, column), -1) {
			found = append(found, match[1])
		}
		if found == nil {
			continue
		}
		if added < 0 {
			added = r.addColumn(p.name, p.role)
		}
		r.rows[i].set(added, strings.Join(found, ", "))
	}
}

// addColumn is for values that the file has in no column of their own.
func (r *reader) addColumn(name, role string) int {
	r.columns = append(r.columns, Column{Name: name})
	r.assign(len(r.columns)-1, role)
	return len(r.columns) - 1
}

// assign gives a column a role. One that had it before becomes text, unless several can.
func (r *reader) assign(column int, role string) {
	if holder := slices.IndexFunc(r.columns, hasRole(role)); holder >= 0 && !slices.Contains(repeatable, role) {
		r.columns[holder].Role = text
	}
	r.columns[column].Role = role
}
