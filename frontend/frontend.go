// Package frontend serves the built interface, to the window and to a browser alike.
package frontend

import (
	"bytes"
	"crypto/rand"
	"embed"
	"io/fs"
	"net/http"
	"path"
)

//go:embed all:dist
var built embed.FS

// noncePlaceholder is html.cspNonce in vite.config.ts. The nonce lets the editor add its styles.
const noncePlaceholder = "SLIPWAY_NONCE"

// contentTypes are not left to the system: on Windows they would come from the registry, which other programs get wrong.
var contentTypes = map[string]string{
	".css":   "text/css; charset=utf-8",
	".js":    "text/javascript; charset=utf-8",
	".svg":   "image/svg+xml",
	".woff2": "font/woff2",
}

// Handler serves the page and its assets, under a policy that lets them load nothing from elsewhere.
func Handler() http.Handler {
	dist, _ := fs.Sub(built, "dist") // The name is valid.
	assets := http.FileServerFS(dist)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		nonce := rand.Text()
		w.Header().Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-"+nonce+
			"'; img-src 'self' data:; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		if r.URL.Path != "/" {
			if contentType, known := contentTypes[path.Ext(r.URL.Path)]; known {
				w.Header().Set("Content-Type", contentType)
			}
			assets.ServeHTTP(w, r)
			return
		}
		page, err := fs.ReadFile(dist, "index.html")
		if err != nil {
			http.Error(w, "This program was built without its interface. Build it with “make build”.\n此程序构建时未包含界面，请用“make build”构建。", http.StatusNotImplemented)
			return
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Cache-Control", "no-store")
		_, _ = w.Write(bytes.ReplaceAll(page, []byte(noncePlaceholder), []byte(nonce))) // It fails only if the reader has gone.
	})
}
