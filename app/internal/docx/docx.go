// Package docx turns a Word file into Markdown, or says why it can't.
package docx

import (
	"bytes"
	"cmp"

	"slipway/internal/fault"
	"slipway/parser"
)

// MaxBytes is the size of the largest file that Read accepts. It leaves room for pictures.
const MaxBytes = 64 << 20

const (
	zipSignature = "PK\x03\x04"
	// An OLE container holds an old Office file, or a new one that is encrypted.
	oleSignature = "\xd0\xcf\x11\xe0"
)

// ErrTooLarge refuses a file of more than MaxBytes.
var ErrTooLarge = fault.Limit.New(
	"This file is over the limit of %d MB for Word files. Compress its pictures, or import it in parts.",
	"文件超过 Word 文件 %d MB 的上限。请压缩其中的图片，或拆分后导入。", MaxBytes>>20)

var (
	errTooMuchText = fault.Limit.New(
		"The text of this Word file is over the limit of %d MB. Import it in parts.",
		"此 Word 文件的文字超过 %d MB 的上限，请拆分后导入。", parser.MaxBytes>>20)
	errNoText = fault.Invalid.New(
		"This Word file has no text. Slipway can't read the words in pictures.",
		"此 Word 文件中没有文字。Slipway 无法识别图片中的文字。")
	errEmbedded = fault.Invalid.New(
		"This Word file holds part of its text in another format. Open it in Word and save it again, which converts that part.",
		"此 Word 文件的部分内容以其他格式嵌入。请用 Word 打开并重新保存，以转换这部分内容。")
)

// IsArchive reports whether a file starts as Word files do. Only Read can tell whether it is one.
func IsArchive(data []byte) bool {
	return bytes.HasPrefix(data, []byte(zipSignature)) || bytes.HasPrefix(data, []byte(oleSignature))
}

// Read returns the document as Markdown, with its tracked changes accepted.
func Read(data []byte) (string, error) {
	document, err := Open(data)
	if err != nil {
		return "", err
	}
	return document.Text, nil
}

// Open is Read for a caller that wants the pictures too. It unpacks none of them yet.
func Open(data []byte) (*Document, error) {
	files, err := openArchive(data)
	if err != nil {
		return nil, err
	}
	document, err := files.mainPart()
	if err != nil {
		return nil, err
	}
	r := newReader(files, document)
	text, pictures := markdown(r.blocks(document.root))
	switch err := cmp.Or(files.err, r.err); {
	case err != nil:
		return nil, err
	case len(text) > parser.MaxBytes:
		return nil, errTooMuchText
	case text == "":
		return nil, errNoText
	}
	return &Document{text, pictures, files}, nil
}

// reader walks a document in order, because numbers and fields run on from one paragraph to the next.
type reader struct {
	files *archive
	// part is the one being read, whose relationships give the addresses of links.
	part      *part
	styles    styles
	numbering *numbering
	notes     *notes
	fields    []*field
	// tableDepth counts the tables around what is being read.
	tableDepth int
	inDiagram  bool
	// pictures are the parts of those that have no block to follow yet.
	pictures []string
	size     int
	err      error
}

func newReader(files *archive, document *part) *reader {
	styles := readStyles(files.definitions(document, "styles"))
	return &reader{
		files: files, part: document, styles: styles,
		numbering: readNumbering(files.definitions(document, "numbering"), styles),
		notes:     readNotes(files.related(document, "footnotes"), files.related(document, "endnotes")),
	}
}

// fits counts bytes towards the limit as they arise, since a small file can repeat a long label, address or cell many times.
func (r *reader) fits(size int) bool {
	if r.size += size; r.size > parser.MaxBytes {
		r.err = errTooMuchText
	}
	return r.err == nil
}

// blocks reads the paragraphs and tables in the body, a cell, a note or a text box.
func (r *reader) blocks(parent *element) (blocks []block) {
	for _, e := range parent.all() {
		if r.err != nil {
			return nil
		}
		switch e.name {
		case "p":
			blocks = append(blocks, r.paragraph(e)...)
		case "tbl":
			blocks = append(blocks, r.table(e)...)
		case "altChunk":
			r.err = errEmbedded
		default:
			blocks = append(blocks, r.blocks(e)...)
		}
		if r.tableDepth == 0 {
			blocks = append(blocks, r.citedNotes()...)
		}
		if parent.name == "body" {
			r.placePictures(blocks)
		}
	}
	return blocks
}
