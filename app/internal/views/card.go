package views

import (
	"cmp"
	"slices"
	"time"

	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/store"
)

// GetCards returns the cards of those tasks that still exist.
func GetCards(tx *tasks.Tx, request tasks.NumbersRequest) ([]store.Card, error) {
	cards, err := tx.Cards(request.Numbers)
	if err != nil {
		return nil, err
	}
	nodes := make([]store.Node, len(cards))
	for i, c := range cards {
		nodes[i] = store.Node{Number: c.Number, Parent: c.Parent, AssigneeID: c.AssigneeID, MilestoneID: c.MilestoneID}
	}
	if err := tx.Inherit(nodes); err != nil {
		return nil, err
	}
	for i, node := range nodes {
		card := &cards[i]
		card.InheritsAssignee, card.InheritsMilestone = card.AssigneeID != node.AssigneeID, card.MilestoneID != node.MilestoneID
		card.AssigneeID, card.MilestoneID = node.AssigneeID, node.MilestoneID
		if err := rollUp(tx, card); err != nil {
			return nil, err
		}
	}
	return cards, nil
}

// rollUp adds what is beneath a card.
func rollUp(tx *tasks.Tx, card *store.Card) error {
	if card.Work = card.Estimate; card.Leaves == 0 {
		return nil
	}
	nodes, err := tx.NodesBeneath(card.Number)
	if err != nil {
		return err
	}
	nodes[slices.IndexFunc(nodes, func(n store.Node) bool { return n.Number == card.Number })].Parent = 0
	subtree, today := tree.Flatten(tree.Build(nodes)), tx.Today().Format(time.DateOnly)
	card.Work = subtree[0].Work
	for _, task := range subtree {
		if !task.Branch && task.Started {
			card.StartedLeaves++
		}
		if task.Outdated && task.Level > 0 {
			card.OutdatedBeneath = store.Marked{Count: card.OutdatedBeneath.Count + 1, First: min(cmp.Or(card.OutdatedBeneath.First, task.Number), task.Number)}
		}
		if !task.Branch && task.Late(today) {
			card.LateLeaves++
		}
	}
	return nil
}
