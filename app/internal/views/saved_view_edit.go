package views

import (
	"cmp"
	"slices"

	"slipway/app/internal/tasks"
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
func EditView(tx *tasks.Tx, request EditViewRequest) (say.Text, error) {
	view, err := viewToChange(tx, request.ViewRequest)
	if err != nil {
		return say.Text{}, err
	}
	if request.Settings != nil {
		err = applySettings(tx, &view, *request.Settings)
	}
	err = cmp.Or(
		err,
		tasks.Set(&view.Name, cmp.Or(request.Name, &view.Name), freeViewName(tx, view)), // With other boards, it has other neighbours.
		tasks.Set(&view.Position, request.Place, tx.KeyIn(store.ViewOrder())),
	)
	if err != nil {
		return say.Text{}, err
	}
	return say.New("Changed the view %s", "已修改视图%s", say.Quote(view.Name)), tx.SaveView(view)
}

// DuplicateView copies a view to just after it.
func DuplicateView(tx *tasks.Tx, request ViewRequest) (say.Text, error) {
	view, err := viewToChange(tx, request)
	if err != nil {
		return say.Text{}, err
	}
	twin := store.View{BoardID: view.BoardID, Settings: view.Settings}
	if twin.Name, err = tasks.NumberUntilFree(view.Name, freeViewName(tx, twin)); err != nil {
		return say.Text{}, err
	}
	err = tx.InsertView(&twin, store.Place{Neighbor: view.ID})
	tx.Outcome.ID = twin.ID
	return say.New("Duplicated the view %s", "已复制视图%s", say.Quote(view.Name)), err
}

// DeleteView removes a view. Undo brings it back.
func DeleteView(tx *tasks.Tx, request ViewRequest) (say.Text, error) {
	view, err := viewToChange(tx, request)
	if err != nil {
		return say.Text{}, err
	}
	return say.New("Deleted the view %s", "已删除视图%s", say.Quote(view.Name)), tx.DeleteView(view.ID)
}

func viewToChange(tx *tasks.Tx, request ViewRequest) (store.View, error) {
	if builtIn, found := builtInView(request.View, store.Catalog{}); found {
		return store.View{}, fault.Invalid.New("“%s” is built in, and can't be changed or deleted.", "“%s”是内置视图，不能修改或删除。", builtIn.Name)
	}
	view, err := findView(tx, request)
	tx.Outcome.ID = view.ID
	return view, err
}

// findView prefers the named board's view to one that spans boards and, with no board named, the other way round.
func findView(tx *tasks.Tx, request ViewRequest) (view store.View, err error) {
	var board store.Board
	if request.Board != "" {
		if board, err = tx.FindBoard(request.Board); err != nil {
			return view, err
		}
	}
	views, err := tx.Views()
	views = slices.DeleteFunc(views, func(v store.View) bool {
		return !tasks.IsNamed(request.View, v.ID, v.Name) || board.ID != "" && v.BoardID != "" && v.BoardID != board.ID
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
