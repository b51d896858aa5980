package app

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"slipway/app/internal/documents"
	"slipway/app/internal/tasks"
	"slipway/app/internal/views"
	"slipway/parser"
	"slipway/store"
)

func (m *monkey) oneTask() TasksRequest { return numbered(m.number()) }

func (m *monkey) trashedOf(kind string) store.TrashItem {
	var items []store.TrashItem
	for _, item := range must(m.GetTrash(None{})) {
		if item.Kind == kind {
			items = append(items, item)
		}
	}
	return pick(m, items...)
}

func (m *monkey) option() OptionRequest {
	field := pick(m, must(m.GetWorkspace(None{})).Fields...)
	return OptionRequest{FieldRequest: FieldRequest{Field: field.ID}, Option: pick(m, field.Options...).ID}
}

func (m *monkey) view() ViewRequest { return ViewRequest{View: m.word()} }

func (m *monkey) relation() store.Relation {
	return store.Relation{From: m.number(), Kind: pick(m, "blocks", "blocks", "relates"), To: m.number()}
}

// blocking picks a dependency that is there, if any is.
func (m *monkey) blocking() store.Relation {
	return pick(m, must(tasks.Read(m.db, func(tx *tasks.Tx) ([]store.Relation, error) { return tx.RelationsOn(m.board()) }))...)
}

// sourceOf returns the newest document that has a file's name, even on a trashed board.
func (m *monkey) sourceOf(name string) string {
	return must(tasks.Read(m.db, func(tx *tasks.Tx) (newest string, _ error) {
		for id := range must(tx.Names()) {
			for _, source := range slices.DeleteFunc(must(tx.Sources(id)), func(s store.Source) bool { return s.Name != name }) {
				newest = max(newest, source.ID)
			}
		}
		return newest, nil
	}))
}

// version saves a new version of the linked file, in which items are reworded, ticked, added and removed.
func (m *monkey) version() (LinkedFile, string) {
	file := LinkedFile{Path: filepath.Join(filepath.Dir(m.path), "orchard.md")}
	text := "# Orchard\n"
	for id := 1; id <= 4; id++ {
		if id < 3 || m.IntN(2) == 0 {
			title := fmt.Sprintf("T00%d Prune the %s %s", id, []string{"apples", "pears", "plums", "figs"}[id-1], pick(m, "early", "late", "hard"))
			text += fmt.Sprintf("%s- [%s] %s\n", strings.Repeat("  ", m.IntN(min(id, 2))), pick(m, " ", " ", "x"), title)
		}
	}
	m.ok(os.WriteFile(file.Path, []byte(text), 0o600))
	return file, text
}

func edits(change func(*monkey) TaskFields) monkeyAction {
	return calls((*Service).EditTask, func(m *monkey) EditTaskRequest { return EditTaskRequest{Number: m.number(), Fields: change(m)} })
}

func moves(to func(*monkey) Move) monkeyAction {
	return calls((*Service).EditTask, func(m *monkey) EditTaskRequest { return EditTaskRequest{Number: m.number(), Move: to(m)} })
}

