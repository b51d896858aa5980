package views

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/app/internal/values"
	"slipway/internal/say"
	"slipway/internal/vocab"
	"slipway/store"
)

// Lane holds the cards that share a value. A card with several labels is in the lane of the first.
type Lane struct {
	// Value is a parent's number, a priority, or the id of a label, a person, a milestone or an option; "" is the lane of those with none.
	Value string `json:"value"`
	Cards []int  `json:"cards"`
	Sums  sums   `json:"sums"`
	// Work is the total of their estimates, in minutes.
	Work int `json:"work"`
}

func laneKind(by string) (string, error) {
	if strings.HasPrefix(by, fieldPrefix) {
		return fieldPrefix, nil
	}
	return values.OneOf(cmp.Or(by, "none"), say.New("kind of lane", "泳道类型"), "none", "parent", "priority", "label", "assignee", "milestone")
}

// lanes takes cards in outline order. The lane of those with no value comes last, and is always there to drop in.
func lanes(tx *tasks.Tx, s *scope, cards []*tree.Task, by string, sum func([]*tree.Task) sums) ([]Lane, error) {
	valueOf, order, err := laneValues(tx, s, cards, by)
	if err != nil || valueOf == nil {
		return []Lane{}, err
	}
	members := map[string][]*tree.Task{}
	for _, card := range cards {
		members[valueOf[card.Number]] = append(members[valueOf[card.Number]], card)
	}
	var lanes []Lane
	for _, value := range slices.Concat(order, []string{""}) {
		lanes = append(lanes, Lane{Value: value, Cards: tree.Numbers(members[value]), Sums: sum(members[value]), Work: workOf(members[value])})
	}
	return lanes, nil
}

// laneValues returns each card's value and the values in order, or nil if there are no lanes.
func laneValues(tx *tasks.Tx, s *scope, cards []*tree.Task, by string) (valueOf map[int]string, order []string, err error) {
	kind, err := laneKind(by)
	valueOf = map[int]string{}
	switch kind {
	case "priority":
		for _, card := range cards {
			valueOf[card.Number] = card.Priority
		}
		return valueOf, vocab.Priorities, nil
	case "assignee":
		for _, card := range cards {
			valueOf[card.Number] = card.AssigneeID
		}
		for _, person := range s.People {
			order = append(order, person.ID)
		}
		return valueOf, order, nil
	case "milestone":
		return milestonesOf(s, cards)
	case "parent":
		seen := map[int]bool{}
		for _, card := range cards {
			if card.Parent == 0 {
				continue
			}
			if valueOf[card.Number] = strconv.Itoa(card.Parent); !seen[card.Parent] {
				seen[card.Parent], order = true, append(order, valueOf[card.Number])
			}
		}
		return valueOf, order, nil
	case "label":
		return firstLabels(tx, cards)
	case fieldPrefix:
		return chosenOptions(tx, s, strings.TrimPrefix(by, fieldPrefix))
	}
	return nil, nil, err
}

func milestonesOf(s *scope, cards []*tree.Task) (valueOf map[int]string, order []string, _ error) {
	firsts, places := s.milestones()
	for _, milestone := range firsts {
		order = append(order, milestone.ID)
	}
	valueOf = map[int]string{}
	for _, card := range cards {
		if card.MilestoneID != "" {
			valueOf[card.Number] = order[places[card.MilestoneID]]
		}
	}
	return valueOf, order, nil
}

func chosenOptions(tx *tasks.Tx, s *scope, field string) (chosen map[int]string, order []string, err error) {
	found, err := s.fieldsCalled(field)
	found = slices.DeleteFunc(found, func(f store.Field) bool { return f.Kind != store.FieldSelect })
	if err != nil || len(found) == 0 {
		return nil, nil, err
	}
	options, places := optionsOf(found)
	for _, option := range options {
		order = append(order, option.ID)
	}
	held, err := tx.ValuesIn(idsOf(found)...)
	chosen = map[int]string{}
	for number, value := range held {
		if value.OptionID != "" {
			chosen[number] = order[places[value.OptionID]]
		}
	}
	return chosen, order, err
}

// firstLabels returns the id of each task's first label by name, and the ids of all that the tasks use.
func firstLabels(tx *tasks.Tx, tasks []*tree.Task) (first map[int]string, used []string, err error) {
	labelled, err := tx.TaskLabels(tree.Numbers(tasks))
	if err != nil {
		return nil, nil, err
	}
	first, inUse := map[int]string{}, map[string]bool{}
	for number, ids := range labelled {
		first[number] = ids[0]
		for _, id := range ids {
			inUse[id] = true
		}
	}
	labels, err := tx.Labels()
	for _, label := range labels {
		if inUse[label.ID] {
			used = append(used, label.ID)
		}
	}
	return first, used, err
}
