package app

import "slipway/store"

// Overview has the boards, with what is on them.
type Overview struct {
	Boards []BoardOverview `json:"boards"`
	Labels []store.Label   `json:"labels"`
}

// BoardOverview is one board of an Overview.
type BoardOverview struct {
	Name   string        `json:"name"`
	Lists  []store.List  `json:"lists"`
	Fields []store.Field `json:"fields"`
	// Tasks counts those at every level, by the id of their list.
	Tasks map[string]int `json:"tasks"`
	// Documents are those that it follows.
	Documents []store.Source `json:"documents"`
}

// GetOverview returns the names that filters and edits can use, and how many tasks each list holds.
func (s *Service) GetOverview(None) (Overview, error) {
	return read(s.database, func(w *work) (Overview, error) {
		catalog, err := w.Catalog()
		if err != nil {
			return Overview{}, err
		}
		overview := Overview{Labels: catalog.Labels}
		for _, board := range catalog.Boards {
			one, err := w.overviewOf(board)
			if err != nil {
				return Overview{}, err
			}
			overview.Boards = append(overview.Boards, one)
		}
		return overview, nil
	})
}

func (w *work) overviewOf(board store.Board) (overview BoardOverview, err error) {
	within, err := w.scopeOf([]string{board.ID})
	if err != nil {
		return overview, err
	}
	nodes, err := w.Nodes(within.boardIDs, false)
	if err != nil {
		return overview, err
	}
	overview = BoardOverview{Name: board.Name, Lists: within.Lists, Fields: within.Fields, Tasks: map[string]int{}}
	for _, node := range nodes {
		overview.Tasks[node.ListID]++
	}
	overview.Documents, err = w.followed(board.ID)
	return overview, err
}
