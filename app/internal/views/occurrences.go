package views

import (
	"cmp"
	"slices"
	"time"

	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/internal/day"
	"slipway/internal/fault"
	"slipway/store"
)

// OccurrencesRequest asks about the days of a calendar page.
type OccurrencesRequest struct {
	Query Query  `json:"query"`
	From  string `json:"from"`
	To    string `json:"to"`
}

// GetOccurrences returns, by day, the matching tasks that would come again on it if each were finished on time.
// A day has no more than a page has room for, and none is more than ten years ahead.
func GetOccurrences(db *tasks.DB, request OccurrencesRequest) (map[string][]int, error) {
	const mostDays, mostInADay, mostYearsAhead = 366, 20, 10
	from, badFrom := values.Day(request.From)
	to, badTo := values.Day(request.To)
	if err := cmp.Or(badFrom, badTo); err != nil {
		return nil, err
	} else if day.Parse(to)-day.Parse(from) > mostDays {
		return nil, fault.Limit.New("Ask for at most a year at once.", "一次最多查询一年。")
	}
	return tasks.Read(db, func(tx *tasks.Tx) (map[string][]int, error) {
		week, noWeek := tx.Week()
		tasks, noTasks := repeating(tx, request.Query)
		days := map[string][]int{}
		to = min(to, tx.Today().AddDate(mostYearsAhead, 0, 0).Format(time.DateOnly))
		for _, task := range tasks {
			rule, at := tx.SeriesOf(task)
			for more := true; more; {
				at, more = rule.Next(at, slices.MaxFunc([]time.Time{at.Due, tx.Today()}, time.Time.Compare), week.FirstDay)
				day := at.Due.Format(time.DateOnly)
				if more = more && day <= to; more && day >= from && len(days[day]) < mostInADay {
					days[day] = append(days[day], task.Number)
				}
			}
		}
		return days, cmp.Or(noWeek, noTasks)
	})
}

func repeating(tx *tasks.Tx, query Query) ([]*store.Task, error) {
	scope, err := scopeOf(tx, query.Boards)
	if err != nil {
		return nil, err
	}
	matching, err := compile(tx, &scope, query.Filter)
	if err != nil {
		return nil, err
	}
	return tx.Repeating(matching)
}
