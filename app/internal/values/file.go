package values

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"slipway/internal/fault"
	"slipway/internal/lazy"
)

const longestFileName = 255

// FileName checks the name of an attached file. A name is only ever text, so it may hold a slash or markup.
// It loses control characters, and those that turn the writing round, which can disguise its extension.
func FileName(text string) (string, error) {
	name := strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		} else if unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, norm.NFC.String(text)))
	if name == "" {
		return "", fault.Invalid.New("A file needs a name.", "文件需要名称。")
	}
	if utf8.RuneCountInString(name) > longestFileName {
		return "", fault.Limit.New("A file's name can have at most %d characters.", "文件名最多 %d 个字符。", longestFileName)
	}
	return name, nil
}

var notInFileNames = lazy.MustCompile(`[\\/:*?"<>|]+|^\.`)

// FitFileName makes a title into the start of a file's name that every system accepts.
func FitFileName(title string) string {
	const longest = 55 // Of up to four bytes each, in the 255 that a file system allows.
	name := []rune(notInFileNames.ReplaceAllString(title, "-"))
	return strings.TrimSpace(string(name[:min(len(name), longest)]))
}
