package cli

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode"

	"slipway/internal/lazy"
)

// inert keeps a user's text from acting on the terminal.
func inert(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text)
}

// bareInJSON are the control characters that JSON lets stand as they are. Some terminals obey them.
var bareInJSON = lazy.MustCompile(`[\x{7f}-\x{9f}]`)

// inertJSON is inert for JSON, whose meaning it keeps.
func inertJSON(text string) string {
	return bareInJSON.ReplaceAllStringFunc(text, func(control string) string { return fmt.Sprintf(`\u%04x`, []rune(control)[0]) })
}

// printText gives another program a text exactly as it is, and a terminal an inert one.
func (p *program) printText(text string) {
	if isTerminal(p.stdout) {
		text = inert(text)
	}
	fmt.Fprint(p.stdout, text)
}

func isTerminal(stream io.Writer) bool {
	file, isFile := stream.(*os.File)
	return isFile && isDevice(file.Stat())
}

func isDevice(info fs.FileInfo, err error) bool {
	return err == nil && info.Mode()&fs.ModeCharDevice != 0
}
