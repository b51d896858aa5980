package parser

import "slipway/parser/internal/render"

// HTML renders Markdown for a page that must run nothing and fetch nothing. Any HTML in it stays text, and a picture becomes its description.
func HTML(markdown string) string { return render.HTML(markdown) }
