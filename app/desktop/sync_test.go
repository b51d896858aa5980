//go:build window

package desktop

import (
	"os"
	"path/filepath"
	"testing"

	"slipway/app/internal/docx/docxtest"
)

func TestAnOpenedFileIsFollowedAndItsTicksAreWrittenBack(t *testing.T) {
	u := newUser(t)
	path := filepath.Join(u.home, "prd.md")
	save := func(text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save("# Garden\r\n- [ ] Dig\r\n")
	u.start()
	u.click("Open a file…")
	u.answerDialog(path)
	u.click("Create 1 task")
	u.see("Add a card")

	save("# Garden\r\n- [ ] Dig\r\n- [ ] Sow\r\n")
	u.click("prd.md changed · Review")
	u.click("Apply 1 change")
	u.see("Add a card")
	u.run(cliProgram, "done", "2")
	u.click("Sync")
	u.click("Write the ticks back")
	u.waitForFile(path, "# Garden\r\n- [ ] Dig\r\n- [x] Sow\r\n")

	u.run(cliProgram, "edit", "1", "--title", "Dig deep")
	u.press("Escape")
	u.click("Document")
	u.click("Update the document…")
	u.click("Write 1 change")
	u.waitForFile(path, "# Garden\r\n- [ ] Dig deep\r\n- [x] Sow\r\n")

	u.click("Edit")
	u.see("Discard")
	u.seeField()
	u.press("ctrl+End")
	u.write("- [ ] Reap")
	u.press("ctrl+Return")
	u.click("Apply 1 change")
	u.waitForFile(path, "- [x] Sow\r\n- [ ] Reap")
}

func TestAnOpenedWordFileIsFollowed(t *testing.T) {
	u := newUser(t)
	path := filepath.Join(u.home, "prd.docx")
	save := func(items ...string) {
		if err := os.WriteFile(path, docxtest.New(docxtest.Paragraphs(items...), nil).Zip(), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save("☐ Dig")
	u.start()
	u.click("Open a file…")
	u.answerDialog(path)
	u.click("Create 1 task")
	u.see("Add a card")

	save("☐ Dig", "☐ Sow")
	u.click("prd.docx changed · Review")
	u.click("Apply 1 change")
	u.see("Add a card")
	if title := u.task(2).Title; title != "Sow" {
		t.Errorf("the new task is %q", title)
	}
}
