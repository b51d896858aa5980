package views

import (
	"cmp"
	"fmt"
	"slices"

	"slipway/app/internal/planning"
	"slipway/app/internal/planning/schedule"
	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/internal/day"
	"slipway/internal/graph"
	"slipway/store"
)

// Gantt is trees of tasks: the group "scheduled", and then "unscheduled" for those with no date at all.
type Gantt struct {
	Groups []RowGroup  `json:"groups"`
	Links  []GanttLink `json:"links"`
	Match  Match       `json:"match"`
	// BaselineDay is when the baseline was saved, and "" if there is none.
	BaselineDay string `json:"baselineDay,omitempty"`
}

// Baseline is the days that a bar covered when the baseline was saved. Slip is how many working days later it ends now.
type Baseline struct {
	First string `json:"first"`
	Last  string `json:"last"`
	Slip  int    `json:"slip"`
}

// GanttLink is a relation with at least one end on the chart's boards.
type GanttLink struct {
	From int    `json:"from"`
	Kind string `json:"kind"`
	To   int    `json:"to"`
	// Conflict marks a blocker that ends after the task that it blocks has started.
	Conflict bool `json:"conflict,omitempty"`
	// Critical marks a link that would pass a day's slip on to the end of the board's work, and is no conflict.
	Critical bool `json:"critical,omitempty"`
}

// GanttRequest says whether to mark the critical path, which takes a third of the time.
type GanttRequest struct {
	Query        Query `json:"query"`
	CriticalPath bool  `json:"criticalPath"`
}

// GetGantt returns what a Gantt chart draws.
func GetGantt(tx *tasks.Tx, request GanttRequest) (Gantt, error) {
	found, err := Select(tx, request.Query)
	if err != nil {
		return Gantt{}, err
	}
	week, err := tx.Week() // As a preference, it can change while the data doesn't.
	if err != nil {
		return Gantt{}, err
	}
	key := fmt.Sprint("chart ", found.BoardIDs, found.withArchive, week, request.CriticalPath)
	whole, err := store.Cached(tx.Tx, key, func() (chart, error) { return chartOf(tx, found, request.CriticalPath) })
	if err != nil {
		return Gantt{}, err
	}
	gantt := Gantt{Links: slices.Clone(whole.links), Match: found.match(), BaselineDay: whole.baselineDay}
	gantt.Groups = []RowGroup{{Key: "scheduled", Rows: []Row{}}, {Key: "unscheduled", Rows: []Row{}}}
	var group *RowGroup
	for _, t := range tree.Flatten(tree.Sorted(found.Roots, found.Compare)) {
		if t.Level == 0 {
			if group = &gantt.Groups[0]; t.First == "" {
				group = &gantt.Groups[1]
			}
		}
		group.Rows = append(group.Rows, whole.rows[t.Number])
	}
	return gantt, nil
}

// chart is the part of a Gantt chart that no filter or sort changes.
type chart struct {
	rows        map[int]Row
	links       []GanttLink
	baselineDay string
}

func chartOf(tx *tasks.Tx, found *Selection, withPath bool) (chart, error) {
	network, noNetwork := planning.NetworkOf(tx, found.BoardIDs, found.all)
	baselines, noBaselines := tx.Baselines(found.BoardIDs)
	relations, noRelations := tx.RelationsOn(found.BoardIDs...)
	if err := cmp.Or(noNetwork, noBaselines, noRelations); err != nil {
		return chart{}, err
	}
	c := chart{rows: make(map[int]Row, len(found.all)), links: make([]GanttLink, len(relations))}
	for _, saved := range baselines {
		c.baselineDay = max(c.baselineDay, saved.Day)
	}
	critical, conflicts := schedule.Path{}, network.Conflicts()
	if withPath {
		critical = network.CriticalPath()
	}
	for _, t := range found.all {
		row := Row{
			Number: t.Number, Level: t.Level, First: t.First, Last: planning.BarEnd(network, t),
			Critical: critical.Tasks[t.Number], CriticalBeneath: critical.Parents[t.Number],
		}
		if saved, has := baselines[t.Number]; has {
			row.Baseline = &Baseline{saved.Start, saved.Due, network.Calendar.Slip(day.Parse(saved.Due), day.Parse(cmp.Or(row.Last, saved.Due)))}
		}
		c.rows[t.Number] = row
	}
	for i, r := range relations {
		blocks, link := r.Kind == store.Blocks, graph.Link{From: r.From, To: r.To}
		c.links[i] = GanttLink{r.From, r.Kind, r.To, blocks && conflicts[link], blocks && !conflicts[link] && critical.Links[link]}
	}
	return c, nil
}