// These are actions that others need.
var (
	addSubtask = calls((*Service).CreateTask, func(m *monkey) CreateTaskRequest {
		return CreateTaskRequest{Parent: m.number(), Fields: TaskFields{Title: new(m.word()), Labels: []string{m.word()}}}
	})
	createTasks = calls((*Service).CreateTasks, func(m *monkey) CreateTasksRequest {
		week := TaskFields{Title: new(m.word()), Start: new("2027-03-01"), Due: new("2027-03-05")}
		return CreateTasksRequest{Board: m.board(), Tasks: []NewTask{
			{Fields: week, Key: "first", Subtasks: []NewTask{{Fields: TaskFields{Title: new(m.word())}}}}, {Fields: week, After: []string{"first"}},
		}}
	})
	archive      = calls((*Service).ArchiveTasks, (*monkey).oneTask)
	trashTasks   = calls((*Service).TrashTasks, func(m *monkey) TasksRequest { return numbered(m.number(), m.number()) })
	trashList    = calls((*Service).TrashList, func(m *monkey) ListRequest { return ListRequest{List: m.anyList()} })
	trashBoard   = calls((*Service).TrashBoard, func(m *monkey) BoardRequest { return BoardRequest{Board: m.word()} })
	saveTemplate = calls((*Service).SaveTemplate, func(m *monkey) SaveTemplateRequest { return SaveTemplateRequest{Board: m.board(), Name: "Plot"} })
	createView   = calls((*Service).CreateView, func(m *monkey) CreateViewRequest {
		return CreateViewRequest{Name: m.word(), Settings: ViewSettings{Query: pick(m, on(), on(m.board()))}}
	})
	addStage = calls((*Service).CreateField, func(m *monkey) CreateFieldRequest {
		return CreateFieldRequest{Board: m.board(), Name: "Stage", Kind: "select", Options: []string{"123", m.word()}}
	})
	addPoints = calls((*Service).CreateField, func(m *monkey) CreateFieldRequest {
		return CreateFieldRequest{Board: m.board(), Name: "Points", Kind: "number", Options: nil}
	})
	importGarden = calls((*Service).Import, func(m *monkey) ImportRequest {
		names := []parser.NameChoice{{Name: "Input", Role: parser.RoleNote}}
		return ImportRequest{Text: garden + "- [x] " + m.word() + " #tag\n", Board: m.word(), Options: parser.Options{Names: names}}
	})
	importOrchard = calls((*Service).Import, func(m *monkey) ImportRequest {
		file, text := m.version()
		return ImportRequest{Text: text, Name: "orchard.md", File: file, Board: fmt.Sprint("Orchard ", m.highest)}
	})
	editOrchard = calls((*Service).EditTask, func(m *monkey) EditTaskRequest {
		return EditTaskRequest{Number: m.among("Prune"), Fields: TaskFields{Title: new("Prune " + m.word())}, Done: new(m.IntN(2) == 0)}
	})
	finishOrchard = calls((*Service).FinishTasks, func(m *monkey) FinishRequest {
		return FinishRequest{Numbers: []int{m.among("T001"), m.among("T002"), m.among("Prune")}}
	})
	syncOrchard = calls((*Service).Sync, func(m *monkey) SyncRequest {
		file, text := m.version()
		return SyncRequest{
			Source: m.sourceOf("orchard.md"), Text: text, File: file, Prefer: pick(m, "", "", "", "document", "board"),
			Decisions: map[string]string{"removed:4": pick(m, "", "trash"), "added:5": pick(m, "", "skip")},
		}
	})
)

// undoableActions has every method that makes an undo step.
var undoableActions = slices.Concat(taskActions, attachmentActions, boardActions, peopleActions, documentActions)

