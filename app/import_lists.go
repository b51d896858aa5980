package app

import (
	"slices"

	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// firstLists are a new board's: those that the document names, and the starter lists that it lacks.
func (job importJob) firstLists() lists {
	return job.missingLists(nil).completed(job.request.Language)
}

// completed adds the starter lists that a new board needs beside these.
func (ls lists) completed(language say.Language) lists {
	starters := starterLists(language)
	if len(ls) == 0 {
		return starters
	}
	distinct := func(list store.List) store.List {
		list.Name, _ = numberUntilFree(list.Name, ls.freeName) // A starter's name is valid.
		return list
	}
	if ls.firstOpen().Kind == "" {
		ls = slices.Insert(ls, 0, distinct(starters.firstOpen()))
	}
	if ls.firstDone().Kind == "" {
		ls = append(ls, distinct(starters.firstDone()))
	}
	return ls
}

// missingLists are those that the document's new tasks name, and that are not among the present ones.
func (job importJob) missingLists(present lists) (missing lists) {
	walkPlan(job.plan.Tasks, nil, func(task, _ *parser.Task) {
		if _, skipped := job.matches[task.Line]; skipped || task.List == "" {
			return
		}
		if name, err := slices.Concat(present, missing).freeName(task.List); err == nil {
			missing = append(missing, listNamed(name))
		}
	})
	return missing
}
