package app

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slipway/app/internal/docx/docxtest"
	"slipway/internal/fault"
)

const png = "\x89PNG\r\n\x1a\n"

// wordWith has a picture before all text, one after the first item, and a drawing that can't be shown.
func wordWith(first string) []byte {
	drawing := func(id string) string {
		return `<w:p><w:r><w:drawing><blip r:embed="` + id + `"/></w:drawing></w:r></w:p>`
	}
	parts := docxtest.New(drawing("a")+docxtest.Paragraphs("Shed", "- Roof")+drawing("b")+docxtest.Paragraphs("- Door")+drawing("c"), nil)
	parts["word/_rels/document.xml.rels"] = `<Relationships><Relationship Id="a" Target="media/a.png"/>
		<Relationship Id="b" Target="media/b.png"/><Relationship Id="c" Target="media/c.emf"/></Relationships>`
	parts["word/media/a.png"], parts["word/media/b.png"], parts["word/media/c.emf"] = png+first, png+"roof", "vectors"
	return parts.Zip()
}

func (f *fixture) picturesOf(source string) (pictures []string) {
	for _, p := range must(f.GetSourcePictures(SourceRequest{Source: source})) {
		content, _ := f.session.ReadContent(p.Hash)
		pictures = append(pictures, fmt.Sprint(p.Line, " ", strings.TrimPrefix(string(content), png)))
	}
	return pictures
}

func TestAWordFilesPicturesAreKeptBesideItsText(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	text := must(f.DecodeDocument(DecodeRequest{Data: base64.StdEncoding.EncodeToString(wordWith("logo"))}))
	f.equal(text, "Shed\n\n- Roof\n- Door\n")
	board := must(f.Import(ImportRequest{Text: text, Name: "shed.docx"})).BoardID
	source := must(f.GetBoardExtras(BoardRequest{Board: board})).Sources[0].ID
	f.equal(f.picturesOf(source), []string{"1 logo", "3 roof", "4 "})

	path := filepath.Join(t.TempDir(), "shed.docx")
	f.ok(os.WriteFile(path, wordWith("new logo"), 0o600))
	f.equal(must(f.commandLine().Sync(SyncRequest{Source: source, Text: text, File: LinkedFile{Path: path}})).Edited, false)
	f.equal(f.picturesOf(source)[0], "1 new logo")
	must(f.Undo(UndoRequest{}))
	must(f.Sync(SyncRequest{Source: source, Text: strings.Replace(text, "- Roof", "- Floor\n- Roof", 1)}))
	f.equal(f.picturesOf(source), []string{"1 logo", "4 roof", "5 "})

	must(f.TrashBoard(BoardRequest{Board: board}))
	f.emptyTrash()
	f.equal(strings.Contains(string(f.onDisk()), png), false)
}

func TestALinkedDocumentReachesOnlyItsOwnFolder(t *testing.T) {
	t.Parallel()
	f, top := newFixture(t), t.TempDir()
	folder, outside := filepath.Join(top, "docs"), filepath.Join(top, "outside.png")
	f.ok(os.MkdirAll(filepath.Join(folder, "img"), 0o700))
	for path, content := range map[string]string{outside: png, filepath.Join(folder, "img", "a.png"): png, filepath.Join(folder, "prd.md"): garden} {
		f.ok(os.WriteFile(path, []byte(content), 0o600))
	}
	f.ok(os.Symlink(outside, filepath.Join(folder, "link.png")))
	f.ok(os.Symlink("..", filepath.Join(folder, "up")))
	must(f.Import(ImportRequest{Text: garden, File: LinkedFile{Path: filepath.Join(folder, "prd.md")}}))
	source := must(f.GetBoardExtras(BoardRequest{})).Sources[0].ID

	f.equal(string(must(f.session.ReadBesideLinked(source, "./img/a.png"))), png)
	for _, path := range []string{"../outside.png", "img/../../outside.png", outside, "link.png", "up/outside.png", "img", ""} {
		f.refuses(fault.NotFound, "no such file", func() error { return errOf(f.session.ReadBesideLinked(source, path)) })
	}
	f.restore(must(f.session.BackUpTo(t.TempDir())))
	f.refuses(fault.Conflict, "Confirm it first", func() error { return errOf(f.session.ReadBesideLinked(source, "img/a.png")) })
}
