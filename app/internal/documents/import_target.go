package documents

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// chooseBoard finds the board that was asked for. With none, that is the one that follows this document,
// whatever it is called by now, or else one named after the document.
func chooseBoard(tx *tasks.Tx, job *importJob) (err error) {
	reference := job.request.Board
	if reference == "" {
		if reference, err = defaultBoard(tx, job); err != nil {
			return err
		}
	}
	if job.board, err = tx.FindBoard(reference); fault.NotFound.Has(err) && !values.IsID(reference) {
		job.board.Name, err = values.Name(reference)
	}
	return err
}

func defaultBoard(tx *tasks.Tx, job *importJob) (string, error) {
	name := job.proposedName()
	named, noBoard := tx.FindBoard(name)
	sources, err := FollowedBy(tx, "")
	if err != nil {
		return "", err
	}
	onNamed := only(sources, func(s store.Source) bool { return s.BoardID == named.ID })
	titled := only(sources, func(s store.Source) bool { return strings.EqualFold(s.Title, job.plan.Title) })
	hasTitle := func(s store.Source) bool { return s.Title != "" && slices.Contains(titled, s) }
	if slices.ContainsFunc(onNamed, hasTitle) || len(linkedTo(onNamed, job.request.File.Path)) > 0 {
		return name, nil
	}
	for _, source := range titled {
		if keptOf(tx, source, job.outline).most {
			job.follows = &source
			return source.BoardID, nil
		}
	}
	// An untitled document only borrows its name, so a board that has it is another project's.
	if noBoard == nil && job.plan.Title == "" && (job.request.Name == "" || len(onNamed) > 0) {
		return tasks.NumberUntilFree(name, tx.FreeBoardName(""))
	}
	return name, nil
}

// proposedName is the document's title, its file's name, or its first words.
func (job importJob) proposedName() string {
	if job.plan.Title == "" && job.request.Name == "" && len(job.plan.Tasks) > 0 {
		return values.FitName(job.plan.Tasks[0].Title, "")
	}
	return values.FitName(cmp.Or(job.plan.Title, BoardNameFor(job.request.Name, job.request.Language)), "")
}

// BoardNameFor names a board after a file.
func BoardNameFor(file string, language say.Language) string {
	name := values.OneLine(strings.TrimSuffix(file, filepath.Ext(file)))
	return values.FitName(cmp.Or(name, say.New("Imported tasks", "导入的任务").In(language)), "")
}

// findHeld looks on the board for this very text, read in the same way. Its choices then hold again,
// so that a row that was unticked stays so.
func findHeld(tx *tasks.Tx, job *importJob) error {
	sources, err := FollowedBy(tx, job.board.ID)
	for _, source := range sources {
		text, err := BaseText(tx, source.ID)
		if err != nil {
			return err
		}
		var held sourceOptions
		if !sameText(text.Document, job.request.Text) || json.Unmarshal([]byte(text.Options), &held) != nil || !job.extends(held.Options) {
			continue
		}
		if job.held, job.hasFacts = &source, held.HasFacts; len(held.Choices) == 0 {
			return nil
		}
		job.options.Choices = append(held.Choices, job.options.Choices...)
		job.plan, err = planOutline(job.outline, job.options)
		return err
	}
	return err
}

// extends reports whether this import takes the same part of a document as an earlier one, to at least its depth.
func (job importJob) extends(held parser.Options) bool {
	own := job.options
	isDeepEnough := own.Depth == 0 || held.Depth != 0 && own.Depth >= held.Depth
	return isDeepEnough && own.Section == held.Section && own.SectionLine == held.SectionLine && own.Each == held.Each &&
		cmp.Or(own.Mode, parser.Tree) == cmp.Or(held.Mode, parser.Tree) && len(job.request.Keep) == 0
}

// firstLists are a new board's: those that the document names, and the starter lists that it lacks.
func (job importJob) firstLists() tasks.Lists {
	return job.missingLists(nil).Completed(job.request.Language)
}

// missingLists are those that the document's new tasks name, and that are not among the present ones.
func (job importJob) missingLists(present tasks.Lists) (missing tasks.Lists) {
	walkPlan(job.plan.Tasks, nil, func(task, _ *parser.Task) {
		if _, skipped := job.matches[task.Line]; skipped || task.List == "" {
			return
		}
		if name, err := slices.Concat(present, missing).FreeName(task.List); err == nil {
			missing = append(missing, tasks.ListNamed(name))
		}
	})
	return missing
}
