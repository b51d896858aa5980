//go:build window

package desktop

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestPasteCreateDragQuitAndFindItAllAgain(t *testing.T) {
	walks := []struct{ language, settings, document, create, card, doing, title string }{
		{"English", "Your data", "# Garden\n## Beds\n- Dig\n- Sow\n## Pond\n", "Create 4 tasks", "Beds", "Doing", "Title"},
		{"简体中文", "你的数据", "# 花园\n一、菜畦\n1.1 翻土\n1.2 播种\n二、池塘\n", "创建 4 个任务", "菜畦", "进行中", "标题"},
	}
	for _, walk := range walks {
		t.Run(walk.language, func(t *testing.T) {
			u := newUser(t)
			u.start()
			u.click("Settings")
			u.click(walk.language)
			u.see(walk.settings)
			u.paste("UTF8_STRING", walk.document)
			u.click(walk.create)

			u.drag(middle(u.see(walk.card)), middle(u.see(walk.doing)))
			u.waitUntil("the move to reach the file", func() bool { return u.task(1).List == walk.doing })

			// The window closes in the middle of an edit.
			u.run("xdotool", "getactivewindow", "windowsize", "1180", "700")
			u.click(walk.card)
			u.click(walk.title)
			u.press("End")
			u.write(" 2")
			time.Sleep(200 * time.Millisecond) // As a hand would take, and less than the pause before a save.
			u.quit()
			if files, _ := filepath.Glob(filepath.Join(u.home, "data", "slipway", "slipway.db*")); len(files) != 1 {
				t.Errorf("the data is in %v, not in one file", files)
			}

			u.start()
			if card, column := u.see(walk.card+" 2"), u.see(walk.doing); !card.In(column) {
				t.Errorf("the card at %v is not in its column at %v", card, column)
			}
			u.see(walk.title)
			if size := u.see("Slipway").Size(); size.X < 1180 || size.X > 1200 {
				t.Errorf("the window's size is %v, not the one that it was left at", size)
			}
		})
	}
}

func TestAWindowFromALargerScreenFitsThisOne(t *testing.T) {
	u := newUser(t)
	folder := filepath.Join(u.home, "config", "slipway")
	if err := cmp.Or(os.MkdirAll(folder, 0o700), os.WriteFile(filepath.Join(folder, "window.json"), []byte(`{"width":2400,"height":1300}`), 0o600)); err != nil {
		t.Fatal(err)
	}
	u.start()
	var screen image.Rectangle
	if _, err := fmt.Sscan(u.run("xdotool", "getdisplaygeometry"), &screen.Max.X, &screen.Max.Y); err != nil {
		t.Fatal(err)
	}
	u.waitUntil("its corners to be on screen", func() bool { return u.see("Search").In(screen) && u.see("Settings").In(screen) })
}

func TestDraggingAGanttBarAndACalendarCard(t *testing.T) {
	today := time.Now()
	u := newUser(t)
	u.run(cliProgram, "add", "Sow", "--start", today.Format(time.DateOnly), "--due", today.AddDate(0, 0, 2).Format(time.DateOnly))
	u.start()
	u.see("Sow")
	dayAfter := func(days int) string { return today.AddDate(0, 0, days).Format(time.DateOnly) }
	expectDates := func(start, due int) {
		u.waitUntil("the new dates", func() bool { sow := u.task(1); return sow.Start == dayAfter(start) && sow.Due == dayAfter(due) })
	}

	u.click("Gantt")
	const dayWidth = 34
	bar := image.Pt(u.see("Time").Min.X+4*dayWidth+dayWidth/2, middle(u.see("Sow")).Y) // Today is the fourth day shown.
	u.drag(bar, bar.Sub(image.Pt(2*dayWidth, 0)))
	expectDates(-2, 0)

	u.click("Calendar")
	tomorrow := u.see(today.AddDate(0, 0, 1).Format("Monday, January 2, 2006"))
	u.drag(middle(u.see("Sow")), middle(tomorrow))
	expectDates(-1, 1)
}

