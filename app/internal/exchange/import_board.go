package exchange

import (
	"cmp"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/filter"
	"slipway/app/internal/tasks"
	"slipway/app/internal/views"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// writeBoard creates whatever of a board, its lists and its fields is missing.
func (w *importWriter) writeBoard(t *target) (err error) {
	if t.board.ID == "" {
		if t.board, err = w.AddBoard(t.board.Name, nil); err != nil {
			return err
		}
		t.board.Color, t.board.Starred = cmp.Or(t.source.Color, t.board.Color), t.source.Starred
		if err := w.SaveBoard(t.board); err != nil {
			return err
		}
	}
	beforeDone := t.lists.BeforeDone() // It has a neighbour only on a board that was there.
	for i := range t.lists {
		list, place := &t.lists[i], store.Place{}
		if list.ID != "" {
			continue
		}
		if list.BoardID = t.board.ID; beforeDone.Neighbor != "" && !list.Done() {
			place = beforeDone
		}
		if err := w.InsertList(list, place); err != nil {
			return err
		}
	}
	if err := w.writeFields(t); err != nil {
		return err
	}
	return w.writeNotes(t)
}

func (w *importWriter) writeFields(t *target) (err error) {
	for _, source := range t.source.Fields {
		field := t.fields[source]
		if field == nil {
			continue
		}
		if field.ID == "" {
			if *field, err = w.AddField(t.board.ID, field.Name, field.Kind, nil); err != nil {
				return err
			}
			field.OnCards = !source.OffCards
			if err := w.SaveField(*field); err != nil {
				return err
			}
		}
		for _, option := range missingOptions(*field, source) {
			if err := w.AddOption(field, option, source.Colors[option]); err != nil {
				return err
			}
		}
	}
	return nil
}

// writeNotes keeps a board's description as a document's notes are kept.
func (w *importWriter) writeNotes(t *target) error {
	text := store.SourceText{Options: "{}", Notes: t.source.Notes, Document: t.source.Notes}
	if held, err := w.SourceWith(t.board.ID, text); held != "" || err != nil || text.Notes == "" {
		return err
	}
	return w.InsertSource(&store.Source{BoardID: t.board.ID, Title: t.source.Name}, text)
}

// writeViews leaves a view of the same name as it is.
func (w *importWriter) writeViews(t *target) error {
	for _, view := range t.source.Views {
		settings := views.ViewSettings{Query: views.Query{Boards: []string{t.board.ID}, Sort: view.Sort, Descending: view.Descending}, Type: view.Type}
		for _, term := range view.Filter {
			stored, err := w.withIDs(t, term)
			if err != nil {
				return err
			}
			if len(stored.Values) > 0 {
				settings.Filter = append(settings.Filter, stored)
			}
		}
		_, err := views.AddView(w.Tx, view.Name, settings)
		if fault.Storage.Has(err) {
			return err
		} else if err != nil && !fault.Conflict.Has(err) {
			w.job.report.Warn(0, say.New("The view %s is left out. %s", "视图%s未导入。%s", say.Quote(view.Name), fault.From(err).Message))
		}
	}
	return nil
}

// withIDs leaves no values in a term about a field that didn't fit.
func (w *importWriter) withIDs(t *target, source imported.Term) (term filter.Term, err error) {
	term = source.Term
	switch field := t.fields[source.Field]; {
	case term.Key == "label":
		term.Values, err = w.labels.Find(imported.FitNames(term.Values))
	case source.Field == nil:
	case field == nil:
		term.Values = nil
	case field.Kind == store.FieldNumber:
		term.Fields = []string{field.ID}
	default:
		term.Fields, term.Values = []string{field.ID}, nil
		for _, name := range source.Values {
			if option, missing := tasks.FindOption(*field, name); missing == nil {
				term.Values = append(term.Values, option.ID)
			}
		}
	}
	return term, err
}
