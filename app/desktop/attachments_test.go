//go:build window

package desktop

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func blankPicture(width, height int) string {
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, image.NewGray(image.Rect(0, 0, width, height))) // Writing to memory can't fail.
	return encoded.String()
}

func (u *user) writeFile(name, content string) string {
	u.Helper()
	path := filepath.Join(u.home, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		u.Fatal(err)
	}
	return path
}

// seePicture knows by its width that a picture has loaded. A box that starts between two pixels covers one more.
func (u *user) seePicture(name string, width int) {
	u.Helper()
	u.waitUntil("the picture "+name, func() bool { return slices.Contains([]int{width, width + 1}, u.see("Enlarge "+name).Dx()) })
}

func TestAPictureIsPickedPastedEnlargedAndSaved(t *testing.T) {
	u := newUser(t)
	u.run(cliProgram, "add", "Sow")
	u.start()
	u.click("Sow")
	u.click("Add a file to the description")
	u.answerDialog(u.writeFile("bed.png", blankPicture(120, 60)))
	u.seePicture("bed.png", 120)

	u.click("Enlarge bed.png")
	u.click("Save")
	saved := filepath.Join(u.home, "saved.png")
	u.answerDialog(saved)
	u.waitUntil("the saved file", func() bool {
		content, _ := os.ReadFile(saved)
		return string(content) == blankPicture(120, 60)
	})
	u.click("Close")

	u.click("Edit the description")
	u.paste("image/png", blankPicture(90, 40))
	u.waitUntil("the pasted picture", func() bool { return strings.Contains(u.run(cliProgram, "show", "1"), "![image.png](image.png)") })
	u.press("Escape")
	u.seePicture("image.png", 90)

	u.press("shift+c")
	u.paste("image/png", blankPicture(70, 30))
	u.see("Remove image (2).png")
	u.click("Comment")
	u.seePicture("image (2).png", 70)
}

func TestThePicturesBesideALinkedFileAreShown(t *testing.T) {
	u := newUser(t)
	u.writeFile("bed 1.png", blankPicture(120, 60))
	u.run(cliProgram, "import", u.writeFile("prd.md", "# Garden\n\n![Beds](bed%201.png)\n\n- [ ] Dig\n"))
	u.start()
	u.click("Document")
	u.seePicture("Beds", 120)
}

func TestADroppedFileIsAttachedOnATaskAndImportedElsewhere(t *testing.T) {
	u := newUser(t)
	source := filepath.Join(u.home, "drag-source")
	u.run("cc", append([]string{"testdata/drag_source.c", "-o", source}, strings.Fields(u.run("pkg-config", "--cflags", "--libs", "gtk+-3.0"))...)...)
	u.run(cliProgram, "add", "Sow")
	u.start()
	u.click("Sow")
	u.background(u.command(source, u.writeFile("花园 plan.md", "# Garden\n- Dig\n- Reap\n")))
	u.drag(middle(u.see("Drag me")), middle(u.see("Sow")))
	u.see("Remove 花园 plan.md") // The window has not left its page for the file.
	u.drag(middle(u.see("Drag me")), middle(u.see("Dashboard")))
	u.see("Create 2 tasks")
}
