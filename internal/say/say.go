// Package say holds text that people read, in both of Slipway's languages at once.
// Whichever program shows it picks the language, so a translation can't be forgotten.
package say

import (
	"fmt"
	"strings"
)

// Language is "en" or "zh". Anything else reads as English.
type Language string

// The languages that Slipway speaks.
const (
	English Language = "en"
	Chinese Language = "zh"
)

// ForLocale picks the language for a locale name such as "zh_CN.UTF-8".
func ForLocale(locale string) Language {
	if strings.HasPrefix(strings.ToLower(locale), "zh") {
		return Chinese
	}
	return English
}

// Text is one message in English and Simplified Chinese.
type Text struct {
	EN string `json:"en"`
	ZH string `json:"zh"`
}

// New formats both versions with the same arguments. An argument that is a Text
// appears in the matching language.
func New(en, zh string, args ...any) Text {
	return Text{EN: format(English, en, args), ZH: format(Chinese, zh, args)}
}

// In returns the version for one language.
func (t Text) In(language Language) string {
	if language == Chinese {
		return t.ZH
	}
	return t.EN
}

// Count names a number of things, such as "1 task" or "3 个任务".
func Count(n int, one, many, zh string) Text {
	if n == 1 {
		many = one
	}
	return Text{EN: fmt.Sprintf("%d %s", n, many), ZH: fmt.Sprintf("%d %s", n, zh)}
}

// List joins texts with commas.
func List(items []Text) Text {
	var en, zh []string
	for _, item := range items {
		en, zh = append(en, item.EN), append(zh, item.ZH)
	}
	return Text{EN: strings.Join(en, ", "), ZH: strings.Join(zh, "、")}
}

// Quote puts a user's text in quotation marks, shortened to fit in a message.
func Quote(text string) string {
	const longest = 60
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest-1]) + "…"
	}
	return "“" + text + "”"
}

func format(language Language, pattern string, args []any) string {
	local := make([]any, len(args))
	for i, arg := range args {
		if text, ok := arg.(Text); ok {
			arg = text.In(language)
		}
		local[i] = arg
	}
	return fmt.Sprintf(pattern, local...)
}
