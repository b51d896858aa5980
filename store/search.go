package store

import (
	"database/sql/driver"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
	"modernc.org/sqlite"
)

func init() {
	sqlite.MustRegisterDeterministicScalarFunction("fold", 1,
		func(_ *sqlite.FunctionContext, args []driver.Value) (driver.Value, error) {
			text, _ := args[0].(string)
			return fold(text), nil
		})
}

// fold drops case, accents and width, which a search ignores.
func fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(text)
	}
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, cases.Fold().String(norm.NFKD.String(text)))
}

// Filter chooses tasks. All of its terms must hold. Trashed tasks never match.
type Filter struct {
	// BoardID is "" for every board.
	BoardID string
	Terms   []Term
	// Archived lets archived tasks match too.
	Archived bool
}

// Term is one condition. It holds if its word is found, or if the task is in any of its states.
type Term struct {
	Word    string
	States  []string
	Negated bool
}

var stateConditions = map[string]string{
	"open":     `completed_at = ''`,
	"done":     `completed_at != ''`,
	"archived": `archived_with != ''`,
	"blocked":  isBlocked,
	"ready": `(completed_at = '' AND NOT ` + isBlocked + ` AND NOT EXISTS (
		SELECT 1 FROM tasks child WHERE child.parent = tasks.number AND child.completed_at = '' AND ` + inView + `))`,
	"top": `parent IS NULL`,
	"leaf": `NOT EXISTS (SELECT 1 FROM tasks child
		WHERE child.parent = tasks.number AND child.trashed_with = '' AND child.archived_with = tasks.archived_with)`,
}

// IsState reports whether a Term can name this state.
func IsState(name string) bool { return stateConditions[name] != "" }

const wordCondition = `instr((SELECT text FROM search WHERE task = number), ?) OR number IN (
	SELECT task FROM labels CROSS JOIN task_labels ON label_id = labels.id WHERE instr(fold(name), ?))`

// Find returns the numbers of the matching tasks, board by board in outline order.
func (tx *Tx) Find(filter Filter) ([]int, error) {
	conditions := []string{inView}
	if filter.Archived {
		conditions[0] = `trashed_with = ''`
	}
	args := []any{filter.BoardID}
	for _, term := range filter.Terms {
		var alternatives []string
		for _, state := range term.States {
			alternatives = append(alternatives, stateConditions[state])
		}
		if term.Word != "" {
			alternatives = append(alternatives, wordCondition)
			args = append(args, fold(term.Word), fold(term.Word))
		}
		condition := "(" + strings.Join(alternatives, " OR ") + ")"
		if term.Negated {
			condition = "NOT " + condition
		}
		conditions = append(conditions, condition)
	}
	roots := `parent IS NULL AND board_id IN (SELECT id FROM boards WHERE trashed_at = '' AND ?1 IN ('', id))`
	return queryValues[int](tx, `SELECT number FROM (`+outlineFrom(roots)+`)
		CROSS JOIN tasks USING (number) CROSS JOIN boards ON boards.id = board_id
		WHERE `+strings.Join(conditions, " AND ")+` ORDER BY boards.position, boards.id, path`, args...)
}
