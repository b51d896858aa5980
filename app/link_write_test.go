package app

import (
	"database/sql"
	"database/sql/driver"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"modernc.org/sqlite"

	"slipway/app/internal/tasks"
	"slipway/internal/fault"
	"slipway/store"
)

const unticked, ticked, added = "- [ ] Dig\n", "- [x] Dig\n", "- [ ] Sow\n"

// The points at which a trigger can interrupt a write-back.
const (
	beforeNote   = "INSERT ON file_writes"
	beforeRename = "UPDATE OF document ON sources"
	afterRename  = "UPDATE OF label_en ON steps"
)

// linked has a file with one open box, whose task is done.
type linked struct {
	*fixture
	file   LinkedFile
	source string
}

func withTickToWrite(t *testing.T) linked {
	f := newFixture(t)
	file := f.importFile("prd.md", []byte(unticked), "")
	must(f.FinishTasks(FinishRequest{Numbers: []int{1}}))
	return linked{f, file, must(f.session.LinkStates(""))[0].Source.ID}
}

func (l linked) writeBack() error {
	return errOf(l.session.WriteBack(WriteBackRequest{Source: l.source}))
}

func (l linked) text() string { return string(must(os.ReadFile(l.file.Path))) }

func (l linked) save(text string) { l.ok(os.WriteFile(l.file.Path, []byte(text), 0o600)) }

func (l linked) state() string { return must(l.session.LinkStates(""))[0].State }

func (l linked) drafts() []string {
	return must(filepath.Glob(filepath.Join(filepath.Dir(l.file.Path), ".slipway-*")))
}

func (l linked) notes() int {
	return len(must(tasks.Read(l.db, func(tx *tasks.Tx) ([]store.FileWrite, error) { return tx.FileWrites("") })))
}

// interrupting has SQLite evaluate an expression at one point of whatever run does.
func (l linked) interrupting(point, expression string, run func()) {
	db := must(sql.Open("sqlite", l.path+"?_busy_timeout=5000"))
	defer db.Close()
	must(db.Exec(fmt.Sprintf(`CREATE TRIGGER interruption AFTER %s BEGIN SELECT %s; END`, point, expression)))
	run()
	must(db.Exec(`DROP TRIGGER interruption`))
}

func (l linked) failAt(point string) (err error) {
	l.interrupting(point, `RAISE(ABORT, 'no room')`, func() { err = l.writeBack() })
	return err
}

func (l linked) dieAt(point string) {
	l.interrupting(point, `die()`, func() {
		command := exec.Command(os.Args[0])
		command.Env = append(os.Environ(), "SLIPWAY_TEST_WRITE_BACK="+l.source, "SLIPWAY_DB="+l.path)
		if output, err := command.CombinedOutput(); err == nil || len(output) > 0 {
			l.Fatalf("the write-back was not killed: %v %s", err, output)
		}
	})
}

func writeBackAndDie(source string) {
	sqlite.MustRegisterScalarFunction("die", 0, func(*sqlite.FunctionContext, []driver.Value) (driver.Value, error) {
		_ = must(os.FindProcess(os.Getpid())).Kill()
		select {}
	})
	must(must(Open(Config{Origin: OriginCLI})).WriteBack(WriteBackRequest{Source: source}))
}

// onceDrafted runs something between the flush of the draft and the rename, where a write-back reads the clock.
func (l linked) onceDrafted(run func()) {
	now := l.db.Now
	l.db.Now = func() time.Time {
		if len(l.drafts()) > 0 {
			l.db.Now = now
			run()
		}
		return now()
	}
}

func TestASaveDuringAWriteBackIsKept(t *testing.T) {
	t.Parallel()
	for name, save := range map[string]func(linked, string){
		"in place": linked.save,
		"by a rename": func(l linked, text string) {
			l.ok(os.WriteFile(l.file.Path+"~", []byte(text), 0o600))
			l.ok(os.Rename(l.file.Path+"~", l.file.Path))
		},
		"with the same size and time": func(l linked, text string) {
			before := must(os.Stat(l.file.Path)).ModTime()
			l.save(text)
			l.ok(os.Chtimes(l.file.Path, before, before))
		},
	} {
		t.Run(name, func(t *testing.T) {
			l := withTickToWrite(t)
			l.onceDrafted(func() { save(l, "- [ ] Dug\n") })
			l.refuses(fault.Conflict, "saved by another program", l.writeBack)
			l.equal([]any{l.text(), l.state(), len(l.drafts())}, []any{"- [ ] Dug\n", "changed", 0})
		})
	}
}

func TestAFileThatIsDeletedDuringAWriteBackStaysAway(t *testing.T) {
	t.Parallel()
	l := withTickToWrite(t)
	l.onceDrafted(func() { l.ok(os.Remove(l.file.Path)) })
	l.refuses(fault.NotFound, "no file", l.writeBack)
	l.equal(len(must(os.ReadDir(filepath.Dir(l.file.Path)))), 0)
}

