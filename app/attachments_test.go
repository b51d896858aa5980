package app

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slipway/app/internal/userfile"
	"slipway/internal/fault"
)

var attachmentActions = []monkeyAction{
	attaches,
	calls((*Service).RemoveAttachment, func(m *monkey) AttachmentRequest {
		number := m.number()
		for other := range m.highest + 1 {
			if detail, _ := m.GetTaskDetail(TaskRequest{Number: other}); len(detail.Attachments) > 0 {
				number = other
			}
		}
		return AttachmentRequest{Number: number, Name: "plan.txt"}
	}).after(attaches),
}

var attaches = calls((*Service).Attach, func(m *monkey) AttachRequest {
	return AttachRequest{Number: m.number(), Name: "plan.txt", Data: base64.StdEncoding.EncodeToString([]byte(pick(m, "", m.word())))}
})

func noise(seed byte, size int) []byte {
	content := make([]byte, size)
	must(rand.NewChaCha8([32]byte{seed}).Read(content))
	return content
}

func (f *fixture) attachBytes(number int, name string, content []byte) Outcome {
	return must(AttachFrom(f.Service, AttachmentRequest{Number: number, Name: name}, bytes.NewReader(content)))
}

func (f *fixture) attached(number int) (files []string) {
	for _, file := range must(f.GetTaskDetail(TaskRequest{Number: number})).Attachments {
		content := must(ReadAttachment(f.Service, AttachmentRequest{Number: number, Name: file.Name}))
		files = append(files, fmt.Sprintf("%s=%.8s/%d", file.Name, content, file.Size))
	}
	return files
}

// onDisk closes the file, returns its bytes, and opens it again.
func (f *fixture) onDisk() []byte {
	f.ok(f.session.Close())
	content := must(os.ReadFile(f.path))
	*f = *openFixture(f.TB, f.path, OriginWindow)
	return content
}

func TestAFileKeepsItsNameUnlessAnotherContentHasIt(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.attachBytes(5, "plan.txt", []byte("one"))
	f.equal(f.attachBytes(5, "plan.txt", []byte("two")).ID, "plan (2).txt")
	again := f.attachBytes(5, "plan.txt", []byte("two"))
	f.equal([]any{again.ID, again.Step.ID}, []any{"plan (2).txt", 0})
	f.attachBytes(5, "../<b>'设计\u202e\n.exe", nil)
	f.equal(f.attached(5), []string{"plan.txt=one/3", "plan (2).txt=two/3", "../<b>'设计 .exe=/0"})
	must(f.RemoveAttachment(AttachmentRequest{Number: 5, Name: "plan.txt"}))
	f.equal(strings.HasPrefix(f.history(5), "detach=plan.txt attach=../"), true)
	f.refuses(fault.NotFound, "It has “plan (2).txt”", func() error { return errOf(f.RemoveAttachment(AttachmentRequest{Number: 5, Name: "plan.txt"})) })
}

func TestWhatCannotBeAttachedIsRefused(t *testing.T) {
	t.Parallel()
	f, large := withGarden(t), filepath.Join(t.TempDir(), "film.mp4")
	f.ok(os.WriteFile(large, nil, 0o600))
	f.ok(os.Truncate(large, userfile.LargestAttachment+1))
	attach := func(number int, path string) func() error {
		return func() error { return errOf(AttachFile(f.Service, AttachmentRequest{Number: number}, path)) }
	}
	f.refuses(fault.Limit, "“film.mp4” is over the limit of 25 MB", attach(5, large))
	f.refuses(fault.Invalid, "is a folder", attach(5, t.TempDir()))
	f.refuses(fault.Invalid, "your data file", attach(5, f.path))
	f.refuses(fault.NotFound, "no file at", attach(5, large+".gone"))
	f.refuses(fault.NotFound, "77", attach(77, "attachments.go"))
	f.refuses(fault.NotFound, "no longer open", func() error { return errOf(f.Attach(AttachRequest{Number: 5, Token: "attachments.go"})) })
	f.refuses(fault.Invalid, "needs a name", func() error { return errOf(f.Attach(AttachRequest{Number: 5, Name: "\n"})) })

	file := must(os.Open(large))
	defer file.Close()
	_, _ = AttachFrom(f.Service, AttachmentRequest{Number: 5}, file)
	f.equal(must(file.Seek(0, 1)), int64(0)) // None of it was read.
}

func TestAContentIsStoredOnceAndErasedWithItsLastReference(t *testing.T) {
	t.Parallel()
	const size = 1 << 20
	f, content := withGarden(t), noise(1, size)
	empty := len(f.onDisk())
	f.attachBytes(5, "a.bin", content)
	f.attachBytes(2, "b.bin", content)
	f.attachBytes(2, "secret.txt", []byte("the combination is 4711"))
	twin := must(f.DuplicateTask(TaskRequest{Number: 5})).Number
	f.equal((len(f.onDisk())-empty)/size, 1)

	removal := must(f.RemoveAttachment(AttachmentRequest{Number: twin, Name: "a.bin"})).Step
	must(f.TrashTasks(numbered(2, 5)))
	f.emptyTrash() // Only the journal refers to the content now.
	f.equal(bytes.Contains(f.onDisk(), []byte("combination")), false)
	must(f.Undo(UndoRequest{Step: removal.ID}))
	f.equal(must(ReadAttachment(f.Service, AttachmentRequest{Number: twin, Name: "a.bin"})), content)

	must(f.TrashTasks(numbered(twin)))
	f.emptyTrash()
	left := f.onDisk()
	f.equal([]bool{len(left) < empty+size/8, bytes.Contains(left, content[:64]), bytes.Contains(left, content[size-64:])}, []bool{true, false, false})
	must(f.session.Check())
}

