package app

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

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

func (m *monkey) change(fields TaskFields, to Move) (Outcome, error) {
	return m.EditTask(EditTaskRequest{Number: m.number(), Fields: fields, Move: to})
}

func (m *monkey) restore() (Outcome, error) {
	switch item := m.trashed(); item.Kind {
	case "board":
		return m.UntrashBoard(BoardRequest{item.ID})
	case "list":
		return m.UntrashList(ListRequest{item.ID})
	default:
		return m.UntrashTasks(tasks(pick(m, item.Number, m.number())))
	}
}

func (m *monkey) link() (Outcome, error) {
	return m.Link(store.Relation{From: m.number(), Kind: pick(m, "blocks", "blocks", "relates"), To: m.number()})
}

func (m *monkey) addField() (Outcome, error) {
	return m.CreateField(pick(m,
		CreateFieldRequest{m.board(), "Stage", "select", []string{"123", m.word()}}, CreateFieldRequest{m.board(), "Points", "number", nil}))
}

func (m *monkey) option() OptionRequest {
	field := pick(m, must(m.GetWorkspace(None{})).Fields...)
	return OptionRequest{FieldRequest{Field: field.ID}, pick(m, field.Options...).ID}
}

func (m *monkey) fill() (Outcome, error) {
	value := pick(m, "", "123", m.word(), fmt.Sprint(m.Float64()))
	return m.change(TaskFields{Values: map[string]string{pick(m, "Stage", "Points"): value}}, Move{})
}

type monkeyAction func(*monkey) (Outcome, error)

var undoableActions = []monkeyAction{
	func(m *monkey) (Outcome, error) {
		result, err := m.Import(ImportRequest{Text: garden + "- [x] " + m.word() + " #tag\n", Board: m.word()})
		m.highest += result.Created
		return Outcome{Step: result.Step}, err
	},
	func(m *monkey) (Outcome, error) {
		return m.CreateTask(CreateTaskRequest{Parent: m.number(), Fields: TaskFields{Title: new(m.word()), Labels: []string{m.word()}}})
	},
	func(m *monkey) (Outcome, error) {
		return m.change(TaskFields{Title: new(m.word()), Description: new(m.word() + "\n\\u0041")}, Move{})
	},
	func(m *monkey) (Outcome, error) {
		day := func() *string { return pick(m, nil, new(""), new("2027-03-01"), new("2027-04-01")) }
		return m.change(TaskFields{Start: day(), Due: day(), Estimate: new("2h"), Labels: []string{m.word()}}, Move{})
	},
	func(m *monkey) (Outcome, error) {
		return m.change(TaskFields{}, Move{List: m.anyList(), InColumn: m.place()})
	},
	func(m *monkey) (Outcome, error) { return m.change(TaskFields{}, Move{List: pick(m, "Doing", "Done")}) },
	func(m *monkey) (Outcome, error) {
		return m.change(TaskFields{}, Move{Parent: new(pick(m, 0, m.number()))})
	},
	func(m *monkey) (Outcome, error) { return m.change(TaskFields{}, Move{AmongSiblings: m.place()}) },
	func(m *monkey) (Outcome, error) { return m.change(TaskFields{}, Move{Board: m.board()}) },
	func(m *monkey) (Outcome, error) {
		return m.FinishTasks(FinishRequest{Numbers: []int{m.number()}, Subtasks: m.IntN(2) == 0})
	},
	func(m *monkey) (Outcome, error) {
		return m.EditTask(EditTaskRequest{Number: m.number(), Fields: TaskFields{Repeat: new(pick(m, "daily", "monthly", ""))}, Done: pick(m, nil, new(true))})
	},
	func(m *monkey) (Outcome, error) {
		return m.Capture(CaptureRequest{Text: m.word() + " every friday #tag"})
	},
	func(m *monkey) (Outcome, error) {
		return m.SaveTemplate(SaveTemplateRequest{Board: m.board(), Name: "Plot"})
	},
	func(m *monkey) (Outcome, error) { return m.CreateBoard(CreateBoardRequest{Template: "Plot"}) },
	func(m *monkey) (Outcome, error) { return m.ReopenTasks(tasks(m.number())) },
	func(m *monkey) (Outcome, error) { return m.DuplicateTask(TaskRequest{m.number()}) },
	func(m *monkey) (Outcome, error) { return m.ArchiveTasks(tasks(m.number())) },
	(*monkey).link, (*monkey).link, (*monkey).link, (*monkey).link,
	func(m *monkey) (Outcome, error) { return m.Unlink(store.Relation{From: m.number(), To: m.number()}) },
	func(m *monkey) (Outcome, error) {
		return m.ShiftDates(ShiftRequest{Numbers: []int{m.number(), m.number()}, Days: 9, Subtasks: true})
	},
	func(m *monkey) (Outcome, error) {
		result, err := m.Schedule(ScheduleRequest{Board: m.board(), Everything: m.IntN(2) == 0})
		return Outcome{Step: result.Step}, err
	},
	func(m *monkey) (Outcome, error) {
		return m.EditTasks(EditTasksRequest{Numbers: []int{m.number(), m.number()}, Move: Move{List: "Doing", InColumn: &store.Place{}}})
	},
	func(m *monkey) (Outcome, error) { return m.UnarchiveTasks(tasks(m.number(), m.number())) },
	func(m *monkey) (Outcome, error) { return m.TrashTasks(tasks(m.number(), m.number())) },
	func(m *monkey) (Outcome, error) { return m.TrashList(ListRequest{m.anyList()}) },
	func(m *monkey) (Outcome, error) { return m.TrashBoard(BoardRequest{m.word()}) },
	(*monkey).restore, (*monkey).restore, (*monkey).restore,
	func(m *monkey) (Outcome, error) { return m.CreateBoard(CreateBoardRequest{Name: m.word()}) },
	func(m *monkey) (Outcome, error) {
		return m.EditBoard(EditBoardRequest{Board: m.board(), Name: new(m.word()), Starred: new(true), Place: &store.Place{}})
	},
	func(m *monkey) (Outcome, error) { return m.CreateList(CreateListRequest{m.board(), m.word()}) },
	func(m *monkey) (Outcome, error) {
		return m.EditList(EditListRequest{List: m.anyList(), Kind: new(pick(m, "todo", "done")), Place: &store.Place{}})
	},
	func(m *monkey) (Outcome, error) {
		return m.EditLabel(EditLabelRequest{Label: m.word(), Name: new(m.word())})
	},
	func(m *monkey) (Outcome, error) { return m.DeleteLabel(LabelRequest{m.word()}) },
	(*monkey).addField, (*monkey).addField, (*monkey).fill, (*monkey).fill, (*monkey).fill,
	func(m *monkey) (Outcome, error) { return m.DeleteField(m.option().FieldRequest) },
	func(m *monkey) (Outcome, error) { return m.DeleteOption(m.option()) },
	func(m *monkey) (Outcome, error) {
		return m.EditOption(EditOptionRequest{OptionRequest: m.option(), Name: new(m.word()), Place: &store.Place{}})
	},
	func(m *monkey) (Outcome, error) {
		return m.CreateView(CreateViewRequest{m.word(), ViewSettings{Query: pick(m, on(), on(m.board()))}})
	},
	func(m *monkey) (Outcome, error) { return m.DuplicateView(ViewRequest{View: m.word()}) },
	func(m *monkey) (Outcome, error) { return m.DeleteView(ViewRequest{View: m.word()}) },
}

