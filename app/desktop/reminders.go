package desktop

import (
	"context"
	goruntime "runtime"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"slipway/app"
	"slipway/internal/say"
)

// A timer set for the next reminder would be late after sleep, so the clock is read now and then.
const lookForReminders = 30 * time.Second

// notifier gives reminders from Go, since a system may pause a page that is hidden.
type notifier struct {
	once sync.Once
	// wake carries the page's language.
	wake chan say.Language
	// ready is true once the system's notifications are set up.
	ready bool
}

// RemindRequest holds the language of the page.
type RemindRequest struct {
	Language say.Language `json:"language"`
}

// Remind looks for reminders now, and from then on. The page must be listening for those that the system can't show.
func (h *Host) Remind(request RemindRequest) (app.None, error) {
	h.notifier.once.Do(func() {
		h.notifier.wake = make(chan say.Language)
		go h.remind()
	})
	h.notifier.wake <- request.Language
	return app.None{}, nil
}

func (h *Host) remind() {
	language, ticks := <-h.notifier.wake, time.Tick(lookForReminders)
	for {
		// The status tells of a file that can't be read or written.
		if reminder, _ := h.service.TakeReminder(app.None{}); reminder != nil && !h.notify(*reminder, language) {
			runtime.EventsEmit(h.ctx, eventReminder, reminder)
		}
		select {
		case language = <-h.notifier.wake:
		case <-ticks:
		}
	}
}

// notify reports whether the system took it.
func (h *Host) notify(reminder app.Reminder, language say.Language) bool {
	if !h.notifier.ready {
		runtime.OnNotificationResponse(h.ctx, h.notificationAnswered)
		h.notifier.ready = startCOM() == nil && runtime.InitializeNotifications(h.ctx) == nil
	}
	if !h.notifier.ready {
		return false
	}
	if allowed, _ := runtime.RequestNotificationAuthorization(h.ctx); !allowed {
		return false
	}
	title, body := asText(goruntime.GOOS, reminder.Title.In(language), reminder.Body.In(language))
	return send(h.ctx, language, runtime.NotificationOptions{
		ID: strconv.FormatInt(time.Now().UnixNano(), 10), Title: title, Body: body,
		Data: map[string]any{"task": strconv.Itoa(reminder.Task)},
	}) == nil
}

// On Linux, Wails reports a dismissal as it does a click, unless the click is given an action of its own.
const linuxClick = "default"

func send(ctx context.Context, language say.Language, options runtime.NotificationOptions) error {
	if goruntime.GOOS != "linux" {
		return runtime.SendNotification(ctx, options)
	}
	options.CategoryID = "reminder"
	open := runtime.NotificationAction{ID: linuxClick, Title: say.New("Open", "打开").In(language)}
	if err := runtime.RegisterNotificationCategory(ctx, runtime.NotificationCategory{ID: options.CategoryID, Actions: []runtime.NotificationAction{open}}); err != nil {
		return err
	}
	return runtime.SendNotificationWithActions(ctx, options)
}

func (h *Host) notificationAnswered(result runtime.NotificationResult) {
	if result.Error != nil || goruntime.GOOS == "linux" && result.Response.ActionIdentifier != linuxClick {
		return
	}
	task, _ := result.Response.UserInfo["task"].(string)
	number, _ := strconv.Atoi(task) // Without one, the agenda opens.
	h.raise()
	runtime.EventsEmit(h.ctx, eventOpenReminder, number)
}

// asText keeps a user's words from being markup: Linux reads the body as such, and Windows gets both inside CDATA.
func asText(system, title, body string) (string, string) {
	switch system {
	case "linux":
		return title, markup.Replace(body)
	case "windows":
		return endOfCDATA.Replace(title), endOfCDATA.Replace(body)
	}
	return title, body
}

var (
	markup     = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	endOfCDATA = strings.NewReplacer("]]>", "]]]]><![CDATA[>")
)
