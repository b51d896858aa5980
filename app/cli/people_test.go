package cli

import (
	"strings"
	"testing"
)

func (s shell) refuses(message string, args ...string) {
	s.Helper()
	if _, stderr, status := s.try(garden, args...); status != 1 || !strings.Contains(stderr, message) {
		s.Errorf("%v: status %d: %s", args, status, stderr)
	}
}

func TestAnAssigneeIsCreatedInheritedRenamedAndRemoved(t *testing.T) {
	s := newShell(t)
	s.run("import", "-")
	s.run("edit", "1", "--assignee", "Ana")
	s.has(decode[[]object](s, "person", "list")[0], object{"name": "Ana", "share": 100.0, "me": false})

	_, stderr, status := s.try("", "edit", "3", "--assignee", "")
	s.equal([]any{status, strings.Contains(stderr, "#3 inherits its assignee from #1")}, []any{0, true})

	s.run("person", "rename", "Ana", "Anna")
	s.has(decode[object](s, "show", "3"), object{"assignee": "Anna"})
	s.equal(len(decode[[]object](s, "list", "assignee:anna")), 3)
	s.refuses("There is no person called “Ana”. Did you mean Anna?", "list", "assignee:Ana")

	s.run("person", "rm", "Anna")
	s.equal(len(decode[[]object](s, "list", "assignee:none")), 4)
}

func TestAMilestoneMustExistAndIsInherited(t *testing.T) {
	s := newShell(t)
	s.run("import", "-")
	s.run("milestone", "add", "Beta", "--due", "2027-03-03")
	s.refuses("There is no milestone called “Gamma”.", "edit", "1", "--milestone", "Gamma")
	s.run("edit", "1", "--milestone", "Beta")

	s.run("milestone", "rename", "Beta", "Launch")
	s.has(decode[object](s, "show", "3"), object{"milestone": "Launch"})
	s.run("milestone", "rm", "Launch")
	s.has(decode[object](s, "show", "3"), object{"milestone": ""})
}

func TestCancelClosesWhatIsOpenAndLeavesWhatWasDone(t *testing.T) {
	s := newShell(t)
	s.run("import", "-")
	s.run("cancel", "1", "4")
	s.has(decode[object](s, "show", "2"), object{"done": true, "cancelled": false})
	s.has(decode[object](s, "show", "3"), object{"done": true, "cancelled": true})
	s.equal(len(decode[[]object](s, "list", "is:cancelled")), 3)
	s.run("undo")
	s.equal(len(decode[[]object](s, "list", "is:cancelled")), 0)
}

func TestACommentIsShownWithItsAuthor(t *testing.T) {
	s := newShell(t)
	s.run("import", "-")
	s.run("comment", "3", "Use peat")
	comment := decode[object](s, "show", "3")["comments"].([]any)[0].(object)
	s.equal(keys(comment), "at author text")
	s.has(comment, object{"author": "me", "text": "Use peat"})
}
