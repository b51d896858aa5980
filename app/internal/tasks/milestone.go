package tasks

import (
	"cmp"
	"slices"
	"strings"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// MilestoneRequest names a milestone: by its id, or by its board and its name.
type MilestoneRequest struct {
	Board     string `json:"board,omitempty"`
	Milestone string `json:"milestone"`
}

// CreateMilestoneRequest describes a new milestone. With a start, it is a sprint.
type CreateMilestoneRequest struct {
	Board string `json:"board"`
	Name  string `json:"name"`
	Start string `json:"start,omitempty"`
	Due   string `json:"due"`
}

// EditMilestoneRequest changes a milestone.
type EditMilestoneRequest struct {
	MilestoneRequest
	Name  *string `json:"name"`
	Start *string `json:"start"`
	Due   *string `json:"due"`
}

// CreateMilestone adds a milestone to a board.
func CreateMilestone(tx *Tx, request CreateMilestoneRequest) (say.Text, error) {
	board, err := tx.FindBoard(request.Board)
	if err != nil {
		return say.Text{}, err
	}
	milestone := store.Milestone{BoardID: board.ID}
	if err := tx.editMilestone(&milestone, EditMilestoneRequest{Name: &request.Name, Start: &request.Start, Due: &request.Due}); err != nil {
		return say.Text{}, err
	}
	err = tx.InsertMilestone(&milestone)
	tx.Outcome.ID = milestone.ID
	return say.New("Created the milestone %s", "已创建里程碑%s", say.Quote(milestone.Name)), err
}

// EditMilestone renames a milestone, or changes its dates.
func EditMilestone(tx *Tx, request EditMilestoneRequest) (say.Text, error) {
	milestone, err := tx.FindMilestone(request.MilestoneRequest)
	if err != nil {
		return say.Text{}, err
	}
	if err := tx.editMilestone(&milestone, request); err != nil {
		return say.Text{}, err
	}
	tx.Outcome.ID = milestone.ID
	return say.New("Changed the milestone %s", "已修改里程碑%s", say.Quote(milestone.Name)), tx.SaveMilestone(milestone)
}

// DeleteMilestone takes a milestone off its tasks, and removes it. Undo brings it back.
func DeleteMilestone(tx *Tx, request MilestoneRequest) (say.Text, error) {
	if err := tx.emitRemoving(); err != nil {
		return say.Text{}, err
	}
	milestone, err := tx.FindMilestone(request)
	if err != nil {
		return say.Text{}, err
	}
	return say.New("Deleted the milestone %s", "已删除里程碑%s", say.Quote(milestone.Name)), tx.DeleteMilestone(milestone.ID)
}

func (tx *Tx) editMilestone(m *store.Milestone, edit EditMilestoneRequest) error {
	was := m.Name
	err := cmp.Or(Set(&m.Name, edit.Name, values.Name), Set(&m.Start, edit.Start, tx.ReadDay), Set(&m.Due, edit.Due, tx.ReadDay))
	if err != nil {
		return err
	}
	m.FormerNames = withFormerName(m.FormerNames, was, m.Name)
	if edit.Due != nil && m.Due == "" {
		return fault.Invalid.New("A milestone needs a due date.", "里程碑需要截止日期。")
	}
	if other, err := tx.milestoneOn(m.BoardID, m.Name); err == nil && other.ID != m.ID {
		return fault.Conflict.New("This board already has a milestone called %s.", "此看板已有名为%s的里程碑。", say.Quote(other.Name))
	}
	return requireInOrder(m.Start, m.Due)
}

// FindMilestone finds a milestone of a live board. The board can be left out if no other has a milestone of that name.
func (tx *Tx) FindMilestone(request MilestoneRequest) (store.Milestone, error) {
	all, err := tx.Milestones("")
	if err != nil {
		return store.Milestone{}, err
	}
	named := slices.DeleteFunc(slices.Clone(all), func(m store.Milestone) bool { return !IsNamed(request.Milestone, m.ID, m.Name) })
	if request.Board == "" && len(named) < 2 {
		return findMilestone(all, request.Milestone)
	}
	board, err := tx.FindBoard(request.Board)
	if err != nil {
		return store.Milestone{}, err
	}
	return tx.milestoneOn(board.ID, request.Milestone)
}

func (tx *Tx) milestoneOn(boardID, reference string) (store.Milestone, error) {
	own, err := tx.Milestones(boardID)
	if err != nil {
		return store.Milestone{}, err
	}
	return findMilestone(own, reference)
}

func findMilestone(among []store.Milestone, reference string) (store.Milestone, error) {
	var known []string
	for _, milestone := range among {
		if IsNamed(reference, milestone.ID, milestone.Name) {
			return milestone, nil
		}
		known = append(known, say.Quote(milestone.Name))
	}
	switch {
	case values.IsID(reference):
		return store.Milestone{}, fault.NotFound.New("That milestone was deleted, or is on another board.", "该里程碑已被删除，或属于其他看板。")
	case len(known) == 0:
		return store.Milestone{}, fault.NotFound.New("There is no milestone called %s. Add it first.", "没有名为%s的里程碑，请先添加。", say.Quote(reference))
	}
	return store.Milestone{}, fault.NotFound.New("There is no milestone called %s. Use one of: %s.", "没有名为%s的里程碑。可选值：%s。",
		say.Quote(reference), strings.Join(known, ", "))
}

// EnsureMilestone returns the id of a board's milestone, and first adds it, with no date, if the name is new. For "" it returns "".
func (tx *Tx) EnsureMilestone(boardID, name string) (string, error) {
	if name == "" {
		return "", nil
	}
	milestone, err := tx.milestoneOn(boardID, name)
	if !fault.NotFound.Has(err) {
		return milestone.ID, err
	}
	milestone.BoardID = boardID
	if milestone.Name, err = values.Name(name); err != nil {
		return "", err
	}
	err = tx.InsertMilestone(&milestone)
	return milestone.ID, err
}

// setMilestone is for a task that is on the board where it will stay. It doesn't save the task.
func (tx *Tx) setMilestone(task *store.Task, reference *string) error {
	return Set(&task.MilestoneID, reference, func(reference string) (string, error) {
		if strings.TrimSpace(reference) == "" {
			return "", nil
		}
		milestone, err := tx.milestoneOn(task.BoardID, reference)
		return milestone.ID, err
	})
}

// carryMilestones gives tasks that go to another board its milestones of the same names, and reports those that it lacks.
func (tx *Tx) carryMilestones(tasks []*store.Task, boardID string) error {
	names, noNames := tx.Names()
	there, noMilestones := tx.Milestones(boardID)
	if err := cmp.Or(noNames, noMilestones); err != nil {
		return err
	}
	for _, task := range tasks {
		if task.MilestoneID == "" {
			continue
		}
		name := names[task.MilestoneID]
		namesake, _ := findMilestone(there, name)
		if task.MilestoneID = namesake.ID; namesake.ID == "" && !slices.Contains(tx.Outcome.LeftBehind, name) {
			tx.Outcome.LeftBehind = append(tx.Outcome.LeftBehind, name)
		}
	}
	return nil
}
