package template

import (
	"embed"
	"slices"

	"slipway/internal/say"
)

//go:embed shipped
var shipped embed.FS

// Shipped has the ids of the templates that come with Slipway, in the order shown.
var Shipped = []string{"feature", "sprint", "release", "bugs", "research", "content", "onboarding", "week"}

// Document returns one of Shipped, or "".
func Document(id string, language say.Language) string {
	if !slices.Contains(Shipped, id) {
		return ""
	}
	text, _ := shipped.ReadFile("shipped/" + id + say.New(".en.md", ".zh.md").In(language)) // A test reads each.
	return string(text)
}
