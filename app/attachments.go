package app

import (
	"cmp"
	"encoding/base64"
	"io"
	"path/filepath"

	"slipway/app/internal/documents"
	"slipway/app/internal/tasks"
	"slipway/app/internal/userfile"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// AttachmentRequest names a file on a task.
type AttachmentRequest = tasks.AttachmentRequest

// AttachRequest holds a file for a task.
type AttachRequest struct {
	Number int    `json:"number"`
	Name   string `json:"name"`
	// Data is the content in base64. In its place, Token stands for a file that the user chose or dropped in the window.
	Data  string `json:"data,omitempty"`
	Token string `json:"token,omitempty"`
}

// Attach puts a file on a task. The outcome's ID is the name that it got there, which has a number if the name was taken.
func (s *Service) Attach(request AttachRequest) (Outcome, error) {
	file := AttachmentRequest{Number: request.Number, Name: request.Name}
	if request.Token != "" {
		path, err := s.files.Offered(request.Token)
		if err != nil {
			return Outcome{}, err
		}
		return AttachFile(s, file, path)
	}
	if len(request.Data) > base64.StdEncoding.EncodedLen(userfile.LargestAttachment) {
		return Outcome{}, userfile.ErrAttachmentTooLarge(request.Name)
	}
	content, err := userfile.FromBase64(request.Data)
	if err != nil {
		return Outcome{}, err
	}
	return s.attach(file, content)
}

// AttachFile is Attach for a path. Unless the request has a name, the file keeps its own.
func AttachFile(service *Service, request AttachmentRequest, path string) (Outcome, error) {
	if service.db.Store.Holds(path) {
		return Outcome{}, fault.Invalid.New("%s is your data file, which can't hold itself.", "%s 是你的数据文件，不能附加到它自身。", path)
	}
	request.Name = cmp.Or(request.Name, filepath.Base(path))
	return userfile.Read(path, func(content io.Reader) (Outcome, error) { return AttachFrom(service, request, content) })
}

// AttachFrom is Attach for a stream, such as standard input.
func AttachFrom(service *Service, request AttachmentRequest, content io.Reader) (Outcome, error) {
	data, err := userfile.ReadAttachment(content, request.Name)
	if err != nil {
		return Outcome{}, err
	}
	return service.attach(request, data)
}

func (s *Service) attach(request AttachmentRequest, content []byte) (Outcome, error) {
	if len(content) > userfile.LargestAttachment {
		return Outcome{}, userfile.ErrAttachmentTooLarge(request.Name)
	}
	return s.db.Write(func(tx *tasks.Tx) (say.Text, error) { return tasks.Attach(tx, request, content) })
}

// RemoveAttachment takes a file off a task. Undo brings it back.
func (s *Service) RemoveAttachment(request AttachmentRequest) (Outcome, error) {
	return write(s, request, tasks.RemoveAttachment)
}

// ReadAttachment returns the bytes of a file on a task.
func ReadAttachment(service *Service, request AttachmentRequest) ([]byte, error) {
	return read(service, request, tasks.ReadAttachment)
}

// SaveAttachment writes a file on a task to a path, with the care of SaveFile.
func SaveAttachment(service *Service, request AttachmentRequest, path string) error {
	content, err := ReadAttachment(service, request)
	if err != nil {
		return err
	}
	return SaveFile(service, path, string(content))
}

// GetSourcePictures returns the pictures of an imported Word file, each with the line that it now follows.
func (s *Service) GetSourcePictures(request SourceRequest) ([]store.SourcePicture, error) {
	return read(s, request, documents.GetSourcePictures)
}

// ReadContent returns the stored bytes that have a hash.
func (s *Session) ReadContent(hash string) ([]byte, error) {
	return read(s.Service, hash, (*tasks.Tx).Content)
}

// ReadBesideLinked returns a file in the folder of a linked document, or in a folder within that one. It is for the window alone.
func (s *Session) ReadBesideLinked(source, path string) ([]byte, error) {
	return documents.ReadBesideLinked(s.Service.db, source, path)
}

// OfferedPath returns the path for which OfferLink gave a token.
func (s *Session) OfferedPath(token string) (string, error) { return s.Service.files.Offered(token) }
