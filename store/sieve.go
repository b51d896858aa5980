package store

import (
	"slices"
	"sync"
)

type nodeTest func(*nodeRow) bool

// A sieve tries filters on all the nodes of some boards, archived ones included. It answers the commonest tests from
// the nodes themselves, as SQLite would read every row for them, and asks SQLite about each other test once.
type sieve struct {
	tx       *Tx
	boardIDs []string
	branches func() map[branch]bool
	asked    map[string]nodeTest
}

// branch names a task that has a subtask of its own, as ownSubtask defines that.
type branch struct {
	number       int
	archivedWith string
}

func newSieve(tx *Tx, boardIDs []string, rows []nodeRow) *sieve {
	return &sieve{tx, boardIDs, sync.OnceValue(func() map[branch]bool {
		branches := map[branch]bool{}
		for i := range rows {
			branches[branch{rows[i].Parent, rows[i].archivedWith}] = true
		}
		return branches
	}), map[string]nodeTest{}}
}

func (s *sieve) compile(filter Filter) (nodeTest, error) {
	alternatives := make([][]nodeTest, len(filter.Conditions))
	for i, condition := range filter.Conditions {
		for _, test := range condition.Any {
			passes, err := s.test(test)
			if err != nil {
				return nil, err
			}
			alternatives[i] = append(alternatives[i], passes)
		}
	}
	return func(n *nodeRow) bool {
		for i := range alternatives {
			if slices.ContainsFunc(alternatives[i], func(passes nodeTest) bool { return passes(n) }) == filter.Conditions[i].Not {
				return false
			}
		}
		return filter.Archived || n.archivedWith == ""
	}, nil
}

// test must agree with testSQL.
func (s *sieve) test(test Test) (nodeTest, error) {
	low, _ := test.Low.(string)
	high, _ := test.High.(string)
	switch test.Kind {
	case "open":
		return func(n *nodeRow) bool { return !n.Done }, nil
	case "done":
		return func(n *nodeRow) bool { return n.Done }, nil
	case "cancelled":
		return func(n *nodeRow) bool { return n.Cancelled }, nil
	case "archived":
		return func(n *nodeRow) bool { return n.archivedWith != "" }, nil
	case "overdue":
		return func(n *nodeRow) bool { return !n.Done && n.Due != "" && n.Due < low }, nil
	case "due":
		return func(n *nodeRow) bool { return low <= n.Due && n.Due <= high }, nil
	case "leaf":
		branches := s.branches()
		return func(n *nodeRow) bool { return !branches[branch{n.Number, n.archivedWith}] }, nil
	case "blocked":
		waits, err := among(queryNumbers(s.tx, waiting(onTheBoards), jsonArray(s.boardIDs)))
		return func(n *nodeRow) bool { return !n.Done && waits(n) }, err
	}
	return s.ask(test)
}

func (s *sieve) ask(test Test) (_ nodeTest, err error) {
	key := toJSON(test)
	if s.asked[key] == nil {
		s.asked[key], err = among(s.tx.Find(Filter{BoardIDs: s.boardIDs, Archived: true, Conditions: []Condition{{Any: []Test{test}}}}))
	}
	return s.asked[key], err
}

func among(numbers []int, err error) (nodeTest, error) {
	set := make(map[int]bool, len(numbers))
	for _, number := range numbers {
		set[number] = true
	}
	return func(n *nodeRow) bool { return set[n.Number] }, err
}
