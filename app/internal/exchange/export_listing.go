package exchange

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"slipway/app/internal/documents"
	"slipway/app/internal/exchange/listing"
	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/app/internal/values"
	"slipway/app/internal/views"
	"slipway/internal/say"
	"slipway/store"
)

func listingOf(tx *tasks.Tx, query views.Query, language say.Language) (result listing.Listing, err error) {
	view, err := views.Select(tx, query)
	if err != nil {
		return result, err
	}
	result.Title = say.New("Tasks", "任务").In(language)
	if len(view.Boards) == 1 {
		result.Title = view.Boards[0].Name
	}
	roots := tree.Sorted(view.Roots, view.Compare)
	places := view.BoardPlaces()
	slices.SortStableFunc(roots, func(a, b *tree.Task) int { return places[a.ListID] - places[b.ListID] })
	nodes := tree.Flatten(roots)
	tasks, err := listed(tx, nodes)
	if err != nil {
		return result, err
	}
	for _, node := range nodes {
		task := tasks[node.Number]
		if task.Context = node.Context; node.Parent == 0 {
			result.Tasks = append(result.Tasks, task)
		} else {
			tasks[node.Parent].Children = append(tasks[node.Parent].Children, task)
		}
	}
	if result.Fields, err = listValues(tx, tasks, view.Fields); err != nil {
		return result, err
	}
	if err := listRepeats(tx, tasks); err != nil {
		return result, err
	}
	if err := listFiles(tx, tasks); err != nil {
		return result, err
	}
	if err := listBoards(tx, &result, view.Boards, len(query.Filter) == 0); err != nil {
		return result, err
	}
	return result, listRelations(tx, tasks, view.BoardIDs)
}

// listBoards adds what belongs to no task. Notes are in the order in which their documents came.
func listBoards(tx *tasks.Tx, result *listing.Listing, boards []store.Board, whole bool) error {
	result.Notes = map[string]string{}
	for _, board := range boards {
		archived, err := tx.ArchivedCards(board.ID)
		if err != nil {
			return err
		}
		result.OmitsArchive = result.OmitsArchive || whole && len(archived) > 0
		sources, err := tx.Sources(board.ID)
		if err != nil {
			return err
		}
		var notes []string
		for _, source := range slices.Backward(sources) {
			text, err := documents.BaseText(tx, source.ID)
			if err != nil {
				return err
			}
			if text.Notes != "" && !slices.Contains(notes, text.Notes) {
				notes = append(notes, text.Notes)
				result.Notes[board.Name] = strings.Join(notes, "\n\n")
			}
		}
	}
	return nil
}

// listed reads tasks in full, by number.
func listed(tx *tasks.Tx, nodes []*tree.Task) (map[int]*listing.Task, error) {
	numbers := tree.Numbers(nodes)
	stored, noTasks := tx.Tasks(numbers)
	labels, noLabels := tx.TaskLabels(numbers)
	names, noNames := tx.Names()
	tasks := make(map[int]*listing.Task, len(stored))
	for _, t := range stored {
		task := &listing.Task{Task: t, Board: names[t.BoardID], List: names[t.ListID], Values: map[listing.Field]string{}}
		for _, id := range labels[t.Number] {
			task.Labels = append(task.Labels, names[id])
		}
		tasks[t.Number] = task
	}
	if err := cmp.Or(noTasks, noLabels, noNames); err != nil {
		return nil, err
	}
	for _, node := range nodes {
		tasks[node.Number].Assignee, tasks[node.Number].Milestone = names[node.AssigneeID], names[node.MilestoneID]
		tasks[node.Number].Started = node.Started && !node.Done
	}
	commented, err := tx.Commented(numbers)
	for _, number := range commented {
		tasks[number].HasComments = true
	}
	return tasks, err
}

func listValues(tx *tasks.Tx, tasks map[int]*listing.Task, fields []store.Field) (columns []listing.Field, _ error) {
	byID, options := map[string]listing.Field{}, map[string]string{}
	for _, field := range fields {
		if byID[field.ID] = (listing.Field{Name: field.Name, Kind: field.Kind}); !slices.Contains(columns, byID[field.ID]) {
			columns = append(columns, byID[field.ID])
		}
		for _, option := range field.Options {
			options[option.ID] = option.Name
		}
	}
	held, err := tx.Values(slices.Collect(maps.Keys(tasks)))
	for _, value := range held {
		tasks[value.Task].Values[byID[value.FieldID]] = cmp.Or(options[value.OptionID], values.FormatAmount(value.Amount))
	}
	return columns, err
}

func listRelations(tx *tasks.Tx, tasks map[int]*listing.Task, boardIDs []string) error {
	relations, err := tx.RelationsOn(boardIDs...)
	for _, r := range relations {
		if blocker, task := tasks[r.From], tasks[r.To]; r.Kind == store.Blocks && blocker != nil && task != nil && !blocker.Context {
			task.BlockedBy = append(task.BlockedBy, r.From)
		} else if either := cmp.Or(task, blocker); either != nil {
			either.Related = true
		}
	}
	return err
}

func listFiles(tx *tasks.Tx, tasks map[int]*listing.Task) error {
	numbers, err := tx.TasksWithAttachments()
	for _, number := range numbers {
		if task := tasks[number]; task != nil {
			task.HasFiles = true
		}
	}
	return err
}

// listRepeats gives an export the rule of each task that carries a series on.
func listRepeats(tx *tasks.Tx, tasks map[int]*listing.Task) error {
	week, err := tx.Week()
	if err != nil {
		return err
	}
	for _, task := range tasks {
		if task.Repeat == "" || task.Done() {
			continue
		}
		if live, err := tx.CarriesOn(task.Task); err != nil {
			return err
		} else if live {
			rule, at := tx.SeriesOf(task.Task)
			task.RRule = rule.RRule(at, week.FirstDay)
		}
	}
	return nil
}

// listingOfChosen has some tasks with all that is beneath them, in outline order.
func listingOfChosen(tx *tasks.Tx, numbers []int) (listing.Listing, error) {
	stored, err := tx.Summaries(numbers)
	if err != nil || len(stored) == 0 {
		return listing.Listing{}, err
	}
	var query views.Query
	for _, task := range stored {
		if !slices.Contains(query.Boards, task.BoardID) {
			query.Boards = append(query.Boards, task.BoardID)
		}
	}
	whole, err := listingOf(tx, query, "")
	return listing.Listing{Title: whole.Title, Tasks: topmost(whole.Tasks, tree.SetOf(numbers))}, err
}

func topmost(tasks []*listing.Task, chosen map[int]bool) (found []*listing.Task) {
	for _, task := range tasks {
		if chosen[task.Number] {
			found = append(found, task)
		} else {
			found = append(found, topmost(task.Children, chosen)...)
		}
	}
	return found
}
