package tasks

import (
	"encoding/json"
	"slices"
	"time"

	"slipway/app/internal/filter"
	"slipway/app/internal/values"
	"slipway/internal/fault"
)

// Week says how the user's weeks go. Weekdays count from 0 for Sunday.
type Week struct {
	FirstDay  int      `json:"firstDay"`
	Workdays  []int    `json:"workdays"`
	DaysOff   []string `json:"daysOff"`
	ExtraDays []string `json:"extraDays"`
}

// WeekPreference is the name under which the week is stored.
const WeekPreference = "week"

func usualWeek() Week {
	return Week{FirstDay: 1, Workdays: []int{1, 2, 3, 4, 5}, DaysOff: []string{}, ExtraDays: []string{}}
}

// Week returns the user's working week.
func (tx *Tx) Week() (Week, error) { return JSONPreference(tx, WeekPreference, usualWeek()) }

// Clock is what relative dates are counted from.
func (tx *Tx) Clock() (filter.Clock, error) {
	week, err := tx.Week()
	return filter.Clock{Now: tx.Began, FirstWeekday: week.FirstDay}, err
}

// Today is the user's day when the transaction began.
func (tx *Tx) Today() time.Time { return filter.Clock{Now: tx.Began}.Today() }

// Encode checks a week, and returns it as it is stored.
func (week Week) Encode() (string, error) {
	noWeekday := func(day int) bool { return day < 0 || day > 6 }
	if len(week.Workdays) == 0 || noWeekday(week.FirstDay) || slices.ContainsFunc(week.Workdays, noWeekday) {
		return "", fault.Invalid.New("At least one day of the week must be a working day.", "每周至少需要一个工作日。")
	}
	for _, days := range []*[]string{&week.DaysOff, &week.ExtraDays} {
		checked := []string{}
		for _, written := range *days {
			day, err := values.Day(written)
			if err != nil {
				return "", err
			}
			if day != "" && !slices.Contains(checked, day) {
				checked = append(checked, day)
			}
		}
		slices.Sort(checked)
		*days = checked
	}
	text, err := json.Marshal(week)
	return string(text), err
}

// JSONPreference reads what is stored over the defaults.
func JSONPreference[T any](tx *Tx, name string, value T) (T, error) {
	stored, err := tx.Preference(name)
	if err == nil && stored != "" {
		err = json.Unmarshal([]byte(stored), &value)
	}
	return value, err
}
