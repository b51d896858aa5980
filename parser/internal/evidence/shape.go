package evidence

import (
	"strings"

	"slipway/parser/internal/marker"
	"slipway/parser/internal/outline"
	"slipway/parser/internal/words"
)

// shape is what a node's own words say.
type shape struct {
	class      words.Class   // of its whole name
	name       words.Reading // of its title, if it is named, and else of its text
	label      string        // what stands before its colon, or the name of a subheading
	labelClass words.Class
	value      string // what stands after its colon

	isNamed       bool // it serves as a heading, so that its title is a name
	isAction      bool
	isRequirement bool
	isPlaceholder bool
	proseRequires bool        // the text beneath its title states a requirement
	opening       words.Class // of its first word, if that may start a clause
}

// longestName is in bytes. A longer title is a sentence.
const longestName = 60

// readShape looks each name up once, since every feature repeats the same subheadings.
func (n *node) readShape(names map[string]words.Reading) {
	n.class = n.Class
	isPlain := n.Box == marker.NoBox && n.Kind != outline.Row
	isSentence := n.Kind == outline.Item && n.Class&^(words.WorkID|words.ContextID) == 0 && (words.EndsInFullStop(n.Source) && n.Body == "" || len(n.Title) > longestName)
	n.isNamed = isPlain && (n.IsSection && !isSentence || n.IsBranch() && (n.Class != 0 && !n.HasID || isBareLabel(n.Node)))
	if n.Box != marker.NoBox || n.class.Has(words.WorkID) && !n.isNamed || n.parent != nil && n.parent.isSurelyContext() && !n.IsBranch() {
		return // No word of it could change its role.
	}
	scan := func(text string) words.Reading {
		reading, known := names[text]
		if !known {
			reading = words.Scan(text)
			names[text] = reading
		}
		return reading
	}
	if n.Kind != outline.Row {
		n.label, n.value = cutLabel(n.Text)
	}
	if n.isNamed {
		n.name = scan(n.Title)
		if n.name.Any.Has(words.NonGoalWord) && !n.HasID && !n.name.IsJoined || n.name.First.Has(words.NonGoalWord) {
			n.class |= words.NonGoal | words.Context
		}
	}
	switch {
	case n.label == "" && n.isNamed && (n.IsBranch() || n.HasText):
		n.label, n.labelClass = n.Title, labelClassOf(n.name)
	case n.label != "":
		n.labelClass = labelClassOf(scan(n.label))
	}
	if n.readVerbs(); n.label != "" {
		first, _, _ := strings.Cut(n.Text, " ")
		n.opening = words.Word(strings.TrimSuffix(first, ":")) | n.labelClass&(words.Clause|words.Then)
	} else {
		n.opening = n.name.First
	}
	n.readRemark()
}

// labelClassOf is all that a label's one word says, or the little that the ends of a longer one do.
func labelClassOf(label words.Reading) words.Class {
	class := label.Last&(words.Flow|words.Aspect) | label.First&(words.ContextWord|words.Flow)
	if isAction(label) && !label.Last.Has(words.Aspect) {
		class |= words.Action
	}
	if label.IsOneEntry {
		class |= label.First
	}
	return class
}

// isBareLabel is true of "**Search**" and "Search:", with nothing after them.
func isBareLabel(n *outline.Node) bool {
	return len(n.Title) <= longestName && (words.EndsInColon(n.Source) || strings.HasPrefix(n.Source, "**") && strings.HasSuffix(n.Source, "**"))
}

// isSurelyContext spares most of a document's context a closer look.
func (n *node) isSurelyContext() bool {
	return n.class.Has(words.Context) && (n.parent == nil || !n.parent.announcesWork())
}

func (n *node) readVerbs() {
	text := n.name
	if !n.isNamed {
		if text = words.Scan(n.value); n.Kind == outline.Row {
			text = words.Scan(n.Text)
		}
		n.name = text
	}
	if n.isAction = (isAction(text) || hasArticleSecond(n.Text, text)) && !startsWithCode(n.Source); n.label != "" && !n.isNamed {
		// In "构建工具：Vite" the label only looks like a verb.
		isVerbLabel := n.labelClass.Has(words.Action) && !n.labelClass.Has(words.Field) && (text.Length > 2 || n.value == "")
		n.isAction = text.First.Has(words.Action) || isVerbLabel
	}
	n.isRequirement = text.Any.Has(words.Modal) && !n.isNamed
	if body := n.Prose; n.isNamed {
		n.isPlaceholder = !n.IsBranch() && body != "" && isPlaceholder(body)
		n.proseRequires = body != "" && !n.class.Has(words.Context|words.Wrapper) && words.Scan(body).Any.Has(words.Modal)
	} else {
		n.isPlaceholder = n.label == "" && text.IsOneEntry && text.First.Has(words.Placeholder)
	}
}

// isAction is true of a text that starts with a verb or, in a script with no spaces, ends in one.
func isAction(text words.Reading) bool {
	return text.First.Has(words.Action) || text.IsUnspaced && text.Last.Has(words.Action) && !text.Last.Has(words.Context)
}

