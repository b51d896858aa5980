package tasks

import (
	"slices"

	"slipway/app/internal/tree"
	"slipway/store"
)

// Inherit gives each node that has no assignee, or no milestone, that of the nearest task above it that does.
// It reads only the nodes' numbers, parents and those two.
func (tx *Tx) Inherit(nodes []store.Node) error {
	places := make(map[int]int, len(nodes))
	for i, node := range nodes {
		places[node.Number] = i
	}
	// In a listing of a whole board, no ancestor has to be looked up.
	var missing []int
	for _, node := range nodes {
		if _, given := places[node.Parent]; node.Parent != 0 && !given {
			missing = append(missing, node.Parent)
		}
	}
	all, err := tx.NodesDownTo(missing)
	if err != nil {
		return err
	}
	bequeaths := func(n store.Node) bool { return n.AssigneeID != "" || n.MilestoneID != "" }
	if !slices.ContainsFunc(all, bequeaths) && !slices.ContainsFunc(nodes, bequeaths) {
		return nil
	}
	all = slices.DeleteFunc(all, func(n store.Node) bool { _, given := places[n.Number]; return given })
	for _, i := range places {
		all = append(all, nodes[i])
	}
	inherited := make(map[int]store.Node, len(all))
	for _, task := range tree.Flatten(tree.Build(all)) {
		inherited[task.Number] = task.Node
	}
	for i, node := range nodes {
		nodes[i] = inherited[node.Number]
	}
	return nil
}
