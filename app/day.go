package app

import (
	"time"

	"slipway/app/internal/capture"
	"slipway/app/internal/filter"
	"slipway/app/internal/values"
)

func (w *work) phrases() (capture.Calendar, error) {
	week, err := w.week()
	return capture.Calendar{Today: w.today(), FirstWeekday: week.FirstDay}, err
}

// readDay takes a day written in any way that a filter or quick capture does: "2027-03-15", "+7d", "friday", "后天".
func (w *work) readDay(text string) (string, error) {
	written, notADay := values.Day(text)
	if notADay == nil {
		return written, nil
	}
	phrases, err := w.phrases()
	if err != nil {
		return "", err
	}
	for _, read := range []func(string) (time.Time, bool){filter.Clock{Now: w.now}.Relative, phrases.Day} {
		if day, known := read(values.Plain(text)); known {
			return values.Day(day.Format(time.DateOnly))
		}
	}
	return "", notADay
}
