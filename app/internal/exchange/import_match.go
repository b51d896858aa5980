package exchange

import (
	"maps"
	"strings"

	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// A task from another tool has no path in a document, so its source path holds the id that it had there.
// No text of an item has a control character.
const idPrefix = "\x01id "

func pathOfID(id string) string {
	if id == "" {
		return ""
	}
	return idPrefix + id
}

// importedID is "" unless the task came with an id. The first release kept only those that became markers.
func importedID(task *store.TaskNames, idsAreMarkers bool) string {
	if id, found := strings.CutPrefix(task.SourcePath, idPrefix); found {
		return id
	} else if idsAreMarkers && !task.HasSource {
		return strings.ToLower(task.Marker)
	}
	return ""
}

// match finds duplicates by a document's rules, with two more. What is in the trash matches only what is in the trash,
// and tasks with different ids never match.
func (job *importJob) match(tx *tasks.Tx, t *target) error {
	if job.request.KeepAll {
		return nil
	}
	stored, err := tx.OutlineOfNames(t.board.ID)
	if err != nil {
		return err
	}
	var hasIDs, idsAreMarkers bool
	imported.Walk(t.source.Tasks, nil, func(task, _ *imported.Task) {
		hasIDs = hasIDs || task.ID != ""
		idsAreMarkers = idsAreMarkers || task.ID != "" && strings.EqualFold(task.ID, task.Marker)
	})
	existing, names := make([]parser.Existing, len(stored)), map[string]bool{}
	for i := range stored {
		task := &stored[i]
		var id string
		if hasIDs {
			id = importedID(task, idsAreMarkers)
		}
		e := parser.Existing{Number: task.Number, Parent: task.Parent, Marker: task.Marker, Path: task.SourcePath, Title: matchName(task.Title, id, task.Trashed)}
		if e.Text = e.Title; task.SourceText != task.Title {
			e.Text = matchName(task.SourceText, id, task.Trashed)
		}
		if strings.HasPrefix(e.Path, idPrefix) {
			e.Path = ""
		}
		existing[i], names[parser.Fold(e.Title)], names[parser.Fold(e.Text)] = e, true, true
	}
	planned := map[*imported.Task]*parser.Task{nil: {}}
	imported.Walk(t.source.Tasks, nil, func(task, parent *imported.Task) {
		name := matchName(task.Title, task.ID, !task.Trashed.IsZero())
		if !names[parser.Fold(name)] {
			name = matchName(task.Title, "", !task.Trashed.IsZero()) // It may still be a task that has no id.
		}
		planned[task] = &parser.Task{Line: task.Serial, Marker: task.Marker, Text: name}
		planned[parent].Children = append(planned[parent].Children, planned[task])
	})
	plan := parser.Plan{Tasks: planned[nil].Children, Verbatim: true}
	maps.Copy(job.matches, plan.Match(existing, nil))
	job.matchFlattened(t, stored)
	return nil
}

// matchFlattened finds the tasks that the first release made of a tool's export. It read that as a plain table,
// so each row became a top-level task with its title as written. A subtask is looked for only if its parent was found.
func (job *importJob) matchFlattened(t *target, stored []store.TaskNames) {
	type place struct {
		parent int
		title  string
	}
	taken, free := map[int]bool{}, map[place][]int{}
	for _, match := range job.matches {
		taken[match.Number] = true
	}
	for _, task := range stored {
		if !taken[task.Number] && !task.Trashed && !task.HasSource && task.SourcePath == "" && task.SourceText != "" {
			at := place{task.Parent, parser.Fold(task.SourceText)}
			free[at] = append(free[at], task.Number)
		}
	}
	imported.Walk(t.source.Tasks, nil, func(task, parent *imported.Task) {
		if len(free) == 0 || task.WrittenTitle == "" || task.ID != "" || !job.isNew(task) || parent != nil && job.isNew(parent) {
			return
		}
		var above int
		if parent != nil {
			above = job.matches[parent.Serial].Number
		}
		written, _ := values.FitTitle(task.WrittenTitle)
		for _, at := range []place{{above, parser.Fold(task.Title)}, {above, parser.Fold(written)}, {0, parser.Fold(written)}} {
			if numbers := free[at]; len(numbers) > 0 {
				job.matches[task.Serial], free[at] = parser.Match{Number: numbers[0]}, numbers[1:]
				if at.parent != above {
					job.report.Warn(task.Row, say.New("It is taken for #%d, a top-level task with the same title.", "该行被视为同名的顶层任务 #%d。", numbers[0]))
				}
				return
			}
		}
	})
}

// matchName sets apart, with control characters that no title has, the tasks that a title alone must not join.
func matchName(title, id string, trashed bool) string {
	if title != "" && id != "" {
		title = id + "\x02" + title
	}
	if title != "" && trashed {
		title = "\x01" + title
	}
	return title
}
