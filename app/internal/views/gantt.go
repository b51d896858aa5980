package views

import (
	"slipway/app/internal/planning"
	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/internal/graph"
	"slipway/store"
)

// Gantt is trees of tasks: the group "scheduled", and then "unscheduled" for those with no date at all.
type Gantt struct {
	Groups []RowGroup  `json:"groups"`
	Links  []GanttLink `json:"links"`
	Match  Match       `json:"match"`
}

// GanttLink is a relation with at least one end on the chart's boards.
type GanttLink struct {
	From int    `json:"from"`
	Kind string `json:"kind"`
	To   int    `json:"to"`
	// Conflict marks a blocker that ends after the task that it blocks has started.
	Conflict bool `json:"conflict,omitempty"`
}

// GetGantt returns what a Gantt chart draws.
func GetGantt(tx *tasks.Tx, query Query) (gantt Gantt, err error) {
	found, err := Select(tx, query)
	if err != nil {
		return gantt, err
	}
	network, err := planning.NetworkOf(tx, found.BoardIDs, found.all)
	if err != nil {
		return gantt, err
	}
	critical, conflicts := network.CriticalPath(), network.Conflicts()
	gantt.Groups = []RowGroup{{Key: "scheduled", Rows: []Row{}}, {Key: "unscheduled", Rows: []Row{}}}
	gantt.Links, gantt.Match = []GanttLink{}, found.match()
	tree.Sort(found.Roots, found.Compare)
	var group *RowGroup
	for _, t := range tree.Flatten(found.Roots) {
		if t.Level == 0 {
			if group = &gantt.Groups[0]; t.First == "" {
				group = &gantt.Groups[1]
			}
		}
		group.Rows = append(group.Rows, Row{t.Number, t.Level, t.First, t.Last, critical[t.Number]})
	}
	relations, err := tx.RelationsOn(found.BoardIDs...)
	for _, r := range relations {
		conflict := r.Kind == store.Blocks && conflicts[graph.Link{From: r.From, To: r.To}]
		gantt.Links = append(gantt.Links, GanttLink{r.From, r.Kind, r.To, conflict})
	}
	return gantt, err
}
