package planning

import (
	"cmp"
	"slices"

	"slipway/app/internal/planning/schedule"
	"slipway/app/internal/tasks"
	"slipway/internal/day"
	"slipway/store"
)

// mostListed keeps the forecast small, as the window asks for it after every change.
const mostListed = 100

// MilestoneForecast says whether a milestone will be met. It counts leaves, and leaves out those that were cancelled.
type MilestoneForecast struct {
	Milestone store.Milestone `json:"milestone"`
	Tasks     int             `json:"tasks"`
	Done      int             `json:"done"`
	// Unestimated counts the open tasks whose work is a guess.
	Unestimated int `json:"unestimated"`
	// Forecast is the day on which its last open task ends, and "" if it has none.
	Forecast string `json:"forecast"`
	// LateDays is how many working days that is after its date, and DaysLeft how many there are until then.
	LateDays int `json:"lateDays"`
	DaysLeft int `json:"daysLeft"`
	// Loads has everyone who has open work on the board, and last the unassigned work, if it has any.
	Loads []Load `json:"loads"`
	// LateTasks counts the tasks that end after its date. Late has the first hundred, from the one that ends last.
	LateTasks int        `json:"lateTasks"`
	Late      []LateTask `json:"late"`
}

// Load is one person's part in a milestone, in minutes of work. Unassigned work has no PersonID.
type Load struct {
	PersonID string `json:"personId"`
	Work     int    `json:"work"`
	// Room is what they have time for until its date, beside earlier milestones and other boards.
	Room int `json:"room"`
	// Ends is the day on which their last task in it ends.
	Ends string `json:"ends"`
}

// LateTask is a task that ends after its milestone's date.
type LateTask struct {
	Number int    `json:"number"`
	Work   int    `json:"work"`
	Ends   string `json:"ends"`
	// Held is true if a date that a user gave it decides when it ends.
	Held bool `json:"held,omitempty"`
}

// ForecastRequest names a board.
type ForecastRequest struct {
	Board string `json:"board"`
	// From is the day from which the open work is scheduled; "" is today.
	From string `json:"from,omitempty"`
}

// Forecast schedules a board's open work, changing no date, and returns its milestones from the earliest.
// In a transaction that writes, it sees what has been written so far.
func Forecast(tx *tasks.Tx, request ForecastRequest) ([]MilestoneForecast, error) {
	from, badDay := firstDay(tx, request.From)
	board, err := tx.FindBoard(request.Board)
	if err := cmp.Or(badDay, err); err != nil {
		return nil, err
	}
	forecasts := []MilestoneForecast{}
	if milestones, err := tx.Milestones(board.ID); err != nil || len(milestones) == 0 {
		return forecasts, err
	}
	p, err := planOfBoard(tx, board.ID)
	if err != nil {
		return nil, err
	}
	whole := p.Forecast(from, board.AtOnce)
	var people []*schedule.Person
	open, done := map[*schedule.Milestone][]schedule.Leaf{}, map[string]int{}
	for _, leaf := range whole.Leaves {
		if open[leaf.Milestone] = append(open[leaf.Milestone], leaf); leaf.Person != nil && !slices.Contains(people, leaf.Person) {
			people = append(people, leaf.Person)
		}
	}
	for _, task := range p.own {
		if !task.Branch && task.Done && !task.Cancelled {
			done[task.MilestoneID]++
		}
	}
	for _, m := range p.milestones {
		if m.BoardID == board.ID {
			forecast := p.forecastOf(m, open[m.dates], from)
			forecast.Done, forecast.Tasks = done[m.ID], done[m.ID]+len(open[m.dates])
			forecast.Loads = loadsOf(m, open[m.dates], people, whole)
			forecasts = append(forecasts, forecast)
		}
	}
	return forecasts, nil
}

func (p *plan) forecastOf(m milestone, open []schedule.Leaf, from day.Day) MilestoneForecast {
	forecast := MilestoneForecast{Milestone: m.Milestone, Late: []LateTask{}}
	if m.Due != "" {
		forecast.DaysLeft = p.Calendar.Count(max(from, m.dates.Start), m.dates.Due)
	}
	slices.SortStableFunc(open, func(a, b schedule.Leaf) int { return int(b.Ends - a.Ends) })
	if len(open) > 0 {
		forecast.Forecast, forecast.LateDays = open[0].Ends.String(), p.lateDays(m, open[0].Ends)
	}
	for _, leaf := range open {
		if leaf.Guessed {
			forecast.Unestimated++
		}
		if leaf.Ends <= m.dates.Due {
			continue
		}
		if forecast.LateTasks++; forecast.LateTasks <= mostListed {
			forecast.Late = append(forecast.Late, LateTask{leaf.Number, leaf.Work, leaf.Ends.String(), leaf.Held})
		}
	}
	return forecast
}

func (p *plan) lateDays(m milestone, ends day.Day) int {
	return max(0, p.Calendar.Slip(m.dates.Due, ends))
}

func loadsOf(m milestone, open []schedule.Leaf, people []*schedule.Person, whole schedule.Forecast) []Load {
	work, ends := map[*schedule.Person]int{}, map[*schedule.Person]day.Day{}
	for _, leaf := range open {
		work[leaf.Person], ends[leaf.Person] = work[leaf.Person]+leaf.Work, max(ends[leaf.Person], leaf.Ends)
	}
	if ends[nil] != 0 {
		people = append(slices.Clip(people), nil)
	}
	loads := make([]Load, len(people))
	for i, person := range people {
		if loads[i] = (Load{Work: work[person], Ends: ends[person].String()}); person != nil {
			loads[i].PersonID = person.ID
		}
		if m.Due != "" {
			loads[i].Room = whole.Room(person, m.dates)
		}
	}
	return loads
}