var taskActions = []monkeyAction{
	addSubtask, createTasks,
	calls((*Service).Capture, func(m *monkey) CaptureRequest { return CaptureRequest{Text: m.word() + " every friday #tag"} }),
	calls((*Service).DuplicateTask, func(m *monkey) TaskRequest { return TaskRequest{Number: m.number()} }),
	edits(func(m *monkey) TaskFields {
		return TaskFields{Title: new(m.word()), Description: new(m.word() + "\n\\u0041")}
	}),
	edits(func(m *monkey) TaskFields {
		day := func() *string { return pick(m, nil, new(""), new("2027-03-01"), new("2027-04-01")) }
		return TaskFields{Start: day(), Due: day(), Estimate: new("2h"), Labels: []string{m.word()}}
	}),
	edits(func(m *monkey) TaskFields {
		return TaskFields{Values: map[string]string{"Stage": pick(m, "", "123", m.word())}}
	}).after(addStage),
	edits(func(m *monkey) TaskFields {
		return TaskFields{Values: map[string]string{"Points": pick(m, "", m.word(), fmt.Sprint(m.Float64()))}}
	}).after(addPoints),
	calls((*Service).EditTask, func(m *monkey) EditTaskRequest {
		view, _ := m.GetKanban(KanbanRequest{Query: on(m.board())})
		from, to := pick(m, view.Columns...), pick(m, view.Columns...)
		place := &store.Place{Neighbor: pick(m, "", strconv.Itoa(pick(m, to.Cards...))), Before: m.IntN(2) == 0}
		return EditTaskRequest{Number: cmp.Or(pick(m, from.Cards...), m.number()), Move: Move{List: to.List.ID, InColumn: place}}
	}).after(createTasks),
	moves(func(m *monkey) Move { return Move{List: pick(m, "Doing", "Done")} }),
	moves(func(m *monkey) Move { return Move{Parent: new(pick(m, 0, m.number()))} }),
	moves(func(m *monkey) Move { return Move{AmongSiblings: m.place()} }),
	moves(func(m *monkey) Move { return Move{Board: m.board()} }),
	calls((*Service).EditTask, func(m *monkey) EditTaskRequest {
		return EditTaskRequest{Number: m.number(), Fields: TaskFields{
			Repeat: new(pick(m, "daily", "monthly", "")), OutsideKey: new(pick(m, "GAR-1", "")), Link: new(pick(m, "https://example.org/1", "")),
		}, Done: pick(m, nil, new(true))}
	}),
	calls((*Service).EditTasks, func(m *monkey) EditTasksRequest {
		return EditTasksRequest{Numbers: []int{m.number(), m.number()}, Move: Move{List: "Doing", InColumn: &store.Place{}}}
	}),
	calls((*Service).SetCells, func(m *monkey) tasks.CellsRequest {
		row := func() tasks.CellRow {
			return tasks.CellRow{Number: m.number(), Texts: []string{pick(m, "Done", "Doing", ""), pick(m, "2d", ""), pick(m, "+1d", "")}}
		}
		return tasks.CellsRequest{Columns: []string{"list", "estimate", "due"}, Rows: []tasks.CellRow{row(), row()}}
	}),
	calls((*Service).GroupTasks, func(m *monkey) tasks.GroupRequest {
		return tasks.GroupRequest{Numbers: []int{m.number(), m.number()}[m.IntN(2):], Title: "Group"}
	}),
	calls((*Service).FinishTasks, func(m *monkey) FinishRequest {
		return FinishRequest{Numbers: []int{m.number()}, Subtasks: m.IntN(2) == 0}
	}),
	calls((*Service).ReopenTasks, (*monkey).oneTask),
	archive,
	calls((*Service).UnarchiveTasks, func(m *monkey) TasksRequest { return numbered(m.among("is:archived"), m.number()) }).after(archive),
	trashTasks,
	calls((*Service).UntrashTasks, func(m *monkey) TasksRequest { return numbered(pick(m, m.trashedOf("task").Number, m.number())) }).after(trashTasks),
	calls((*Service).Link, (*monkey).relation), calls((*Service).Link, (*monkey).relation), calls((*Service).Link, (*monkey).relation),
	calls((*Service).Unlink, func(m *monkey) store.Relation {
		return pick(m, m.blocking(), store.Relation{From: m.number(), To: m.number()})
	}).after(createTasks),
	calls((*Service).ShiftDates, func(m *monkey) ShiftRequest {
		return ShiftRequest{Numbers: []int{m.number(), m.number()}, Days: 9, Subtasks: true}
	}),
	scheduleBoard,
	calls((*Service).SetDue, func(m *monkey) DueRequest {
		return DueRequest{Numbers: []int{m.number(), m.number()}, Due: "+3d", KeepLength: m.IntN(2) == 0}
	}),
	saveBaseline,
	calls((*Service).ClearBaseline, func(m *monkey) BoardRequest { return BoardRequest{Board: m.board()} }).after(scheduleBoard, saveBaseline),
	calls((*Service).PushDependents, func(m *monkey) PushRequest { return PushRequest{Numbers: []int{m.blocking().From}} }).after(createTasks),
}

var (
	scheduleBoard = calls((*Service).Schedule, func(m *monkey) ScheduleRequest {
		return ScheduleRequest{Board: m.board(), Everything: m.IntN(2) == 0, AtOnce: m.IntN(3)}
	})
	saveBaseline = calls((*Service).SaveBaseline, func(m *monkey) BoardRequest { return BoardRequest{Board: m.board()} }).after(scheduleBoard)
)

