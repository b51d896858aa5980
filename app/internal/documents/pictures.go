package documents

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"slipway/app/internal/docx"
	"slipway/app/internal/picture"
	"slipway/app/internal/tasks"
	"slipway/app/internal/userfile"
	"slipway/internal/fault"
	"slipway/store"
)

// decode is DecodeDocument. A page sends back only the text of a Word file, so the pictures of the latest one wait here.
func (l *Files) decode(data []byte, encoding string) (string, error) {
	if !docx.IsArchive(data) {
		return DecodeDocument(data, encoding)
	}
	word, err := docx.Open(data)
	if err != nil {
		return "", err
	}
	l.latestWord.Store(word)
	return word.Text, nil
}

// wordFileOf returns the Word file that a text came from, or nil.
func (l *Files) wordFileOf(text string, file LinkedFile) *docx.Document {
	if file.Path != "" {
		if data, err := file.bytes(); err == nil && docx.IsArchive(data) {
			_, _ = l.decode(data, "") // If it can't be read now, the text is not that file's.
		}
	}
	if word := l.latestWord.Load(); word != nil && sameText(word.Text, text) {
		return word
	}
	return nil
}

// Import links the file that the text came from, if there is one, and keeps the pictures of a Word file.
func (l *Files) Import(db *tasks.DB, request ImportRequest) (ImportResult, error) {
	if request.File = l.FileFor(request.File, request.Link, request.Text); !request.DryRun {
		request.word = l.wordFileOf(request.Text, request.File)
	}
	return Import(db, request)
}

// Sync does the same for a new version.
func (l *Files) Sync(db *tasks.DB, request SyncRequest) (SyncResult, error) {
	if request.File = l.FileFor(request.File, request.Link, request.Text); !request.DryRun {
		request.word = l.wordFileOf(request.Text, request.File)
	}
	return Sync(db, request)
}

// mostPictureBytes bounds what one Word file unpacks to. A real one is far below it, as pictures hardly compress.
const mostPictureBytes = 4 * docx.MaxBytes

// keepPictures gives a document the pictures of its Word file. A version that came as text leaves them as they are.
func keepPictures(tx *tasks.Tx, source string, word *docx.Document) error {
	if word == nil {
		return nil
	}
	lines, room, hashes := linesOfText(word.Text), mostPictureBytes, map[string]string{}
	pictures := make([]store.SourcePicture, len(word.Pictures))
	for i, p := range word.Pictures {
		if _, isStored := hashes[p.Part]; !isStored {
			content := word.Unpack(p, min(room, userfile.LargestAttachment))
			room, hashes[p.Part] = room-len(content), ""
			if picture.Type(content) != "" {
				hash, err := tx.StoreContent(content)
				if err != nil {
					return err
				}
				hashes[p.Part] = hash
			}
		}
		pictures[i] = store.SourcePicture{SourceID: source, Place: i, Line: p.Line, Follows: lines[p.Line-1], Hash: hashes[p.Part]}
	}
	if kept, err := tx.SourcePictures(source); err != nil || slices.Equal(kept, pictures) {
		return err
	}
	return tx.ReplaceSourcePictures(source, pictures)
}

func linesOfText(text string) []string { return strings.Split(plainLineEnds.Replace(text), "\n") }

// GetSourcePictures returns the pictures of an imported Word file, each with the line that it now follows.
func GetSourcePictures(tx *tasks.Tx, request SourceRequest) ([]store.SourcePicture, error) {
	pictures, err := tx.SourcePictures(request.Source)
	if err != nil || len(pictures) == 0 {
		return pictures, err
	}
	text, err := BaseText(tx, request.Source)
	lines := linesOfText(strings.TrimRight(text.Document, "\r\n"))
	for i, p := range pictures {
		pictures[i].Line = nearestLine(lines, p.Follows, max(1, min(p.Line, len(lines))))
	}
	return pictures, err
}

// nearestLine finds the line with a text that is nearest to where it was. If it was reworded, it is taken to be still there.
func nearestLine(lines []string, text string, was int) int {
	for distance := range lines {
		for _, line := range []int{was + distance, was - distance} {
			if line >= 1 && line <= len(lines) && lines[line-1] == text {
				return line
			}
		}
	}
	return was
}

var errNotBeside = fault.NotFound.New("There is no such file in the document's folder.", "文档所在的文件夹中没有该文件。")

// ReadBesideLinked reads a file in the folder of a linked document, or in a folder within that one.
// Neither ".." nor a symbolic link leads out of it.
func ReadBesideLinked(db *tasks.DB, source, path string) ([]byte, error) {
	folder, err := tasks.Read(db, func(tx *tasks.Tx) (string, error) {
		_, file, err := fileOf(tx, source)
		return filepath.Dir(file.Path), err
	})
	if err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, errNotBeside
	}
	defer root.Close()
	path = filepath.FromSlash(path)
	// Opening a pipe would wait for ever, and closing the data file would drop this program's locks on it.
	if info, err := root.Stat(path); err != nil || !info.Mode().IsRegular() || db.Store.Holds(filepath.Join(folder, path)) {
		return nil, errNotBeside
	}
	file, err := root.Open(path)
	if err != nil {
		return nil, errNotBeside
	}
	defer file.Close()
	return userfile.ReadAttachment(file, path)
}
