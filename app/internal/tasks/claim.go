package tasks

import (
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// A claim says that one agent works on a task and all beneath it. It ends when the task is closed or goes back to a to-do list.

// Agent is a coding agent. Key tells apart two that have one name.
type Agent struct {
	Name string `json:"name"`
	Key  string `json:"key"`
}

// IfItIsYours ends each refusal, as an agent that has reconnected, or left out its name, looks like another one.
var IfItIsYours = say.New(
	"If that claim is yours, give the name that you claimed it under as agent or, if you gave none and have reconnected, call claim_task with resume and its number.",
	"如果这是你的认领，请在 agent 中给出认领时的名称；如果当时未给名称且已重新连接，请带上 resume 和任务编号调用 claim_task。")

// Claim gives an open task to an agent and starts it, unless another agent has claimed it, or a task above or beneath it.
func (tx *Tx) Claim(number int, agent Agent) (say.Text, error) {
	task, err := tx.taskInView(number)
	if err != nil {
		return say.Text{}, err
	}
	if task.Done() {
		return say.Text{}, fault.Conflict.New("#%d is closed, so there is nothing to claim.", "#%d 已关闭，无需认领。", number)
	}
	rivals, err := tx.RivalClaims(agent.Key, []int{number})
	if err != nil {
		return say.Text{}, err
	} else if rival := rivals[number]; rival != nil {
		return say.Text{}, fault.Conflict.New("#%d is claimed by %s. Take another task. %s", "#%d 已被 %s 认领，请换一个任务。%s", rival.Number, rival.ClaimedBy, IfItIsYours)
	}
	if err := tx.start(task); err != nil {
		return say.Text{}, err
	}
	if task.ClaimedBy, err = values.Name(agent.Name); err != nil {
		return say.Text{}, err
	}
	task.ClaimKey, tx.Outcome.Number = agent.Key, number
	return say.New("%s claimed %s", "%s 认领了%s", task.ClaimedBy, say.Quote(task.Title)), tx.SaveTasks(task)
}

// ResumeClaims gives an agent all the claims of the one that holds a task or a relative of it, if the two have the same name.
func (tx *Tx) ResumeClaims(number int, agent Agent) error {
	rivals, err := tx.RivalClaims(agent.Key, []int{number})
	task := rivals[number]
	if err != nil || task == nil || !values.SameName(task.ClaimedBy, agent.Name) {
		return err
	}
	claimed, err := tx.ClaimedTasks()
	if err != nil {
		return err
	}
	for _, earlier := range claimed {
		if earlier.ClaimKey == task.ClaimKey {
			earlier.ClaimKey = agent.Key
		}
	}
	return tx.SaveTasks(claimed...)
}

func (tx *Tx) start(task *store.Task) error {
	lists, err := tx.ListsOf(task.BoardID)
	if list, _ := lists.withID(task.ListID); err != nil || list.Kind != store.KindTodo || lists.FirstDoing().ID == "" {
		return err
	}
	return tx.putInList([]*store.Task{task}, lists.FirstDoing(), store.Place{})
}

// RivalClaims returns, for those of some tasks that an agent can't take, the claimed task that is in its way.
func (tx *Tx) RivalClaims(key string, numbers []int) (map[int]*store.Task, error) {
	claimed, err := tx.claimsOfOthers(key)
	if err != nil || len(claimed) == 0 {
		return nil, err
	}
	nodes, err := tx.NodesDownTo(append(NumbersOf(claimed), numbers...))
	parents, own, beneath := map[int]int{}, map[int]*store.Task{}, map[int]*store.Task{}
	for _, node := range nodes {
		parents[node.Number] = node.Parent
	}
	for _, task := range claimed {
		own[task.Number] = task
		for above := task.Parent; above != 0; above = parents[above] {
			beneath[above] = task
		}
	}
	rivals := map[int]*store.Task{}
	for _, number := range numbers {
		rivals[number] = beneath[number]
		for above := number; above != 0; above = parents[above] {
			if own[above] != nil {
				rivals[number] = own[above]
			}
		}
	}
	return rivals, err
}

// ReleaseRequest names claimed tasks. An agent gives its key, and can release only its own.
type ReleaseRequest struct {
	Numbers []int  `json:"numbers"`
	Key     string `json:"key,omitempty"`
}

// Release takes the claims off tasks, and leaves them in their lists.
func Release(tx *Tx, request ReleaseRequest) (say.Text, error) {
	name, err := tx.eachTask(request.Numbers, tx.liveTask, func(task *store.Task) error {
		if request.Key != "" && task.ClaimKey != "" && task.ClaimKey != request.Key {
			return fault.Conflict.New("#%d is claimed by %s. Only that agent or the user can release it. %s", "#%d 已被 %s 认领，只有该智能体或用户可以释放。%s", task.Number, task.ClaimedBy, IfItIsYours)
		}
		task.ClaimedBy, task.ClaimKey = "", ""
		return tx.SaveTasks(task)
	})
	return say.New("Released %s", "已释放%s", name), err
}
