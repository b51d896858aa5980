package store

import (
	"maps"
	"slices"
	"strings"
)

// Sift is Find for a filter that is being typed, and so is asked again and again with another word.
// It keeps what the other conditions found, and the boards' texts.
func (tx *Tx) Sift(filter Filter) (map[int]bool, error) {
	others := filter
	others.Conditions = slices.DeleteFunc(slices.Clone(filter.Conditions), Condition.wantsWord)
	numbers, err := Cached(tx, "found "+toJSON(others), func() ([]int, error) { return tx.Find(others) })
	if err != nil {
		return nil, err
	}
	found := setOf(numbers)
	for _, condition := range filter.Conditions {
		if condition.wantsWord() {
			holders, err := tx.withWord(filter.BoardIDs, condition.Any[0])
			if err != nil {
				return nil, err
			}
			maps.DeleteFunc(found, func(number int, _ bool) bool { return !holders[number] })
		}
	}
	return found, nil
}

func (c Condition) wantsWord() bool { return !c.Not && len(c.Any) == 1 && c.Any[0].Kind == "word" }

type searchText struct {
	number int
	text   string
}

// withWord must agree with testSQL on the tasks of these boards. It may name others too.
func (tx *Tx) withWord(boardIDs []string, test Test) (map[int]bool, error) {
	boards := jsonArray(boardIDs)
	texts, err := Cached(tx, "texts "+boards, func() ([]searchText, error) {
		return queryRows(tx, func(s *searchText) []any { return []any{&s.number, &s.text} },
			`SELECT task, text FROM search WHERE task IN `+onTheBoards+` ORDER BY task`, boards)
	})
	if err != nil || len(texts) == 0 {
		return nil, err
	}
	typed, _ := test.Low.(string)
	word := fold(typed)
	numbers, err := queryNumbers(tx, `(SELECT task AS number FROM labels CROSS JOIN task_labels ON label_id = labels.id
		WHERE instr(fold(name), ?) AND task BETWEEN ? AND ? UNION ALL SELECT ?)`, word, texts[0].number, texts[len(texts)-1].number, test.High)
	for _, s := range texts {
		if strings.Contains(s.text, word) {
			numbers = append(numbers, s.number)
		}
	}
	return setOf(numbers), err
}