func TestAWriteBackGivesWayToASyncThatCameInBetween(t *testing.T) {
	t.Parallel()
	l := withTickToWrite(t)
	other := l.commandLine()
	l.onceDrafted(func() { must(other.Sync(SyncRequest{Source: l.source, Text: added + unticked})) })
	l.equal(strings.HasPrefix(fault.From(l.writeBack()).Message.EN, "Another action came in between"), true)
	l.equal([]any{l.text(), len(l.drafts()), l.notes()}, []any{unticked, 0, 0})
	l.equal(must(l.GetSourceText(SourceRequest{Source: l.source})).Document, added+unticked)
}

func TestAWriteBackThatFailsBeforeTheRenameLeavesNothing(t *testing.T) {
	t.Parallel()
	for _, point := range []string{beforeNote, beforeRename} {
		l := withTickToWrite(t)
		l.refuses(fault.Storage, "no room", func() error { return l.failAt(point) })
		l.equal([]any{l.text(), l.state(), len(l.drafts())}, []any{unticked, "same", 0})
		l.ok(l.writeBack())
		l.equal([]any{l.text(), l.notes()}, []any{ticked, 0})
	}
}

// inEitherRun goes on in the program that was open all along, and in one that starts afterwards.
func inEitherRun(t *testing.T, name string, interrupt, check func(linked)) {
	t.Run(name+", in the same run", func(t *testing.T) {
		l := withTickToWrite(t)
		interrupt(l)
		check(l)
	})
	t.Run(name+", in the next run", func(t *testing.T) {
		l := withTickToWrite(t)
		interrupt(l)
		l.fixture = l.commandLine()
		l.equal([]int{l.notes(), len(l.drafts())}, []int{0, 0})
		check(l)
	})
}

func TestAWriteBackThatReachedTheFileIsKnownAsSlipwaysOwn(t *testing.T) {
	t.Parallel()
	for name, interrupt := range map[string]func(linked){
		"killed": func(l linked) { l.dieAt(afterRename) },
		"failed": func(l linked) {
			err := l.failAt(afterRename)
			if !fault.Storage.Has(err) || !strings.Contains(err.Error(), "prd.md was written") || strings.Contains(err.Error(), "Nothing") {
				l.Errorf("got %v", err)
			}
		},
	} {
		inEitherRun(t, name, interrupt, func(l linked) {
			l.equal([]string{l.text(), l.state()}, []string{ticked, "same"})
			must(l.ReopenTasks(numbered(1)))
			l.equal([]any{l.sync(SyncRequest{Text: l.text()}), l.task(1).Done}, []any{"", false})
			l.ok(l.writeBack())
			l.equal([]any{l.text(), l.state(), l.notes()}, []any{unticked, "same", 0})
		})
		inEitherRun(t, name+" and edited", func(l linked) {
			interrupt(l)
			l.save(l.text() + added)
			must(l.ReopenTasks(numbered(1)))
		}, func(l linked) {
			l.equal([]any{l.sync(SyncRequest{Text: l.text()}), l.task(1).Done}, []any{"added Sow", false})
			l.equal([]string{l.state(), linked{l.commandLine(), l.file, l.source}.state()}, []string{"same", "same"})
		})
	}
}

func TestAWriteBackThatWasKilledBeforeTheRenameCountsForNothing(t *testing.T) {
	t.Parallel()
	for name, afterwards := range map[string]func(linked){
		"left alone":        func(linked) {},
		"edited":            func(l linked) { l.save(unticked + "\n") },
		"its draft deleted": func(l linked) { l.ok(os.Remove(l.drafts()[0])) },
	} {
		inEitherRun(t, name, func(l linked) {
			// The file must be older than its draft even where the clock is coarse.
			l.ok(os.Chtimes(l.file.Path, time.Time{}, time.Unix(1e9, 0)))
			l.dieAt(beforeRename)
			l.equal([]any{l.text(), l.notes()}, []any{unticked, 1})
			afterwards(l)
		}, func(l linked) {
			l.equal([]any{l.sync(SyncRequest{Text: l.text()}), l.task(1).Done}, []any{"", true})
			l.ok(l.writeBack())
			l.equal([]any{strings.HasPrefix(l.text(), ticked), l.notes(), len(l.drafts())}, []any{true, 0, 0})
		})
	}
}

func TestAnInterruptedWriteBackWaitsForItsDrive(t *testing.T) {
	t.Parallel()
	l := withTickToWrite(t)
	l.dieAt(afterRename)
	folder := filepath.Dir(l.file.Path)
	l.ok(os.Rename(folder, folder+"-away"))
	l.commandLine()
	l.ok(os.Rename(folder+"-away", folder))
	l.equal([]any{l.notes(), l.state()}, []any{1, "same"})
}

func TestTheNoteOfAWriteBackOutlivesNeitherARestoreNorItsBoard(t *testing.T) {
	t.Parallel()
	for _, end := range []func(linked){
		func(l linked) { l.restore(must(l.BackUpNow(None{})).Path) },
		func(l linked) {
			must(l.TrashBoard(BoardRequest{Board: "Garden"}))
			must(l.Purge(PurgeRequest{IDs: []string{must(l.GetTrash(None{}))[0].ID}}))
		},
		func(l linked) {
			must(l.Undo(UndoRequest{}))
			must(l.Undo(UndoRequest{}))
		},
	} {
		l := withTickToWrite(t)
		l.dieAt(afterRename)
		end(l)
		l.equal(l.notes(), 0)
		must(l.session.Check())
	}
}
