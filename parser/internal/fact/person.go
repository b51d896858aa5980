package fact

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"slipway/internal/lazy"
	"slipway/internal/vocab"
	"slipway/parser/internal/words"
)

var (
	between  = lazy.MustCompile(`\s*(?:[,，、/&+;；]| and )\s*| +@`)
	handle   = lazy.MustCompile(`^\pL[\pL\pN]*(?:[._-][\pL\pN]+)*$`)
	nameWord = lazy.MustCompile(`^\p{Lu}[\pL\pM'’-]*\.?$`)
	// inCode is how a name in a program or a file ends or goes on, and a person's doesn't.
	inCode = lazy.MustCompile(`^\p{Lu}\p{Ll}{2,}\p{Lu}|^\p{Ll}+\p{Lu}|\.(?:md|[jt]sx?|json|go|py|css|html|txt|ya?ml|com|org|io)$`)
)

// Person reads an owner, and gives "" unless the value is a name or a list of them. A task has one assignee,
// so it takes the first. The result is exact unless the value says more.
func (n Name) Person(value string) (name string, exact bool) {
	list, _ := cutRemark(strings.TrimRight(value, ".。"))
	if strings.HasPrefix(list, "@") && strings.Contains(list, "/") {
		return "", false // It is a package, or a team on GitHub.
	}
	names := between.Split(list, -1)
	for i, each := range names {
		bare, isMention := strings.CutPrefix(each, "@")
		// In a line, a word in lower case is as likely to describe a field that is called "owner".
		if names[i] = bare; !isFullName(bare) && (!isMention && !n.IsHeader && !strings.HasPrefix(list, "@") || !IsHandle(bare)) {
			return "", false
		}
	}
	return names[0], names[0] == strings.TrimPrefix(value, "@")
}

// IsHandle reports whether the word after an "@" may be a person.
func IsHandle(word string) bool {
	const longest = 32
	if first, _ := utf8.DecodeRuneInString(word); words.IsHan(first) {
		return isChineseName(word)
	}
	return 1 < len(word) && len(word) <= longest && handle.MatchString(word) && !inCode.MatchString(word) && !isCommon(word)
}

// TakesObject reports whether a text needs the word after it, as in "Review it with" or "Add support for".
func TakesObject(text string) bool {
	last := text[strings.LastIndexByte(text, ' ')+1:]
	return words.Word(last).Has(words.Particle) || takesObject.ends(last)
}

func isFullName(name string) bool {
	const mostWords, longest = 4, 40
	if first, _ := utf8.DecodeRuneInString(name); words.IsHan(first) {
		return isChineseName(name)
	}
	parts := strings.Fields(name)
	if len(parts) == 0 || len(parts) > mostWords || len(name) > longest || len(name) < 2 || isCommon(name) {
		return false
	}
	for i, part := range parts {
		if !nameWord.MatchString(part) && (i == 0 || i == len(parts)-1 || !nameParticles.has(part)) {
			return false
		}
	}
	return true
}

// isCommon reports whether a name is, or has in it, an ordinary word for a role, a right, a type or nobody.
func isCommon(name string) bool {
	return notPeople.foundIn(name) || words.Exact(name).Has(words.Placeholder|words.TypeName|words.Field|words.Actor) ||
		Header(name).Kind != 0 || vocab.StatusOf(name) != vocab.Unknown
}

// isChineseName goes by the surname, as nothing else tells a name from any other two or three characters.
func isChineseName(name string) bool {
	letters := []rune(name)
	if len(letters) < 2 || len(letters) > 4 || slices.ContainsFunc(letters, func(r rune) bool { return !unicode.Is(unicode.Han, r) }) || isCommon(name) {
		return false
	}
	return len(letters) > 2 && surnames.has(string(letters[:2])) || len(letters) < 4 && surnames.has(string(letters[0]))
}
