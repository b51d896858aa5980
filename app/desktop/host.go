package desktop

import (
	"context"
	"fmt"
	"net/url"
	"os"
	goruntime "runtime"
	"slices"
	"sync/atomic"
	"time"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"slipway/app"
	"slipway/internal/fault"
	"slipway/internal/lazy"
	"slipway/store"
)

// The events that the window sends its page.
const (
	eventStatus  = "status"
	eventDrop    = "drop"
	eventClosing = "closing"
	// eventReminder is one that the system could not show, and eventOpenReminder a click on one that it did.
	eventReminder     = "reminder"
	eventOpenReminder = "openReminder"
)

// A page that doesn't answer must not keep the window from closing.
const closeAnyway = 7 * time.Second

// Host is what the page can ask of the window itself.
type Host struct {
	path string
	// service is bound before the file is open, and filled in before Ready returns.
	service *app.Service

	// These are set before started is closed.
	ctx     context.Context
	session *app.Session
	failure error
	started chan struct{}

	notifier notifier
	// closing is set while the page saves, and warnedAt when it last showed that it could not.
	closing  atomic.Bool
	warnedAt atomic.Pointer[time.Time]
	giveUp   atomic.Pointer[time.Timer]
}

func newHost(path string) *Host {
	return &Host{path: path, service: new(app.Service), started: make(chan struct{})}
}

// start opens the file while the page loads.
func (h *Host) start(ctx context.Context) {
	defer close(h.started)
	h.ctx = ctx
	h.session, h.failure = app.Open(app.Config{Path: h.path, Origin: app.OriginWindow, Verify: true, Meanwhile: true, Lenient: true})
	if h.failure != nil {
		return
	}
	*h.service = *h.session.Service
	h.session.KeepBackups()
	runtime.OnFileDrop(ctx, h.fileDropped)
	updates, _ := h.session.Watch() // It lasts as long as the program.
	go func() {
		for status := range updates {
			runtime.EventsEmit(ctx, eventStatus, status)
		}
	}()
}

// Ready waits until the Service can be called, and returns the status. That says why, if the file can't be opened.
func (h *Host) Ready(app.None) (store.Status, error) {
	<-h.started
	if h.failure != nil {
		return store.Status{}, h.failure
	}
	updates, cancel := h.session.Watch()
	defer cancel()
	return <-updates, nil
}

// LinkRequest holds an address.
type LinkRequest struct {
	URL string `json:"url"`
}

// OpenLink shows a web or mail address in the system's own program.
func (h *Host) OpenLink(request LinkRequest) (app.None, error) {
	address, err := url.Parse(request.URL)
	if err != nil || !slices.Contains([]string{"http", "https", "mailto"}, address.Scheme) {
		return app.None{}, fault.Invalid.New("Only web and mail links can be opened.", "只能打开网页和邮件链接。")
	}
	runtime.BrowserOpenURL(h.ctx, refusedByWails.ReplaceAllStringFunc(address.String(), func(c string) string {
		return fmt.Sprintf("%%%02X", c)
	}))
	return app.None{}, nil
}

// Wails silently drops an address that holds one of these, as in "…/wiki/Kanban_(development)".
var refusedByWails = lazy.MustCompile("[;|`$\\\\<>*{}\\[\\]()~! ]")

// Print shows the system's dialog. On macOS, a page can't do that itself.
func (h *Host) Print(app.None) (app.None, error) {
	runtime.WindowPrint(h.ctx)
	return app.None{}, nil
}

// beforeClose holds the window open, so that the page can save what is being typed.
// Asked again before the page has answered, it closes.
func (h *Host) beforeClose(ctx context.Context) (prevent bool) {
	if h.closing.Swap(true) {
		return false
	}
	saveGeometry(ctx)
	h.giveUp.Store(time.AfterFunc(closeAnyway, func() { runtime.Quit(ctx) }))
	runtime.EventsEmit(ctx, eventClosing)
	return true
}

// CloseRequest is the page's answer to the closing event.
type CloseRequest struct {
	// Saved is false if some text could not be saved. The window then stays, to show why.
	Saved bool `json:"saved"`
}

// Close finishes closing the window.
func (h *Host) Close(request CloseRequest) (app.None, error) {
	if timer := h.giveUp.Load(); timer != nil {
		timer.Stop()
	}
	// Closing again soon means that the user has seen the message, and wants to leave all the same.
	if warned := h.warnedAt.Load(); request.Saved || warned != nil && time.Since(*warned) < closeAnyway {
		runtime.Quit(h.ctx)
	} else {
		h.warnedAt.Store(new(time.Now()))
		h.closing.Store(false)
	}
	return app.None{}, nil
}

func (h *Host) shutDown(context.Context) {
	<-h.started
	if h.session == nil {
		return
	}
	if err := h.session.Close(); err != nil {
		fmt.Fprintln(os.Stderr, "slipway-desktop:", err)
	}
}

func (h *Host) raise() {
	<-h.started
	if goruntime.GOOS == "windows" {
		runtime.WindowShow(h.ctx) // It restores only a minimised window. WindowUnminimise would shrink a maximised one too.
		return
	}
	runtime.WindowUnminimise(h.ctx)
	runtime.Show(h.ctx)
}
