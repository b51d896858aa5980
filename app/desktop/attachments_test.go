//go:build window

package desktop

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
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

// seePicture knows by its width that a picture has loaded.
func (u *user) seePicture(name string, width int) {
	u.Helper()
	u.waitUntil("the picture "+name, func() bool { return u.see("Enlarge "+name).Dx() == width })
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
}

func TestThePicturesBesideALinkedFileAreShown(t *testing.T) {
	u := newUser(t)
	u.writeFile("bed 1.png", blankPicture(120, 60))
	u.run(cliProgram, "import", u.writeFile("prd.md", "# Garden\n\n![Beds](bed%201.png)\n\n- [ ] Dig\n"))
	u.start()
	u.click("Document")
	u.seePicture("Beds", 120)
}
