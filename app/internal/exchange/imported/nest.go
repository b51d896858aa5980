package imported

import (
	"slipway/app/internal/values"
	"slipway/internal/say"
)

// Nest puts tasks beneath their parents, in the order given, and returns those at the top level.
// A task that would lie beneath itself, or too deep, stays at the top.
func (r *Report) Nest(tasks []*Task, parents map[*Task]*Task) (top []*Task) {
	for _, task := range tasks {
		above, levels := parents[task], 1
		for ; above != nil && above != task && levels < values.MostLevels; levels++ {
			above = parents[above]
		}
		if above != nil {
			delete(parents, task)
			r.WarnOf(task, say.New(
				"It would lie beneath itself, or over %d levels deep, so it goes to the top level.",
				"它会成为自己的子任务，或层级超过 %d 层，因此放在顶层。", values.MostLevels))
		}
		if parent := parents[task]; parent != nil {
			parent.Children = append(parent.Children, task)
		} else {
			top = append(top, task)
		}
	}
	return top
}
