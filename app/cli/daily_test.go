package cli

import (
	"strings"
	"testing"
)

func TestARepeatIsSetFinishedAndCleared(t *testing.T) {
	s := newShell(t)
	s.has(decode[object](s, "add", "Rent", "--due", "2027-01-31", "--repeat", "每月"), object{"repeat": "monthly"})
	s.equal(len(decode[[]object](s, "done", "1")), 1)
	stdout, _, _ := s.try("", "done", "2")
	s.equal(strings.Contains(stdout, "2027-03-31"), true)
	s.has(decode[object](s, "edit", "3", "--repeat", ""), object{"repeat": "", "due": "2027-03-31"})
	_, stderr, status := s.try("", "edit", "3", "--repeat", "last friday until 2020-01-01")
	s.equal([]any{status, stderr}, []any{0, "slipway: The repeat ends on 2020-01-01, which has passed.\n"})
	_, stderr, status = s.try("", "edit", "3", "--repeat", "often")
	s.equal([]any{status, strings.Contains(stderr, "every 3 days")}, []any{exitFailure, true})
}

func TestARepeatSurvivesASpreadsheet(t *testing.T) {
	s := newShell(t)
	s.run("add", "Gym", "--repeat", "every mon,thu until 2027-06-30")
	table, _, _ := s.try("", "export", "--format", "csv")
	s.try(table, "import", "-", "--format", "csv", "--board", "Copy")
	s.has(decode[object](s, "show", "2"), object{"board": "Copy", "repeat": "weekly on mon,thu until 2027-06-30"})
}

func TestABoardIsSavedAsATemplateAndStartedFromIt(t *testing.T) {
	s := withFields(t)
	s.run("template", "save", "Plot")
	s.has(decode[[]object](s, "template", "list")[0], object{"name": "Plot", "saved": true})
	s.run("board", "add", "Yard", "--template", "plot")
	s.equal(s.titles("field:Points=13", "--board", "Yard"), []string{"Pond"})
	s.run("template", "rm", "Plot")
	s.equal(len(decode[[]object](s, "template", "list")), 8)
}
