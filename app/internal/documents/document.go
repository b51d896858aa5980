// Package documents imports a document, syncs its later versions, and writes ticks back to its file.
package documents

import (
	"bytes"
	"cmp"
	"io"

	"slipway/app/internal/docx"
	"slipway/app/internal/userfile"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/parser"
)

// ReadDocument reads a file's bytes, and refuses one that is over the limit before reading it all.
// A Word file has a higher limit, which leaves room for its pictures.
func ReadDocument(file io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(file, parser.MaxBytes+1))
	switch {
	case len(data) <= parser.MaxBytes || err != nil:
		return data, err
	case !docx.IsArchive(data):
		return nil, errTooLarge
	}
	data, err = io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(data), file), docx.MaxBytes+1))
	if len(data) > docx.MaxBytes {
		return nil, docx.ErrTooLarge
	}
	return data, err
}

// ReadDocumentFile is ReadDocument for a path.
func ReadDocumentFile(path string) ([]byte, error) { return userfile.Read(path, ReadDocument) }

var errTooLarge = fault.Limit.New(
	"This file is over the limit of %d MB. Import it in parts.",
	"文件超过 %d MB 的上限，请拆分后导入。", parser.MaxBytes>>20)

// DecodeRequest holds a file's bytes.
type DecodeRequest struct {
	// Data is in base64.
	Data string `json:"data"`
	// Encoding is "" for UTF-8, or whatever a byte-order mark says.
	Encoding string `json:"encoding,omitempty"`
}

// DecodeFromPage returns a file's text, or says why the file can't be read. A Word file's text is Markdown.
func (l *Files) DecodeFromPage(request DecodeRequest) (string, error) {
	data, err := userfile.FromBase64(request.Data)
	if err != nil {
		return "", err
	}
	return l.decode(data, request.Encoding)
}

// DecodeDocument is the method of that name, for a program that has the bytes and no open file.
func DecodeDocument(data []byte, encoding string) (string, error) {
	if docx.IsArchive(data) {
		return docx.Read(data)
	}
	if len(data) > parser.MaxBytes {
		return "", errTooLarge
	}
	return userfile.Decode(data, encoding)
}

// PlanDocument works out the tasks in a text. It needs no file.
func PlanDocument(text string, options parser.Options) (*parser.Plan, error) {
	outline, err := readOutline(text)
	if err != nil {
		return nil, err
	}
	return planOutline(outline, options)
}

func readOutline(text string) (*parser.Outline, error) {
	if err := cmp.Or(values.Document(text), parser.RefuseConflict(text)); err != nil {
		return nil, err
	}
	return parser.Read(text)
}

func planOutline(outline *parser.Outline, options parser.Options) (*parser.Plan, error) {
	plan, err := outline.Plan(options)
	if err == nil && levelsOf(plan.Tasks) > values.MostLevels {
		return nil, errTooManyLevels
	}
	return plan, err
}

var errTooManyLevels = fault.Limit.New(
	"Tasks nest at most %d levels deep. Choose a smaller depth, or flatten the deepest list.",
	"任务最多嵌套 %d 层。请选择较小的层级深度，或减少最深列表的层级。", values.MostLevels)

func levelsOf(tasks []*parser.Task) (levels int) {
	for _, task := range tasks {
		levels = max(levels, 1+levelsOf(task.Children))
	}
	return levels
}
