package documents

import (
	"cmp"
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	"slipway/app/internal/docx"
	"slipway/app/internal/tasks"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// LinkedFile is a document on disk, and the encoding that the user named for it, if any.
type LinkedFile struct{ Path, Encoding string }

// FileToken stands for a LinkedFile in a page, which never names a path.
type FileToken struct {
	Token    string `json:"token"`
	Encoding string `json:"encoding"`
}

// Files is what a running program knows of files on disk. Its zero value is ready for use.
type Files struct {
	// chosen has the paths of the files that the user opened, by the token that the page got for each.
	chosen sync.Map
	// wordFiles has the text of each linked Word file, by its path.
	wordFiles sync.Map
	// latestWord is the Word file whose text a page got last.
	latestWord atomic.Pointer[docx.Document]
}

// Offer returns the token for a file that the user has just chosen.
func (l *Files) Offer(path string) string {
	token := rand.Text()
	l.chosen.Store(token, path)
	return token
}

// Offered returns the path that a token stands for.
func (l *Files) Offered(token string) (string, error) {
	if path, offered := l.chosen.Load(token); offered {
		return path.(string), nil
	}
	return "", fault.NotFound.New("That file is no longer open. Choose it again.", "该文件已关闭，请重新选择。")
}

// FileFor returns the file to link, if any. Text that was edited after it was opened is no longer the file's.
func (l *Files) FileFor(file LinkedFile, link *FileToken, text string) LinkedFile {
	if link != nil {
		path, offered := l.chosen.Load(link.Token)
		if !offered {
			return LinkedFile{}
		}
		file = LinkedFile{path.(string), link.Encoding}
		if _, onDisk, err := file.read(); err != nil || !sameText(onDisk, text) {
			return LinkedFile{}
		}
	}
	return file.absolute()
}

// absolute is empty unless the file can be linked.
func (f LinkedFile) absolute() LinkedFile {
	if info, err := os.Stat(f.Path); err != nil || !info.Mode().IsRegular() {
		return LinkedFile{} // A pipe can't be read again.
	}
	if path, err := filepath.Abs(f.Path); err == nil {
		f.Path = path
	}
	return f
}

// WithEncoding fills in the encoding that a file was linked with, unless it has one.
func WithEncoding(db *tasks.DB, file LinkedFile) LinkedFile {
	path := file.absolute().Path
	sources, _ := tasks.Read(db, func(tx *tasks.Tx) ([]store.Source, error) { return tx.Sources("") }) // The sync itself will report a failure.
	for _, source := range sources {
		if source.Path == path {
			file.Encoding = cmp.Or(file.Encoding, source.Encoding)
		}
	}
	return file
}

func (f LinkedFile) bytes() ([]byte, error) {
	if info, err := os.Stat(f.Path); err == nil && !info.Mode().IsRegular() {
		return nil, fault.Invalid.New("%s is not a file.", "%s 不是文件。", f.Path)
	}
	return ReadDocumentFile(f.Path)
}

func (f LinkedFile) read() (data []byte, text string, err error) {
	if data, err = f.bytes(); err == nil {
		text, err = DecodeDocument(data, f.Encoding)
	}
	return data, text, err
}

var plainLineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func sameText(a, b string) bool {
	return a == b || plainLineEnds.Replace(a) == plainLineEnds.Replace(b)
}

func linkFile(tx *tasks.Tx, source *store.Source, file LinkedFile) (err error) {
	source.Name, source.Path, source.Encoding = filepath.Base(file.Path), file.Path, file.Encoding
	source.LinkedIn, err = tx.Generation()
	return err
}

// fileOf refuses a link that came in through a restore: a backup from elsewhere could name any file.
func fileOf(tx *tasks.Tx, id string) (store.Source, LinkedFile, error) {
	source, noSource := tx.Source(id)
	generation, err := tx.Generation()
	switch {
	case noSource != nil || err != nil:
		return source, LinkedFile{}, cmp.Or(noSource, err)
	case source.Path == "":
		return source, LinkedFile{}, fault.NotFound.New("No file is linked to this document.", "此文档没有关联文件。")
	case source.LinkedIn != generation:
		return source, LinkedFile{}, errUnconfirmed
	}
	return source, LinkedFile{source.Path, source.Encoding}, nil
}

var errUnconfirmed = fault.Conflict.New("The link to this file came from a backup. Confirm it first.", "此文件关联来自备份，请先确认。")

// LinkState is how a linked file stands to its last sync.
type LinkState struct {
	Source store.Source `json:"source"`
	// State is "same", "changed", "unconfirmed" or "unreadable".
	State   string       `json:"state"`
	Problem *fault.Error `json:"problem"`
	// ReadOnly is true of a Word file, to which ticks can't be written back.
	ReadOnly bool `json:"readOnly"`
}

// States looks at each file that a board follows.
func (l *Files) States(db *tasks.DB, board string) ([]LinkState, error) {
	return tasks.Read(db, func(tx *tasks.Tx) ([]LinkState, error) {
		sources, err := tx.Sources(board)
		states := []LinkState{}
		for _, source := range sources {
			if source.Path == "" {
				continue
			}
			var seen linkedText
			_, file, problem := fileOf(tx, source.ID)
			if problem == nil {
				seen, problem = l.look(file)
			}
			state := LinkState{Source: source, State: "same", ReadOnly: seen.isWord}
			switch {
			case errors.Is(problem, errUnconfirmed):
				state.State = "unconfirmed"
			case problem != nil:
				state.State, state.Problem = "unreadable", fault.From(problem)
			default:
				base, unreadable := BaseText(tx, source.ID)
				if err = cmp.Or(err, unreadable); !sameText(base.Document, seen.text) {
					state.State = "changed"
				}
			}
			states = append(states, state)
		}
		return states, err
	})
}

// linkedText is what a linked file held when it was looked at.
type linkedText struct {
	info   os.FileInfo
	text   string
	isWord bool
}

// look reads a Word file again only once it has been saved. The window looks every two seconds, and such a file can be large.
func (l *Files) look(file LinkedFile) (linkedText, error) {
	info, missing := os.Stat(file.Path)
	if kept, ok := l.wordFiles.Load(file.Path); ok && missing == nil {
		last := kept.(linkedText)
		if os.SameFile(last.info, info) && last.info.Size() == info.Size() && last.info.ModTime().Equal(info.ModTime()) {
			return last, nil
		}
	}
	data, text, err := file.read()
	seen := linkedText{info, text, docx.IsArchive(data)}
	if seen.isWord && err == nil && missing == nil {
		l.wordFiles.Store(file.Path, seen)
	}
	return seen, err
}

// ReadLinked returns the present text of a document's file.
func (l *Files) ReadLinked(tx *tasks.Tx, id string) (string, error) {
	_, file, err := fileOf(tx, id)
	if err != nil {
		return "", err
	}
	data, err := file.bytes()
	if err != nil {
		return "", err
	}
	return l.decode(data, file.Encoding)
}

// ConfirmLink lets a link that came in through a restore be read and written.
func ConfirmLink(db *tasks.DB, id string) (tasks.Outcome, error) {
	return db.Write(func(tx *tasks.Tx) (say.Text, error) {
		source, err := tx.Source(id)
		if err != nil {
			return say.Text{}, err
		}
		if source.LinkedIn, err = tx.Generation(); err != nil {
			return say.Text{}, err
		}
		return say.New("Confirmed the link to %s", "已确认与%s的关联", say.Quote(source.Name)), tx.SaveSource(source)
	})
}

// UnlinkSource stops looking at a document's file. A pasted version can still be synced.
func UnlinkSource(tx *tasks.Tx, request SourceRequest) (say.Text, error) {
	source, err := tx.Source(request.Source)
	if err != nil {
		return say.Text{}, err
	}
	source.Path, source.Encoding = "", ""
	return say.New("Unlinked %s", "已取消与%s的关联", say.Quote(source.Name)), tx.SaveSource(source)
}

// SourceRequest names an imported document by its id.
type SourceRequest struct {
	Source string `json:"source"`
}

// GetSourceText returns an imported document, and its notes.
func GetSourceText(tx *tasks.Tx, request SourceRequest) (store.SourceText, error) {
	return BaseText(tx, request.Source)
}
