package app

import (
	"cmp"
	"slices"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// ViewRequest names a saved view. The board is needed only where several have a view of that name.
type ViewRequest struct {
	Board string `json:"board,omitempty"`
	View  string `json:"view"`
}

// EditViewRequest changes a saved view.
type EditViewRequest struct {
	ViewRequest
	Name     *string       `json:"name"`
	Settings *ViewSettings `json:"settings"`
	Place    *store.Place  `json:"place"`
}

// EditView renames, updates or reorders a view.
func (s *Service) EditView(request EditViewRequest) (Outcome, error) {
	return s.write(func(w *work) (say.Text, error) {
		view, err := w.viewToChange(request.ViewRequest)
		if err != nil {
			return say.Text{}, err
		}
		if request.Settings != nil {
			err = w.applySettings(&view, *request.Settings)
		}
		err = cmp.Or(
			err,
			set(&view.Name, cmp.Or(request.Name, &view.Name), w.freeViewName(view)), // With other boards, it has other neighbours.
			set(&view.Position, request.Place, w.keyIn(store.ViewOrder())),
		)
		if err != nil {
			return say.Text{}, err
		}
		return say.New("Changed the view %s", "已修改视图%s", say.Quote(view.Name)), w.SaveView(view)
	})
}

// DuplicateView copies a view to just after it.
func (s *Service) DuplicateView(request ViewRequest) (Outcome, error) {
	return s.write(func(w *work) (say.Text, error) {
		view, err := w.viewToChange(request)
		if err != nil {
			return say.Text{}, err
		}
		twin := store.View{BoardID: view.BoardID, Settings: view.Settings}
		if twin.Name, err = numberUntilFree(view.Name, w.freeViewName(twin)); err != nil {
			return say.Text{}, err
		}
		err = w.InsertView(&twin, store.Place{Neighbor: view.ID})
		w.made.ID = twin.ID
		return say.New("Duplicated the view %s", "已复制视图%s", say.Quote(view.Name)), err
	})
}

// DeleteView removes a view. Undo brings it back.
func (s *Service) DeleteView(request ViewRequest) (Outcome, error) {
	return s.write(func(w *work) (say.Text, error) {
		view, err := w.viewToChange(request)
		if err != nil {
			return say.Text{}, err
		}
		return say.New("Deleted the view %s", "已删除视图%s", say.Quote(view.Name)), w.DeleteView(view.ID)
	})
}

func (w *work) viewToChange(request ViewRequest) (store.View, error) {
	if builtIn, found := builtInView(request.View); found {
		return store.View{}, fault.Invalid.New("“%s” is built in, and can't be changed or deleted.", "“%s”是内置视图，不能修改或删除。", builtIn.Name)
	}
	view, err := w.findView(request)
	w.made.ID = view.ID
	return view, err
}

// findView prefers the named board's view to one that spans boards and, with no board named, the other way round.
func (w *work) findView(request ViewRequest) (view store.View, err error) {
	var board store.Board
	if request.Board != "" {
		if board, err = w.findBoard(request.Board); err != nil {
			return view, err
		}
	}
	views, err := w.Views()
	views = slices.DeleteFunc(views, func(v store.View) bool {
		return !names(request.View, v.ID, v.Name) || board.ID != "" && v.BoardID != "" && v.BoardID != board.ID
	})
	switch exact := slices.IndexFunc(views, func(v store.View) bool { return v.BoardID == board.ID }); {
	case err != nil:
		return view, err
	case exact >= 0 || len(views) == 1:
		return views[max(exact, 0)], nil
	case len(views) > 1:
		return view, fault.Invalid.New("Several boards have a view called %s. Name the board.", "多个看板都有名为%s的视图，请指定看板。", say.Quote(request.View))
	case values.IsID(request.View):
		return view, fault.NotFound.New("That view no longer exists.", "该视图已不存在。")
	}
	return view, fault.NotFound.New("There is no view called %s.", "没有名为%s的视图。", say.Quote(request.View))
}
