package app

import (
	"cmp"

	"slipway/internal/graph"
	"slipway/internal/say"
)

func (w *syncWriter) dropBlockers(item *syncItem) (err error) {
	if !w.takesChanges(item) {
		return nil
	}
	dropped, _ := item.mergeBlockers()
	for _, blocker := range dropped {
		err = cmp.Or(err, w.DeleteRelation(blocking(graph.Link{From: blocker.number, To: item.number})))
	}
	return err
}

func (w *syncWriter) gainBlockers(item *syncItem) (err error) {
	gained := item.blockers
	if !item.added {
		if !w.takesChanges(item) {
			return nil
		}
		_, gained = item.mergeBlockers()
	}
	for _, blocker := range gained {
		if link := (graph.Link{From: blocker.number, To: item.number}); item.task != nil && blocker.task != nil {
			w.links, w.dependents = append(w.links, link), append(w.dependents, item)
			err = cmp.Or(err, w.InsertRelation(blocking(link)))
		}
	}
	return err
}

func (w *syncWriter) breakCycles() error {
	if len(w.links) == 0 {
		return nil
	}
	return w.breakStoredCycles(w.links, func(i int) {
		w.job.warn(w.dependents[i], say.New("Its dependency on #%d would make a cycle, so it was left out.", "它对 #%d 的依赖会形成循环，因此未添加。", w.links[i].From))
	})
}
