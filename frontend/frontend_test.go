package frontend

import (
	"io/fs"
	"mime"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"
)

func TestEveryAssetHasItsTypeWhateverTheSystemSays(t *testing.T) {
	assets, _ := fs.Glob(built, "dist/assets/*")
	if len(assets) == 0 {
		t.Fatal("the interface is not built")
	}
	for _, asset := range assets {
		if err := mime.AddExtensionType(path.Ext(asset), "application/wrong"); err != nil {
			t.Fatal(err)
		}
		answer := httptest.NewRecorder()
		Handler().ServeHTTP(answer, httptest.NewRequest(http.MethodGet, strings.TrimPrefix(asset, "dist"), nil))
		if got := answer.Header().Get("Content-Type"); answer.Code != http.StatusOK || got != contentTypes[path.Ext(asset)] {
			t.Errorf("%s: status %d, type %q", asset, answer.Code, got)
		}
	}
}
