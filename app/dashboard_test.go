package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"slipway/app/internal/filter"
	"slipway/internal/fault"
	"slipway/store"
)

func (f *fixture) dashboard(board string, days int) Dashboard {
	return must(f.GetDashboard(DashboardRequest{Board: board, Days: days}))
}

func (f *fixture) startWeeksOn(weekday int) {
	week := *must(f.GetPreferences(None{})).Week
	week.FirstDay = weekday
	must(f.SetPreferences(Preferences{Week: &week}))
}

func figuresOf(d Dashboard) []Figure {
	figures := []Figure{d.Open, d.Done, d.Overdue, d.DueThisWeek, d.Blocked}
	for _, share := range slices.Concat(d.Lists, d.Priorities, d.Labels) {
		figures = append(figures, share.Tasks)
	}
	for _, board := range d.Boards {
		done := board.Leaves.Query
		done.Filter = append(slices.Clone(done.Filter), filter.Term{Key: "is", Values: []string{"done"}})
		figures = append(figures, board.Leaves, Figure{Count: board.Done, Query: done})
	}
	for _, span := range append(d.Period.Spans, d.Period.Whole) {
		figures = append(figures, span.Created, span.Completed)
	}
	return figures
}

// age adds and finishes tasks at any hour, from before the longest period until after today.
func (m *monkey) age() {
	for range 40 {
		m.setClock(plainNow.Add(time.Duration(48-m.IntN(100*24)) * time.Hour))
		m.highest = m.add("Old")
		_, _ = m.FinishTasks(FinishRequest{Numbers: []int{m.number()}})
	}
	for range 4 {
		_, _ = m.ArchiveTasks(numbered(m.number()))
	}
	m.setClock(plainNow)
}

func TestEveryFigureCountsTheTasksOfItsQuery(t *testing.T) {
	t.Parallel()
	eachSeed(t, func(m *monkey) {
		m.plant(45)
		m.age()
		m.startWeeksOn(m.IntN(7))
		for _, board := range []string{"", pick(m, "Garden", "Yard")} {
			for _, days := range []int{7, 30, 90} {
				for _, figure := range figuresOf(m.dashboard(board, days)) {
					m.equal(fmt.Sprint(figure), fmt.Sprint(Figure{Count: must(m.CountTasks(figure.Query)), Query: figure.Query}))
				}
			}
		}
	})
}

func TestTheSpansAndTheSharesLeaveNothingOut(t *testing.T) {
	t.Parallel()
	eachSeed(t, func(m *monkey) {
		m.plant(20)
		m.age()
		d := m.dashboard("", pick(m, 7, 30, 90))
		sum := func(shares []Share) (count int) {
			for _, share := range shares {
				count += share.Tasks.Count
			}
			return count
		}
		m.equal(sum(d.Lists), d.Open.Count+d.Done.Count)
		m.equal(sum(d.Priorities), d.Open.Count)
		created := 0
		for _, span := range d.Period.Spans {
			created += span.Created.Count
		}
		m.equal(created, d.Period.Whole.Created.Count)
	})
}

func TestFinishedWorkKeepsItsDayWhenEditedOrArchived(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.setClock(time.Date(2027, 3, 2, 12, 0, 0, 0, time.UTC))
	must(f.FinishTasks(FinishRequest{Numbers: []int{4, 5}}))
	f.setClock(time.Date(2027, 3, 5, 12, 0, 0, 0, time.UTC))
	before := f.dashboard("", 7)
	f.equal(before.Period.Spans[3].First, "2027-03-02")
	f.equal(before.Period.Spans[3].Completed.Count, 2)

	f.ok(f.edit(4, TaskFields{Title: new("Sow again")}))
	must(f.ArchiveTasks(numbered(5)))
	f.equal(f.dashboard("", 7).Period, before.Period)
	f.equal(f.dashboard("", 7).Done.Count, 1)

	must(f.TrashTasks(numbered(4)))
	f.equal(f.dashboard("", 7).Period.Whole.Completed.Count, 1)
}

func TestOnlyAnOpenBlockerOnAnyBoardCounts(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	must(f.Import(ImportRequest{Text: "- Order a liner\n", Board: "Yard"}))
	must(f.Link(store.Relation{From: 6, Kind: store.Blocks, To: 5}))
	must(f.Link(store.Relation{From: 6, Kind: store.Relates, To: 4}))
	f.equal(f.dashboard("Garden", 7).Blocked.Count, 1)
	f.equal(f.dashboard("Yard", 7).Blocked.Count, 0)
	must(f.FinishTasks(FinishRequest{Numbers: []int{6}}))
	f.equal(f.dashboard("Garden", 7).Blocked.Count, 0)
}

func TestTheMedianIsOfTheTasksCompletedInThePeriod(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.setClock(plainNow)
	f.equal(f.dashboard("", 7).Period.MedianSeconds, 0.0)
	finish := func(daysAgo, hours int) {
		end := plainNow.AddDate(0, 0, -daysAgo)
		f.setClock(end.Add(-time.Duration(hours) * time.Hour))
		number := f.add("Weed")
		f.setClock(end)
		must(f.FinishTasks(FinishRequest{Numbers: []int{number}}))
		f.setClock(plainNow)
	}
	finish(0, 500)
	finish(1, 1)
	finish(6, 4)
	finish(7, 2)
	f.equal(f.dashboard("", 7).Period.MedianSeconds, 4*time.Hour.Seconds())
	f.equal(f.dashboard("", 30).Period.MedianSeconds, 3*time.Hour.Seconds())
}

func TestWeeksOnTheDashboardStartOnTheChosenDay(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.edit(5, TaskFields{Due: new("2027-03-07")})) // A Sunday.
	f.setClock(plainNow)
	weeks := func() string {
		d := f.dashboard("", 90)
		first, last := d.Period.Spans[0], d.Period.Spans[len(d.Period.Spans)-1]
		return fmt.Sprint(strings.Join([]string{first.First, first.Last, last.First, last.Last}, " "), " due ", d.DueThisWeek.Count)
	}
	f.equal(weeks(), "2026-12-04 2026-12-06 2027-03-01 2027-03-03 due 1")
	f.startWeeksOn(0)
	f.equal(weeks(), "2026-12-04 2026-12-05 2027-02-28 2027-03-03 due 0")
}

func TestTheDashboardMovesOnAtMidnightWithNoEdit(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.ok(f.edit(5, TaskFields{Due: new(plainDay(0))}))
	f.setClock(plainNow)
	f.equal(f.dashboard("", 7).Overdue.Count, 0)
	f.setClock(plainNow.Add(23 * time.Hour))
	f.equal(f.dashboard("", 7).Overdue.Count, 1)
}

func TestTheDashboardOfAnEmptyFileAndOfBadRequests(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.equal(f.dashboard("", 30).Boards, []BoardProgress{})
	f.equal(len(f.dashboard("", 30).Period.Spans), 30)
	f.refuses(fault.Invalid, "7, 30 or 90", func() error { return errOf(f.GetDashboard(DashboardRequest{Days: 8})) })
	f.refuses(fault.NotFound, "Moon", func() error { return errOf(f.GetDashboard(DashboardRequest{Board: "Moon", Days: 7})) })
}
