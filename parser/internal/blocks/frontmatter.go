package blocks

import (
	"strings"

	"slipway/internal/lazy"
)

var yamlKey = lazy.MustCompile(`^[\pL_"][\pL\pN_ ."-]*:(\s|$)`)

// frontMatter is YAML between two rules at the very top. It must open with a "key:" line,
// so that a leading rule is not mistaken for it.
func frontMatter(f *finder) span {
	return span{f, []byte{'-'}, func(lines []string) int {
		if len(f.Blocks) > 0 || strings.TrimSpace(lines[0]) != "---" {
			return 0
		}
		hasKey := false
		for i, line := range lines[1:] {
			switch line = strings.TrimRight(line, " \t"); {
			case hasKey && (line == "---" || line == "..."):
				return i + 2
			case yamlKey.MatchString(line):
				hasKey = true
			case !hasKey && line != "" && !strings.HasPrefix(line, "# "), strings.HasPrefix(line, "## "):
				return 0
			}
		}
		return 0
	}}
}