// act does one action, and checks that it failed cleanly or kept every rule.
func (m *monkey) act(actions []monkeyAction) Outcome {
	index := m.IntN(len(actions))
	outcome, err := actions[index](m)
	if fault.Storage.Has(err) {
		m.Fatalf("action %d: %v", index, err)
	}
	m.highest = max(m.highest, outcome.Number)
	broken := must(read(m.Service, func(w *work) (say.Text, error) {
		var everyID []string
		for id := range must(w.Names()) {
			everyID = append(everyID, id)
		}
		return w.BrokenRule(everyID)
	}))
	if broken.EN != "" {
		m.Fatalf("after action %d (%s), it is not so that %s", index, outcome.Step.Label.EN, broken.EN)
	}
	return outcome
}

func eachSeed(t *testing.T, run func(*monkey)) {
	for seed := range uint64(*seeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			run(&monkey{fixture: withGarden(t), Rand: rand.New(rand.NewPCG(seed, 0)), highest: 5})
		})
	}
}

func TestAnyRunOfActionsIsUndoneAndRedoneExactly(t *testing.T) {
	eachSeed(t, func(m *monkey) {
		states := []string{m.dump()}
		for len(states) <= 25 {
			if m.act(undoableActions).Step.ID != 0 {
				states = append(states, m.dump())
			}
		}
		for _, state := range slices.Backward(states[:len(states)-1]) {
			must(m.Undo(UndoRequest{}))
			m.equal(m.dump(), state)
		}
		for _, state := range states[1:] {
			must(m.Redo(UndoRequest{}))
			m.equal(m.dump(), state)
		}
	})
}

func TestUndoOutOfOrderAndDeletingForGoodBreakNoRule(t *testing.T) {
	eachSeed(t, func(m *monkey) {
		latest := 1
		recent := func() UndoRequest { return UndoRequest{Step: max(1, latest-m.IntN(8))} }
		actions := slices.Concat(undoableActions, slices.Repeat([]monkeyAction{
			func(m *monkey) (Outcome, error) { return m.Undo(recent()) },
			func(m *monkey) (Outcome, error) { return m.Undo(recent()) },
			func(m *monkey) (Outcome, error) { return m.Redo(UndoRequest{}) },
			func(m *monkey) (Outcome, error) {
				return Outcome{}, errOf(m.Purge(PurgeRequest{[]string{m.trashed().ID}}))
			},
		}, 4))
		for range 80 {
			latest = max(latest, m.act(actions).Step.ID)
		}
	})
}
