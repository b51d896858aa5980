package app

import (
	"slices"

	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// GetNameRoles lists the choices of "all like this", which later imports follow.
func (s *Service) GetNameRoles(None) ([]store.NameRole, error) {
	return read(s.database, func(w *work) ([]store.NameRole, error) { return w.NameRoles() })
}

// NameRequest holds the name of a row in a document.
type NameRequest struct {
	Name string `json:"name"`
}

// ForgetNameRole leaves the rows with a name to the evidence again. Documents that were imported already keep their roles.
func (s *Service) ForgetNameRole(request NameRequest) (Outcome, error) {
	return s.write(func(w *work) (say.Text, error) {
		known, err := w.NameRoles()
		if err != nil {
			return say.Text{}, err
		}
		folded := parser.Fold(request.Name)
		if !slices.ContainsFunc(known, func(choice store.NameRole) bool { return parser.Fold(choice.Name) == folded }) {
			return say.Text{}, fault.NotFound.New("No choice is remembered for %s.", "没有记住关于%s的选择。", say.Quote(request.Name))
		}
		return say.New("Forgot the choice for %s", "已忘记关于%s的选择", say.Quote(request.Name)), w.DeleteNameRole(folded)
	})
}

// withRemembered puts the remembered choices before the given ones, which then win.
func (w *work) withRemembered(given []parser.NameChoice) (all []parser.NameChoice, _ error) {
	known, err := w.NameRoles()
	for _, choice := range known {
		all = append(all, parser.NameChoice{Name: choice.Name, Role: parser.Role(choice.Role)})
	}
	return append(all, given...), err
}

func (w *work) remember(choices []parser.NameChoice) error {
	for _, choice := range choices {
		if err := w.SaveNameRole(parser.Fold(choice.Name), store.NameRole{Name: choice.Name, Role: string(choice.Role)}); err != nil {
			return err
		}
	}
	return nil
}