func TestAFileThatCanNoLongerBeRedoneIsFreedInAnUpgradedFileToo(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "slipway.db")
	_ = os.WriteFile(path, must(os.ReadFile("testdata/format-1.db")), 0o600)
	f := openFixture(t, path, OriginWindow)
	f.attachBytes(4, "a.bin", noise(1, 1<<20))
	must(f.Undo(UndoRequest{}))
	f.equal([]bool{len(f.onDisk()) > 1<<20, len(f.exported()) > 1<<20}, []bool{true, false})
	f.add("Gate")
	f.equal(len(f.onDisk()) > 1<<20, false)
}

func TestFilesFollowARepeatABackupAndAnExport(t *testing.T) {
	t.Parallel()
	f, content := withGarden(t), append([]byte("noise..."), noise(2, 600_000)...)
	f.attachBytes(5, "a.bin", content)
	f.attachBytes(5, "empty", nil)
	f.ok(f.edit(5, TaskFields{Repeat: new("weekly")}))
	next, want := f.finishOne(5), []string{"a.bin=noise.../600008", "empty=/0"}

	var parsed any
	text := f.exported()
	f.ok(json.Unmarshal([]byte(text), &parsed))
	fromFile, fromExport, reformatted := newFixture(t), newFixture(t), newFixture(t)
	fromFile.restore(must(f.session.BackUpTo(t.TempDir())))
	f.ok(fromExport.restoreText(text))
	f.ok(reformatted.restoreText(string(must(json.MarshalIndent(parsed, "", " ")))))
	for _, g := range []*fixture{f, fromFile, fromExport, reformatted} {
		f.equal([][]string{g.attached(5), g.attached(next)}, [][]string{want, want})
	}

	for words, edit := range map[string][2]string{
		"the file “a.bin” is incomplete": {`"data":"bm9p`, `"data":"bm9q`},
		"data in base64":                 {`"data":"bm9p`, `"data":"!m9p`},
		"in attachments.size":            {`"size":600008`, `"size":7`},
		"in attachments.hash":            {`"hash":"`, `"hash":"0`},
	} {
		f.refuses(fault.Storage, words, func() error { return f.restoreText(strings.Replace(text, edit[0], edit[1], 1)) })
	}
}

func TestAChangedByteInAStoredFileIsNoticed(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	f.attachBytes(5, "a.txt", []byte("pay 100"))
	path := filepath.Join(t.TempDir(), "changed.db")
	f.ok(os.WriteFile(path, bytes.ReplaceAll(f.onDisk(), []byte("pay 100"), []byte("pay 900")), 0o600))
	g := openFixture(t, path, OriginCLI)
	g.refuses(fault.Storage, "damaged", func() error { return errOf(ReadAttachment(g.Service, AttachmentRequest{Number: 5, Name: "a.txt"})) })
	f.equal(strings.Contains(errOf(g.session.Check()).Error(), "“a.txt”"), true)
}

func TestTheCheckAtOpeningFindsDamageBesideFiles(t *testing.T) {
	t.Parallel()
	const pageSize = 4096
	f := withGarden(t)
	f.attachBytes(5, "a.txt", []byte("text"))
	content, path := f.onDisk(), filepath.Join(t.TempDir(), "damaged.db")
	f.ok(must(Open(Config{Path: f.path, Verify: true})).Close())
	clear(content[bytes.Index(content, []byte(garden))/pageSize*pageSize:][:pageSize])
	f.ok(os.WriteFile(path, content, 0o600))
	f.equal(strings.Contains(fmt.Sprint(errOf(Open(Config{Path: path, Verify: true}))), "is damaged"), true)
}

func TestARestoreNamesTheLineOfASyntaxError(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	var indented bytes.Buffer
	f.ok(json.Indent(&indented, []byte(f.exported()), "", " "))
	text := indented.String()
	for from, to := range map[string]string{`"title": "Pond"`: `"title": Pond`, `"views": [`: `"views" [`, `"version": 2`: `"version": two`, "},\n  {": "}\n  {"} {
		before, _, _ := strings.Cut(text, from)
		words := fmt.Sprintf("line %d is not valid JSON", 1+strings.Count(before+to, "\n"))
		f.refuses(fault.Storage, words, func() error { return f.restoreText(strings.Replace(text, from, to, 1)) })
	}
	f.refuses(fault.Storage, "more after its end", func() error { return f.restoreText(text + "{}") })
}

func TestADailyBackupThatHasTheOnlyCopyOfAFileIsKept(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	backUp := func() { must(f.db.Store.BackUpDay(f.db.Now())) }
	backUp()
	f.attachBytes(5, "a.txt", []byte("text"))
	backUp()
	f.equal(len(f.backups()), 1)
	must(f.RemoveAttachment(AttachmentRequest{Number: 5, Name: "a.txt"}))
	backUp()
	f.equal(len(f.backups()), 2)
}
