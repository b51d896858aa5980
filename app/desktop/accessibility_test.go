//go:build window

package desktop

import (
	"image"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"
)

// screenReader finds controls as assistive software does: through AT-SPI, by name.
type screenReader struct {
	bus     *dbus.Conn
	address string
}

type accessible struct {
	Owner string
	Path  dbus.ObjectPath
}

var allApplications = accessible{"org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root"}

func newScreenReader(t *testing.T) screenReader {
	t.Helper()
	session, err := dbus.SessionBus()
	if err != nil {
		t.Fatal(err)
	}
	var address string
	if err := session.Object("org.a11y.Bus", "/org/a11y/bus").Call("org.a11y.Bus.GetAddress", 0).Store(&address); err != nil {
		t.Fatal(err)
	}
	bus, err := dbus.Connect(address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { bus.Close() })
	return screenReader{bus, address}
}

// search reports whether any control matches, and stops at the first. One that vanishes meanwhile is passed over.
func (r screenReader) search(within accessible, matches func(dbus.BusObject) bool) bool {
	object := r.bus.Object(within.Owner, within.Path)
	if matches(object) {
		return true
	}
	// GetChildren would stop where the page's own process takes over.
	var count int32
	_ = object.StoreProperty("org.a11y.atspi.Accessible.ChildCount", &count)
	for i := range count {
		var child accessible
		if object.Call("org.a11y.atspi.Accessible.GetChildAtIndex", 0, i).Store(&child) == nil && child.Owner != "" && r.search(child, matches) {
			return true
		}
	}
	return false
}

// find returns the place on screen of the first enabled control with this name. A * at its end stands for any text.
func (r screenReader) find(name string) (image.Rectangle, bool) {
	start, isPrefix := strings.CutSuffix(name, "*")
	var box struct{ X, Y, Width, Height int32 }
	found := r.search(allApplications, func(object dbus.BusObject) bool {
		const screenCoordinates = uint32(0)
		var own string
		return object.StoreProperty("org.a11y.atspi.Accessible.Name", &own) == nil &&
			(own == name || isPrefix && strings.HasPrefix(own, start)) && hasStates(object, enabled) &&
			object.Call("org.a11y.atspi.Component.GetExtents", 0, screenCoordinates).Store(&box) == nil && box.Width > 0
	})
	return image.Rect(int(box.X), int(box.Y), int(box.X+box.Width), int(box.Y+box.Height)), found
}

// typed returns the text of the field that has the focus, if one has.
func (r screenReader) typed() (text string, found bool) {
	found = r.search(allApplications, func(object dbus.BusObject) bool {
		return hasStates(object, editable|focused) && object.Call("org.a11y.atspi.Text.GetText", 0, int32(0), int32(-1)).Store(&text) == nil
	})
	return text, found
}

// These are bits of AtspiStateType.
const (
	editable = 1 << 7
	enabled  = 1 << 8
	focused  = 1 << 12
)

func hasStates(object dbus.BusObject, wanted uint32) bool {
	var states []uint32
	return object.Call("org.a11y.atspi.Accessible.GetState", 0).Store(&states) == nil && len(states) > 0 && states[0]&wanted == wanted
}
