package app

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"slipway/internal/fault"
	"slipway/internal/release"
)

func TestWithoutAnAddressThereIsNoUpdateCheck(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.equal(must(f.About(None{})), About{Version: release.Version()})
	f.refuses(fault.Invalid, "without an address", func() error { return errOf(f.CheckForUpdates(None{})) })
}

// This test sets a variable of the whole process, so it must not run in parallel.
func TestOnlyCheckingForUpdatesAsksTheServer(t *testing.T) {
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		fmt.Fprint(w, `{"tag_name": "v999.0.0", "html_url": "https://example.com/999"}`)
	}))
	defer server.Close()
	release.UpdateAddress = server.URL
	defer func() { release.UpdateAddress = "" }()

	f := withGarden(t)
	f.equal(must(f.About(None{})).CanCheckForUpdates, true)
	f.equal(requests.Load(), int32(0))
	f.equal(must(f.CheckForUpdates(None{})), Update{Latest: "999.0.0", Newer: true, Link: "https://example.com/999"})
	f.equal(requests.Load(), int32(1))
}
