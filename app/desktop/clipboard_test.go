//go:build window

package desktop

import "testing"

func TestATextFieldHasTheSystemsMenu(t *testing.T) {
	u := newUser(t)
	u.run(cliProgram, "add", "Sow")
	u.start()
	u.copy("UTF8_STRING", " beans")
	pasteAtEndOf := func(field, want string) {
		box := u.see(field)
		box.Min.X = box.Max.X - 20
		u.pointAt(middle(box))
		u.run("xdotool", "click", "1", "click", "3")
		u.click("Paste")
		u.waitUntil(want, func() bool { return u.task(1).Title == want })
		u.press("Return")
	}
	u.click("Sow")
	pasteAtEndOf("Title", "Sow beans")

	// A row of the table has a menu of its own.
	u.click("Close the task")
	u.click("Table")
	u.see("Priority")
	u.press("Down", "F2")
	pasteAtEndOf("New title", "Sow beans beans")
}

func TestPastingWithShiftTakesThePlainText(t *testing.T) {
	u := newUser(t)
	u.start()
	u.see("Try a sample PRD")
	u.copy("UTF8_STRING", "- 播种\n- Reap\n")
	u.press("ctrl+shift+v")
	u.see("Create 2 tasks")
	u.click("Document")
	u.press("ctrl+End")
	u.copy("UTF8_STRING", "- Eat")
	u.press("ctrl+shift+v")
	u.click("Create 3 tasks")

	u.see("Add a card")
	u.click("Reap")
	u.click("Title")
	u.press("End", "ctrl+shift+v")
	u.waitUntil("the pasted title", func() bool { return u.task(2).Title == "Reap- Eat" })
}

func TestCellsAreTypedPastedAndCopied(t *testing.T) {
	u := newUser(t)
	for _, title := range []string{"Dig", "Sow", "Reap"} {
		u.run(cliProgram, "add", title)
	}
	u.start()
	u.see("Sow")
	u.press("2")
	u.see("Priority")
	u.press("Down", "Right", "Right", "Right", "Right", "Right", "Right")
	u.press("2", "d", "Return")
	u.waitUntil("the typed estimate", func() bool { return u.task(1).Estimate == 16*60 })
	u.paste("UTF8_STRING", "1h\r\n3h\r\n")
	u.waitUntil("the pasted estimates", func() bool { return u.task(2).Estimate == 60 && u.task(3).Estimate == 3*60 })
	u.press("shift+Down", "ctrl+c")
	u.waitForClipboard("UTF8_STRING", "Reap\t#3")
}
