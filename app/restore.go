package app

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"

	"slipway/app/internal/tasks"
	"slipway/app/internal/textfile"
	"slipway/app/internal/userfile"
	"slipway/app/internal/views"
	"slipway/internal/fault"
	"slipway/internal/scratch"
	"slipway/store"
)

// LargestRestore is the most that a restore holds in memory of a JSON export, which is one row. The export itself can have any size.
const LargestRestore = 500 << 20

// RestorePreview says what a checked backup holds. Only the latest preview can be restored.
type RestorePreview struct {
	ID       string         `json:"id"`
	Name     string         `json:"name"`
	Contents store.Contents `json:"contents"`
	// Present is what it would replace; nil if that can't be read.
	Present *store.Contents `json:"present"`
}

// BackupRequest names one of the file's backups.
type BackupRequest struct {
	Backup string `json:"backup"`
}

// PreviewRestore checks a backup from the list.
func (s *Service) PreviewRestore(request BackupRequest) (RestorePreview, error) {
	backups := s.db.Store.Backups()
	i := slices.IndexFunc(backups, func(b store.Backup) bool { return b.Name == request.Backup })
	if i < 0 {
		return RestorePreview{}, fault.NotFound.New("That backup is no longer there.", "该备份已不存在。")
	}
	return s.previewRestore(backups[i].Path, backups[i].Name)
}

// PreviewRestoreOf checks a .db file or a JSON export. Messages call it by the name.
func (s *Session) PreviewRestoreOf(path, name string) (RestorePreview, error) {
	return s.Service.previewRestore(path, name)
}

func (s *Service) previewRestore(path, name string) (RestorePreview, error) {
	if s.db.Store.Holds(path) {
		return RestorePreview{}, fault.Invalid.New("%s is the live data file itself. Choose a backup.", "%s 就是正在使用的数据文件，请选择一个备份。", name)
	}
	candidate, err := readCandidate(path, name)
	if err != nil {
		return RestorePreview{}, err
	}
	preview := RestorePreview{Name: name}
	err = candidate.Use(func(tx *store.Tx) (err error) {
		backup := &tasks.Tx{Tx: tx}
		_, badViews := views.SavedViews(backup)
		_, badWeek := backup.Week()
		preview.Contents, err = backup.Contents()
		return cmp.Or(badViews, badWeek, err)
	})
	if err != nil {
		candidate.Discard()
		return RestorePreview{}, err
	}
	if present, err := tasks.Read(s.db, (*tasks.Tx).Contents); err == nil {
		preview.Present = &present
	}
	preview.ID = s.keeper.offer(candidate)
	return preview, nil
}

func readCandidate(path, name string) (*store.Candidate, error) {
	start, size, err := userfile.Peek(path, len(userfile.SQLiteSignature))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fault.NotFound.New("There is no file called %s.", "没有名为 %s 的文件。", name)
	case err != nil:
		return nil, fault.Invalid.New("%s can't be read: %v.", "无法读取 %s：%v。", name, cmp.Or(errors.Unwrap(err), err))
	case size == 0:
		return nil, fault.Invalid.New("%s is empty.", "%s 是空文件。", name)
	case string(start) == userfile.SQLiteSignature:
		return store.CandidateFromFile(path, name)
	}
	return readExport(path, name, size)
}

func readExport(path, name string, size int64) (*store.Candidate, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if isText, err := textfile.IsText(file); err != nil {
		return nil, err
	} else if !isText {
		return nil, fault.Invalid.New(
			"%s is neither an intact Slipway .db file nor a JSON export in UTF-8 (or in UTF-16 with a byte-order mark).",
			"%s 既不是完好的 Slipway .db 文件，也不是 UTF-8（或带 BOM 的 UTF-16）编码的 JSON 导出文件。", name)
	}
	return store.CandidateFromStream(func() io.Reader { return textfile.Stream(io.NewSectionReader(file, 0, size)) }, name)
}

// PreviewRestoreFrom is PreviewRestoreOf for an upload, or for standard input.
func (s *Session) PreviewRestoreFrom(content io.Reader, name string) (RestorePreview, error) {
	folder, err := scratch.Folder()
	if err != nil {
		return RestorePreview{}, err
	}
	defer os.RemoveAll(folder)
	file, err := os.CreateTemp(folder, "")
	if err != nil {
		return RestorePreview{}, err
	}
	_, err = io.Copy(file, content)
	if err := cmp.Or(err, file.Close()); err != nil {
		return RestorePreview{}, userfile.CantWrite(file.Name(), err)
	}
	return s.PreviewRestoreOf(file.Name(), name)
}

// offer puts a candidate in place of the last one, and returns its id.
func (k *keeper) offer(candidate *store.Candidate) string {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.candidate != nil {
		k.candidate.Discard()
	}
	k.candidate, k.previewID = candidate, rand.Text()
	return k.previewID
}

// withCandidate keeps another preview from taking a candidate's place while it is in use.
func (k *keeper) withCandidate(id string, use func(*store.Candidate) error) error {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.candidate == nil || k.previewID != id {
		return fault.NotFound.New("That backup is no longer open. Choose it again.", "该备份已关闭，请重新选择。")
	}
	return use(k.candidate)
}

// RestoreRequest names a preview.
type RestoreRequest struct {
	ID string `json:"id"`
}

// Restore replaces all data with what was previewed. It is no undo step: to reverse it, restore what it set aside.
func (s *Service) Restore(request RestoreRequest) (aside store.SetAside, err error) {
	k := s.keeper
	err = k.withCandidate(request.ID, func(candidate *store.Candidate) (err error) {
		if aside, err = s.db.Store.Restore(candidate, s.db.Now()); err == nil {
			candidate.Discard()
			k.candidate = nil
			k.renewed.Store(nil) // Or the latest backup would stay the one of the data that was just rejected.
			s.noteBackup(nil)
		}
		return err
	})
	return aside, err
}

// GetLatestGoodBackup returns the newest backup that passes its check. Its name is "" if none does.
func (s *Service) GetLatestGoodBackup(None) (store.Backup, error) {
	backup, _ := store.LatestGoodBackup(s.db.Store.Path())
	return backup, nil
}

// OfferBackup adds, to an error that says that the data file is damaged or gone, how to get it back.
func OfferBackup(err error, chosenPath string) error {
	location, lost := store.Locate(chosenPath)
	if !store.IsDamage(err) || lost != nil {
		return err
	}
	failure := fault.From(err)
	backup, found := store.LatestGoodBackup(location.Path)
	if !found {
		return failure.Code.New("%s If you have a backup, “slipway restore FILE” puts it in its place.", "%s如有备份，可用“slipway restore 文件”恢复。", failure.Message)
	}
	return failure.Code.New("%s To go back to the latest good backup, run: slipway restore \"%s\"", "%s要恢复到最近的完好备份，请运行：slipway restore \"%s\"",
		failure.Message, backup.Path)
}