// hasArticleSecond knows a verb that is in no list by the article after it, as in "Mend the fence".
func hasArticleSecond(text string, reading words.Reading) bool {
	first, rest, _ := strings.Cut(text, " ")
	article, _, _ := strings.Cut(rest, " ")
	return (article == "the" || article == "a" || article == "an") && len(first) > 2 && !strings.HasSuffix(first, "s") &&
		!reading.First.Has(words.Particle|words.Context|words.Doubtful|words.Clause|words.Field)
}

// isImperative is true of a name such as "Create task", which is one piece of work and heads no list of it.
func (n *node) isImperative() bool {
	return n.name.First.Has(words.Action) && !n.name.IsUnspaced && n.class == 0 && !strings.HasSuffix(n.Title, "s")
}

func isPlaceholder(prose string) bool {
	const longest = 32
	return len(prose) <= longest && words.Exact(strings.Trim(prose, "()（）*_")).Has(words.Placeholder) || strings.HasPrefix(prose, "N/A")
}

func (n *node) isDotted() bool { return strings.Contains(n.Marker, ".") }

func (n *node) weighShape(t *tally) {
	t.add(workID, n.class.Has(words.WorkID))
	t.add(contextID, n.class.Has(words.ContextID))
	t.add(otherID, n.HasID && !n.class.Has(words.WorkID|words.ContextID))
	if n.class.Has(words.Field|words.Context) && !n.isNamed || n.isInNotes() {
		return
	}
	t.add(hasField, n.Priority != "" || n.Due != "" || n.Finished)
	t.add(struckOut, strings.HasPrefix(n.Source, "~~") && strings.HasSuffix(n.Source, "~~"))
	isLabelled := t.opposes == repeatedLabel || t.opposes == detailName || t.opposes == aspectName
	if n.isNamed {
		t.add(action, !isLabelled && (n.name.First.Has(words.Action) && !n.name.Last.Has(contextHeads) || hasArticleSecond(n.Title, n.name)))
		return
	}
	t.add(requirement, n.isRequirement && !isLabelled)
	// In a list of values, "Log viewer" is a noun like the rest.
	t.add(action, n.isAction && !n.isRequirement && !isLabelled && (n.list == nil || !n.list.isOfValues()))
	t.add(totalRow, n.Kind == outline.Row && (n.name.Last.Has(words.Total) || n.name.First.Has(words.Total)) && !n.HasID && n.name.Length <= 3)
	t.add(example, n.name.First.Has(words.Example) && n.label == "" || n.labelClass.Has(words.Example))
	t.add(question, strings.HasSuffix(n.Text, "?") || strings.HasSuffix(n.Text, "？"))
	t.add(onlyLink, isOnlyLink(n.Source))
	t.add(statedValue, n.statesValue() && (n.list == nil || 2*n.list.values >= n.list.size))
	if n.owner != nil && n.zone != workList && !n.HasID {
		t.add(typedField, n.isTypedField())
		t.add(onlyCode, startsWithCode(n.Source) && !n.isRequirement && !n.isAction)
	}
}

func isOnlyLink(source string) bool {
	return strings.HasPrefix(source, "[") && strings.HasSuffix(source, ")") && strings.Count(source, "](") == 1 ||
		strings.HasPrefix(source, "http") && !strings.Contains(source, " ")
}

// startsWithCode is true of "`PASS`" and "`speed`: in km/h", but not of a sentence about a piece of code.
func startsWithCode(source string) bool {
	code, rest, closed := strings.Cut(strings.TrimPrefix(source, "`"), "`")
	rest = strings.TrimLeft(rest, " ")
	isSetOff := rest == "" || strings.IndexAny(rest, ":：(（-–—;,、/") == 0
	return strings.HasPrefix(source, "`") && closed && !strings.Contains(code, " ") && isSetOff
}

// isTypedField is true of "name (string, required)", "书名（必填）", "id: UUID" and "created_at".
func (n *node) isTypedField() bool {
	if inner := remark(n.Title); inner != "" && words.Scan(inner).Heads.Has(words.TypeName) {
		return n.name.Length <= 4 && !n.isRequirement
	}
	name := n.label
	if name == "" {
		name = n.Title
	}
	isIdentifier := strings.Contains(name, "_") && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz_0123456789") == ""
	return isIdentifier || n.label != "" && n.name.First.Has(words.TypeName) && n.name.Length <= 4
}

// statesValue is true of "Durations: 1, 3 or 5 minutes", which has a name and then no verb.
func (n *node) statesValue() bool {
	if n.owner == nil || n.isListedAsWork() || !n.isNameAndValue() {
		return false
	}
	// Right beneath a heading that groups features, "Home: banners and news" is one of them.
	isDeep := !strings.HasPrefix(n.Source, "**") && n.owner.parent != nil && n.owner.parent.owner != nil
	return isDeep || n.owner.isSpecific() || n.labelClass.Has(words.Aspect)
}

func (n *node) isNameAndValue() bool {
	const longest = 16 // words; more is an explanation
	return n.label != "" && n.value != "" && n.name.Length <= longest && !n.isAction && !n.isRequirement && !n.HasID &&
		!n.labelClass.Has(words.Wrapper)
}

// isSpecific is true of a single feature or requirement, as opposed to a heading that groups several.
func (n *node) isSpecific() bool {
	return n.HasID || !n.IsSection || n.Series != "" && !n.isStage()
}
