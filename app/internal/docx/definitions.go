package docx

import (
	"encoding/xml"
	"slices"

	"slipway/internal/fault"
)

// Each paragraph looks through its styles and its list again, so the size of those multiplies the work of reading a file.
// The limits are well above what Word writes: 255 characters in a name or a label, and one placeholder for each level.
const (
	widestDefinition = 128
	longestSetting   = 2048
	mostPlaceholders = 2 * listLevels
)

var errOversizedDefinition = fault.Limit.New(
	"A style or a list format in this file is larger than Word allows. If Word can open the file, save it again from there.",
	"此文件中有样式或列表格式超出了 Word 允许的大小。如果 Word 能打开它，请在 Word 中重新保存。")

// definitions returns the root of a document's "styles" or "numbering".
func (a *archive) definitions(document *part, kind string) *element {
	root := a.related(document, kind).root
	if slices.ContainsFunc(slices.Concat(root.named("style"), root.named("abstractNum"), root.named("num")), isOversized) {
		a.err = errOversizedDefinition
		return nil
	}
	return root
}

func isOversized(e *element) bool {
	return len(e.children) > widestDefinition || len(e.attrs) > widestDefinition ||
		slices.ContainsFunc(e.attrs, func(attr xml.Attr) bool { return len(attr.Value) > longestSetting }) ||
		e.name == "lvlText" && len(placeholder.FindAllStringIndex(e.value(), -1)) > mostPlaceholders ||
		slices.ContainsFunc(e.children, isOversized)
}
