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
	u.scrollDown("Move it…", 30)
	u.click("Copy configuration")
	u.waitUntil("the configuration", func() bool {
		held, _ := u.command("xclip", "-out", "-selection", "clipboard").Output()
		return strings.Contains(string(held), `/build/bin/slipway"`)
	})
}
