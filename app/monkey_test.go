package app

import (
	"cmp"
	"database/sql"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"slipway/app/internal/tasks"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

var seeds = flag.Int("seeds", 6, "how many seeded runs each property test makes")

// monkey picks actions and their targets at random. Many are refused, which must change nothing.
type monkey struct {
	*fixture
	*rand.Rand
	highest int // The highest task number so far.
	latest  int // The newest step.
}

func pick[T any](m *monkey, choices ...T) (choice T) {
	if len(choices) > 0 {
		choice = choices[m.IntN(len(choices))]
	}
	return choice
}

func (m *monkey) number() int { return 1 + m.IntN(m.highest) }

func (m *monkey) word() string {
	return pick(m, "Garden", "Yard", "Doing", "登录", "it's \"50%\"", "123")
}

func (m *monkey) board() string { return pick(m, must(m.GetWorkspace(None{})).Boards...).ID }

func (m *monkey) anyList() string {
	view, _ := m.GetKanban(KanbanRequest{Query: on(m.board())})
	return pick(m, view.Columns...).List.ID
}

func (m *monkey) place() *store.Place {
	return &store.Place{Neighbor: pick(m, "", strconv.Itoa(m.number())), Before: m.IntN(2) == 0}
}

func (m *monkey) trashed() store.TrashItem { return pick(m, must(m.GetTrash(None{}))...) }

// among picks one of the newest tasks that a filter finds, or else any.
func (m *monkey) among(filter string) int {
	var numbers []int
	for _, task := range must(m.FindTasks(FindRequest{Filter: filter})).Tasks {
		numbers = append(numbers, task.Number)
	}
	slices.Sort(numbers)
	return cmp.Or(pick(m, numbers[max(0, len(numbers)-3):]...), m.number())
}

// monkeyAction is a call of one method, with a request that it makes up.
type monkeyAction struct {
	method string
	do     func(*monkey) error
	// needs are the actions that tend to give it something to do.
	needs []monkeyAction
}

func (a monkeyAction) after(needs ...monkeyAction) monkeyAction {
	a.needs = needs
	return a
}

// calls takes the name from the method itself, so that no action can claim to cover another.
func calls[Receiver *Service | *Session, Request, Result any](method func(Receiver, Request) (Result, error), request func(*monkey) Request) monkeyAction {
	name := runtime.FuncForPC(reflect.ValueOf(method).Pointer()).Name()
	return monkeyAction{method: name[strings.LastIndex(name, ".")+1:], do: func(m *monkey) error {
		receiver, isService := any(m.Service).(Receiver)
		if !isService {
			receiver = any(m.session).(Receiver)
		}
		return errOf(method(receiver, request(m)))
	}}
}

// counters returns the newest step in the journal, and the highest task number so far.
func (m *monkey) counters() (step, task int) {
	db := must(sql.Open("sqlite", m.path+"?_busy_timeout=5000"))
	defer db.Close()
	m.ok(db.QueryRow(`SELECT coalesce(max(id), 0), (SELECT seq FROM sqlite_sequence WHERE name = 'tasks') FROM steps`).Scan(&step, &task))
	return step, task
}

// act does one action, checks that it kept every rule, and returns its refusal, if any.
func (m *monkey) act(action monkeyAction) error {
	err := action.do(m)
	if fault.Storage.Has(err) {
		m.Fatalf("%s: %v", action.method, err)
	}
	if err != nil {
		return err
	}
	m.latest, m.highest = m.counters()
	broken := must(tasks.Read(m.db, func(tx *tasks.Tx) (say.Text, error) {
		var everyID []string
		for id := range must(tx.Names()) {
			everyID = append(everyID, id)
		}
		return tx.BrokenRule(everyID)
	}))
	if broken.EN != "" {
		m.Fatalf("after %s, it is not so that %s", action.method, broken.EN)
	}
	return nil
}

func eachSeed(t *testing.T, run func(*monkey)) {
	for seed := range uint64(*seeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			f := withGarden(t)
			dump, done := f.openDump()
			defer done()
			f.dumper = dump
			run(&monkey{fixture: f, Rand: rand.New(rand.NewPCG(seed, 0)), highest: 5})
		})
	}
}
