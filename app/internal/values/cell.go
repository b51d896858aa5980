package values

import (
	"cmp"
	"slices"
	"strings"

	"slipway/internal/lazy"
)

var noValue = []string{"-", "–", "—", "/", "n/a", "#n/a", "na", "nan", "null", "none", "no priority", "tbd", "无", "無", "待定"}

// IsNoValue knows what people and programs write in a cell that has none.
func IsNoValue(cell string) bool { return slices.Contains(noValue, Plain(cell)) }

const nameSeparators = ",;，；、\n"

// listed is one of several names in a cell. It is in quotes if it holds a separator.
var listed = lazy.MustCompile(`"((?:[^"]|"")+)"|[^` + nameSeparators + `\s][^` + nameSeparators + `]*`)

// SplitNames reads a cell that lists names.
func SplitNames(cell string) (all []string) {
	for _, match := range listed.FindAllStringSubmatch(cell, -1) {
		all = append(all, strings.TrimSpace(cmp.Or(strings.ReplaceAll(match[1], `""`, `"`), match[0])))
	}
	return all
}

// NameSpans returns where each of a cell's names starts and ends.
func NameSpans(cell string) [][]int { return listed.FindAllStringIndex(cell, -1) }

// JoinNames writes names as SplitNames reads them.
func JoinNames(names []string) string {
	quoted := slices.Clone(names)
	for i, name := range names {
		if strings.ContainsAny(name, nameSeparators+`"`) {
			quoted[i] = `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
		}
	}
	return strings.Join(quoted, ", ")
}
