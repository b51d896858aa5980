package report

import (
	_ "embed"
	"html/template"
	"strings"
	"sync"
	"unicode"
)

var (
	//go:embed report.html
	layout string
	//go:embed report.css
	style string

	templates = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(layout)) })
)

func (c content) html() (body, page string, err error) {
	var inner, whole strings.Builder
	if err := templates().ExecuteTemplate(&inner, "body", c); err != nil {
		return "", "", err
	}
	err = templates().ExecuteTemplate(&whole, "page", map[string]any{"Content": c, "Style": template.CSS(style), "Body": template.HTML(inner.String())})
	return inner.String(), whole.String(), err
}

// Percent is the share that is done.
func (i item) Percent() int { return 100 * i.Done / i.Total }

// Initial is the last character of a Chinese name, as many share the first.
func (p person) Initial() string {
	letters := []rune(strings.ToUpper(p.Name))
	if !strings.ContainsFunc(p.Name, func(r rune) bool { return !unicode.Is(unicode.Han, r) }) {
		return string(letters[len(letters)-1])
	}
	return string(letters[0])
}
