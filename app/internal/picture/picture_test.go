package picture

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestOnlyPicturesAreServedAndNoneCanRun(t *testing.T) {
	const svg = `<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>`
	for content, want := range map[string]string{
		"\x89PNG\r\n\x1a\n":                     "image/png",
		"\ufeff<?xml version=\"1.0\"?>\n" + svg: "image/svg+xml",
		"<html>" + svg + "</html>":              "",
		"%PDF-1.7":                              "",
		"":                                      "",
	} {
		answer := httptest.NewRecorder()
		Handler(func(_, _, _ string) ([]byte, error) { return []byte(content), nil })(answer, httptest.NewRequest(http.MethodGet, "/", nil))
		header := answer.Header()
		isConfined := strings.HasPrefix(header.Get("Content-Security-Policy"), "sandbox; default-src 'none'") && header.Get("Content-Disposition") == "attachment"
		if want == "" && answer.Code != http.StatusNotFound || want != "" && (header.Get("Content-Type") != want || !isConfined) {
			t.Errorf("%q: status %d, %v", content, answer.Code, header)
		}
	}
}
