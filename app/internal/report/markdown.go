package report

import (
	"fmt"
	"slices"
	"strings"

	"slipway/internal/lazy"
	"slipway/parser"
)

// startsBlock finds what Markdown would take for a list or a quote inside a list.
var startsBlock = lazy.MustCompile(`^(\d*)([-+.)](?:\s|$)|>)`)

func escape(text string) string {
	return startsBlock.ReplaceAllString(parser.EscapeVerbatim(text), `$1\$2`)
}

// markdown has lists where the page has charts, as they survive a paste into any chat or mail.
func (c content) markdown() string {
	var out strings.Builder
	fmt.Fprintf(&out, "# %s\n\n%s\n\n**%s**\n\n%s\n\n%s\n", escape(c.Title), escape(c.Period), escape(c.Headline), escape(c.Summary), c.Trend)
	for _, s := range slices.Concat([]section{c.Milestones}, c.News[:1], c.Progress, c.News[1:], []section{c.Spec}) {
		if len(s.Items) == 0 {
			continue
		}
		fmt.Fprintf(&out, "\n## %s\n\n", s.Title)
		for _, line := range s.Items {
			out.WriteString("- " + line.markdown() + "\n")
		}
		if s.More != "" {
			out.WriteString("- " + s.More + "\n")
		}
	}
	return out.String()
}

func (i item) markdown() string {
	parts := []string{escape(i.Text)}
	// Markdown won't mark part of a word in Chinese, so a reworded line stands twice.
	if c := i.Change; c != nil && c.Before+c.After != "" {
		parts[0] = "~~" + escape(c.Before+c.Removed+c.After) + "~~ → " + escape(c.Before+c.Added+c.After)
	} else if c != nil && c.Added != "" {
		parts[0] = "**" + escape(c.Added) + "**"
	} else if c != nil {
		parts[0] = "~~" + escape(c.Removed) + "~~"
	}
	if i.Person != nil && i.Person.Name != i.Text {
		parts = append(parts, escape(i.Person.Name))
	}
	if i.Total > 0 {
		parts = append(parts, fmt.Sprintf("%d/%d", i.Done, i.Total))
	}
	parts = slices.DeleteFunc(append(parts, escape(i.Aside), escape(i.Reasons)), func(part string) bool { return part == "" })
	if i.Quote != "" {
		return strings.Join(parts, " · ") + "\n  > " + escape(i.Quote)
	}
	return strings.Join(parts, " · ")
}