var boardActions = []monkeyAction{
	calls((*Service).CreateBoard, func(m *monkey) CreateBoardRequest {
		return CreateBoardRequest{Name: m.word() + pick(m, "", " 2", " 3")}
	}),
	calls((*Service).CreateBoard, func(*monkey) CreateBoardRequest { return CreateBoardRequest{Template: "Plot"} }).after(saveTemplate),
	calls((*Service).EditBoard, func(m *monkey) EditBoardRequest {
		return EditBoardRequest{Board: m.board(), Name: pick(m, nil, new(m.word())), Starred: new(true), Place: &store.Place{}}
	}),
	trashBoard,
	calls((*Service).UntrashBoard, func(m *monkey) BoardRequest { return BoardRequest{Board: m.trashedOf("board").ID} }).after(trashBoard),
	saveTemplate,
	calls((*Service).DeleteTemplate, func(*monkey) TemplateRequest { return TemplateRequest{Template: "Plot"} }).after(saveTemplate),
	calls((*Service).CreateList, func(m *monkey) CreateListRequest { return CreateListRequest{Board: m.board(), Name: m.word()} }),
	calls((*Service).EditList, func(m *monkey) EditListRequest {
		return EditListRequest{List: m.anyList(), Kind: new(pick(m, "todo", "done")), Place: &store.Place{}}
	}),
	trashList,
	calls((*Service).UntrashList, func(m *monkey) ListRequest { return ListRequest{List: m.trashedOf("list").ID} }).after(trashList),
	calls((*Service).EditLabel, func(m *monkey) EditLabelRequest {
		return EditLabelRequest{Label: pick(m, m.word(), "tag"), Name: new(m.word() + pick(m, "", " 2"))}
	}).after(addSubtask),
	calls((*Service).DeleteLabel, func(m *monkey) LabelRequest { return LabelRequest{Label: m.word()} }).after(addSubtask),
	addStage,
	addPoints,
	calls((*Service).EditField, func(m *monkey) EditFieldRequest {
		return EditFieldRequest{FieldRequest: m.option().FieldRequest, OnCards: new(m.IntN(2) == 0), Place: &store.Place{}}
	}).after(addStage),
	calls((*Service).DeleteField, func(m *monkey) FieldRequest { return m.option().FieldRequest }).after(addStage),
	calls((*Service).CreateOption, func(m *monkey) OptionRequest {
		return OptionRequest{FieldRequest: m.option().FieldRequest, Option: m.word()}
	}).after(addStage),
	calls((*Service).EditOption, func(m *monkey) EditOptionRequest {
		return EditOptionRequest{OptionRequest: m.option(), Name: new(m.word()), Place: &store.Place{}}
	}).after(addStage),
	calls((*Service).DeleteOption, (*monkey).option).after(addStage),
	createView,
	calls((*Service).EditView, func(m *monkey) EditViewRequest {
		return EditViewRequest{ViewRequest: m.view(), Name: new(m.word()), Settings: &ViewSettings{Query: pick(m, on(), on(m.board()))}}
	}).after(createView),
	calls((*Service).DuplicateView, (*monkey).view).after(createView),
	calls((*Service).DeleteView, (*monkey).view).after(createView),
}

var (
	addPerson    = calls((*Service).CreatePerson, func(m *monkey) PersonFields { return PersonFields{Name: new(m.word() + pick(m, "", " 2", " 3"))} })
	addMilestone = calls((*Service).CreateMilestone, func(m *monkey) CreateMilestoneRequest {
		return CreateMilestoneRequest{Board: m.board(), Name: pick(m, "Beta", "Launch"), Due: "2027-03-26"}
	})
)

var (
	addComment = calls((*Service).AddComment, func(m *monkey) CommentRequest { return CommentRequest{Number: m.number(), Text: "Remark " + m.word()} })
	claim      = calls((*Service).ClaimTask, func(m *monkey) ClaimRequest {
		return ClaimRequest{NextRequest: NextRequest{Agent: Agent{Name: "Robot", Key: m.word()}}}
	})
)

func (m *monkey) comment() EditCommentRequest {
	number := m.among("Remark")
	detail, _ := m.GetTaskDetail(TaskRequest{Number: number})
	return EditCommentRequest{Number: number, ID: pick(m, detail.Comments...).ID, Text: "Remark again " + m.word()}
}

func (m *monkey) person() string { return pick(m, must(m.GetWorkspace(None{})).People...).ID }

