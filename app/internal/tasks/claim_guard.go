package tasks

import (
	"slices"

	"slipway/internal/fault"
	"slipway/store"
)

// For returns the file as an agent uses it: an action is refused if it changes the state of what another agent has claimed.
func (db *DB) For(agent Agent) *DB {
	guarded := *db
	guarded.agentKey = agent.Key
	return &guarded
}

// claimedState is what only a claim's agent, or a person, can change.
type claimedState struct {
	list, waiting string
	parent        int
	cancelled     bool
}

func claimedStateOf(task *store.Task) claimedState {
	return claimedState{task.ListID, task.Waiting, task.Parent, task.Cancelled}
}

// guardClaims compares the tasks before and after an action, which also catches those that it only takes along.
func (tx *Tx) guardClaims(do func() error) error {
	if tx.db.agentKey == "" {
		return do()
	}
	before, claims, err := tx.heldByRivals()
	if err != nil {
		return err
	}
	if err := do(); err != nil {
		return err
	}
	after, err := tx.Tasks(NumbersOf(before))
	states := map[int]claimedState{}
	for _, task := range before {
		states[task.Number] = claimedStateOf(task)
	}
	for _, task := range after {
		if claim := claims[task.Number]; claimedStateOf(task) != states[task.Number] {
			return fault.Conflict.New("#%d is claimed by %s, so only that agent or the user can move, close or reopen #%d. %s",
				"#%d 已被 %s 认领，只有该智能体或用户可以移动、关闭或重新打开 #%d。%s", claim.Number, claim.ClaimedBy, task.Number, IfItIsYours)
		}
	}
	return err
}

// heldByRivals returns the tasks that other agents' claims cover, and the claimed task of each. Of two claims above a task, the nearer counts.
func (tx *Tx) heldByRivals() (held []*store.Task, claims map[int]*store.Task, err error) {
	rivals, err := tx.claimsOfOthers(tx.db.agentKey)
	claims = map[int]*store.Task{}
	for _, claim := range rivals {
		subtree, err := tx.Subtree(claim.Number)
		if err != nil {
			return nil, nil, err
		}
		for _, task := range subtree {
			if task.Number == claim.Number || task.ClaimKey == "" && claims[task.Parent] == claim {
				held, claims[task.Number] = append(held, task), claim
			}
		}
	}
	return held, claims, err
}

func (tx *Tx) claimsOfOthers(key string) ([]*store.Task, error) {
	claimed, err := tx.ClaimedTasks()
	return slices.DeleteFunc(claimed, func(t *store.Task) bool { return t.ClaimKey == key }), err
}
