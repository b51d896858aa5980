//go:build window

package desktop

import (
	"image"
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

// find returns the place on screen of the first enabled control with this name. One that vanishes meanwhile is passed over.
func (r screenReader) find(within accessible, name string) (image.Rectangle, bool) {
	object := r.bus.Object(within.Owner, within.Path)
	var own string
	if object.StoreProperty("org.a11y.atspi.Accessible.Name", &own) == nil && own == name && isEnabled(object) {
		var box struct{ X, Y, Width, Height int32 }
		const screenCoordinates = uint32(0)
		if object.Call("org.a11y.atspi.Component.GetExtents", 0, screenCoordinates).Store(&box) == nil && box.Width > 0 {
			return image.Rect(int(box.X), int(box.Y), int(box.X+box.Width), int(box.Y+box.Height)), true
		}
	}
	// GetChildren would stop where the page's own process takes over.
	var count int32
	_ = object.StoreProperty("org.a11y.atspi.Accessible.ChildCount", &count)
	for i := range count {
		var child accessible
		if object.Call("org.a11y.atspi.Accessible.GetChildAtIndex", 0, i).Store(&child) != nil || child.Owner == "" {
			continue
		}
		if box, found := r.find(child, name); found {
			return box, true
		}
	}
	return image.Rectangle{}, false
}

func isEnabled(object dbus.BusObject) bool {
	const enabled = 1 << 8
	var states []uint32
	return object.Call("org.a11y.atspi.Accessible.GetState", 0).Store(&states) == nil && len(states) > 0 && states[0]&enabled != 0
}
