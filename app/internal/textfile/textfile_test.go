package textfile

import (
	"strings"
	"testing"
)

func TestTextIsReadAsPeopleSaveIt(t *testing.T) {
	for _, c := range []struct{ name, data, encoding string }{
		{"UTF-8", "- 中", ""},
		{"UTF-8 by name", "- 中", "utf8"},
		{"UTF-8 with a mark", "\xef\xbb\xbf- 中", ""},
		{"UTF-16 LE with a mark", "\xff\xfe-\x00 \x00\x2d\x4e", ""},
		{"UTF-16 BE with a mark", "\xfe\xff\x00-\x00 \x4e\x2d", ""},
		{"UTF-16 by name", "-\x00 \x00\x2d\x4e", "utf-16le"},
		{"GB18030", "- \xd6\xd0", "GB18030"},
		{"a mark outranks the name", "\xef\xbb\xbf- 中", "gbk"},
	} {
		if got, err := Decode([]byte(c.data), c.encoding); got != "- 中" || err != nil {
			t.Errorf("%s: got %q, %v", c.name, got, err)
		}
	}
}

func TestWhatIsNotReadableTextIsExplained(t *testing.T) {
	for _, c := range []struct{ data, encoding, words string }{
		{"# Plan\n- \xd6\xd0", "", "Line 2 is not UTF-8. Choose the file's encoding"},
		{"- \x81", "gb18030", "Line 1 is not valid gb18030"},
		{"\x89PNG\r\n\x1a\n\x00\x00", "", "binary file"},
		{"%PDF-1.7", "", "copy its content and paste"},
		{"PK\x03\x04word/document.xml", "", "copy its content and paste"},
		{"- a", "klingon", "not an encoding"},
	} {
		if _, err := Decode([]byte(c.data), c.encoding); err == nil || !strings.Contains(err.Error(), c.words) {
			t.Errorf("%q: got %v", c.data, err)
		}
	}
}
