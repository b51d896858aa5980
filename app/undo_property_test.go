package app

import (
	"reflect"
	"slices"
	"testing"
)

// attempt reports whether an action changed the data, which one that is refused must not.
func (m *monkey) attempt(action monkeyAction, data *string, stepped func(data string)) (changed bool, refusal error) {
	before, step := *data, m.latest
	refusal = m.act(action)
	if *data = m.dump(); *data != before && refusal != nil {
		m.Fatalf("%s was refused (%v), and changed the data", action.method, refusal)
	}
	if m.latest > step {
		stepped(*data)
	}
	return *data != before, refusal
}

// tryUntilAllSucceed acts in a random order until each action has changed the data, and reports the data after each new step.
func (m *monkey) tryUntilAllSucceed(actions []monkeyAction, stepped func(data string)) {
	const mostRounds = 60
	waiting, data := slices.Clone(actions), m.dump()
	for round := 0; len(waiting) > 0; round++ {
		m.Shuffle(len(waiting), reflect.Swapper(waiting))
		waiting = slices.DeleteFunc(waiting, func(action monkeyAction) bool {
			if round > 0 {
				for _, first := range append([]monkeyAction{pick(m, actions...)}, action.needs...) {
					_, _ = m.attempt(first, &data, stepped)
				}
			}
			changed, refusal := m.attempt(action, &data, stepped)
			if !changed && round == mostRounds {
				m.Fatalf("%s never changed anything; its last error was %v", action.method, refusal)
			}
			return changed
		})
	}
}

func TestSlowAnyRunOfActionsIsUndoneAndRedoneExactly(t *testing.T) {
	t.Parallel()
	eachSeed(t, func(m *monkey) {
		m.restoreALink()
		states := []string{m.dump()}
		// The journal keeps only so many steps, so a long run is checked in parts.
		const part = 100
		check := func() {
			for _, state := range slices.Backward(states[:len(states)-1]) {
				must(m.Undo(UndoRequest{}))
				m.equal(m.dump(), state)
			}
			for _, state := range states[1:] {
				must(m.Redo(UndoRequest{}))
				m.equal(m.dump(), state)
			}
			states = states[len(states)-1:]
		}
		m.tryUntilAllSucceed(undoableActions, func(data string) {
			if states = append(states, data); len(states) > part {
				check()
			}
		})
		check()
	})
}

func TestSlowUndoOutOfOrderAndDeletingForGoodBreakNoRule(t *testing.T) {
	t.Parallel()
	eachSeed(t, func(m *monkey) {
		m.restoreALink()
		often := slices.Repeat([]monkeyAction{undoRecent, undoRecent, redo.after(undoLatest), purge.after(trashTasks)}, 3)
		actions := slices.Concat(undoableActions, otherWriters, often)
		// The restored link may be deleted for good before its turn comes.
		confirm := &actions[slices.IndexFunc(actions, func(a monkeyAction) bool { return a.method == "ConfirmLink" })]
		*confirm = confirm.after(monkeyAction{method: "Restore", do: func(m *monkey) error { m.restoreALink(); return nil }})
		m.tryUntilAllSucceed(actions, func(string) {})
		must(m.session.Check())
	})
}
