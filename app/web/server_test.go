package web

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"slipway/app"
)

type server struct {
	*testing.T
	origin, token string
}

func startServer(t *testing.T) server {
	session, err := app.Open(app.Config{Path: filepath.Join(t.TempDir(), "slipway.db"), Origin: app.OriginWindow})
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	addresses, stopped := make(chan string), make(chan error)
	go func() { stopped <- Serve(ctx, session, 0, func(address string) { addresses <- address }) }()
	t.Cleanup(func() {
		stop()
		if err := <-stopped; err != nil {
			t.Error(err)
		}
		_ = session.Close()
	})
	address, _ := url.Parse(<-addresses)
	if address.Hostname() != "127.0.0.1" {
		t.Fatalf("it listens on %s", address)
	}
	return server{t, "http://" + address.Host, address.Query().Get("token")}
}

type answer struct {
	status int
	header http.Header
	body   string
}

// send has the token, unless a header replaces it.
func (s server) send(method, path, body string, headers ...string) answer {
	request, _ := http.NewRequestWithContext(s.Context(), method, s.origin+path, strings.NewReader(body))
	request.Header.Set("Authorization", "Bearer "+s.token)
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		if request.Header.Set(name, value); name == "Host" {
			request.Host = value
		}
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.Fatal(err)
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return answer{response.StatusCode, response.Header, string(text)}
}

func TestCallsAreAnsweredOrRefusedWithACode(t *testing.T) {
	s := startServer(t)
	for _, c := range []struct {
		method, body string
		status       int
		words        string
	}{
		{"CreateBoard", `{"name": "Garden"}`, 200, `"en":"Created the board “Garden”"`},
		{"GetWorkspace", ``, 200, `"name":"Garden"`},
		{"CreateBoard", `{"name": "Garden"}`, 409, `"code":"conflict"`},
		{"CreateBoard", `{"title": "Yard"}`, 400, `title`},
		{"Import", `{"text": "- a", "path": "/tmp/x"}`, 400, `path`},
		{"Close", `{}`, 404, `"code":"not_found"`},
		{"Import", `{"text": "` + strings.Repeat("a", largestRequest) + `"}`, 413, `"code":"limit"`},
	} {
		if got := s.send("POST", "/api/"+c.method, c.body); got.status != c.status || !strings.Contains(got.body, c.words) {
			t.Errorf("%s: %d %s", c.method, got.status, got.body)
		}
	}
}

func TestOnlyItsOwnPageWithTheTokenGetsIn(t *testing.T) {
	s := startServer(t)
	for header, want := range map[string]int{
		"Authorization: ":                 401,
		"Authorization: Bearer wrong":     401,
		"Origin: https://example.com":     403,
		"Origin: null":                    403,
		"Host: example.com":               403,
		"Origin: " + s.origin + "0":       403,
		"Origin: " + s.origin + "/nested": 403,
	} {
		for _, route := range [][2]string{{"POST", "/api/CreateBoard"}, {"GET", "/api/events"}, {"GET", "/"}} {
			if got := s.send(route[0], route[1], `{"name": "Garden"}`, header); got.status != want {
				t.Errorf("%s with %s: %d", route, header, got.status)
			}
		}
	}
	if got := s.send("POST", "/api/GetWorkspace", "", "Origin: "+s.origin); !strings.Contains(got.body, `"boards":[]`) {
		t.Errorf("got %s", got.body)
	}
}

func TestThePageHasAStrictPolicy(t *testing.T) {
	policy := startServer(t).send("GET", "/", "").header.Get("Content-Security-Policy")
	if !strings.HasPrefix(policy, "default-src 'none'; script-src 'self';") || strings.Contains(policy, "unsafe") {
		t.Errorf("got %s", policy)
	}
}

func TestChangesAreStreamed(t *testing.T) {
	s := startServer(t)
	response, err := http.Get(s.origin + "/api/events?token=" + s.token)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	s.send("POST", "/api/CreateBoard", `{"name": "Garden"}`)
	for lines := bufio.NewScanner(response.Body); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), `data: {"revision":1,"saved":true,`) {
			return
		}
	}
	t.Error("the stream ended")
}

func TestEveryServiceMethodCanBeOffered(t *testing.T) {
	for method := range reflect.TypeFor[*app.Service]().Methods() {
		if f := method.Type; f.NumIn() != 2 || f.In(1).Kind() != reflect.Struct || f.NumOut() != 2 || f.Out(1) != reflect.TypeFor[error]() {
			t.Errorf("%s must take one request struct, and return a result and an error", method.Name)
		}
	}
}
