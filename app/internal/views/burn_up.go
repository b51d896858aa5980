package views

import (
	"cmp"
	"slices"
	"time"

	"slipway/app/internal/documents"
	"slipway/app/internal/filter"
	"slipway/app/internal/planning"
	"slipway/app/internal/tasks"
	"slipway/internal/day"
	"slipway/store"
)

// BurnUp is how many leaves there were at the end of each day, and how many of them were done.
type BurnUp struct {
	// Days ends today, and has at least two.
	Days []BurnUpDay
	// Versions are those that a sync made in these days.
	Versions   []SpecVersion
	Milestones []planning.MilestoneForecast
	// Filtered is true if the days count fewer tasks than the milestones do.
	Filtered bool
}

// BurnUpDay is one day of a BurnUp.
type BurnUpDay struct {
	Day   string `json:"day"`
	Scope int    `json:"scope"`
	Done  int    `json:"done"`
}

// SpecVersion is a version of a document, on the day when it was made.
type SpecVersion struct {
	documents.Version
	Source store.Source
	Day    day.Day
}

// GetBurnUp covers a dashboard's period.
func GetBurnUp(tx *tasks.Tx, request DashboardRequest) (BurnUp, error) {
	query, err := request.query(tx)
	if err != nil {
		return BurnUp{}, err
	}
	c, err := gatherStatistics(tx, query)
	if err != nil {
		return BurnUp{}, err
	}
	return c.burnUp(tx, day.Of(tx.Today())-day.Day(request.Days-1))
}

// burnUp starts later than it is asked to, if there was no task yet.
func (c *statistics) burnUp(tx *tasks.Tx, first day.Day) (burnUp BurnUp, err error) {
	clock, err := tx.Clock()
	if err != nil {
		return burnUp, err
	}
	lives, err := c.lives(tx, clock)
	if err != nil {
		return burnUp, err
	}
	burnUp.Days, burnUp.Filtered = countDays(lives, first, day.Of(clock.Now)), len(c.query.Filter) > 0
	if burnUp.Versions, err = versionsSince(tx, c.BoardIDs, day.Parse(burnUp.Days[0].Day), clock); err != nil {
		return burnUp, err
	}
	burnUp.Milestones, err = Forecasts(tx, c.query)
	return burnUp, err
}

// A life is the days on which a task came, was closed and went to the trash. One that has not come is tomorrow.
type life struct {
	number, parent     int
	came, closed, went day.Day
	cancelled, counted bool
}

// lives has every task of the boards, archived and trashed ones included. Those that pass the filter are counted.
func (c *statistics) lives(tx *tasks.Tx, clock filter.Clock) ([]life, error) {
	trashed, noTrash := tx.TrashCensus(c.filters[tasksEver])
	withdrawn, noTimes := c.withdrawals(tx)
	today := day.Of(clock.Now)
	// A clock that was set back leaves times in the future, and those count as today.
	dayOf := func(at time.Time) day.Day {
		if at.IsZero() {
			return today + 1
		}
		return min(clock.DayOf(at), today)
	}
	lives := make([]life, 0, len(c.tasks)+len(trashed))
	add := func(task *store.Facts, went time.Time, counted bool) {
		lives = append(lives, life{task.Number, task.Parent, dayOf(task.Created), dayOf(task.Completed), dayOf(went), task.Cancelled, counted})
	}
	for i := range c.tasks {
		add(&c.tasks[i], time.Time{}, c.tasks[i].Passes(tasksEver))
		if last := &lives[i]; c.tasks[i].Withdrawn {
			at, _ := time.Parse(time.RFC3339, withdrawn[last.number]) // The store wrote it.
			last.closed, last.cancelled = dayOf(at), true
		}
	}
	for _, task := range trashed {
		add(&task.Facts, task.Trashed, task.Passes(0))
	}
	return lives, cmp.Or(noTrash, noTimes)
}

// withdrawals has the last change of each withdrawn task, as a removal has no time of its own.
func (c *statistics) withdrawals(tx *tasks.Tx) (map[int]string, error) {
	var numbers []int
	for i := range c.tasks {
		if c.tasks[i].Withdrawn {
			numbers = append(numbers, c.tasks[i].Number)
		}
	}
	return tx.SortTexts("updated", numbers)
}

// A stretch is the days from one up to, but not including, another.
type stretch struct{ from, until day.Day }

func countDays(lives []life, first, today day.Day) []BurnUpDay {
	asParent, earliest := map[int]stretch{}, today-1
	for _, task := range lives {
		had := cmp.Or(asParent[task.parent], stretch{from: today + 1})
		asParent[task.parent] = stretch{min(had.from, task.came), max(had.until, task.went)}
		earliest = min(earliest, task.came)
	}
	first = min(max(first, earliest), today-1)
	scope, done := newTally(first, today), newTally(first, today)
	for _, task := range lives {
		if !task.counted {
			continue
		}
		came, went, finished := task.came, task.went, task.closed
		if task.cancelled {
			went = min(went, finished)
		}
		// A task is a leaf until it gets its first subtask, and again once it has lost its last.
		parent := cmp.Or(asParent[task.number], stretch{went, went})
		for _, leaf := range []stretch{{came, min(went, parent.from)}, {max(came, parent.until), went}} {
			scope.add(leaf)
			done.add(stretch{max(leaf.from, finished), leaf.until})
		}
	}
	days := make([]BurnUpDay, today-first+1)
	var sum BurnUpDay
	for i := range days {
		sum = BurnUpDay{(first + day.Day(i)).String(), sum.Scope + scope.steps[i], sum.Done + done.steps[i]}
		days[i] = sum
	}
	return days
}

// A tally holds by how much a count changes on each day.
type tally struct {
	first day.Day
	steps []int
}

func newTally(first, last day.Day) tally { return tally{first, make([]int, last-first+2)} }

func (t tally) add(s stretch) {
	if from := max(s.from, t.first); from < s.until {
		t.steps[from-t.first]++
		t.steps[s.until-t.first]--
	}
}

func versionsSince(tx *tasks.Tx, boardIDs []string, first day.Day, clock filter.Clock) (found []SpecVersion, err error) {
	all, err := documents.List(tx, tasks.BoardRequest{})
	for _, document := range all {
		for _, version := range document.Versions {
			at, _ := time.Parse(time.RFC3339, version.At) // The store wrote it.
			if made := clock.DayOf(at); version.Number > 1 && made >= first && slices.Contains(boardIDs, document.Source.BoardID) {
				found = append(found, SpecVersion{version, document.Source, made})
			}
		}
	}
	return found, err
}

// Forecasts has the milestones of a query's boards. A filter leaves out those in which it finds no task.
func Forecasts(tx *tasks.Tx, query Query) (kept []planning.MilestoneForecast, err error) {
	within, err := scopeOf(tx, query.Boards)
	if err != nil {
		return nil, err
	}
	for _, board := range within.BoardIDs {
		forecasts, err := planning.Forecast(tx, planning.ForecastRequest{Board: board})
		if err != nil {
			return nil, err
		}
		for _, forecast := range forecasts {
			matches := 1
			if len(query.Filter) > 0 {
				matches, err = CountTasks(tx, Query{Boards: []string{board}, Filter: append(slices.Clip(query.Filter), term("milestone", forecast.Milestone.ID))})
			}
			if err != nil {
				return nil, err
			} else if matches > 0 {
				kept = append(kept, forecast)
			}
		}
	}
	return kept, nil
}
