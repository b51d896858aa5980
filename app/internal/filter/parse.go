package filter

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/internal/vocab"
	"slipway/store"
)

const (
	longestText = 2000
	operators   = "=<>＝＜＞"
)

// Mistake is a term that can't be read.
type Mistake struct {
	Text   string   `json:"text"`
	Reason say.Text `json:"reason"`
	// Message is the reason, after the text.
	Message say.Text `json:"message"`
}

// NewMistake says why some text can't be read.
func NewMistake(text string, reason say.Text) Mistake {
	return Mistake{text, reason, say.New("In %s: %s", "%s有误：%s", say.Quote(strings.ToValidUTF8(text, "?")), reason)}
}

// Parse reads a filter, with the names that the catalog has. It returns the terms that are right, and the others.
func Parse(text string, catalog store.Catalog) (terms []Term, mistakes []Mistake) {
	terms, mistakes = []Term{}, []Mistake{}
	if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return terms, []Mistake{NewMistake(text, say.New("The filter holds bytes that are not UTF-8 text.", "筛选条件中含有非 UTF-8 文本的字节。"))}
	}
	if utf8.RuneCountInString(text) > longestText {
		return terms, []Mistake{NewMistake(text, say.New("A filter can have at most %d characters.", "筛选条件最多 %d 个字符。", longestText))}
	}
	for _, written := range joinChips(split(text, unicode.IsSpace)) {
		term, err := parseTerm(written, catalog)
		if err != nil {
			mistakes = append(mistakes, NewMistake(written, fault.From(err).Message))
		} else if len(term.Values) > 0 {
			terms = append(terms, term)
		}
	}
	return terms, mistakes
}

// ParseWithin is Parse for some of the boards. It tells a name that is only on other boards from one that is on none.
func ParseWithin(text string, catalog, everywhere store.Catalog) ([]Term, []Mistake) {
	terms, mistakes := Parse(text, catalog)
	for i, found := range mistakes {
		if _, anywhere := Parse(found.Text, everywhere); len(anywhere) == 0 {
			mistakes[i] = NewMistake(found.Text, say.New(
				"That is outside the boards in view. Add its board with the boards button or, on the command line, leave out --board.",
				"它不在当前查看的看板范围内。请用看板按钮加入相应的看板；在命令行中，请去掉 --board。"))
		}
	}
	return terms, mistakes
}

func parseTerm(written string, catalog store.Catalog) (Term, error) {
	not := len(written) > 1 && written[0] == '-' && written[1] != '-' // "--force" is a word.
	if not {
		written = written[1:]
	}
	if written == "OR" || written == "AND" {
		return Term{}, fault.Invalid.New("All terms apply together. For either of two values use a comma, as in is:open,blocked.",
			"所有条件同时生效。要匹配其中任一个值，请用逗号，如 is:open,blocked。")
	}
	name, rest := cut(written, oneOf(colons))
	if _, size := utf8.DecodeRuneInString(rest); size > 0 {
		key, rest := strings.ToLower(name), rest[size:]
		if slices.Contains(keys, key) {
			term, err := parseKeyed(key, rest, catalog)
			if meant := meantField(name, rest, catalog); err != nil && meant != "" {
				return Term{}, errMeant(meant)
			}
			term.Not = not
			return term, err
		}
		if chineseKeys[name] != "" {
			term, err := parseChinese(name, rest, catalog)
			term.Not = term.Not != not
			return term, err
		}
		if meant := meantTerm(name, rest, catalog); meant != "" {
			return Term{}, errMeant(meant)
		}
	}
	term := Term{Key: wordKey, Not: not}
	for _, word := range split(written, oneOf(",")) { // A Chinese comma is part of a sentence.
		if word = unquote(word); word != "" {
			term.Values = append(term.Values, word)
		}
	}
	return term, nil
}

func errMeant(term string) error {
	return fault.Invalid.New("Did you mean %s? To search for this text, put it in quotes.", "是否想输入 %s？如需搜索这段文字，请加上引号。", term)
}

var otherToolsKeys = map[string]string{"status": "is", "state": "is", "tag": "label", "column": "list", "owner": "assignee", "sprint": "milestone"}

// meantTerm tells a slip from text that merely holds a colon: put right, a slip is a valid term.
func meantTerm(name, rest string, catalog store.Catalog) string {
	for _, key := range keys {
		if otherToolsKeys[strings.ToLower(name)] == key || oneSlipApart(strings.ToLower(name), key) {
			if _, err := parseKeyed(key, rest, catalog); err == nil {
				return key + ":" + rest
			}
		}
	}
	return meantField(name, rest, catalog)
}

func meantField(name, rest string, catalog store.Catalog) string {
	if _, err := parseKeyed(fieldKey, name+"="+rest, catalog); err == nil {
		return fieldKey + ":" + name + "=" + rest
	}
	return ""
}

