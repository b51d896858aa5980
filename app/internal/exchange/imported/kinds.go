package imported

import (
	"slices"
	"strings"

	"slipway/app/internal/values"
	"slipway/internal/vocab"
	"slipway/store"
)

// KindOf tells a list's kind by its name, such as "Done 🎉", as other tools don't record one.
func KindOf(name string) string {
	switch vocab.StatusOf(name) {
	case vocab.Done:
		return store.KindDone
	case vocab.Doing:
		return store.KindDoing
	}
	return store.KindTodo
}

var nearestColors = map[string]string{
	"yellow": "amber", "orange": "amber", "coral": "red", "rose": "pink", "purple": "violet",
	"sky": "teal", "lime": "green", "black": "gray", "slate": "gray",
}

// Color returns Slipway's nearest colour, or "".
func Color(name string) string {
	name, _, _ = strings.Cut(name, "_") // "green_dark"
	if slices.Contains(values.Colors, name) {
		return name
	}
	return nearestColors[name]
}
