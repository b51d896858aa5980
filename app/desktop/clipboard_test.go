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