func (m *monkey) milestone() MilestoneRequest {
	return MilestoneRequest{Milestone: pick(m, must(m.GetWorkspace(None{})).Milestones...).ID}
}

var peopleActions = []monkeyAction{
	addPerson, addMilestone,
	edits(func(m *monkey) TaskFields { return TaskFields{Assignee: new(pick(m, "", m.word()))} }),
	calls((*Service).EditTask, func(m *monkey) EditTaskRequest {
		milestone := pick(m, must(m.GetWorkspace(None{})).Milestones...)
		task := pick(m, must(m.FindTasks(FindRequest{Board: milestone.BoardID})).Tasks...)
		return EditTaskRequest{Number: task.Number, Fields: TaskFields{Milestone: new(pick(m, "", milestone.Name))}}
	}).after(addMilestone, createTasks),
	calls((*Service).EditPerson, func(m *monkey) EditPersonRequest {
		return EditPersonRequest{Person: m.person(), Fields: PersonFields{Share: new(1 + m.IntN(100)), Me: new(true), DaysOff: []string{"2027-03-03"}}}
	}).after(addPerson),
	calls((*Service).DeletePerson, func(m *monkey) PersonRequest { return PersonRequest{Person: m.person()} }).after(addPerson),
	calls((*Service).EditMilestone, func(m *monkey) EditMilestoneRequest {
		return EditMilestoneRequest{MilestoneRequest: m.milestone(), Start: new(fmt.Sprint("2027-03-1", m.IntN(9)))}
	}).after(addMilestone),
	calls((*Service).DeleteMilestone, (*monkey).milestone).after(addMilestone),
	addComment, claim,
	calls((*Service).EditComment, (*monkey).comment).after(addComment),
	calls((*Service).DeleteComment, (*monkey).comment).after(addComment),
	calls((*Service).ReleaseTasks, func(m *monkey) ReleaseRequest { return ReleaseRequest{Numbers: []int{m.among("is:claimed")}} }).after(claim),
	edits(func(m *monkey) TaskFields { return TaskFields{Waiting: new(pick(m, "", m.word()))} }),
	calls((*Service).CancelTasks, (*monkey).oneTask),
	calls((*Service).EditBoard, func(m *monkey) EditBoardRequest {
		return EditBoardRequest{Board: m.board(), ParentsFollow: new(m.IntN(4) > 0)}
	}),
}

