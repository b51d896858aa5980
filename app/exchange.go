package app

import (
	"io"
	"os"
	"path/filepath"

	"slipway/app/internal/exchange"
	"slipway/app/internal/userfile"
	"slipway/internal/fault"
)

type (
	// BeginUploadRequest announces a file.
	BeginUploadRequest = exchange.BeginUploadRequest
	// ContinueUploadRequest holds the next part of a file, in base64.
	ContinueUploadRequest = exchange.ContinueUploadRequest
	// ExportRequest asks for the tasks of a view, in its order.
	ExportRequest = exchange.ExportRequest
	// Exported is a file to be saved.
	Exported = exchange.Exported
	// ImportUploadRequest says how to read another tool's file, and where its tasks go.
	ImportUploadRequest = exchange.ImportUploadRequest
	// PreviewBoard is where some of the tasks go.
	PreviewBoard = exchange.PreviewBoard
	// PreviewTask is one task of an upload.
	PreviewTask = exchange.PreviewTask
	// Progress counts the tasks that an import has stored.
	Progress = exchange.Progress
	// RecognizeRequest holds pasted text.
	RecognizeRequest = exchange.RecognizeRequest
	// SaveTemplateRequest names a board, and the template to make of it.
	SaveTemplateRequest = exchange.SaveTemplateRequest
	// Template is something to start a board from.
	Template = exchange.Template
	// TemplatePreview is what a board would start with.
	TemplatePreview = exchange.TemplatePreview
	// TemplateRequest names a template by its id or its name.
	TemplateRequest = exchange.TemplateRequest
	// TemplateRow is one of a template's tasks.
	TemplateRow = exchange.TemplateRow
	// TemplatesRequest names the language of the templates that come with Slipway.
	TemplatesRequest = exchange.TemplatesRequest
	// UploadPreview is what ImportUpload would do.
	UploadPreview = exchange.UploadPreview
	// UploadRequest names an upload.
	UploadRequest = exchange.UploadRequest
)

// Export writes tasks for other programs to read.
func (s *Service) Export(request ExportRequest) (Exported, error) {
	return exchange.Export(s.db, request)
}

// RecognizeFormat returns the format to upload pasted text in, or "" if it is a document.
func (*Service) RecognizeFormat(request RecognizeRequest) (string, error) {
	return exchange.RecognizeFormat(request)
}

// GetTemplates returns the user's own, and then those that come with Slipway.
func (s *Service) GetTemplates(request TemplatesRequest) ([]Template, error) {
	return read(s, request, exchange.GetTemplates)
}

// PreviewTemplate changes nothing.
func (s *Service) PreviewTemplate(request TemplateRequest) (TemplatePreview, error) {
	return exchange.PreviewTemplate(s.db, request)
}

// SaveTemplate replaces a saved template that has the same name.
func (s *Service) SaveTemplate(request SaveTemplateRequest) (Outcome, error) {
	return write(s, request, exchange.SaveTemplate)
}

// DeleteTemplate removes a saved template. Undo brings it back.
func (s *Service) DeleteTemplate(request TemplateRequest) (Outcome, error) {
	return write(s, request, exchange.DeleteTemplate)
}

// SaveFile writes an export whole or not at all, and never over the service's own data.
// It is no method, as a page must not name a path.
func SaveFile(service *Service, path, text string) error {
	if err := requireNoDatabase(service, path); err != nil {
		return err
	}
	return userfile.CantWrite(path, userfile.Replace(path, []byte(text)))
}

func requireNoDatabase(service *Service, path string) error {
	if service.db.Store.Holds(path) {
		return fault.Invalid.New("%s is your data file. Choose another name for the export.", "%s 是你的数据文件，请为导出文件另选名称。", path)
	}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		if start, _, _ := userfile.Peek(path, len(userfile.SQLiteSignature)); string(start) == userfile.SQLiteSignature {
			return fault.Conflict.New("%s is a backup, or another database. Choose another name for the export.", "%s 是备份或其他数据库，请为导出文件另选名称。", path)
		}
	}
	return nil
}

// Upload is BeginUpload and the rest, for a program that has the file. It reads nothing of a document.
func Upload(service *Service, request BeginUploadRequest, content io.Reader) (string, error) {
	id, err := service.BeginUpload(request)
	if id == "" {
		return "", err
	}
	return id, service.uploads.Append(id, content)
}

// UploadFile is Upload for a path.
func UploadFile(service *Service, path, format string) (string, error) {
	if service.db.Store.Holds(path) {
		return "", userfile.ErrDatabase
	}
	request := BeginUploadRequest{Name: filepath.Base(path), Format: format}
	if info, err := os.Stat(path); err == nil {
		request.Size = int(info.Size())
	}
	return userfile.Read(path, func(content io.Reader) (string, error) { return Upload(service, request, content) })
}

// BeginUpload returns an id for the file, or "" for a document, which is sent as text instead.
func (s *Service) BeginUpload(request BeginUploadRequest) (string, error) {
	return s.uploads.Begin(request)
}

// ContinueUpload adds a part to the end of a file.
func (s *Service) ContinueUpload(request ContinueUploadRequest) (None, error) {
	return s.uploads.Extend(request)
}

// DiscardUpload frees a file's memory.
func (s *Service) DiscardUpload(request UploadRequest) (None, error) {
	s.uploads.Drop(request.Upload)
	return None{}, nil
}

// GetProgress can be called while ImportUpload runs.
func (s *Service) GetProgress(request UploadRequest) (Progress, error) {
	return s.uploads.ProgressOf(request)
}

// ImportUpload creates the boards and tasks in an upload, except those that are already there.
// The warnings tell what was left out.
func (s *Service) ImportUpload(request ImportUploadRequest) (ImportResult, error) {
	return s.uploads.Import(s.db, request)
}

// PreviewUpload shows what ImportUpload would do with the same request, and changes nothing.
func (s *Service) PreviewUpload(request ImportUploadRequest) (UploadPreview, error) {
	return s.uploads.Preview(s.db, request)
}
