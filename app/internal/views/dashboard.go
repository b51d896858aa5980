package views

import (
	"iter"
	"slices"

	"slipway/app/internal/filter"
	"slipway/app/internal/tasks"
	"slipway/internal/fault"
	"slipway/store"
)

// DashboardRequest names a board or, if none, all of them.
type DashboardRequest struct {
	Board string `json:"board"`
	// Days is the length of the period, which ends today: 7, 30 or 90.
	Days int `json:"days"`
}

// query also checks the period.
func (r DashboardRequest) query(tx *tasks.Tx) (Query, error) {
	if !slices.Contains([]int{7, 30, 90}, r.Days) {
		return Query{}, fault.Invalid.New("The period must be 7, 30 or 90 days.", "时间范围须为 7、30 或 90 天。")
	}
	if r.Board == "" {
		return Query{Boards: []string{}}, nil
	}
	board, err := tx.FindBoard(r.Board)
	return Query{Boards: []string{board.ID}}, err
}

// Figure is a number of tasks, with the query that finds exactly those.
type Figure struct {
	Count int   `json:"count"`
	Query Query `json:"query"`
}

// Dashboard counts tasks at every level. All but its Period is about now, and leaves out the archive.
type Dashboard struct {
	Open        Figure `json:"open"`
	Done        Figure `json:"done"`
	Overdue     Figure `json:"overdue"`
	DueThisWeek Figure `json:"dueThisWeek"`
	Blocked     Figure `json:"blocked"`
	// Cancelled tasks are not among the Done.
	Cancelled Figure `json:"cancelled"`

	// Lists divides all tasks. Priorities, Labels and People divide the open ones. People is empty while nobody has one.
	Lists      []Share         `json:"lists"`
	Priorities []Share         `json:"priorities"`
	Labels     []Share         `json:"labels"`
	People     []Share         `json:"people"`
	Boards     []BoardProgress `json:"boards"`

	Period Period `json:"period"`
}

// GetDashboard returns every figure, from one pass over the tasks.
func GetDashboard(db *tasks.DB, request DashboardRequest) (Dashboard, error) {
	return tasks.Read(db, func(tx *tasks.Tx) (Dashboard, error) {
		clock, err := tx.Clock()
		if err != nil {
			return Dashboard{}, err
		}
		query, err := request.query(tx)
		if err != nil {
			return Dashboard{}, err
		}
		c, err := gatherStatistics(tx, query)
		if err != nil {
			return Dashboard{}, err
		}
		people, err := c.byPerson(tx)
		if err != nil {
			return Dashboard{}, err
		}
		return Dashboard{
			Open: c.total(openTasks), Done: c.total(doneTasks), Overdue: c.total(overdueTasks),
			DueThisWeek: c.total(tasksDueThisWeek), Blocked: c.total(blockedTasks), Cancelled: c.total(cancelledTasks),
			Lists: c.byList(), Priorities: c.byPriority(), Labels: c.byLabel(), People: people, Boards: c.progress(),
			Period: c.period(clock, request.Days),
		}, nil
	})
}

// The sets of tasks that the statistics tell apart.
const (
	tasksInView = iota
	openTasks
	doneTasks
	overdueTasks
	tasksDueThisWeek
	blockedTasks
	leafTasks
	cancelledTasks
	tasksEver
)

// countedSets defines them in the filter language, so that a count and its query can't disagree.
var countedSets = [][]filter.Term{
	tasksInView:      {},
	openTasks:        {term("is", "open")},
	doneTasks:        {term("is", "done"), notCancelled},
	overdueTasks:     {term("is", "overdue")},
	tasksDueThisWeek: {term("is", "open"), term("due", "week")},
	blockedTasks:     {term("is", "blocked")},
	leafTasks:        {term("is", "leaf"), notCancelled},
	cancelledTasks:   {term("is", "cancelled")},
	tasksEver:        {withArchive},
}

var (
	notCancelled = filter.Term{Key: "is", Values: []string{"cancelled"}, Not: true}
	withArchive  = term("is", "open", "done", "archived")
)

func term(key string, values ...string) filter.Term { return filter.Term{Key: key, Values: values} }

// statistics is the facts about every task of a query's boards. Its sets hold only those that pass the query's filter.
type statistics struct {
	scope
	query Query
	// filters has one for each of the countedSets.
	filters []store.Filter
	tasks   []store.Facts
}

func gatherStatistics(tx *tasks.Tx, query Query) (_ *statistics, err error) {
	c := &statistics{query: query}
	if c.scope, err = scopeOf(tx, query.Boards); err != nil {
		return nil, err
	}
	c.filters = make([]store.Filter, len(countedSets))
	for set, terms := range countedSets {
		if c.filters[set], err = compile(tx, &c.scope, slices.Concat(query.Filter, terms)); err != nil {
			return nil, err
		}
	}
	c.tasks, err = tx.Census(c.BoardIDs, c.filters)
	return c, err
}

// members yields the tasks of a set.
func (c *statistics) members(set int) iter.Seq[*store.Facts] {
	return func(yield func(*store.Facts) bool) {
		for i := range c.tasks {
			if task := &c.tasks[i]; task.Passes(set) && !yield(task) {
				return
			}
		}
	}
}

// figure has no tasks counted yet.
func (c *statistics) figure(terms ...filter.Term) Figure {
	return Figure{Query: Query{Boards: c.query.Boards, Filter: slices.Concat(c.query.Filter, terms)}}
}

func (c *statistics) total(set int) Figure {
	figure := c.figure(countedSets[set]...)
	for range c.members(set) {
		figure.Count++
	}
	return figure
}
