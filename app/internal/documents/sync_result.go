package documents

import (
	"crypto/sha256"
	"fmt"

	"slipway/internal/delta"
)

func (item *syncItem) key(kind string) string { return fmt.Sprint(kind, ":", item.Line) }

func (item *syncItem) describe(kind string, fields ...Difference) SyncChange {
	change := SyncChange{
		Key: item.key(kind), Number: item.number, Line: item.Line, Marker: item.Marker, Title: item.Title,
		Under: item.parentTitle(), Fields: append([]Difference{}, fields...), Doubtful: item.doubtful, Outdated: item.outdated,
	}
	if item.added && item.parent != nil && item.parent.added {
		change.Within = item.parent.key(kind)
	}
	return change
}

func (item *syncItem) isRemoved() bool {
	return item.other == nil && item.task != nil && !item.inSpec
}

func (job *syncJob) result() SyncResult {
	none := func() []SyncChange { return []SyncChange{} }
	r := SyncResult{
		Source: job.source, Board: job.board.Name, Edited: !sameText(job.text.Document, job.request.Text), Unrelated: job.isUnrelated(), Warnings: job.warnings,
		Added: none(), Changed: none(), Moved: none(), Removed: none(), Conflicts: none(),
		Notes: delta.Changes(job.Before.Notes, job.After.Notes),
	}
	for _, item := range job.items {
		if item.added {
			r.Added = append(r.Added, item.describe("added"))
		}
		if len(item.changes) > 0 {
			r.Changed = append(r.Changed, item.describe("changed", item.changes...))
		}
		if item.move != nil {
			r.Moved = append(r.Moved, item.describe("moved", *item.move))
		}
		for _, conflict := range item.conflicts {
			r.Conflicts = append(r.Conflicts, item.describe(conflict.Field, conflict))
		}
		if item.task != nil && item.other != nil && item.other.Marker != item.Marker {
			r.Renumbered++
		}
		if item.adopted && item.task.SourceRemoved {
			r.Returned++
		}
	}
	for _, old := range job.old {
		if old.isRemoved() {
			removal := old.describe("removed")
			if likely := job.newAt[job.Likely[old.Line]]; likely != nil && likely.added {
				removal.Likely = likely.Line
			}
			r.Removed = append(r.Removed, removal)
		}
	}
	r.Milestones, r.ContestedDates = job.milestoneChanges()
	r.Digest = fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, r.Source.SyncedAt, r.Added, r.Changed, r.Moved, r.Removed, r.Conflicts, r.Milestones, r.ContestedDates)))
	return r
}
