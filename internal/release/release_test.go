package release

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"slipway/internal/fault"
)

const page = "https://example.com/releases/1"

func replace(t *testing.T, variable *string, value string) {
	before := *variable
	*variable = value
	t.Cleanup(func() { *variable = before })
}

func serve(t *testing.T, handler http.HandlerFunc) *httptest.Server {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	replace(t, &UpdateAddress, server.URL+"/latest")
	return server
}

func publish(tag, link string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"tag_name": %q, "html_url": %q, "assets": []}`, tag, link)
	}
}

func status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
}

func refuses(ctx context.Context, t *testing.T, code fault.Code, words string) {
	t.Helper()
	if _, err := Latest(ctx); !code.Has(err) || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v; want %s with %q", err, code, words)
	}
}

func TestTheVersionIsThreeNumbersAsEveryPackageFormatNeeds(t *testing.T) {
	if !regexp.MustCompile(`^\d+\.\d+\.\d+$`).MatchString(Version()) {
		t.Errorf("got %q", Version())
	}
}

func TestVersionsAreComparedByNumber(t *testing.T) {
	replace(t, &versionFile, "1.9.2\n")
	for tag, newer := range map[string]bool{
		"v1.9.3": true, "v1.10.0": true, "2.0.0": true, "v2.0.0-rc.1": true,
		"v1.9.2": false, "v1.9.2-rc.1": false, "v1.9.2+2": false, "v1.8.30": false, "v0.99.99": false,
	} {
		serve(t, publish(tag, page))
		got, err := Latest(t.Context())
		if want := (Release{strings.TrimPrefix(tag, "v"), newer, page}); got != want || err != nil {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
	}
}

func TestTheRequestSaysNothingAboutTheUser(t *testing.T) {
	serve(t, func(w http.ResponseWriter, r *http.Request) {
		const want = "GET /latest map[Accept:[application/vnd.github+json] Accept-Encoding:[gzip] Connection:[close] User-Agent:[Slipway]]"
		if got := fmt.Sprint(r.Method, " ", r.URL, " ", r.Header); got != want {
			t.Errorf("got %s", got)
		}
		publish("v1.0.0", page)(w, r)
	})
	if _, err := Latest(t.Context()); err != nil {
		t.Error(err)
	}
}

func TestABadAnswerIsExplained(t *testing.T) {
	const notARelease = "doesn't describe a release"
	for name, c := range map[string]struct {
		handler http.HandlerFunc
		code    fault.Code
		words   string
	}{
		"no release":    {status(404), fault.NotFound, "No release"},
		"rate limit":    {status(403), fault.Network, "too many requests"},
		"server error":  {status(503), fault.Network, "status 503"},
		"empty":         {status(200), fault.Network, notARelease},
		"no version":    {publish("nightly", page), fault.Network, notARelease},
		"plain link":    {publish("v9.0.0", "http://example.com"), fault.Network, notARelease},
		"script link":   {publish("v9.0.0", "javascript:alert(1)"), fault.Network, notARelease},
		"too large":     {publish("v9.0.0", page+strings.Repeat("a", largestAnswer)), fault.Network, notARelease},
		"redirect loop": {http.RedirectHandler("/latest", http.StatusFound).ServeHTTP, fault.Network, "status 302"},
	} {
		t.Run(name, func(t *testing.T) {
			serve(t, c.handler)
			refuses(t.Context(), t, c.code, c.words)
		})
	}
}

func TestARedirectIsFollowedOnlyOnTheSameServer(t *testing.T) {
	renamed := http.NewServeMux()
	renamed.Handle("/latest", http.RedirectHandler("/renamed", http.StatusMovedPermanently))
	renamed.Handle("/renamed", publish("v9.0.0", page))
	first := serve(t, renamed.ServeHTTP)
	if got, err := Latest(t.Context()); got.Version != "9.0.0" {
		t.Errorf("got %v, %v", got, err)
	}
	serve(t, http.RedirectHandler(first.URL+"/renamed", http.StatusMovedPermanently).ServeHTTP)
	refuses(t.Context(), t, fault.Network, "status 301")
}

func TestAServerThatStallsIsGivenUp(t *testing.T) {
	serve(t, func(w http.ResponseWriter, r *http.Request) {
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	refuses(ctx, t, fault.Network, "too long")
}

func TestABrokenConnectionIsExplained(t *testing.T) {
	serve(t, func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	refuses(t.Context(), t, fault.Network, "can't be reached")
}
