package main

import (
	"cmp"
	"image"
	"strconv"
	"strings"
	"time"

	"slipway/app"
)

const empty = "Empty"

// views are in the order of the digits that show them.
var views = []string{"Board", "Table", "Gantt", "Calendar"}

// links are where the sidebar has its entries, in a window of the usual size in the middle of the screen.
var links = map[string]image.Point{
	"agenda": {180, 191}, "dashboard": {180, 221}, large: {180, 315}, small: {180, 615}, empty: {180, 645},
}

// afterCheck is long enough for the check of the file that follows a start.
const afterCheck = time.Second

func (w *window) press(key string) (float64, error) {
	return w.screen.timeChange("key", "--delay", "0", key)
}

// visit clicks an entry of the sidebar, and makes sure from the remembered place that it was the right one.
func (w *window) visit(service *app.Service, name string) (float64, error) {
	if err := pointAt(links[name]); err != nil {
		return 0, err
	}
	took, err := w.screen.timeChange("click", "--delay", "0", "1")
	if err != nil {
		return 0, err
	}
	workspace, err := service.GetWorkspace(app.None{})
	place := name
	for _, board := range workspace.Boards {
		if board.Name == name {
			place = board.ID
		}
	}
	return took, cmp.Or(err, waitFor("the window to show "+name, func() (bool, error) {
		preferences, err := service.GetPreferences(app.None{})
		return strings.Contains(preferences.Location, place), err
	}))
}

// opening starts from an empty board, after an edit has emptied Go's cache.
func (w *window) opening(service *app.Service, name string) timer {
	return func() (float64, error) {
		if _, err := service.CreateTask(app.CreateTaskRequest{Board: spare, Fields: app.TaskFields{Title: new("Mulch")}}); err != nil {
			return 0, err
		}
		if _, err := w.visit(service, empty); err != nil {
			return 0, err
		}
		return w.visit(service, name)
	}
}

func (w *window) show(view int) error {
	err := xdotool("key", strconv.Itoa(view+1))
	time.Sleep(time.Second)
	return err
}

func measureOpening(screen screen, box, _ sandbox) (rows []row, err error) {
	session, err := app.Open(app.Config{Path: box.file(), Origin: app.OriginCLI})
	if err != nil {
		return nil, err
	}
	defer session.Close()
	service := session.Service
	if _, err := box.timed("board", "add", empty)(); err != nil {
		return nil, err
	}
	err = withWindow(screen, box.command("slipway-desktop"), func(w *window) error {
		if _, err := w.usageAtRest(afterCheck); err != nil {
			return err
		}
		overviews, err := inTurns(5, w.opening(service, large), w.opening(service, "agenda"), w.opening(service, "dashboard"))
		if err != nil {
			return err
		}
		for view, name := range views {
			for _, board := range []string{large, small} {
				_, err := w.opening(service, board)()
				if err := cmp.Or(err, w.show(view)); err != nil {
					return err
				}
			}
			row, err := compare("Open the "+name+" view, against 100 tasks", 1.3, 5, w.opening(service, large), w.opening(service, small))
			if err != nil {
				return err
			}
			rows = append(rows, row)
		}
		rows = append(rows,
			against("Open the agenda of all boards, against one board", overviews[1], overviews[0], "ms", 2),
			against("Open the dashboard of all boards, against one board", overviews[2], overviews[0], "ms", 2))
		return nil
	})
	return rows, err
}

// measureKeystrokes has both windows open, and brings each to the front for its key.
func measureKeystrokes(screen screen, current, released sandbox) (rows []row, err error) {
	err = withWindow(screen, released.command("slipway-desktop"), func(old *window) error {
		if err := cmp.Or(old.onWindow("windowminimize"), screen.waitForText(false)); err != nil {
			return err
		}
		return withWindow(screen, current.command("slipway-desktop"), func(w *window) error {
			if _, err := w.usageAtRest(afterCheck); err != nil {
				return err
			}
			for view, name := range views {
				row, err := compare("A filter keystroke in the "+name+" view, against the last release", 0.5, 3, w.typing(view), old.typing(view))
				if err != nil {
					return err
				}
				rows = append(rows, row)
			}
			return old.onWindow("windowminimize")
		})
	})
	return rows, err
}

// typing returns the mean of six keys in the filter field, each of which changes the result.
func (w *window) typing(view int) timer {
	keys := []string{"5", "1", "2", "BackSpace", "BackSpace", "BackSpace"}
	return func() (mean float64, err error) {
		if err := cmp.Or(w.onWindow("windowactivate"), w.show(view), xdotool("key", "slash", "sleep", "0.3")); err != nil {
			return 0, err
		}
		for _, key := range keys {
			took, err := w.press(key)
			if err != nil {
				return 0, err
			}
			mean += took / float64(len(keys))
		}
		return mean, xdotool("key", "Escape")
	}
}
