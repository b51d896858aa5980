// Package values checks what people type into a field, and returns it as it is stored.
package values

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/google/uuid"
	"golang.org/x/text/width"

	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/internal/vocab"
)

const (
	longestTitle       = 500
	longestName        = 120
	longestDescription = 8 << 20
)

// Colors are the names of the colours that boards, lists and labels can have.
var Colors = []string{"teal", "violet", "amber", "blue", "pink", "green", "red", "gray"}

// Title returns a task's title, on one line.
func Title(text string) (string, error) {
	return line(text, longestTitle, say.New("The title", "标题"))
}

// Name returns the name of a board, a list or a label, on one line.
func Name(text string) (string, error) {
	return line(text, longestName, say.New("The name", "名称"))
}

// SameName reports whether what was typed is a name, in any case.
func SameName(typed, name string) bool {
	return strings.EqualFold(strings.Join(strings.Fields(typed), " "), name)
}

// IsID tells an id from a name.
func IsID(reference string) bool {
	const hyphenated = 36 // The other forms of a UUID could be names.
	return len(reference) == hyphenated && uuid.Validate(reference) == nil
}

// Plain returns a keyword or a number as it would be typed in lower case, with no input method.
func Plain(text string) string { return strings.ToLower(strings.TrimSpace(width.Fold.String(text))) }

// FitName shortens a name that Slipway itself proposes, and ends it with an ASCII suffix.
func FitName(text, suffix string) string {
	runes := []rune(text)
	return string(runes[:min(len(runes), longestName-len(suffix))]) + suffix
}

// FitTitle puts an imported title on one line, and reports whether it had to be cut.
func FitTitle(text string) (title string, cut bool) {
	if title = OneLine(text); utf8.RuneCountInString(title) <= longestTitle {
		return title, false
	}
	return strings.TrimSpace(FitName(title, "")) + "…", true
}

// OneLine leaves single spaces between words, and none around them.
func OneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

func line(text string, longest int, field say.Text) (string, error) {
	if err := requireText(text, field); err != nil {
		return "", err
	}
	if text = OneLine(text); text == "" {
		return "", fault.Invalid.New("%s can't be empty.", "%s不能为空。", field)
	}
	if utf8.RuneCountInString(text) > longest {
		return "", fault.Limit.New("%s can have at most %d characters.", "%s最多 %d 个字符。", field, longest)
	}
	return text, nil
}

// Description returns Markdown as it was written.
func Description(text string) (string, error) {
	if len(text) > longestDescription {
		return "", fault.Limit.New("A description can hold at most %d MB.", "描述最多 %d MB。", longestDescription>>20)
	}
	return text, requireText(text, say.New("The description", "描述"))
}

const longestComment = 60_000

// Comment returns Markdown without the blank lines around it.
func Comment(text string) (string, error) {
	switch text = strings.TrimRight(strings.TrimLeft(text, "\r\n"), " \t\r\n"); {
	case strings.TrimSpace(text) == "":
		return "", fault.Invalid.New("A comment can't be empty.", "评论不能为空。")
	case utf8.RuneCountInString(text) > longestComment:
		return "", fault.Limit.New("A comment can have at most 60,000 characters.", "评论最多 60,000 个字符。")
	}
	return text, requireText(text, say.New("The comment", "评论"))
}

// Document checks that what was pasted is text.
func Document(text string) error {
	return requireText(text, say.New("The document", "文档"))
}

func requireText(text string, field say.Text) error {
	if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return fault.Invalid.New("%s holds bytes that are not UTF-8 text.", "%s中含有非 UTF-8 文本的字节。", field)
	}
	return nil
}

// Priority accepts a priority in any case, or "" for none.
func Priority(text string) (string, error) {
	if text = strings.ToLower(strings.TrimSpace(text)); text == "" {
		return "", nil
	}
	return OneOf(text, say.New("priority", "优先级"), vocab.Priorities...)
}

// PersonColor is the colour of the nth person, from 0. It passes over those that mean done and late.
func PersonColor(n int) string {
	colors := []string{"violet", "blue", "pink", "green", "amber", "gray"}
	return colors[n%len(colors)]
}

// Color accepts one of Colors.
func Color(text string) (string, error) {
	return OneOf(text, say.New("colour", "颜色"), Colors...)
}

// OneOf accepts only the listed choices.
func OneOf(text string, field say.Text, choices ...string) (string, error) {
	if !slices.Contains(choices, text) {
		return "", fault.Invalid.New("%s is not a %s. Use one of: %s.", "%s不是有效的%s。可选值：%s。",
			say.Quote(text), field, strings.Join(choices, ", "))
	}
	return text, nil
}