func parseKeyed(key, rest string, catalog store.Catalog) (term Term, err error) {
	term.Key = key
	if key == fieldKey {
		var name string
		if name, rest = cut(rest, oneOf(operators)); name == "" || rest == "" {
			return term, fault.Invalid.New("Write it as field:Stage=Design or field:Points=3..8.", "请写成 field:阶段=设计 或 field:点数=3..8。")
		}
		if term.Fields, err = lookUp(fieldEntries(catalog), unquote(name), Kinds[fieldKey]); err != nil {
			return term, err
		}
		rest = strings.TrimLeft(rest, "=＝")
	}
	for _, written := range split(rest, oneOf(commas)) {
		meant, err := parseValue(term, written, catalog)
		if err != nil {
			return term, err
		}
		term.Values = append(term.Values, slices.DeleteFunc(meant, func(v string) bool { return slices.Contains(term.Values, v) })...)
	}
	if len(term.Values) == 0 {
		return term, fault.Invalid.New("A value must follow, with no space. To search for this text, put it in quotes.",
			"后面须紧跟一个值，中间不能有空格。如需搜索这段文字，请加上引号。")
	}
	return term, nil
}

// Kinds words the things that a term can name, by their key.
var Kinds = map[string]say.Text{
	"board": say.New("board", "看板"), "list": say.New("list", "列表"), "label": say.New("label", "标签"),
	"assignee": say.New("person", "成员"), "milestone": say.New("milestone", "里程碑"),
	fieldKey: say.New("field", "字段"), "option": say.New("option", "选项"),
}

func isNone(text string) bool { return strings.EqualFold(text, none) || text == chineseNone }

// parseValue returns several ids for a name that is on several boards. In quotes, "none" is a name.
func parseValue(term Term, written string, catalog store.Catalog) ([]string, error) {
	text := unquote(written)
	if isNone(written) && !slices.Contains([]string{"is", "board", "list"}, term.Key) {
		return []string{none}, nil
	}
	if term.Key == "assignee" && values.MeansMe(written) {
		return parseMe(catalog)
	}
	if known := named(catalog, term.Key); known != nil {
		return lookUp(known, text, Kinds[term.Key])
	}
	if term.Key == fieldKey {
		return parseFieldValue(term.Fields, text, catalog)
	}
	value := usualWord(term.Key, inEnglish(term.Key, values.Plain(text)))
	_, err := plainTest(term.Key, value, Clock{Now: time.Unix(0, 0)})
	return []string{value}, err
}

func parseMe(catalog store.Catalog) ([]string, error) {
	if Me(catalog) == "" {
		return nil, fault.Invalid.New("Nobody is marked as you yet. Choose yourself under People in the settings, or with “slipway person edit NAME --me”.",
			"还没有成员被标记为你。请在设置的“成员”中选择，或运行“slipway person edit 名称 --me”。")
	}
	return []string{me}, nil
}

// usualWord turns "p1" into "high", and "closed" into "done", so that chips and saved views know one word for each.
func usualWord(key, value string) string {
	switch {
	case key == "parent":
		return strings.TrimPrefix(value, "#")
	case vocab.Bare(value) != strings.ReplaceAll(value, " ", ""): // "priority:>low" must not pass for "priority:low".
		return value
	case key == "priority":
		return cmp.Or(vocab.PriorityOf(value), value)
	case key == "is" && vocab.StatusOf(value) == vocab.Done:
		return "done"
	case key == "is" && vocab.StatusOf(value) == vocab.Cancelled:
		return "cancelled"
	}
	return value
}

// One name can be a select field on one board, and a number on another.
func parseFieldValue(fields []string, text string, catalog store.Catalog) ([]string, error) {
	ids, noOption := lookUp(optionsOf(catalog, fields), text, Kinds["option"])
	if !hasNumberField(catalog, fields) {
		return ids, noOption
	}
	if _, _, err := amounts(values.Plain(text)); err != nil {
		if noOption != nil {
			return nil, err
		}
		return ids, nil
	}
	return append(ids, values.Plain(text)), nil
}

func lookUp(known entries, name string, kind say.Text) ([]string, error) {
	if ids := known.called(name); ids != nil {
		return ids, nil
	}
	return nil, fault.Invalid.New("There is no %s called %s.%s", "没有名为%[2]s的%[1]s。%[3]s", kind, say.Quote(name), suggestion(name, known.names()))
}

// suggestion offers the nearest name or, if there are few, all of them.
func suggestion(typed string, names []string) say.Text {
	const mostListed = 8
	typed = strings.ToLower(typed)
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = quote(name)
		if name = strings.ToLower(name); strings.HasPrefix(name, cmp.Or(typed, " ")) || oneSlipApart(typed, name) {
			return say.New(" Did you mean %s?", "是否想输入 %s？", quoted[i])
		}
	}
	if len(names) == 0 || len(names) > mostListed {
		return say.Text{}
	}
	return say.New(" Use one of: %s.", "可选值：%s。", strings.Join(quoted, ", "))
}

// oneSlipApart reports whether one letter was missed, added, mistaken or swapped with the next.
func oneSlipApart(typed, meant string) bool {
	a, b := []rune(typed), []rune(meant)
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return swapped || max(len(a), len(b)) == 1
}