var documentActions = []monkeyAction{
	importGarden,
	calls((*Service).ForgetNameRole, func(*monkey) NameRequest { return NameRequest{Name: "Input"} }).after(importGarden),
	calls((*Service).ImportUpload, func(m *monkey) ImportUploadRequest {
		request := m.upload("tasks.csv", fmt.Sprintf("Title,Status,Labels,Due\nRow %d,%s,tag,2027-03-01\n", m.IntN(9), pick(m, "Done", "Review")))
		request.Board = m.word()
		return request
	}),
	calls((*Service).ImportUpload, func(m *monkey) ImportUploadRequest {
		request := m.upload("tasks.csv", fmt.Sprintf("Key,Title,Status,Parent,Owner,Blocked by\nK-1,Row %d,%s,,Ann,\nK-2,Other,Review,%s\n",
			m.IntN(9), pick(m, "Done", "Review", "won't do"), pick(m, "K-1,,", ",Bo,K-1", ",,")))
		request.Board, request.Update = m.word(), true
		return request
	}),
	calls((*Service).ImportOrSync, func(m *monkey) FollowRequest {
		return FollowRequest{Text: fmt.Sprintf("# Shed\n- Paint\n- Sweep\n- Fit shelf %d\n", m.IntN(9))}
	}),
	importOrchard,
	editOrchard,
	syncOrchard.after(importOrchard),
	calls((*Service).SettleConflict, func(m *monkey) SettleRequest {
		return SettleRequest{Number: m.among("is:conflict"), Field: pick(m, "title", "title", "parent"), TakeDocument: m.IntN(2) == 0}
	}).after(importOrchard, editOrchard, editOrchard, syncOrchard),
	calls((*Service).ConfirmDone, func(m *monkey) TasksRequest { return numbered(m.among("is:outdated")) }).after(importOrchard, finishOrchard, syncOrchard),
	calls((*Service).AddFollowUp, func(m *monkey) FollowUpRequest { return FollowUpRequest{Number: m.among("is:outdated")} }).after(importOrchard, finishOrchard, syncOrchard),
	calls((*Service).SetRole, func(m *monkey) documents.RoleRequest {
		source := m.sourceOf("orchard.md")
		document, _ := m.GetDocument(views.DocumentRequest{VersionRequest: VersionRequest{Document: source}})
		return documents.RoleRequest{Source: source, Digest: document.Digest, Line: 2 + m.IntN(3), Role: pick(m, "note", "task")}
	}).after(importOrchard),
	calls((*Session).SyncAndWrite, func(m *monkey) SyncRequest {
		text, _ := m.GetSourceText(SourceRequest{Source: m.sourceOf("orchard.md")})
		return SyncRequest{Source: m.sourceOf("orchard.md"), Text: text.Document + "- [ ] Pick " + m.word() + "\n"}
	}).after(importOrchard),
	calls((*Service).KeepRemovedTasks, func(m *monkey) TasksRequest { return numbered(m.among("is:removed")) }).after(importOrchard, syncOrchard),
	calls((*Session).WriteBack, func(m *monkey) WriteBackRequest { return WriteBackRequest{Source: m.sourceOf("orchard.md")} }).after(importOrchard, editOrchard),
	calls((*Session).UpdateDocument, func(m *monkey) UpdateRequest { return UpdateRequest{Source: m.sourceOf("orchard.md"), AddBoxes: true} }).after(importOrchard, editOrchard),
	calls((*Service).UpdateKeptDocument, func(m *monkey) UpdateRequest { return UpdateRequest{Source: m.sourceOf("shed.md"), AddBoxes: true} }).after(importShed),
	calls((*Service).UnlinkSource, func(m *monkey) SourceRequest { return SourceRequest{Source: m.sourceOf("orchard.md")} }).after(importOrchard),
	calls((*Session).ConfirmLink, func(m *monkey) string { return m.sourceOf(restoredName) }),
}

var importShed = calls((*Service).Import, func(m *monkey) ImportRequest {
	return ImportRequest{Name: "shed.md", Board: m.board(), Text: fmt.Sprintf("- Paint door %d\n- Sweep\n", m.IntN(1000))}
})

const restoredName = "restored.md"

// restoreALink gives ConfirmLink something to confirm.
func (m *monkey) restoreALink() {
	m.importFile(restoredName, []byte("- Mow\n"), "")
	m.ok(m.restoreText(m.exported()))
	m.latest, m.highest = m.counters()
}

var (
	undoLatest = calls((*Service).Undo, func(*monkey) UndoRequest { return UndoRequest{} })
	undoRecent = calls((*Service).Undo, func(m *monkey) UndoRequest { return UndoRequest{Step: max(1, m.latest-m.IntN(8))} })
	redo       = calls((*Service).Redo, func(*monkey) UndoRequest { return UndoRequest{} })
	purge      = calls((*Service).Purge, func(m *monkey) PurgeRequest { return PurgeRequest{IDs: []string{m.trashed().ID}} })
	addOverdue = calls((*Service).CreateTask, func(m *monkey) CreateTaskRequest {
		return CreateTaskRequest{Board: m.board(), Fields: TaskFields{Title: new(m.word()), Due: new("2027-02-01")}}
	})
	setPreferences = calls((*Service).SetPreferences, func(m *monkey) Preferences {
		return Preferences{Location: m.word(), Reminders: &Reminders{Overdue: true, SummaryAt: "07:30"}}
	})
)

// otherWriters change the data too, but make no undo step.
var otherWriters = []monkeyAction{
	undoRecent, redo.after(undoLatest), purge.after(trashTasks),
	setPreferences,
	calls((*Service).TakeReminder, func(*monkey) None { return None{} }).after(addOverdue, setPreferences),
	calls((*Service).Restore, func(m *monkey) RestoreRequest {
		backup := m.db.Store.Backups()[0] // A restore has set this aside.
		return RestoreRequest{must(m.session.PreviewRestoreOf(backup.Path, backup.Name)).ID}
	}),
}
