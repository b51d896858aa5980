package web

import (
	"net/http"
	"strconv"

	"slipway/app"
	"slipway/app/internal/picture"
	"slipway/internal/fault"
)

// pictureHandler serves only what is stored. A browser gets no file from beside a linked document.
func pictureHandler(session *app.Session) http.HandlerFunc {
	return picture.Handler(func(hash, _, _ string) ([]byte, error) { return session.ReadContent(hash) })
}

// attachmentHandler sends a task's file as bytes to save, whatever kind of file it is.
func attachmentHandler(session *app.Session) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		number, _ := strconv.Atoi(r.URL.Query().Get("number")) // No task has the number 0.
		content, err := app.ReadAttachment(session.Service, app.AttachmentRequest{Number: number, Name: r.URL.Query().Get("name")})
		if err != nil {
			writeError(w, statuses[fault.From(err).Code], err)
			return
		}
		w.Header().Set("Content-Type", "application/octet-stream")
		w.Header().Set("Content-Disposition", "attachment")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		_, _ = w.Write(content) // It fails only if the caller has gone.
	}
}
