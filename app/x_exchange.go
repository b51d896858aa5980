package app

import (
	"io"
	"os"
	"path/filepath"

	"slipway/internal/fault"
)

// SaveFile writes an export whole or not at all, and never over the service's own data.
// It is no method, as a page must not name a path.
func SaveFile(service *Service, path, text string) error {
	if service.store.Holds(path) {
		return fault.Invalid.New("%s is your data file. Choose another name for the export.", "%s 是你的数据文件，请为导出文件另选名称。", path)
	}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		if start, _, _ := peek(path, len(sqliteSignature)); string(start) == sqliteSignature {
			return fault.Conflict.New("%s is a backup, or another database. Choose another name for the export.", "%s 是备份或其他数据库，请为导出文件另选名称。", path)
		}
	}
	return cantWrite(path, replaceFile(path, []byte(text)))
}

// Upload is BeginUpload and the rest, for a program that has the file. It reads nothing of a document.
func Upload(service *Service, request BeginUploadRequest, content io.Reader) (string, error) {
	id, err := service.BeginUpload(request)
	if id == "" {
		return "", err
	}
	file, err := service.uploads.find(id)
	if err == nil {
		_, err = io.Copy(file, content)
	}
	return id, err
}

// UploadFile is Upload for a path.
func UploadFile(service *Service, path, format string) (string, error) {
	if service.store.Holds(path) {
		return "", errDatabase
	}
	request := BeginUploadRequest{Name: filepath.Base(path), Format: format}
	if info, err := os.Stat(path); err == nil {
		request.Size = int(info.Size())
	}
	return readPath(path, func(content io.Reader) (string, error) { return Upload(service, request, content) })
}

// BeginUpload returns an id for the file, or "" for a document, which is sent as text instead.
func (s *Service) BeginUpload(request BeginUploadRequest) (string, error) {
	return s.uploads.begin(request)
}

// ContinueUpload adds a part to the end of a file.
func (s *Service) ContinueUpload(request ContinueUploadRequest) (None, error) {
	return s.uploads.extend(request)
}

// DiscardUpload frees a file's memory.
func (s *Service) DiscardUpload(request UploadRequest) (None, error) {
	s.uploads.drop(request.Upload)
	return None{}, nil
}

// GetProgress can be called while ImportUpload runs.
func (s *Service) GetProgress(request UploadRequest) (Progress, error) {
	return s.uploads.progressOf(request)
}

// ImportUpload creates the boards and tasks in an upload, except those that are already there.
// The warnings tell what was left out.
func (s *Service) ImportUpload(request ImportUploadRequest) (ImportResult, error) {
	return s.uploads.importInto(s.database, request)
}

// PreviewUpload shows what ImportUpload would do with the same request, and changes nothing.
func (s *Service) PreviewUpload(request ImportUploadRequest) (UploadPreview, error) {
	return s.uploads.previewIn(s.database, request)
}
