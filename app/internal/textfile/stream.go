package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Stream reads UTF-8, or what a byte-order mark says, without holding the text in memory.
func Stream(file io.Reader) io.Reader {
	return transform.NewReader(bufio.NewReaderSize(file, 256<<10), unicode.BOMOverride(transform.Nop))
}

// IsText reads a file to its end, and reports whether Stream gives valid text for it.
func IsText(file io.Reader) (bool, error) {
	text, buffer := transform.NewReader(Stream(file), encoding.UTF8Validator), make([]byte, 4<<10)
	for {
		switch n, err := text.Read(buffer); {
		case bytes.IndexByte(buffer[:n], 0) >= 0, errors.Is(err, encoding.ErrInvalidUTF8):
			return false, nil
		case errors.Is(err, io.EOF):
			return true, nil
		case err != nil:
			return false, err
		}
	}
}
