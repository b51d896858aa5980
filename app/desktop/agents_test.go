//go:build window

package desktop

import (
	"strings"
	"testing"
)

func TestTheAgentConfigurationIsCopied(t *testing.T) {
	u := newUser(t)
	u.start()
	u.click("Settings")
	u.pointAt(middle(u.see("Move it…")))
	u.run("xdotool", "click", "--repeat", "30", "--delay", "20", "5") // The wheel, down to the end of the page.
	u.click("Copy configuration")
	u.waitUntil("the configuration", func() bool {
		held, _ := u.command("xclip", "-out", "-selection", "clipboard").Output()
		return strings.Contains(string(held), `/build/bin/slipway"`)
	})
}
