package cli

import (
	"strings"
	"testing"
)

func TestMilestonesAreListedWithTheirForecast(t *testing.T) {
	s := newShell(t)
	s.run("add", "Build", "--estimate", "4d", "--due", "2027-03-03")
	s.run("milestone", "add", "Beta", "--due", "2027-03-05")
	s.run("edit", "1", "--milestone", "Beta", "--assignee", "Ana")
	s.run("add", "Test", "--parent", "1")
	s.run("add", "Ship", "--milestone", "Beta", "--assignee", "Ana")
	s.has(decode[[]object](s, "milestone", "list", "--from", "2027-03-02")[0],
		object{"name": "Beta", "due": "2027-03-05", "tasks": 2.0, "done": 0.0, "forecast": "2027-03-08", "lateDays": 1.0})
	s.equal(strings.HasSuffix(s.run("milestone", "--from", "2027-03-02"), "2027-03-08, 1 working day late, 1 with no estimate\n"), true)

	_, warnings, status := s.try("", "schedule", "--from", "2027-03-02")
	s.equal([]any{warnings, status}, []any{"#1 is due 2027-03-03, but its subtasks end 2027-03-05.\n“Beta” ends 2027-03-08, 1 working day late.\n", 0})
}
