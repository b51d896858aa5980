package filter

import (
	"slices"
	"strings"

	"slipway/app/internal/values"
	"slipway/store"
)

// Format writes terms as they would be typed, without whatever they name that is gone.
func Format(terms []Term, catalog store.Catalog) string {
	var written []string
	for _, term := range spelledOut(terms) {
		if text := formatTerm(term, catalog); text != "" && term.Not {
			written = append(written, "-"+text)
		} else if text != "" {
			written = append(written, text)
		}
	}
	return strings.Join(written, " ")
}

func formatTerm(term Term, catalog store.Catalog) string {
	prefix, known := term.Key+":", named(catalog, term.Key)
	if term.Key == fieldKey {
		fields := fieldEntries(catalog)
		live := slices.IndexFunc(term.Fields, func(id string) bool { return fields.nameOf(id) != "" })
		if live < 0 {
			return ""
		}
		prefix, known = prefix+quote(fields.nameOf(term.Fields[live]))+"=", optionsOf(catalog, term.Fields)
	}
	var parts []string
	for _, value := range term.Values {
		if term.Key == wordKey {
			prefix, value = "", quote(value)
		} else if values.IsID(value) {
			value = quote(known.nameOf(value))
		}
		if value != "" && (term.Key == wordKey || !slices.Contains(parts, value)) {
			parts = append(parts, value)
		}
	}
	if len(parts) == 0 {
		return ""
	}
	return prefix + strings.Join(parts, ",")
}
