package documents

import (
	"os"
	"slices"
	"strings"

	"slipway/app/internal/tasks"
	"slipway/internal/fault"
	"slipway/parser"
	"slipway/store"
)

var errNotFollowed = fault.NotFound.New(
	"No board follows this document. Import it first, or name the board.", "没有看板跟随此文档。请先导入，或指定看板。")

// findSource tells which document a text is a new version of: by its id, its file, or else its items.
func findSource(tx *tasks.Tx, request SyncRequest, next *parser.Outline) (store.Source, error) {
	sources, err := followedOn(tx, request.Board)
	if err != nil {
		return store.Source{}, err
	}
	if request.Source != "" {
		return newestOnOneBoard(only(sources, func(s store.Source) bool { return s.ID == request.Source }))
	}
	if linked := linkedTo(sources, request.File.Path); len(linked) > 0 {
		// One file may have held another document before.
		if len(linked) > 1 {
			if alike := closest(tx, linked, request, next); len(alike) > 0 {
				linked = alike
			}
		}
		return newestOnOneBoard(linked)
	}
	named := namesakes(sources, request.Name, next.Title())
	if len(sources) == 1 && request.Board != "" && (len(named) == 1 || keptOf(tx, sources[0], next).some) {
		return sources[0], nil
	}
	alike := closest(tx, named, request, next)
	if len(alike) == 0 {
		alike = closest(tx, only(sources, func(s store.Source) bool { return !slices.Contains(named, s) }), request, next)
	}
	if len(alike) == 0 && len(sources) > 1 && request.Board != "" {
		return store.Source{}, fault.NotFound.New(
			"That board follows several documents, and none is like this one.", "该看板跟随多个文档，但都与此文档不符。")
	}
	return newestOnOneBoard(alike)
}

// closest returns the documents that share the most items with a text. That must be most of the smaller one's,
// as many files are called tasks.md, or headed "Tasks". With the same name and title, and no other file, one is enough.
func closest(tx *tasks.Tx, sources []store.Source, request SyncRequest, next *parser.Outline) (closest []store.Source) {
	best := 0
	for _, source := range sources {
		kept := keptOf(tx, source, next)
		isNamesake := source.Name == request.Name && strings.EqualFold(source.Title, next.Title()) && !hasAnotherFile(source, request.File.Path)
		switch {
		case !kept.most && (!isNamesake || kept.count == 0):
		case kept.count > best:
			best, closest = kept.count, []store.Source{source}
		case kept.count == best:
			closest = append(closest, source)
		}
	}
	return closest
}

// keptItems is how much of a document a text still has.
type keptItems struct {
	count      int
	some, most bool
}

func keptOf(tx *tasks.Tx, source store.Source, next *parser.Outline) keptItems {
	text, noText := BaseText(tx, source.ID)
	_, revision, err := revise(text, next, parser.Comparison{})
	if noText != nil || err != nil {
		return keptItems{} // It lacks the section that was imported.
	}
	sizes := [2]int{}
	for i, plan := range []*parser.Plan{revision.Before, revision.After} {
		walkPlan(plan.Tasks, nil, func(_, _ *parser.Task) { sizes[i]++ })
	}
	return keptItems{revision.Kept, len(revision.Was) > 0, 2*revision.Kept > min(sizes[0], sizes[1])}
}

func newestOnOneBoard(sources []store.Source) (store.Source, error) {
	if len(sources) == 0 {
		return store.Source{}, errNotFollowed
	}
	if slices.ContainsFunc(sources, func(s store.Source) bool { return s.BoardID != sources[0].BoardID }) {
		return store.Source{}, fault.Invalid.New("Several boards follow this document. Name the board (--board).", "多个看板都跟随此文档，请指定看板（--board）。")
	}
	return sources[0], nil
}

// followedOn takes a board's name or id, or "" for every board.
func followedOn(tx *tasks.Tx, name string) (_ []store.Source, err error) {
	var board store.Board
	if name != "" {
		if board, err = tx.FindBoard(name); err != nil {
			return nil, err
		}
	}
	return FollowedBy(tx, board.ID)
}

// FollowedBy lists the documents that a board follows or, for "", that any does.
func FollowedBy(tx *tasks.Tx, boardID string) ([]store.Source, error) {
	sources, err := tx.Sources(boardID)
	return only(sources, func(s store.Source) bool { return s.SyncedAt != "" }), err
}

func only[T any](all []T, chosen func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !chosen(one) })
}

func linkedTo(sources []store.Source, path string) []store.Source {
	if path == "" {
		return nil
	}
	file, _ := os.Stat(path)
	return only(sources, func(s store.Source) bool {
		linked, _ := os.Stat(s.Path)
		return s.Path == path || os.SameFile(file, linked)
	})
}

func hasAnotherFile(source store.Source, path string) bool {
	return path != "" && source.Path != "" && source.Path != path
}

func namesakes(sources []store.Source, name, title string) []store.Source {
	return only(sources, func(s store.Source) bool {
		return name != "" && s.Name == name || title != "" && strings.EqualFold(s.Title, title)
	})
}

// earlierVersion looks on an import's board or, if that is yet to be made, for the same file on any.
// It only leads to an offer, so the title is enough.
func earlierVersion(tx *tasks.Tx, job importJob) (*store.Source, error) {
	sources, err := FollowedBy(tx, job.board.ID)
	path, title := job.request.File.Path, job.plan.Title
	likely := only(linkedTo(sources, path), func(s store.Source) bool { return s.BoardID == job.board.ID || keptOf(tx, s, job.outline).some })
	if len(likely) == 0 && job.board.ID != "" {
		likely = only(namesakes(sources, job.request.Name, title), func(s store.Source) bool {
			return strings.EqualFold(s.Title, title) && !hasAnotherFile(s, path)
		})
	}
	if len(likely) == 0 {
		return nil, err
	}
	return &likely[0], err
}
