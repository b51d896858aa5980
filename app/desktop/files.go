package desktop

import (
	"encoding/base64"
	"path/filepath"
	goruntime "runtime"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"slipway/app"
	"slipway/app/internal/docx"
)

// File is a document that the user chose or dropped. The page never names a path itself.
type File struct {
	// Name is "" if the user chose nothing.
	Name string `json:"name"`
	// Data is a document's, in base64. Another tool's file stays in Go, as an upload.
	Data   string `json:"data"`
	Upload string `json:"upload,omitempty"`
	// Link is the token by which a document's file can be linked.
	Link string `json:"link,omitempty"`
}

// ChooseRequest holds the dialog's wording.
type ChooseRequest struct {
	Title     string `json:"title"`
	Documents string `json:"documents"`
	AllFiles  string `json:"allFiles"`
}

// ChooseFile shows the system's dialog for opening a document.
func (h *Host) ChooseFile(request ChooseRequest) (File, error) {
	documents := runtime.FileFilter{DisplayName: request.Documents, Pattern: "*.md;*.markdown;*.txt;*.docx;*.xlsx;*.csv;*.tsv;*.json"}
	path, err := runtime.OpenFileDialog(h.ctx, runtime.OpenDialogOptions{
		Title: request.Title, Filters: openFilters(goruntime.GOOS, documents, request.AllFiles),
	})
	if err != nil || path == "" {
		return File{}, err
	}
	return h.readFile(path)
}

// SaveRequest holds a text, and the name to suggest for it.
type SaveRequest struct {
	Name string `json:"name"`
	Text string `json:"text"`
	// Data is in base64, and takes the place of Text for a file that is no text.
	Data string `json:"data,omitempty"`
}

// SaveFile shows the system's dialog for saving, and reports whether the user went through with it.
func (h *Host) SaveFile(request SaveRequest) (bool, error) {
	data, err := base64.StdEncoding.DecodeString(request.Data)
	if err != nil {
		return false, err
	}
	path, err := runtime.SaveFileDialog(h.ctx, runtime.SaveDialogOptions{
		Title: request.Name, DefaultFilename: request.Name, Filters: saveFilters(request.Name), CanCreateDirectories: true,
	})
	if err != nil || path == "" {
		return false, err
	}
	return true, app.SaveFile(h.service, path, request.Text+string(data))
}

func (h *Host) readFile(path string) (File, error) {
	if upload, err := app.UploadFile(h.service, path, ""); upload != "" || err != nil {
		return File{Name: filepath.Base(path), Upload: upload}, err
	}
	data, err := app.ReadDocumentFile(path)
	if err == nil && docx.IsArchive(data) { // The page gets its text, and is spared its pictures.
		var text string
		text, err = app.DecodeDocument(data, "")
		data = []byte(text)
	}
	return File{Name: filepath.Base(path), Data: base64.StdEncoding.EncodeToString(data), Link: h.session.OfferLink(path)}, err
}
