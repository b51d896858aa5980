package documents

import (
	"slices"

	"slipway/app/internal/tasks"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// GetNameRoles lists the choices of "all like this", which later imports follow.
func GetNameRoles(tx *tasks.Tx) ([]store.NameRole, error) { return tx.NameRoles() }

// NameRequest holds the name of a row in a document.
type NameRequest struct {
	Name string `json:"name"`
}

// ForgetNameRole leaves the rows with a name to the evidence again. Documents that were imported already keep their roles.
func ForgetNameRole(tx *tasks.Tx, request NameRequest) (say.Text, error) {
	known, err := tx.NameRoles()
	if err != nil {
		return say.Text{}, err
	}
	folded := parser.Fold(request.Name)
	if !slices.ContainsFunc(known, func(choice store.NameRole) bool { return parser.Fold(choice.Name) == folded }) {
		return say.Text{}, fault.NotFound.New("No choice is remembered for %s.", "没有记住关于%s的选择。", say.Quote(request.Name))
	}
	return say.New("Forgot the choice for %s", "已忘记关于%s的选择", say.Quote(request.Name)), tx.DeleteNameRole(folded)
}

// withRemembered puts the remembered choices before the given ones, which then win.
func withRemembered(tx *tasks.Tx, given []parser.NameChoice) (all []parser.NameChoice, _ error) {
	known, err := tx.NameRoles()
	for _, choice := range known {
		all = append(all, parser.NameChoice{Name: choice.Name, Role: parser.Role(choice.Role)})
	}
	return append(all, given...), err
}

func remember(tx *tasks.Tx, choices []parser.NameChoice) error {
	for _, choice := range choices {
		if err := tx.SaveNameRole(parser.Fold(choice.Name), store.NameRole{Name: choice.Name, Role: string(choice.Role)}); err != nil {
			return err
		}
	}
	return nil
}
