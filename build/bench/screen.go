package main

import (
	"encoding/binary"
	"errors"
	"image"
	"os"
	"path/filepath"
	"time"
)

// cardArea lies over the first column's cards, in a window of the usual size in the middle of the screen.
var cardArea = image.Rect(370, 400, 570, 560)

// screen is the file in which Xvfb keeps its pixels, in XWD format. Looking at it costs a window
// nothing, while asking through AT-SPI would make it build a tree of its controls.
type screen struct {
	*os.File
	pixels, stride int64
}

func openScreen() (screen, error) {
	file, err := os.Open(filepath.Join(programs, "Xvfb_screen0"))
	if err != nil {
		return screen{}, err
	}
	var header [25]uint32
	err = binary.Read(file, binary.BigEndian, &header)
	const colourSize = 12
	size, stride, colours := header[0], header[12], header[19]
	return screen{file, int64(size + colours*colourSize), int64(stride)}, err
}

// showsText is true of some dark pixels among many light ones. The empty screen is black.
func (s screen) showsText() (bool, error) {
	const pixelSize, green = 4, 1
	line, dark := make([]byte, cardArea.Dx()*pixelSize), 0
	for y := cardArea.Min.Y; y < cardArea.Max.Y; y++ {
		if _, err := s.ReadAt(line, s.pixels+int64(y)*s.stride+int64(cardArea.Min.X*pixelSize)); err != nil {
			return false, err
		}
		for i := green; i < len(line); i += pixelSize {
			if line[i] < 0x60 {
				dark++
			}
		}
	}
	return dark > 50 && dark < cardArea.Dx()*cardArea.Dy()/4, nil
}

func (s screen) waitForText(wanted bool) error {
	return waitFor("the screen to change", func() (bool, error) {
		shows, err := s.showsText()
		return shows == wanted, err
	})
}

func waitFor(what string, holds func() (bool, error)) error {
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if done, err := holds(); done || err != nil {
			return err
		}
	}
	return errors.New("gave up waiting for " + what)
}