func TestRichTextArrivesAsMarkdown(t *testing.T) {
	u := newUser(t)
	u.start()
	u.see("Try a sample PRD")
	u.paste("text/html", `<h2>Beds</h2><ul><li>Dig<ul><li style="color:red">Deeply</li></ul></li></ul>
		<table><tr><th>Feature</th><th>Priority</th></tr><tr><td>Sow</td><td>P0</td></tr></table>`)
	u.click("Create 4 tasks")
	u.see("Add a card")
	if deeply, sow := u.task(3), u.task(4); deeply.Title != "Deeply" || *deeply.Parent != 2 || sow.Priority != "urgent" {
		t.Errorf("the structure was lost: %+v, %+v", deeply, sow)
	}
}

func TestOneWindowFollowsItsFile(t *testing.T) {
	u := newUser(t)
	u.start()
	u.see("Try a sample PRD")
	u.run(cliProgram, "add", "From a script")
	u.click("From a script")

	// Ctrl+Z in a field undoes typing.
	u.click("Title")
	u.press("End")
	u.write("X")
	u.see("From a scriptX")
	u.press("ctrl+z")
	u.waitUntil("the typing to be undone", func() bool { return u.task(1).Title == "From a script" })

	first := u.exited
	u.start()
	u.waitUntil("the second window to give way", func() bool { return len(u.exited) > 0 })
	if len(first) > 0 {
		t.Error("the first window closed")
	}
}

func TestALinkOpensInTheSystemsBrowser(t *testing.T) {
	u := newUser(t)
	opened := filepath.Join(u.home, "opened")
	if err := os.WriteFile(filepath.Join(u.home, "xdg-open"), []byte("#!/bin/sh\nprintf %s \"$1\" > '"+opened+"'\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", u.home+":"+os.Getenv("PATH"))
	u.run(cliProgram, "add", "Read up", "--description", "[Kanban](https://example.com/Kanban_(board))")
	u.start()
	u.click("Read up")
	u.click("Kanban")
	u.waitUntil("the browser to be asked", func() bool {
		address, _ := os.ReadFile(opened)
		return string(address) == "https://example.com/Kanban_%28board%29"
	})
	u.see("Read up")
}

func TestAFileThatIsNotOursIsExplained(t *testing.T) {
	u := newUser(t)
	path := filepath.Join(u.home, "letter.txt")
	const letter = "Dear neighbour, this is no database."
	if err := os.WriteFile(path, []byte(letter), 0o600); err != nil {
		t.Fatal(err)
	}
	u.start("--db", path)
	u.see("Slipway can’t open its file")
	u.quit()
	if after, _ := os.ReadFile(path); string(after) != letter {
		t.Errorf("the file now holds %q", after)
	}
}

func TestExportingAndImportingThroughTheSystemsDialogs(t *testing.T) {
	u := newUser(t)
	u.run(cliProgram, "add", "Sow")
	u.start()
	path := filepath.Join(u.home, "tasks.csv")
	command := func(name string) {
		u.runCommand(strings.TrimSuffix(name, "…"))
		u.answerDialog(path)
	}

	u.see("Sow")
	command("Export this view as CSV…")
	u.waitUntil("the export", func() bool { _, err := os.Stat(path); return err == nil })

	u.run(cliProgram, "trash", "1")
	command("Open a file…")
	u.click("Create 1 task")
	u.waitUntil("the offer to undo", func() bool { _, found := u.reader.find("Undo"); return found }) // A toast may go before it is seen at rest.
	if title := u.task(2).Title; title != "Sow" {
		t.Errorf("the imported task is %q", title)
	}
}

func TestTheWindowKeepsPaintingWhereGTKWouldUseXIM(t *testing.T) {
	u := newUser(t)
	u.environment = []string{"GTK_IM_MODULE=xim", "XMODIFIERS=@im=absent"}
	u.start()
	u.see("Settings")
	u.press("ctrl+j")
	u.see("New task")
	for _, letter := range "Garden" {
		before := u.pixels()
		u.write(string(letter))
		u.waitUntil("a letter to be painted", func() bool { return !bytes.Equal(u.pixels(), before) })
	}
}
