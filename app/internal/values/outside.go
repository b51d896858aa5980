package values

import (
	"net/url"
	"strings"
	"unicode"

	"slipway/internal/fault"
	"slipway/internal/say"
)

const longestLink = 2000

// OutsideKey checks what another tracker calls a task. A blank one is none.
func OutsideKey(text string) (string, error) {
	if strings.TrimSpace(text) == "" {
		return "", nil
	}
	return Name(text)
}

// Link takes only a web address, as a click on it must not start a program. A blank one is none.
func Link(text string) (string, error) {
	if text = strings.TrimSpace(text); text == "" {
		return "", nil
	} else if len(text) > longestLink {
		return "", fault.Limit.New("A link can have at most %d characters.", "链接最多 %d 个字符。", longestLink)
	}
	parsed, err := url.Parse(text)
	if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Host == "" || strings.ContainsFunc(text, unicode.IsSpace) {
		return "", fault.Invalid.New("%s is not a link. Write a web address that starts with https://.", "%s不是有效的链接。请填写以 https:// 开头的网址。", say.Quote(text))
	}
	return text, nil
}
