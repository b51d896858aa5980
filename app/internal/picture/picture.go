// Package picture tells which files can be shown in place, and serves them so that nothing in them runs.
package picture

import (
	"bytes"
	"encoding/xml"
	"net/http"
	"slices"

	"slipway/internal/fault"
)

// Route is where a page asks for a picture. The query has a hash, or a linked document's source and a path beside it.
const Route = "GET /api/picture"

// Every webview that Slipway runs in can show these.
var bitmaps = []string{"image/png", "image/jpeg", "image/gif", "image/webp", "image/bmp"}

// Type returns a picture's media type, or "" for any other file. It goes by the content, never by the name.
func Type(content []byte) string {
	if sniffed := http.DetectContentType(content); slices.Contains(bitmaps, sniffed) {
		return sniffed
	}
	const longestProlog = 8 << 10
	decoder := xml.NewDecoder(bytes.NewReader(content[:min(len(content), longestProlog)]))
	for {
		token, err := decoder.Token()
		if root, isRoot := token.(xml.StartElement); isRoot && root.Name == (xml.Name{Space: "http://www.w3.org/2000/svg", Local: "svg"}) {
			return "image/svg+xml"
		} else if isRoot || err != nil {
			return ""
		}
	}
}

// Handler serves what read returns, if that is a picture. An SVG runs no script and fetches nothing inside an img element.
// The headers see to the same if its address is opened directly.
func Handler(read func(hash, source, path string) ([]byte, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		query := r.URL.Query()
		content, err := read(query.Get("hash"), query.Get("source"), query.Get("path"))
		mediaType := Type(content)
		if err == nil && mediaType == "" {
			err = fault.Invalid.New("This file is not a picture.", "此文件不是图片。")
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusNotFound)
			return
		}
		w.Header().Set("Content-Type", mediaType)
		w.Header().Set("Content-Security-Policy", "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:")
		w.Header().Set("Content-Disposition", "attachment")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store") // A browser's cache would outlive deleting for good.
		_, _ = w.Write(content)                     // It fails only if the page has gone.
	}
}
