//go:build window

package desktop

import (
	"path/filepath"
	"testing"
)

func TestTheReportAPictureAndAWorkbookLeaveTheWindow(t *testing.T) {
	u := newUser(t)
	u.run(cliProgram, "add", "Sow", "--due", "2020-03-02")
	u.start()
	saves := func(name, part string) {
		path := filepath.Join(u.home, name)
		u.answerDialog(path)
		u.waitForFile(path, part)
	}
	u.see("Sow")
	u.runCommand("Export this view as an Excel workbook")
	saves("tasks.xlsx", "xl/workbook.xml")
	u.see("Sow")
	u.runCommand("Export the Gantt chart as PNG")
	saves("plan.png", "\x89PNG")

	u.click("Report")
	u.click("Copy")
	u.see("Copy as Markdown")
	u.press("Down", "Return")
	u.waitForClipboard("text/html", ">Sow")
	u.waitForClipboard("UTF8_STRING", "- Sow")
	u.click("Save as a web page")
	saves("status.html", "Sow")
}
