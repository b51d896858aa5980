package tasks

import (
	"time"

	"slipway/app/internal/capture"
	"slipway/app/internal/filter"
	"slipway/app/internal/values"
)

func (tx *Tx) phrases() (capture.Calendar, error) {
	week, err := tx.Week()
	return capture.Calendar{Today: tx.Today(), FirstWeekday: week.FirstDay}, err
}

// ReadDay takes a day written in any way that a filter or quick capture does: "2027-03-15", "+7d", "friday", "后天".
func (tx *Tx) ReadDay(text string) (string, error) {
	written, notADay := values.Day(text)
	if notADay == nil {
		return written, nil
	}
	phrases, err := tx.phrases()
	if err != nil {
		return "", err
	}
	for _, read := range []func(string) (time.Time, bool){filter.Clock{Now: tx.Began}.Relative, phrases.Day} {
		if day, known := read(values.Plain(text)); known {
			return values.Day(day.Format(time.DateOnly))
		}
	}
	return "", notADay
}
