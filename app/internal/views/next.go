package views

import (
	"cmp"
	"slices"

	"slipway/app/internal/tasks"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/internal/vocab"
	"slipway/store"
)

// NextRequest narrows the choice of a task to work on. Every part can be left out.
type NextRequest struct {
	Board  string `json:"board,omitempty"`
	Filter string `json:"filter,omitempty"`
	// Agent is who asks. What another has claimed is passed over.
	Agent tasks.Agent `json:"agent"`
}

// Next is the first of the Ready tasks or, if there is none, the Reason.
type Next struct {
	Brief  *Brief   `json:"brief"`
	Ready  int      `json:"ready"`
	Reason say.Text `json:"reason"`
}

// GetNextTask picks among the ready tasks: the agent's own claims, then work in progress, then by priority, then in outline order.
// It passes over those removed from their document. A task with no priority has that of its nearest ancestor with one.
func GetNextTask(db *tasks.DB, request NextRequest) (Next, error) {
	return tasks.Read(db, func(tx *tasks.Tx) (Next, error) { return nextTask(tx, request) })
}

func nextTask(tx *tasks.Tx, request NextRequest) (next Next, err error) {
	find := FindRequest{Board: request.Board, Filter: request.Filter}
	ready, err := findNumbers(tx, find, "is:ready -is:removed")
	if err != nil {
		return next, err
	}
	if len(ready) == 0 {
		next.Reason, err = whyNoneIsReady(tx, find)
		return next, err
	}
	rivals, noRivals := tx.RivalClaims(request.Agent.Key, ready)
	own, err := findNumbers(tx, find, "is:ready -is:removed is:claimed")
	if err := cmp.Or(noRivals, err); err != nil {
		return next, err
	}
	first, isTaken := ready[0], func(number int) bool { return rivals[number] != nil }
	if ready, own = slices.DeleteFunc(ready, isTaken), slices.DeleteFunc(own, isTaken); len(ready) == 0 {
		next.Reason = say.New("Other agents have claimed all the ready tasks, such as #%d (%s). %s", "就绪的任务都已被其他智能体认领，如 #%d（%s）。%s",
			rivals[first].Number, rivals[first].ClaimedBy, tasks.IfItIsYours)
		return next, nil
	}
	if len(own) == 0 {
		own = ready
	}
	number, err := mostPressing(tx, own)
	if err != nil {
		return next, err
	}
	brief, err := briefOf(tx, number)
	return Next{Brief: &brief, Ready: len(ready)}, err
}

// ClaimRequest names a task to claim or, with no number, asks for the next one.
type ClaimRequest struct {
	NextRequest
	Number int `json:"number,omitempty"`
	// Resume is for an agent that claimed this task before it reconnected.
	Resume bool `json:"resume,omitempty"`
}

// ClaimTask chooses and claims in one transaction, so that two agents never get the same task.
func ClaimTask(db *tasks.DB, request ClaimRequest) (next Next, err error) {
	if request.Agent.Key == "" {
		return next, fault.Invalid.New("A claim needs an agent.", "认领任务须指明智能体。")
	}
	if request.Resume && request.Number == 0 {
		return next, fault.Invalid.New("Give the number of the task to resume.", "请给出要继续的任务的编号。")
	}
	_, err = db.Write(func(tx *tasks.Tx) (label say.Text, err error) {
		if request.Number == 0 {
			if next, err = nextTask(tx, request.NextRequest); err != nil || next.Brief == nil {
				return label, err
			}
			request.Number = next.Brief.Task.Number
		} else if request.Resume {
			if err := tx.ResumeClaims(request.Number, request.Agent); err != nil {
				return label, err
			}
		}
		if label, err = tx.Claim(request.Number, request.Agent); err != nil {
			return label, err
		}
		brief, err := briefOf(tx, request.Number)
		next.Brief = &brief
		return label, err
	})
	return next, err
}

// mostPressing takes the first among equals.
func mostPressing(tx *tasks.Tx, numbers []int) (int, error) {
	catalog, noCatalog := tx.Catalog()
	nodes, noNodes := tx.NodesDownTo(numbers)
	if err := cmp.Or(noCatalog, noNodes); err != nil {
		return 0, err
	}
	byNumber := make(map[int]store.Node, len(nodes))
	for _, node := range nodes {
		byNumber[node.Number] = node
	}
	unstarted := map[string]int{}
	for _, list := range catalog.Lists {
		if list.Kind != store.KindDoing {
			unstarted[list.ID] = 1
		}
	}
	urgency := func(number int) int {
		for node := byNumber[number]; node.Number != 0; node = byNumber[node.Parent] {
			if node.Priority != "" {
				return slices.Index(vocab.Priorities, node.Priority)
			}
		}
		return len(vocab.Priorities)
	}
	return slices.MinFunc(numbers, func(a, b int) int {
		return cmp.Or(unstarted[byNumber[a].ListID]-unstarted[byNumber[b].ListID], urgency(a)-urgency(b))
	}), nil
}

func whyNoneIsReady(tx *tasks.Tx, find FindRequest) (say.Text, error) {
	all, noAll := findNumbers(tx, find)
	open, noOpen := findNumbers(tx, find, "is:open")
	blocked, noBlocked := findNumbers(tx, find, "is:blocked")
	removed, noRemoved := findNumbers(tx, find, "is:ready is:removed")
	switch err := cmp.Or(noAll, noOpen, noBlocked, noRemoved); {
	case err != nil:
		return say.Text{}, err
	case len(all) == 0 && find.Filter == "":
		return say.New("There are no tasks outside the archive and the trash.", "归档和回收站之外没有任务。"), nil
	case len(all) == 0:
		return say.New("No task matches the filter.", "没有符合筛选条件的任务。"), nil
	case len(open) == 0 && find.Filter == "":
		return say.New("Every task is done.", "所有任务都已完成。"), nil
	case len(open) == 0:
		return say.New("Every task that matches the filter is done.", "符合筛选条件的任务都已完成。"), nil
	case len(removed) > 0:
		return say.New("The only ready tasks, such as #%d, were removed from their document. Ask the user whether they are still wanted.",
			"就绪的任务（如 #%d）都已从文档中移除。请询问用户是否仍需要它们。", removed[0]), nil
	case len(blocked) == 0:
		return say.New("The open tasks, such as #%d, have open subtasks that the filter leaves out.",
			"未完成的任务（如 #%d）还有未完成的子任务，但被筛选条件排除了。", open[0]), nil
	}
	return say.New("The open tasks wait for others: %d blocked, such as #%d. What blocks it or a task above it must be done first, or what it waits for must come.",
		"未完成的任务都在等待其他任务：%d 个被阻塞，如 #%d。须先完成阻塞它或其上级任务的任务，或等到它所等待的事项。", len(blocked), blocked[0]), nil
}
