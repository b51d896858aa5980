package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"slipway/app/internal/values"
	"slipway/internal/vocab"
)

// describeColumns finds samples, and settles what a name alone could not.
func (r *reader) describeColumns() {
	for i := range r.columns {
		column := &r.columns[i]
		if first := slices.IndexFunc(r.rows, func(row row) bool { return !isBlank(cellAt(row.cells, i)) }); first >= 0 {
			column.Sample = values.FitName(values.OneLine(unguard(r.rows[first].cells[i])), "")
		}
		// "Status" says whether a task is done if it stands beside a column of lists, or holds only yes and no.
		if named, _ := roleNamed(column.Name); named == list && !r.has(done) && r.profile.tool == "" &&
			(column.Role == text && r.allAre(i, tickOf) || column.Sample != "" && !startsNumber.MatchString(column.Sample) && r.allAre(i, yesOrNo)) {
			column.Role = done
		}
		if column.Role == link && !r.allAre(i, isLink) {
			column.Role = text
		}
		column.Name = cmp.Or(column.Name, strconv.Itoa(i+1))
	}
	if r.updates && r.has(id) {
		return // Its other columns are what they say they are, even with no titles among them.
	}
	if r.named == 0 {
		r.columns[max(slices.IndexFunc(r.columns, func(c Column) bool { return c.Sample != "" }), 0)].Role = title
	} else if prose := slices.IndexFunc(r.columns, hasRole(description)); prose >= 0 && !r.has(title) && r.named == r.knownColumns() {
		r.columns[prose].Role = title
	} else if !r.has(title) && slices.Contains(vagueTitles, vocab.Bare(r.columns[0].Name)) && r.allDiffer(0) {
		r.columns[0].Role = title
	}
}

func isLink(cell string) (_, known bool) {
	_, err := values.Link(cell)
	return false, err == nil || values.IsNoValue(cell)
}

// vagueTitles head a column of titles in some tables, and in others one that groups the rows.
var vagueTitles = strings.Fields("project topic problem 项目 问题 缺陷")

func (r *reader) allDiffer(column int) bool {
	seen := map[string]bool{}
	for _, row := range r.rows {
		seen[r.cell(row, column)] = true
	}
	return len(seen) == len(r.rows)
}

func (r *reader) knownColumns() int {
	return len(slices.DeleteFunc(slices.Clone(r.columns), hasRole(text)))
}

func (r *reader) allAre(column int, read func(cell string) (isDone, known bool)) bool {
	return !slices.ContainsFunc(r.rows, func(row row) bool {
		_, known := read(cellAt(row.cells, column))
		return !known
	})
}
