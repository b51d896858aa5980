package blocks

import (
	"slices"
	"strings"
)

// WithBullets returns the text with a bullet before each paragraph, or before each line of one.
// An indented line counts too, since text with no markup has no code either.
func (d *Document) WithBullets(byLine bool) string {
	lines := slices.Clone(d.Lines)
	for _, block := range d.Blocks {
		if block.Kind != Paragraph && block.Kind != Label && block.Kind != IndentedCode {
			continue
		}
		margin := ""
		for i := block.First; i <= block.Last; i++ {
			switch text := strings.TrimLeft(lines[i], " \t"); {
			case IsBlank(text):
			case byLine || i == block.First || IsBlank(lines[i-1]):
				margin = lines[i][:len(lines[i])-len(text)]
				lines[i] = margin + "- " + text
			default:
				lines[i] = margin + "  " + text
			}
		}
	}
	return strings.Join(lines, "\n")
}
