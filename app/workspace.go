package app

import "slipway/store"

// Workspace is what the window needs on every page.
type Workspace struct {
	Boards []store.Board `json:"boards"`
	Labels []store.Label `json:"labels"`
	// Path is where the file is.
	Path string `json:"path"`
}

// GetWorkspace returns the boards and the labels.
func (s *Service) GetWorkspace(None) (Workspace, error) {
	return read(s, func(w *work) (workspace Workspace, err error) {
		workspace.Path = s.store.Path()
		if workspace.Boards, err = w.Boards(); err != nil {
			return workspace, err
		}
		workspace.Labels, err = w.Labels()
		return workspace, err
	})
}
