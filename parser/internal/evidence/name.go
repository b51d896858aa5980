package evidence

import (
	"strings"

	"slipway/parser/internal/outline"
	"slipway/parser/internal/words"
)

// Name is what rows that are alike have in common: the label before a title's colon, or else the title.
func Name(title string) string {
	if label, _ := cutLabel(title); label != "" {
		return label
	}
	return title
}

// Key is the form in which two names are compared.
func Key(name string) string { return words.Fold(name) }

// cutLabel splits "Input: a file". The label is "" if the text has none.
func cutLabel(text string) (label, value string) {
	const longest = 36
	label, _, found := words.CutColon(text[:min(len(text), longest)])
	if !found || strings.ContainsAny(label, `{"`) || words.EndsInParentheses(label) {
		return "", text
	}
	_, value, _ = words.CutColon(text)
	if strings.HasPrefix(value, "//") || label != "" && value != "" && isDigit(label[len(label)-1]) && isDigit(value[0]) {
		return "", text // an address, a time or a ratio
	}
	return strings.TrimSpace(label), strings.TrimSpace(value)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// remark returns what a title has in parentheses at its end, or "".
func remark(title string) string {
	for _, pair := range [...][2]string{{"(", ")"}, {"（", "）"}} {
		if inner, closed := strings.CutSuffix(title, pair[1]); closed {
			if open := strings.LastIndex(inner, pair[0]); open >= 0 {
				return inner[open+len(pair[0]):]
			}
		}
	}
	return ""
}

// isNonGoal is true of "Out of scope", "Ideas (not in scope)" and "明确不做的能力", and of a list under such a line.
func (n *node) isNonGoal() bool {
	return n.class.Has(words.NonGoal) || n.list != nil && n.list.intro.Any.Has(words.NonGoalWord) && !n.hasBox
}

// readRemark lets a qualifier rule an item out, and a translation name a section in a language that is not known.
func (n *node) readRemark() {
	inner := remark(n.Title)
	if inner == "" {
		return
	}
	reading := words.Scan(inner)
	if reading.First.Has(words.NonGoal) && (n.isNamed || reading.Last.Has(words.NonGoal)) || n.isNamed && reading.Last.Has(words.NonGoal) {
		n.class |= words.NonGoal | words.Context
	}
	if isTranslation := n.isNamed && n.class == 0 && inner[0] < 0x80 && n.Title[0] >= 0xE3 && n.Title[0] < 0xF0; isTranslation {
		n.name.Heads |= reading.Last & (words.Context | words.ContextEnding | words.Flow)
	}
}

// announcesWork is true of "Features", "Admin features", "Roadmap" and "Phase 2".
func (n *node) announcesWork() bool {
	if !n.isNamed || n.HasID || n.isImperative() || n.class.Has(words.Context|words.Doubtful) && !n.class.Has(words.Work) {
		return false
	}
	isPlan := n.isStage() || n.name.Last.Has(words.Summary) && n.name.Last.Has(words.Wrapper|words.Stage)
	isOneFeature := n.Series != "" || n.name.Last.Has(words.FeatureEnding) && !n.name.IsUnspaced && !strings.ContainsAny(n.Title[len(n.Title)-1:], "sS)")
	return isPlan || n.class.Has(words.Work) || n.name.Heads.Has(words.Work|words.WorkEnding) && !isOneFeature
}

// isStage is true of "Phase 2", "V1.1" and "Q3 launch".
func (n *node) isStage() bool {
	if n.Series != "" {
		return words.Word(n.Series).Has(words.Stage)
	}
	isVersion := len(n.Title) > 1 && strings.IndexByte("vVQ", n.Title[0]) >= 0 && isDigit(n.Title[1]) || strings.HasPrefix(n.Title, "MVP")
	return isVersion && n.isNamed && n.IsBranch() && !n.name.Heads.Has(words.Context|words.Work)
}

func (n *node) isSummary() bool {
	isFeature := n.Series != "" || n.name.Last.Has(words.FeatureEnding) && !n.name.Last.Has(words.Work) // "Map editor"
	return n.isNamed && n.IsBranch() && (n.name.Any.Has(words.Summary) && !isFeature || n.isStage())
}

const contextHeads = words.Context | words.ContextEnding | words.Flow

func (n *node) weighName(t *tally) {
	t.add(crossRef, n.class.Has(words.Trace) || n.isPreview)
	t.add(fieldName, n.class.Has(words.Field))
	t.add(contextName, n.class.Has(words.Context))
	if n.HasID && n.class.Has(words.WorkID) || n.class.Has(words.Field|words.Context) {
		return
	}
	if n.weighLabel(t) || !n.isNamed {
		return
	}
	switch name := n.name; {
	case n.Series != "" || n.isStage():
		// "Sprint 4 review notes" only speaks of a stage, where "Phase 1: Architecture" is one.
		isAbout := name.Last.Has(words.Context) && !strings.ContainsAny(n.Title, ":：-–—(（")
		t.add(stageName, !isAbout)
		t.add(contextEnding, isAbout)
	case n.class.Has(words.Doubtful):
		t.add(doubtfulName, true)
	case hasArticleSecond(n.Title, name): // It is a sentence, and no name.
	case name.Any.Has(words.ContextWord) && !name.Last.Has(words.FeatureEnding) || n.labelClass.Has(words.ContextWord):
		t.add(contextWord, true)
	case n.labelClass.Has(words.Flow|words.Field) && n.value != "" && !n.labelClass.Has(words.Wrapper):
		t.add(contextEnding, true)
	case name.First.Has(words.Context) && name.Any.Has(words.Particle) && !name.IsJoined && !name.Last.Has(words.Work):
		t.add(contextEnding, true) // "Risks of the new editor" are risks.
	case name.IsJoined && name.Heads.Has(words.Context) && name.Last.Has(words.Wrapper) && !name.Heads.Has(words.Work):
		t.add(contextEnding, true) // "Long-term vision and scope"
	case name.Last.Has(words.FeatureEnding | words.WorkEnding | words.Work):
		t.add(featureName, true)
	case name.Heads.Has(contextHeads):
		t.add(contextEnding, true)
	case name.First.Has(words.Work):
		t.add(featureName, true)
	default:
		t.add(doubtfulName, name.Heads.Has(words.Doubtful))
		t.add(contextHint, name.Any.Has(words.Context))
	}
}

// weighLabel reports whether an item is a sub-label of the feature above it, such as "Input:".
func (n *node) weighLabel(t *tally) bool {
	if n.owner == nil || n.parent == nil || n.label == "" || n.hasBox || n.hasWork || n.HasID || n.Series != "" {
		return false
	}
	class, before := n.labelClass, t.sum
	isHeading := n.Kind == outline.Heading
	// Among features, a name such as "Input" or "Dashboard" is one of them, unless it is set off as a label.
	mayBeFeature := n.isListedAsWork() && (n.owner.isStage() || isHeading || !n.isNamed)
	switch {
	case class.Has(words.Detail) && (!mayBeFeature || n.isRepeat), class.Has(words.Field) && !class.Has(words.StartName) && !isHeading && !mayBeFeature:
		t.add(detailName, true)
	case n.owner.isStage() || class.Has(words.WorkEnding):
	case n.Kind == outline.Label && n.parent.subLabels > 0 && words.EndsInColon(n.Source) && !n.announcesWork(),
		class.Has(words.Aspect) && !mayBeFeature && (n.isRepeat || !isHeading && words.EndsInColon(n.Source)):
		t.add(aspectName, true)
	case n.isRepeat && (!class.Has(words.Action) || n.Kind == outline.Label):
		// Two groups may each have a "Dashboard" among other features. A template repeats most of its labels.
		t.add(repeatedLabel, n.list == nil || n.IsBranch() || 2*n.list.repeats > n.list.size)
	}
	return t.sum != before
}
