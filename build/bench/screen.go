package main

import (
	"cmp"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"os"
	"path/filepath"
	"time"
)

// cardArea lies over the first column's cards, in a window of the usual size in the middle of the screen.
var cardArea = image.Rect(370, 400, 570, 560)

// viewArea lies over the upper part of a view, clear of the toolbars and the scroll bars at the window's edge.
var viewArea = image.Rect(320, 184, 1250, 720)

const pixelSize = 4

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

func (s screen) read(line []byte, x, y int) error {
	_, err := s.ReadAt(line, s.pixels+int64(y)*s.stride+int64(x*pixelSize))
	return err
}

// digest stands for what the view shows. Every line of text is crossed by a line that it reads.
func (s screen) digest() (sum uint32, err error) {
	line := make([]byte, viewArea.Dx()*pixelSize)
	for y := viewArea.Min.Y; y < viewArea.Max.Y && err == nil; y += 7 {
		err = s.read(line, viewArea.Min.X, y)
		sum = crc32.Update(sum, crc32.IEEETable, line)
	}
	return sum, err
}

// timeChange sends an input with xdotool, and returns the milliseconds until the view changed for the last time.
func (s screen) timeChange(input ...string) (float64, error) {
	const quiet = 700 * time.Millisecond
	shown, err := s.digest()
	if err := cmp.Or(err, xdotool(input...)); err != nil {
		return 0, err
	}
	var changed time.Time
	began := time.Now()
	err = waitFor("the view to change and settle", func() (bool, error) {
		now, err := s.digest()
		if now != shown {
			shown, changed = now, time.Now()
		}
		return !changed.IsZero() && time.Since(changed) > quiet, err
	})
	return milliseconds(changed.Sub(began)), err
}

// showsText is true of some dark pixels among many light ones. The empty screen is black.
func (s screen) showsText() (bool, error) {
	const green = 1
	line, dark := make([]byte, cardArea.Dx()*pixelSize), 0
	for y := cardArea.Min.Y; y < cardArea.Max.Y; y++ {
		if err := s.read(line, cardArea.Min.X, y); err != nil {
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
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if done, err := holds(); done || err != nil {
			return err
		}
	}
	return errors.New("gave up waiting for " + what)
}
