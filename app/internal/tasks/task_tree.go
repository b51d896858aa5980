package tasks

import (
	"cmp"
	"strconv"
	"strings"

	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// mostTasksAtOnce bounds a CreateTasksRequest, at every level. More than that is a document to import.
const mostTasksAtOnce = 500

// NewTask is a task to create, with all beneath it.
type NewTask struct {
	Fields TaskFields `json:"fields"`
	// Key names it for the After of others in the request. It is not kept.
	Key string `json:"key,omitempty"`
	// After has the tasks that block it: keys, or the numbers of existing tasks, as in "#12".
	After    []string  `json:"after,omitempty"`
	Subtasks []NewTask `json:"subtasks,omitempty"`
}

// CreateTasksRequest holds trees of tasks. Their roots go where those of a CreateTaskRequest would.
type CreateTasksRequest struct {
	Board  string    `json:"board,omitempty"`
	List   string    `json:"list,omitempty"`
	Parent int       `json:"parent,omitempty"`
	Tasks  []NewTask `json:"tasks"`
	// InColumn is the place of the first in its list, and the other roots follow it. It is the bottom by default.
	InColumn *store.Place `json:"inColumn,omitempty"`
	Language say.Language `json:"language,omitempty"`
}

// CreatedTasks has the new tasks in outline order.
type CreatedTasks struct {
	Step  store.Step `json:"step"`
	Tasks []Task     `json:"tasks"`
	// NewBoard is true if their board was made for them, as it is for a mistyped name.
	NewBoard bool `json:"newBoard"`
	// Warning is as in Outcome.
	Warning *say.Text `json:"warning,omitempty"`
}

// CreateTasks adds all of the tasks, and the dependencies among them, or nothing.
func CreateTasks(db *DB, request CreateTasksRequest) (created CreatedTasks, err error) {
	if len(request.Tasks) == 0 {
		return created, fault.Invalid.New("There are no tasks to add.", "没有可添加的任务。")
	}
	outcome, err := db.Write(func(tx *Tx) (_ say.Text, err error) {
		_, noBoard := tx.FindBoard(request.Board)
		created.NewBoard = request.Parent == 0 && noBoard != nil
		job := treeJob{Tx: tx, byKey: map[string]int{}}
		place := CreateTaskRequest{Board: request.Board, List: request.List, Parent: request.Parent, InColumn: request.InColumn, Language: request.Language}
		if err := job.create(request.Tasks, place); err != nil {
			return say.Text{}, err
		}
		if err := job.connect(); err != nil {
			return say.Text{}, err
		}
		created.Tasks, err = tx.Describe(NumbersOf(job.tasks))
		if len(job.tasks) == 1 {
			return addedLabel(job.tasks[0]), err
		}
		return say.New("Added %s", "已添加%s", CountTasks(len(job.tasks))), err
	})
	if err != nil {
		return CreatedTasks{}, err
	}
	created.Step, created.Warning = outcome.Step, outcome.Warning
	return created, nil
}

type treeJob struct {
	*Tx
	// tasks are those made so far, and after has the After of each.
	tasks []*store.Task
	after [][]string
	byKey map[string]int
}

func (job *treeJob) create(wanted []NewTask, place CreateTaskRequest) error {
	for _, one := range wanted {
		if len(job.tasks) == mostTasksAtOnce {
			return fault.Limit.New("At most %d tasks can be added at once.", "一次最多添加 %d 个任务。", mostTasksAtOnce)
		}
		if _, taken := job.byKey[one.Key]; taken {
			return fault.Invalid.New("Two tasks have the key %s.", "有两个任务的键都是%s。", say.Quote(one.Key))
		}
		place.Fields = one.Fields
		task, err := job.createTask(place)
		if err != nil {
			return aboutNewTask(len(job.tasks), *cmp.Or(one.Fields.Title, new("")), err)
		}
		job.tasks, job.after = append(job.tasks, task), append(job.after, one.After)
		if place.InColumn != nil {
			place.InColumn = &store.Place{Neighbor: strconv.Itoa(task.Number)}
		}
		if one.Key != "" {
			job.byKey[one.Key] = task.Number
		}
		if err := job.create(one.Subtasks, CreateTaskRequest{Parent: task.Number, List: task.ListID}); err != nil {
			return err
		}
	}
	return nil
}

// connect comes after create, so that a task can wait for one further down.
func (job *treeJob) connect() error {
	for i, task := range job.tasks {
		for _, reference := range job.after[i] {
			blocker, err := job.resolve(reference)
			if err == nil {
				_, err = job.relate(store.Relation{From: blocker, Kind: store.Blocks, To: task.Number})
			}
			if err != nil {
				return aboutNewTask(i, task.Title, err)
			}
		}
	}
	return nil
}

// resolve needs the "#", so that a mistyped key such as "2" is not taken for some other task.
func (job *treeJob) resolve(reference string) (int, error) {
	if number, known := job.byKey[reference]; known {
		return number, nil
	}
	digits, marked := strings.CutPrefix(reference, "#")
	if number, err := strconv.Atoi(digits); marked && err == nil {
		return number, nil
	}
	return 0, fault.Invalid.New("%s is neither a new task's key nor a number such as “#12”.",
		"%s既不是新任务的键，也不是“#12”这样的编号。", say.Quote(reference))
}

func aboutNewTask(index int, title string, err error) error {
	failure := fault.From(err)
	return failure.Code.New("New task %d, %s: %s", "第 %d 个新任务%s：%s", index+1, say.Quote(title), failure.Message)
}
