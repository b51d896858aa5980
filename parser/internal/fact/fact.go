// Package fact reads who does a piece of work, how long it takes, and for which milestone. A false person or
// milestone would be created on the board, so a value that is in doubt is left as text.
package fact

import (
	"slices"
	"strings"
	"unicode"

	"slipway/internal/lazy"
	"slipway/internal/vocab"
)

// Kind is a field that a name stands for. The zero value is none.
type Kind uint8

// The kinds of fact.
const (
	Assignee Kind = iota + 1
	Estimate
	Milestone
	Status
)

// Name is what stands before a value: the header of a column, or the words before a colon.
type Name struct {
	Kind     Kind
	Text     string
	IsHeader bool
}

var kinds = func() map[string]Kind {
	byName := map[string]Kind{}
	for kind, names := range map[Kind]vocab.Names{
		Assignee: vocab.AssigneeColumn, Estimate: vocab.EstimateColumn, Milestone: vocab.MilestoneColumn, Status: vocab.StatusColumn,
	} {
		for _, name := range names.All() {
			byName[vocab.Bare(name)] = kind
		}
	}
	return byName
}()

// Header reads the name of a column. A remark, as in "Estimate (days)", is no part of it.
func Header(text string) Name {
	const longest = 40
	if len(text) > longest {
		return Name{}
	}
	name, _ := cutRemark(text)
	return Name{kinds[vocab.Bare(name)], text, true}
}

// Label reads the words before a colon, where "Duration" and the like are as often about the product as about the work.
func Label(text string) Name {
	name := Header(text)
	if name.Kind == 0 || slices.ContainsFunc(vocab.OnlyHeaders, func(header string) bool { return vocab.Bare(header) == vocab.Bare(text) }) {
		return Name{}
	}
	name.IsHeader = false
	return name
}

// cutRemark splits "Ana (design)" at its parenthesis.
func cutRemark(text string) (before, remark string) {
	if open := strings.IndexAny(text, "(（"); open > 0 {
		return strings.TrimSpace(text[:open]), text[open:]
	}
	return strings.TrimSpace(text), ""
}

// Minutes reads an estimate, and gives 0 for any other text. A bare number may count points, so it needs a unit in the name.
// The result is exact unless the value says more, as "about 3 days (with tests)" does.
func (n Name) Minutes(value string) (minutes int, exact bool) {
	length, _ := cutRemark(value)
	for _, rough := range [...]string{"~", "～", "≈", "about ", "约"} {
		length = strings.TrimPrefix(length, rough)
	}
	if length = strings.TrimRight(length, ".。"); !strings.ContainsFunc(length, unicode.IsLetter) {
		name, remark := cutRemark(n.Text)
		if remark != "" {
			name = remark
		}
		if vocab.UnitIn(name) == "" {
			return 0, false
		}
		minutes, _ = vocab.Estimate(length + vocab.UnitIn(name))
		return minutes, length == value
	}
	minutes, _ = vocab.Estimate(length)
	return minutes, length == value
}

// IsAboutTime reports whether a length in a title is likely part of the requirement, as in "Session timeout (30m)",
// or counts the weeks of a calendar.
func IsAboutTime(title string) bool {
	return aboutTime.foundIn(title) || endsInDates.MatchString(title)
}

var endsInDates = lazy.MustCompile(`\d[-./]\d+[)）] ?$`)

// StatusOf reads a status, which may be only a sign or a percentage.
func (n Name) StatusOf(value string) vocab.Status {
	words, _ := cutRemark(value)
	status := vocab.StatusOf(words)
	switch percent, isShare := strings.CutSuffix(words, "%"); {
	case status == vocab.Unknown && strings.ContainsAny(words, "🚧🔄") && !strings.ContainsFunc(words, unicode.IsLetter):
		return vocab.Doing
	case isShare && n.IsHeader && len(percent) <= len("99") && strings.Trim(percent, "0") != "" && strings.Trim(percent, "0123456789") == "":
		return vocab.Doing
	case !n.IsHeader && statesOfThings.has(words):
		return vocab.Unknown
	}
	return status
}

// ClosingStatus reads a remark that ends a title, such as "(in progress)". Few words are safe there.
func ClosingStatus(remark string) vocab.Status {
	if !closingStatuses.has(remark) {
		return vocab.Unknown
	}
	return vocab.StatusOf(remark)
}

// SaysMore reports whether a status is a particular case, as "Blocked" is of open work, and so no word for all such work.
func SaysMore(status string) bool { return particularStatuses.has(status) }
