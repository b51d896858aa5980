// Package docxtest builds small Word files for tests.
package docxtest

import (
	"archive/zip"
	"bytes"
	"fmt"
	"html"
	"maps"
	"path"
	"slices"
	"strings"
)

// Parts are the files of an archive, by their names.
type Parts map[string]string

// New returns the parts of a Word file with that XML in its body. Each of the others, such as "styles", gets its root
// element and a relationship. The relationship "link" leads to a web page.
func New(body string, others Parts) Parts {
	const (
		spaces = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" ` +
			`xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"`
		relationship = `<Relationship Id=%q Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/%s" Target=%q/>`
	)
	parts := Parts{
		"[Content_Types].xml": "<Types/>",
		"_rels/.rels":         "<Relationships>" + fmt.Sprintf(relationship, "main", "officeDocument", "word/document.xml") + "</Relationships>",
		"word/document.xml":   "<w:document " + spaces + "><w:body>" + body + "</w:body></w:document>",
	}
	related := []string{fmt.Sprintf(relationship, "link", "hyperlink", "https://example.com/a (1)")}
	for kind, content := range others {
		parts["word/"+kind+".xml"] = fmt.Sprintf("<w:%s %s>%s</w:%[1]s>", kind, spaces, content)
		related = append(related, fmt.Sprintf(relationship, kind, kind, kind+".xml"))
	}
	parts["word/_rels/document.xml.rels"] = "<Relationships>" + strings.Join(related, "") + "</Relationships>"
	return parts
}

// Zip packs the parts. Like Word, it doesn't compress pictures.
func (p Parts) Zip() []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(p)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		if path.Ext(name) == ".png" {
			header.Method = zip.Store
		}
		file, _ := archive.CreateHeader(header) // Writing to memory can't fail.
		_, _ = file.Write([]byte(p[name]))
	}
	_ = archive.Close()
	return out.Bytes()
}

// Paragraphs returns the XML of a plain paragraph for each text.
func Paragraphs(texts ...string) string {
	var out strings.Builder
	for _, text := range texts {
		out.WriteString("<w:p><w:r><w:t>" + html.EscapeString(text) + "</w:t></w:r></w:p>")
	}
	return out.String()
}
