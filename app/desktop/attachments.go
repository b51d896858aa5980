package desktop

import (
	"net/http"
	"path/filepath"
	"slices"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"slipway/app"
	"slipway/app/internal/picture"
	"slipway/frontend"
	"slipway/internal/lazy"
)

// Offered is a file that the user chose or dropped. It has not been read, and the page names it by its token.
type Offered struct {
	Name  string `json:"name"`
	Token string `json:"token"`
}

func (h *Host) offer(paths []string) []Offered {
	files := make([]Offered, len(paths))
	for i, path := range paths {
		files[i] = Offered{filepath.Base(path), h.session.OfferLink(path)}
	}
	return files
}

// fileDropped leaves it to the page what a drop means, as WebKitGTK gives a page no access to dropped files.
func (h *Host) fileDropped(x, y int, paths []string) {
	if paths = slices.DeleteFunc(paths, func(path string) bool { return path == "" }); len(paths) > 0 {
		runtime.EventsEmit(h.ctx, eventDrop, x, y, h.offer(paths))
	}
}

// ReadDropped reads a dropped file as a document to import.
func (h *Host) ReadDropped(file Offered) (File, error) {
	path, err := h.session.OfferedPath(file.Token)
	if err != nil {
		return File{}, err
	}
	return h.readFile(path)
}

// TitleRequest holds a dialog's title.
type TitleRequest struct {
	Title string `json:"title"`
}

// ChooseAttachments shows the system's dialog for opening files of any kind.
func (h *Host) ChooseAttachments(request TitleRequest) ([]Offered, error) {
	paths, err := runtime.OpenMultipleFilesDialog(h.ctx, runtime.OpenDialogOptions{Title: request.Title})
	return h.offer(paths), err
}

// notInFileNames would make a path of a name, or are refused by Windows.
var notInFileNames = lazy.MustCompile(`[/\\:*?"<>|]`)

// SaveAttachment asks where to write a task's file, and reports whether the user went through with it.
func (h *Host) SaveAttachment(request app.AttachmentRequest) (bool, error) {
	name := notInFileNames.ReplaceAllString(request.Name, "_")
	path, err := runtime.SaveFileDialog(h.ctx, runtime.SaveDialogOptions{Title: name, DefaultFilename: name, CanCreateDirectories: true})
	if err != nil || path == "" {
		return false, err
	}
	return true, app.SaveAttachment(h.service, request, path)
}

// assets serves the page and its pictures.
func (h *Host) assets() http.Handler {
	routes := http.NewServeMux()
	routes.Handle(picture.Route, picture.Handler(h.readPicture))
	routes.Handle("/", frontend.Handler())
	return routes
}

func (h *Host) readPicture(hash, source, path string) ([]byte, error) {
	if <-h.started; h.failure != nil {
		return nil, h.failure
	}
	if source != "" {
		return h.session.ReadBesideLinked(source, path)
	}
	return h.session.ReadContent(hash)
}
