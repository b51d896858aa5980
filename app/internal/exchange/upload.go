package exchange

import (
	"crypto/rand"
	"io"
	"slices"
	"sync"
	"sync/atomic"

	"slipway/app/internal/tasks"
	"slipway/app/internal/userfile"
	"slipway/internal/fault"
)

// upload is another tool's file, held in memory so that a page needn't send it again with every preview.
type upload struct {
	id, name, format string
	progress         atomic.Pointer[Progress]

	mu   sync.Mutex
	data []byte
	// last is how it was last read. Most changes in a preview needn't read it again.
	last *reading
}

// Uploads keeps the latest few, as one may be refused while another is on screen.
type Uploads struct {
	mu   sync.Mutex
	held []*upload
}

func (u *Uploads) add(file *upload) {
	const kept = 2
	u.mu.Lock()
	defer u.mu.Unlock()
	u.held = append(slices.Delete(u.held, 0, max(len(u.held)+1-kept, 0)), file)
}

func (u *Uploads) find(id string) (*upload, error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if i := slices.IndexFunc(u.held, func(file *upload) bool { return file.id == id }); i >= 0 {
		return u.held[i], nil
	}
	return nil, fault.NotFound.New("That file is no longer open. Open it again.", "该文件已关闭，请重新打开。")
}

// Append reads the rest of a file.
func (u *Uploads) Append(id string, content io.Reader) error {
	file, err := u.find(id)
	if err == nil {
		_, err = io.Copy(file, content)
	}
	return err
}

// Drop frees an upload's memory.
func (u *Uploads) Drop(id string) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.held = slices.DeleteFunc(u.held, func(file *upload) bool { return file.id == id })
}

// Write adds to the file, up to the limit of its format.
func (u *upload) Write(data []byte) (int, error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if err := checkSize(u.format, len(u.data)+len(data)); err != nil {
		return 0, err
	}
	u.data, u.last = append(u.data, data...), nil
	return len(data), nil
}

// BeginUploadRequest announces a file. Its name is "" for pasted text.
type BeginUploadRequest struct {
	Name string `json:"name"`
	Size int    `json:"size"`
	// Format is "markdown", "csv", "xlsx", "trello" or "tideline"; "" goes by the name.
	Format string `json:"format,omitempty"`
}

// Begin returns an id for the file, or "" for a document, which is sent as text instead.
func (u *Uploads) Begin(request BeginUploadRequest) (string, error) {
	format, err := formatOf(request.Name, request.Format)
	if err != nil || format == formatMarkdown {
		return "", err
	}
	if err := checkSize(format, request.Size); err != nil {
		return "", err
	}
	file := &upload{id: rand.Text(), name: request.Name, format: format, data: make([]byte, 0, max(request.Size, 0))}
	u.add(file)
	return file.id, nil
}

// UploadRequest names an upload.
type UploadRequest struct {
	Upload string `json:"upload"`
}

// ContinueUploadRequest holds the next part of a file, in base64.
type ContinueUploadRequest struct {
	Upload string `json:"upload"`
	Data   string `json:"data"`
}

// Extend adds a part to the end of a file.
func (u *Uploads) Extend(request ContinueUploadRequest) (tasks.None, error) {
	file, err := u.find(request.Upload)
	if err != nil {
		return tasks.None{}, err
	}
	data, err := userfile.FromBase64(request.Data)
	if err == nil {
		_, err = file.Write(data)
	}
	return tasks.None{}, err
}

// Progress counts the tasks that an import has stored. Total is 0 until it starts to store them.
type Progress struct {
	Done  int `json:"done"`
	Total int `json:"total"`
}

// ProgressOf can be called while ImportUpload runs.
func (u *Uploads) ProgressOf(request UploadRequest) (Progress, error) {
	file, err := u.find(request.Upload)
	if err != nil || file.progress.Load() == nil {
		return Progress{}, err
	}
	return *file.progress.Load(), nil
}
