package web

import (
	"io"
	"net/http"
	"os"
	"path/filepath"

	"slipway/app"
	"slipway/internal/fault"
	"slipway/internal/scratch"
)

// copyHandler sends all the data, as "db" or "json". It is written out first, so that a failure is no half a file.
func copyHandler(session *app.Session) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		folder, err := scratch.Folder()
		defer os.RemoveAll(folder)
		path := filepath.Join(folder, "copy")
		if err == nil {
			err = session.SaveCopy(path, r.PathValue("format"))
		}
		var file *os.File
		if err == nil {
			file, err = os.Open(path)
		}
		if err != nil {
			writeError(w, statuses[fault.From(err).Code], err)
			return
		}
		defer file.Close()
		w.Header().Set("Content-Type", "application/octet-stream")
		w.Header().Set("Content-Disposition", `attachment; filename="`+session.CopyName("."+r.PathValue("format"))+`"`)
		w.Header().Set("Cache-Control", "no-store")
		_, _ = io.Copy(w, file) // It fails only if the caller has gone.
	}
}

// restoreHandler takes a .db file or a JSON export as the body, and answers with its preview.
func restoreHandler(session *app.Session) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		preview, err := session.PreviewRestoreFrom(r.Body, r.URL.Query().Get("name"))
		if err != nil {
			writeError(w, statuses[fault.From(err).Code], err)
			return
		}
		writeJSON(w, http.StatusOK, preview)
	}
}
