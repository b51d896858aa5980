package cli

import (
	"strings"
	"testing"
)

func withFields(t *testing.T) shell {
	s := newShell(t)
	s.run("import", "-")
	s.run("field", "add", "Stage", "--select", "Design, 构建")
	s.run("field", "add", "Points", "--number")
	s.run("edit", "3", "--field", "stage=构建", "--field", "Points=2.5")
	s.run("edit", "4", "--field", "Points=13", "--due", "2027-03-01")
	return s
}

func (s shell) titles(args ...string) (titles []string) {
	for _, task := range decode[[]object](s, append([]string{"list"}, args...)...) {
		titles = append(titles, task["title"].(string))
	}
	return titles
}

func TestFieldsAreAddedFilledAndRemoved(t *testing.T) {
	s := withFields(t)
	s.has(decode[object](s, "show", "3"), object{"fields": object{"Stage": "构建", "Points": 2.5}})
	s.has(decode[object](s, "field", "rename-option", "Stage", "构建", "Build"), object{"board": "Garden", "kind": "select", "options": []any{"Design", "Build"}})
	s.has(decode[object](s, "edit", "3", "--field", "Points="), object{"fields": object{"Stage": "Build"}})
	s.has(decode[object](s, "add", "Shed", "--field", "Stage=Design"), object{"fields": object{"Stage": "Design"}})
	s.run("field", "rm", "Stage")
	s.equal(len(decode[[]object](s, "field", "list")), 1)

	s.run("board", "add", "Yard")
	_, stderr, status := s.try("", "edit", "4", "--board", "Yard")
	s.equal([]any{status, strings.Contains(stderr, "no place for: Points.")}, []any{0, true})
	for _, wrong := range [][]string{{"field", "add", "Size"}, {"field", "add", "Size", "--number", "--select", "A"}, {"edit", "3", "--field", "Size"}} {
		_, _, status := s.try("", wrong...)
		s.equal(status, exitUsage)
	}
}

func TestListTakesAFilterAViewAndASort(t *testing.T) {
	s := withFields(t)
	s.equal(s.titles("field:Points=1..", "--sort", "field:Points:desc"), []string{"Pond", "播种"})
	s.equal(s.titles("--view", "my tasks"), []string{"Pond", "Beds", "播种"})
	s.has(decode[object](s, "view", "save", "Sized", "--sort", "field:points", "--", "-field:Points=none", `list:"to do"`),
		object{"boards": []any{"Garden"}, "filter": `-field:Points=none list:"To do"`, "sort": "field:Points", "type": "board"})
	s.equal(s.titles("--view", "Sized"), []string{"播种", "Pond"})
	s.equal(s.titles("--view", "Sized", "is:top"), []string{"Pond"})

	s.run("view", "save", "Sized", "field:Stage=Design", "--replace")
	s.run("field", "rm-option", "Stage", "Design")
	stdout, stderr, _ := s.try("", "list", "--view", "Sized")
	s.equal([]any{strings.Count(stdout, "#"), strings.Contains(stderr, "ignored")}, []any{4, true})
	s.run("view", "rm", "Sized")
	s.equal(len(decode[[]object](s, "view", "list")), 3)

	for words, args := range map[string][]string{
		"In “is:opne”": {"list", "pond is:opne"}, "can't be sorted by": {"list", "--sort", "size"}, "no view called": {"list", "--view", "Sized"},
	} {
		_, stderr, status := s.try("", args...)
		s.equal([]any{status, strings.Contains(stderr, words)}, []any{exitFailure, true})
	}
}
