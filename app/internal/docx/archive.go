package docx

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"path"
	"strings"

	"slipway/internal/fault"
)

// largestUnpacked limits the XML that is read from one file. A page of text takes 10 to 30 KB of it.
const largestUnpacked = 64 << 20

var (
	errDamaged = fault.Invalid.New(
		"This file is damaged or incomplete. If Word can open it, save it again from there.",
		"此文件已损坏或不完整。如果 Word 能打开它，请在 Word 中重新保存。")
	errEncrypted = fault.Invalid.New(
		"This file is encrypted. Save a copy without a password, and open that.",
		"此文件已加密。请另存一份不带密码的副本，再打开该副本。")
	errOldWord = fault.Invalid.New(
		"This file is in Word's old .doc format. Save it as .docx, and open that.",
		"此文件是旧版 Word 的 .doc 格式。请另存为 .docx 后再打开。")
	errNotWord = fault.Invalid.New(
		"This is an archive or another program's file, not a Word document (.docx). Save it as .docx, or copy its content and paste it.",
		"这是压缩包或其他程序的文件，不是 Word 文档（.docx）。请另存为 .docx，或复制内容后粘贴进来。")
	errUnpacksTooLarge = fault.Limit.New(
		"This Word file unpacks to more than the limit of %d MB, without its pictures. Import it in parts.",
		"此 Word 文件解压后（不含图片）超过 %d MB 的上限，请拆分后导入。", largestUnpacked>>20)
)

// archive holds the parts of a file. It keeps the first failure to read one, and reads no more after that.
type archive struct {
	files    map[string]*zip.File
	unpacked uint64
	counted  xmlCount
	err      error
}

// part is an XML file in the archive. One that is missing has a nil root.
type part struct {
	name          string
	root          *element
	relationships []*element
	// targets are what the relationships point at, by their ids.
	targets map[string]string
}

func openArchive(data []byte) (*archive, error) {
	if len(data) > MaxBytes {
		return nil, ErrTooLarge
	}
	if bytes.HasPrefix(data, []byte(oleSignature)) {
		return nil, explainContainer(data)
	}
	packed, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // No name is ever used as a path.
		return nil, errDamaged
	}
	a := &archive{files: map[string]*zip.File{}}
	for _, file := range packed.File {
		a.files[partKey(file.Name)] = file
	}
	return a, nil
}

// partKey makes a name comparable: case doesn't count, and some writers use backslashes.
func partKey(name string) string {
	return strings.ToLower(path.Clean("/" + strings.ReplaceAll(name, `\`, "/")))
}

// explainContainer tells an OLE container by the names of its streams, which are in UTF-16.
func explainContainer(data []byte) error {
	hasStream := func(name string) bool {
		return bytes.Contains(data, []byte(strings.Join(strings.Split(name, ""), "\x00")+"\x00\x00\x00"))
	}
	switch {
	case hasStream("EncryptedPackage"):
		return errEncrypted
	case hasStream("WordDocument"):
		return errOldWord
	}
	return errNotWord
}

func (a *archive) mainPart() (*part, error) {
	const usualName = "/word/document.xml"
	name := cmp.Or(a.part("/").nameOf("officeDocument"), usualName)
	// The main part of a workbook or a presentation is no document, however large or damaged it is.
	if strings.HasPrefix(name, "/xl/") || strings.HasPrefix(name, "/ppt/") {
		return nil, errNotWord
	}
	document := a.part(name)
	switch {
	case a.err != nil:
		return nil, a.err
	case document.root.child("body") != nil:
		return document, nil
	case strings.HasPrefix(name, "/word/") && a.files["/[content_types].xml"] != nil:
		return nil, errDamaged
	}
	return nil, errNotWord
}

func (a *archive) part(name string) *part {
	folder, file := path.Split(name)
	p := &part{name: name, root: a.read(name), targets: map[string]string{}}
	p.relationships = a.read(folder + "_rels/" + file + ".rels").all()
	for _, relationship := range p.relationships {
		p.targets[relationship.attr("Id")] = relationship.attr("Target")
	}
	return p
}

// related returns the part of a kind, such as "styles", that belongs to another.
func (a *archive) related(from *part, kind string) *part {
	if name := from.nameOf(kind); name != "" {
		return a.part(name)
	}
	return &part{}
}

func (p *part) nameOf(kind string) string {
	for _, relationship := range p.relationships {
		if path.Base(relationship.attr("Type")) == kind {
			return p.resolve(relationship.attr("Target"))
		}
	}
	return ""
}

func (p *part) resolve(target string) string {
	if strings.HasPrefix(target, "/") {
		return partKey(target)
	}
	return partKey(path.Dir(p.name) + "/" + target)
}

func (a *archive) read(name string) (root *element) {
	const encrypted = 1
	file := a.files[name]
	switch {
	case file == nil || a.err != nil || strings.HasSuffix(name, "/"):
	case file.Flags&encrypted != 0:
		a.err = errEncrypted
	case file.UncompressedSize64 > largestUnpacked-a.unpacked: // The zip reader fails if there is more than is declared.
		a.err = errUnpacksTooLarge
	default:
		a.unpacked += file.UncompressedSize64
		root, a.err = a.unpack(file)
	}
	return root
}

func (a *archive) unpack(file *zip.File) (*element, error) {
	content, err := file.Open()
	if err != nil {
		return nil, errDamaged
	}
	defer content.Close()
	root, err := parseXML(content, &a.counted)
	if err != nil {
		return nil, err
	}
	simplify(root)
	return root, nil
}
