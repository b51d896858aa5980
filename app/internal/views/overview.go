package views

import (
	"slipway/app/internal/documents"
	"slipway/app/internal/tasks"
	"slipway/store"
)

// Overview has the boards, with what is on them.
type Overview struct {
	Boards []BoardOverview `json:"boards"`
	Labels []store.Label   `json:"labels"`
	People []store.Person  `json:"people"`
}

// BoardOverview is one board of an Overview.
type BoardOverview struct {
	Name       string            `json:"name"`
	Lists      []store.List      `json:"lists"`
	Fields     []store.Field     `json:"fields"`
	Milestones []store.Milestone `json:"milestones"`
	// Tasks counts those at every level, by the id of their list.
	Tasks map[string]int `json:"tasks"`
	// Documents are those that it follows.
	Documents []store.Source `json:"documents"`
}

// GetOverview returns the names that filters and edits can use, and how many tasks each list holds.
func GetOverview(tx *tasks.Tx) (Overview, error) {
	catalog, err := tx.Catalog()
	if err != nil {
		return Overview{}, err
	}
	overview := Overview{Labels: catalog.Labels, People: catalog.People}
	for _, board := range catalog.Boards {
		one, err := overviewOf(tx, board)
		if err != nil {
			return Overview{}, err
		}
		overview.Boards = append(overview.Boards, one)
	}
	return overview, nil
}

func overviewOf(tx *tasks.Tx, board store.Board) (overview BoardOverview, err error) {
	within, err := scopeOf(tx, []string{board.ID})
	if err != nil {
		return overview, err
	}
	nodes, err := tx.Nodes(within.BoardIDs, false)
	if err != nil {
		return overview, err
	}
	overview = BoardOverview{Name: board.Name, Lists: within.Lists, Fields: within.Fields, Milestones: within.Milestones, Tasks: map[string]int{}}
	for _, node := range nodes {
		overview.Tasks[node.ListID]++
	}
	overview.Documents, err = documents.FollowedBy(tx, board.ID)
	return overview, err
}
