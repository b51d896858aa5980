package filter

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"slipway/internal/vocab"
	"slipway/store"
)

// mostCompletions has room for every state.
const mostCompletions = 14

// Completion is one way to finish the last term of a filter.
type Completion struct {
	// Label is a key or a value, and Text the whole filter with it.
	Label string `json:"label"`
	Text  string `json:"text"`
}

// Complete offers the keys, or a key's values, that start as the text ends. After a Chinese key, the values are in Chinese.
func Complete(text string, catalog store.Catalog) []Completion {
	terms := split(text, unicode.IsSpace)
	if len(terms) == 0 || !strings.HasSuffix(text, terms[len(terms)-1]) {
		return []Completion{}
	}
	name, rest := cut(strings.TrimPrefix(terms[len(terms)-1], "-"), oneOf(colons))
	if rest == "" {
		return completeKey(text, name, catalog)
	}
	key, term := cmp.Or(chineseKeys[name], strings.ToLower(name)), Term{}
	if rest = afterMark(rest); key == fieldKey {
		field, value := cut(rest, oneOf(operators))
		if value == "" {
			return completions(text, field, quoted(fieldEntries(catalog).names()), "=")
		}
		term.Fields, rest = fieldEntries(catalog).called(unquote(field)), afterMark(value)
	}
	var chosen []string
	for value, more := cut(rest, oneOf(commas)); more != ""; value, more = cut(rest, oneOf(commas)) {
		chosen, rest = append(chosen, value), afterMark(more)
	}
	term.Key = key
	offered := slices.DeleteFunc(valuesOf(term, chineseKeys[name] != "", catalog), func(v string) bool { return slices.Contains(chosen, v) })
	return completions(text, rest, offered, " ")
}

func afterMark(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return text[size:]
}

func completeKey(text, typed string, catalog store.Catalog) []Completion {
	var offered []string
	for _, key := range keys {
		if names := named(catalog, key); names == nil && key != fieldKey || len(names) > 0 || key == fieldKey && len(catalog.Fields) > 0 {
			offered = append(offered, key+":", inChinese(chineseKeys, key)+"：")
		}
	}
	if typed == "" {
		return []Completion{}
	}
	return completions(text, typed, offered, "")
}

func inChinese(english map[string]string, word string) string {
	for chinese, meant := range english {
		if meant == word {
			return chinese
		}
	}
	return word
}

func quoted(names []string) []string {
	for i, name := range names {
		names[i] = quote(name)
	}
	return names
}

func valuesOf(term Term, chinese bool, catalog store.Catalog) (offered []string) {
	words := func(en, zh string) []string {
		if chinese {
			return strings.Fields(zh)
		}
		return strings.Fields(en)
	}
	switch term.Key {
	case "is":
		for _, state := range states {
			offered = append(offered, words(state, inChinese(chineseValues["is"], state))...)
		}
		return offered
	case "board", "list":
		return quoted(named(catalog, term.Key).names())
	case "created", "updated", "completed":
		return words("today yesterday week >=-6d >=-29d", "今天 昨天 本周")
	case "due", "start":
		offered = words("today tomorrow week <today today..+7d", "今天 明天 本周 早于今天")
	case "priority":
		for _, priority := range vocab.Priorities {
			offered = append(offered, words(priority, vocab.PriorityNames[priority].First().ZH)...)
		}
	case "estimate":
		offered = []string{"<1d", "1d..3d", ">3d"}
	case "assignee":
		if offered = quoted(named(catalog, term.Key).names()); Me(catalog) != "" {
			offered = append(words(me, "我"), offered...)
		}
	case "label", "milestone":
		offered = quoted(named(catalog, term.Key).names())
	case fieldKey:
		offered = quoted(optionsOf(catalog, term.Fields).names())
	default:
		return nil
	}
	return append(offered, words(none, chineseNone)...)
}

// completions replaces what was typed last. Those that start with it come before those that only hold it, and one that is whole is left out.
func completions(text, typed string, offered []string, after string) []Completion {
	var starting, holding []Completion
	wanted := strings.ToLower(unquote(typed))
	for _, each := range offered {
		completion := Completion{unquote(each), strings.TrimSuffix(text, typed) + each + after}
		switch at := strings.Index(strings.ToLower(completion.Label), wanted); {
		case strings.EqualFold(each, typed) && after == " ":
		case at == 0:
			starting = append(starting, completion)
		case at > 0 && after != "":
			holding = append(holding, completion)
		}
	}
	all := append(append([]Completion{}, starting...), holding...)
	return all[:min(len(all), mostCompletions)]
}
