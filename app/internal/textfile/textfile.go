// Package textfile turns a file's bytes into text, or says why it can't.
package textfile

import (
	"bytes"
	"errors"
	"unicode/utf8"

	xencoding "golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"slipway/internal/fault"
	"slipway/internal/say"
)

// Documents whose text can be copied out, by the bytes that they start with: PDF, zip (.docx, .odt), .doc and RTF.
var richSignatures = []string{"%PDF-", "PK\x03\x04", "\xd0\xcf\x11\xe0", `{\rtf`}

// Decode reads UTF-8, or what a byte-order mark says, or else the named encoding. It never guesses.
func Decode(data []byte, encoding string) (string, error) {
	for _, signature := range richSignatures {
		if bytes.HasPrefix(data, []byte(signature)) {
			return "", fault.Invalid.New(
				"This is a PDF, RTF or Office file, not plain text. Open the document, copy its content and paste it instead.",
				"这是 PDF、RTF 或 Office 文件，不是纯文本。请打开文档，复制内容后粘贴进来。")
		}
	}
	decoder := transform.Transformer(transform.Nop)
	if encoding != "" {
		named, err := htmlindex.Get(encoding)
		if err != nil {
			return "", fault.Invalid.New(
				"%s is not an encoding that Slipway knows. Try gb18030, big5, windows-1252 or utf-16le.",
				"Slipway 不认识编码%s。可以试试 gb18030、big5、windows-1252 或 utf-16le。", say.Quote(encoding))
		}
		if named != unicode.UTF8 {
			decoder = named.NewDecoder()
		}
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(decoder), data)
	if err != nil {
		return "", err
	}
	if err := check(text, encoding, decoder != transform.Nop); err != nil {
		return string(text), wrongEncoding{err}
	}
	return string(text), nil
}

type wrongEncoding struct{ error }

func (w wrongEncoding) Unwrap() error { return w.error }

// IsWrongEncoding reports whether Decode may succeed with another encoding.
func IsWrongEncoding(err error) bool { return errors.As(err, new(wrongEncoding)) }

func check(text []byte, encoding string, decoded bool) error {
	if bytes.IndexByte(text, 0) >= 0 {
		return fault.Invalid.New(
			"This is a binary file, not text. If it is UTF-16 without a byte-order mark, choose that encoding.",
			"这是二进制文件，不是文本。如果它是不带 BOM 的 UTF-16，请选择该编码。")
	}
	number := 0
	for line := range bytes.Lines(text) {
		number++
		// A decoder marks what it can't read with the replacement character.
		if decoded && bytes.ContainsRune(line, utf8.RuneError) {
			return fault.Invalid.New(
				"Line %d is not valid %s. Choose another encoding, or save the file as UTF-8.",
				"第 %d 行不是有效的 %s 文本。请选择其他编码，或将文件另存为 UTF-8。", number, encoding)
		}
		if !utf8.Valid(line) {
			return fault.Invalid.New(
				"Line %d is not UTF-8. Choose the file's encoding (Chinese Excel saves GBK), or save it as UTF-8.",
				"第 %d 行不是 UTF-8 文本。请选择文件的编码（中文版 Excel 默认为 GBK），或将它另存为 UTF-8。", number)
		}
	}
	return nil
}

// Rewrite returns a file's bytes with its text changed, in the same encoding and with the same byte-order mark.
func Rewrite(data []byte, encoding, before, after string) ([]byte, error) {
	candidates := []xencoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	if named, err := htmlindex.Get(encoding); err == nil {
		candidates = append(candidates, named)
	}
	// The one that gives back the very same bytes is sure to change no others.
	for _, candidate := range candidates {
		if same, err := candidate.NewEncoder().String(before); err == nil && same == string(data) {
			if changed, err := candidate.NewEncoder().String(after); err == nil {
				return []byte(changed), nil
			}
		}
	}
	return nil, fault.Invalid.New(
		"In this file's encoding, these changes can't be written on their own. Save it as UTF-8.", "在此文件的编码下无法单独写入这些改动，请将它另存为 UTF-8。")
}
