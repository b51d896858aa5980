package exchange

import (
	"cmp"
	"slices"
	"strings"

	"slipway/app/internal/documents"
	"slipway/app/internal/exchange/imported"
	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// importJob is another tool's file, set against the boards that there are. Preparing one changes nothing.
type importJob struct {
	request ImportUploadRequest
	file    *imported.File
	report  imported.Report
	targets []*target
	// matches has the tasks that are already there, by serial.
	matches map[int]parser.Match
	total   int
	// relations are the file's, less those that would close a cycle.
	relations []imported.Relation
	// update is nil for a plain import. leftOut has the new tasks that an update doesn't create, by serial.
	update  *update
	leftOut map[int]bool
}

// target is where one of the file's boards goes. What has no id is still to be created.
type target struct {
	source *imported.Board
	board  store.Board
	lists  tasks.Lists
	// intake names the list for tasks that have none.
	intake string
	// fields has those of the file's that the board has room for.
	fields map[*imported.Field]*store.Field
}

// prepareImport never returns a nil job.
func prepareImport(tx *tasks.Tx, request ImportUploadRequest, file *imported.File) (*importJob, error) {
	job := &importJob{request: request, file: file, report: file.Copy(), matches: map[int]parser.Match{}}
	named := slices.DeleteFunc(slices.Clone(file.Boards), func(board *imported.Board) bool { return board.Inbox })
	if request.Board != "" && len(named) > 1 {
		return job, fault.Invalid.New("The file has %d boards, so it can't go into one. Each keeps its own name.",
			"文件中有 %d 个看板，无法导入同一个看板；它们会保留各自的名称。", len(named))
	}
	if err := job.beginUpdate(tx); err != nil {
		return job, err
	}
	for _, source := range file.Boards {
		t := &target{source: source}
		if err := job.aim(tx, t); err != nil {
			return job, err
		}
		if slices.ContainsFunc(job.targets, func(other *target) bool { return values.SameName(other.board.Name, t.board.Name) }) {
			return job, fault.Invalid.New("The file's inbox notes go to %s, so its board needs another name.",
				"文件中的收件箱笔记会导入%s，请为看板另选名称。", say.Quote(t.board.Name))
		}
		job.targets = append(job.targets, t)
	}
	job.chooseRelations()
	return job, job.compare(tx)
}

func (job *importJob) aim(tx *tasks.Tx, t *target) (err error) {
	var present tasks.Fields
	reference := cmp.Or(job.request.Board, t.source.Name)
	if t.source.Inbox {
		if reference, err = tx.InboxName(job.request.Language); err != nil {
			return err
		}
	}
	if t.board, err = tx.FindBoard(reference); fault.NotFound.Has(err) && job.update != nil && len(job.file.Boards) == 1 {
		if t.board, err = job.boardToUpdate(tx, err); err != nil {
			return err
		}
	}
	switch {
	case fault.NotFound.Has(err) && !values.IsID(job.request.Board):
		if t.board.Name, err = values.Name(reference); err == nil {
			err = job.matchByID(tx, t) // An update finds no task on a new board, but its rows may name some on others.
		}
	case err == nil:
		var noLists, noFields error
		t.lists, noLists = tx.ListsOf(t.board.ID)
		present, noFields = tx.FieldsOf(t.board.ID)
		err = cmp.Or(noLists, noFields, job.match(tx, t), job.matchByID(tx, t))
	}
	if err != nil {
		return err
	}
	job.planLists(t)
	job.planFields(t, present)
	intake, err := t.lists.Find(job.request.List)
	if t.source.Inbox {
		intake, err = t.lists.Intake(), nil
	}
	t.intake = intake.Name
	imported.Walk(t.source.Tasks, nil, func(task, parent *imported.Task) {
		job.total++
		if parent == nil && job.isNew(task) {
			job.reportMove(t, task)
		}
	})
	return err
}

func (job *importJob) isNew(task *imported.Task) bool { return job.matches[task.Serial].Number == 0 }

func (job *importJob) needsList(task *imported.Task) bool {
	if job.isNew(task) {
		return !job.leftOut[task.Serial]
	}
	return job.update != nil && task.Gives(imported.GivenList) && !job.update.declined[task.Serial] && (!task.Done || task.List.Kind == store.KindDone)
}

// planLists gives a new board all of the file's lists, and one that exists those that its new tasks name.
func (job *importJob) planLists(t *target) {
	needed := map[*imported.List]bool{}
	imported.Walk(t.source.Tasks, nil, func(task, _ *imported.Task) { needed[task.List] = needed[task.List] || job.needsList(task) })
	for _, source := range t.source.Lists {
		if _, err := t.lists.FreeName(source.Name); err != nil || t.board.ID != "" && !needed[source] {
			continue
		}
		list := store.List{Name: source.Name, Kind: source.Kind, Starred: source.Starred, Color: cmp.Or(source.Color, colorOfKind(source.Kind))}
		list.WIPLimit, _ = tasks.WIPLimit(source.WIPLimit) // One that is out of range is none.
		t.lists = append(t.lists, list)
	}
	if len(t.lists) > 0 && t.lists.FirstDone().Kind == "" {
		job.report.Warn(0, say.New("%s has no list for done tasks, so one is added.", "%s没有存放已完成任务的列表，将自动添加一个。", say.Quote(t.board.Name)))
	}
	t.lists = t.lists.Completed(job.request.Language)
}

func colorOfKind(kind string) string {
	list, _ := tasks.StarterLists("").First(func(l store.List) bool { return l.Kind == kind })
	return list.Color
}

// named is the list that the file has a task in.
func (t *target) named(task *imported.Task) store.List {
	name := t.intake
	if task.List != nil {
		name = task.List.Name
	}
	list, _ := t.lists.First(func(l store.List) bool { return strings.EqualFold(l.Name, name) })
	return list
}

// listOf is where a task ends up, since done is a place.
func (t *target) listOf(task *imported.Task) store.List {
	switch list := t.named(task); {
	case task.Done && !list.Done():
		return t.lists.FirstDone()
	case !task.Done && (list.Kind == "" || list.Done() && task.List != nil):
		return t.lists.FirstOpen()
	default:
		return list
	}
}

func (job *importJob) reportMove(t *target, task *imported.Task) {
	if task.List == nil {
		return
	}
	if list := t.listOf(task); list.Name != t.named(task).Name && task.Done {
		job.report.Count(say.New("Done tasks in open lists go to %s", "未完成列表中的已完成任务会移到%s", say.Quote(list.Name)), 1)
	} else if list.Name != t.named(task).Name {
		job.report.Count(say.New("Open tasks in done lists go to %s", "已完成列表中的未完成任务会移到%s", say.Quote(list.Name)), 1)
	}
}

// planFields pairs fields by name. The values of one that doesn't fit go into descriptions.
func (job *importJob) planFields(t *target, present tasks.Fields) {
	t.fields = map[*imported.Field]*store.Field{}
	count := len(present)
	for _, source := range t.source.Fields {
		field, missing := present.Find(source.Name)
		if missing != nil {
			field = store.Field{Name: source.Name, Kind: source.Kind}
		}
		options := len(field.Options) + len(missingOptions(field, source))
		switch {
		case field.Kind != source.Kind:
			job.report.Warn(0, say.New("The board's field %s is of another kind, so its values go into descriptions.",
				"看板上的字段%s类型不同，因此其值会写入描述。", say.Quote(field.Name)))
		case options > tasks.MostOptions || missing != nil && count >= tasks.MostFields:
			job.report.Warn(0, say.New("A board can have %d fields of %d options each, so the values of %s go into descriptions.",
				"每个看板最多 %d 个字段，每个字段最多 %d 个选项，因此%s的值会写入描述。", tasks.MostFields, tasks.MostOptions, say.Quote(field.Name)))
		default:
			if t.fields[source] = &field; missing != nil {
				count++
			}
		}
	}
}

func missingOptions(field store.Field, source *imported.Field) []string {
	return slices.DeleteFunc(slices.Clone(source.Options), func(name string) bool {
		return slices.ContainsFunc(field.Options, func(o store.Option) bool { return strings.EqualFold(o.Name, name) })
	})
}

func (job *importJob) created() int { return job.total - len(job.matches) - len(job.leftOut) }

func (job *importJob) label() say.Text {
	if job.update != nil {
		return say.New("Updated %s from a table", "已根据表格更新%s", say.Quote(job.result().Board))
	}
	if len(job.targets) > 1 {
		return documents.ImportLabel(job.created(), tasks.CountAfterVerb(len(job.targets), "board", "boards", "个看板"))
	}
	return documents.ImportLabel(job.created(), say.Quote(job.targets[0].board.Name))
}

// result names every board, and has the id of the first.
func (job *importJob) result() documents.ImportResult {
	result := documents.ImportResult{Created: job.created(), Skipped: len(job.matches), Warnings: job.report.Warnings()}
	if job.update != nil {
		result.Updated, result.Changes = len(job.update.accepted()), job.update.review()
		result.Skipped -= result.Updated
	}
	var names []string
	for _, t := range job.targets {
		names, result.BoardID = append(names, t.board.Name), cmp.Or(result.BoardID, t.board.ID)
	}
	result.Board = strings.Join(names, ", ")
	return result
}
