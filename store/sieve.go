package store

import (
	"math"
	"slices"
	"sync"
)

type nodeTest func(*nodeRow) bool

// A sieve tries filters on all the nodes of some boards, archived ones included. It answers the commonest tests from
// the nodes themselves, as SQLite would read every row for them, and asks SQLite about each other test once.
type sieve struct {
	tx       *Tx
	boardIDs []string
	rows     []nodeRow
	// places has the index of each row, by its number.
	places   map[int]int
	branches func() map[branch]bool
	asked    map[string]nodeTest
}

// branch names a task that has a subtask of its own, as ownSubtask defines that.
type branch struct {
	number       int
	archivedWith string
}

func newSieve(tx *Tx, boardIDs []string, rows []nodeRow) *sieve {
	places := make(map[int]int, len(rows))
	for i := range rows {
		places[rows[i].Number] = i
	}
	return &sieve{tx, boardIDs, rows, places, sync.OnceValue(func() map[branch]bool {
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
		return s.blocked()
	}
	return s.ask(test)
}

// row is nil for a task that is in the trash, or on another board.
func (s *sieve) row(number int) *nodeRow {
	if i, found := s.places[number]; found {
		return &s.rows[i]
	}
	return nil
}

// blocked asks SQLite only about reasons to wait, and about blockers that are not among the rows.
func (s *sieve) blocked() (nodeTest, error) {
	first, last := spanOf(s.rows)
	relations, err := queryPacked(s.tx, relationCells, `relations WHERE to_task BETWEEN ? AND ? AND kind = 'blocks'`, first, last)
	if err != nil {
		return nil, err
	}
	held, unknown := map[int]bool{}, []int{}
	for _, r := range relations {
		if blocker := s.row(r.From); blocker == nil && s.row(r.To) != nil {
			unknown = append(unknown, r.To)
		} else if blocker != nil && !blocker.Done && blocker.archivedWith == "" {
			held[r.To] = true
		}
	}
	waits, err := among(queryNumbers(s.tx, waiting(`(SELECT value FROM json_each(?))`), jsonArray(unknown)))
	return func(n *nodeRow) bool {
		for above := n; above != nil && !n.Done; above = s.row(above.Parent) {
			if held[above.Number] || waits(above) {
				return true
			}
		}
		return false
	}, err
}

// spanOf returns the lowest and the highest number. Reading that range is far quicker than looking up each task.
func spanOf(rows []nodeRow) (first, last int) {
	first = math.MaxInt
	for i := range rows {
		first, last = min(first, rows[i].Number), max(last, rows[i].Number)
	}
	return first, last
}

func (s *sieve) ask(test Test) (_ nodeTest, err error) {
	key := toJSON(test)
	if s.asked[key] == nil {
		s.asked[key], err = among(s.tx.Find(Filter{BoardIDs: s.boardIDs, Archived: true, Conditions: []Condition{{Any: []Test{test}}}}))
	}
	return s.asked[key], err
}

func among(numbers []int, err error) (nodeTest, error) {
	set := setOf(numbers)
	return func(n *nodeRow) bool { return set[n.Number] }, err
}

func setOf(numbers []int) map[int]bool {
	set := make(map[int]bool, len(numbers))
	for _, number := range numbers {
		set[number] = true
	}
	return set
}
