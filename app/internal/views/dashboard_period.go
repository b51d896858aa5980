package views

import (
	"fmt"
	"slices"
	"time"

	"slipway/app/internal/filter"
	"slipway/internal/day"
	"slipway/store"
)

// Period is what happened in the last days. It counts the archive too: tidying a board doesn't change its past.
type Period struct {
	Whole Span `json:"whole"`
	// Spans are days or, in a long period, weeks. The first and last week may be cut short.
	Spans []Span `json:"spans"`
	// MedianSeconds is from creation to completion, over the tasks of Whole.Completed. It is 0 if there are none.
	MedianSeconds float64 `json:"medianSeconds"`
}

// Span is the days from First to Last.
type Span struct {
	First     string `json:"first"`
	Last      string `json:"last"`
	Created   Figure `json:"created"`
	Completed Figure `json:"completed"`
}

const mostDailySpans = 31

func (c *statistics) period(clock filter.Clock, days int) Period {
	first := clock.Today().AddDate(0, 0, 1-days)
	// The whole is asked for in relative days, so that a view saved from it moves on.
	period := Period{Whole: c.span(first, clock.Today(), fmt.Sprintf("%+dd..today", 1-days))}
	spanOfDay := map[day.Day]int{}
	for at := first; !at.After(clock.Today()); at = at.AddDate(0, 0, 1) {
		spanOfDay[day.Of(at)] = len(period.Spans)
		endsWeek := int(at.Weekday()+1)%7 == clock.FirstWeekday
		if days <= mostDailySpans || endsWeek || at.Equal(clock.Today()) {
			period.Spans = append(period.Spans, c.span(first, at, dayRange(first, at)))
			first = at.AddDate(0, 0, 1)
		}
	}

	var took []time.Duration
	for task := range c.members(tasksEver) {
		if i, within := spanOfDay[clock.DayOf(task.Created)]; within {
			period.Spans[i].Created.Count++
			period.Whole.Created.Count++
		}
		if i, within := spanOfDay[finishedOn(clock, task)]; within {
			period.Spans[i].Completed.Count++
			period.Whole.Completed.Count++
			took = append(took, max(0, task.Completed.Sub(task.Created))) // The clock may have been set back.
		}
	}
	period.MedianSeconds = median(took).Seconds()
	return period
}

// finishedOn is zero for a task that is open, or was closed as won't do.
func finishedOn(clock filter.Clock, task *store.Facts) day.Day {
	if task.Completed.IsZero() || task.Cancelled {
		return 0
	}
	return clock.DayOf(task.Completed)
}

func (c *statistics) span(first, last time.Time, days string) Span {
	return Span{
		First: first.Format(time.DateOnly), Last: last.Format(time.DateOnly),
		Created: c.figure(term("created", days), withArchive), Completed: c.figure(term("completed", days), withArchive, notCancelled),
	}
}

func dayRange(first, last time.Time) string {
	if first.Equal(last) {
		return first.Format(time.DateOnly)
	}
	return first.Format(time.DateOnly) + ".." + last.Format(time.DateOnly)
}

func median(durations []time.Duration) time.Duration {
	if len(durations) == 0 {
		return 0
	}
	slices.Sort(durations)
	low, high := durations[(len(durations)-1)/2], durations[len(durations)/2]
	return low + (high-low)/2
}
