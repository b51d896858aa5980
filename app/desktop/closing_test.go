//go:build window

package desktop

import (
	"strings"
	"testing"
)

// typeOverAnotherEdit leaves text in a title that can't be saved, as the command line has changed that title meanwhile.
func (u *user) typeOverAnotherEdit() {
	u.Helper()
	u.run(cliProgram, "add", "Sow")
	u.start()
	u.click("Sow")
	u.click("Title")
	// A title that is too long is refused, so the draft stays open however long the other edit takes.
	u.paste("UTF8_STRING", strings.Repeat("peas ", 120))
	u.see("Review…")
	u.run(cliProgram, "edit", "1", "--title", "Sow beans")
	u.press("ctrl+a")
	u.write("Sow peas")
	u.seeTyped("Sow peas")
}

func TestTheWindowStaysOpenForTextThatCannotBeSaved(t *testing.T) {
	u := newUser(t)
	u.typeOverAnotherEdit()
	u.press("alt+F4")
	u.click("Keep both")
	u.see("Sow beans / Sow peas")

	// Having been held open once, it still saves what is typed before the next closing.
	u.click("Title")
	u.press("End")
	u.write(" 2")
	u.quit()
	if title := u.task(1).Title; title != "Sow beans / Sow peas 2" {
		t.Errorf("the title is %q", title)
	}
}

func TestClosingAgainLeavesUnsavedTextBehind(t *testing.T) {
	u := newUser(t)
	u.typeOverAnotherEdit()
	u.press("alt+F4")
	u.see("Keep both")
	u.waitUntil("the window to close", func() bool {
		// On a slow machine the warning may have lapsed, and is given again.
		if _, warned := u.reader.find("Keep both"); warned {
			u.press("Escape", "alt+F4")
		}
		return len(u.exited) > 0
	})
	if err, title := <-u.exited, u.task(1).Title; err != nil || title != "Sow beans" {
		t.Errorf("it ended with %v, and the title is %q", err, title)
	}
}
