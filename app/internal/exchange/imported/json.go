package imported

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"time"

	"slipway/internal/fault"
)

// DecodeJSON fills a value, or names the line that is wrong.
func DecodeJSON(text string, value any) error {
	err := json.Unmarshal([]byte(text), value)
	lineAt := func(offset int64) int { return 1 + strings.Count(text[:min(int(offset), len(text))], "\n") }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		if int(syntax.Offset) >= len(text) {
			return fault.Invalid.New("The JSON ends too soon. The file may be cut off; export it again.", "JSON 意外结束，文件可能不完整，请重新导出。")
		}
		return fault.Invalid.New("Line %d is not valid JSON: %v.", "第 %d 行不是有效的 JSON：%v。", lineAt(syntax.Offset), err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return fault.Invalid.New("The file holds a JSON %s, where an export is one object.", "文件内容是 JSON %s，而导出文件应是一个对象。", wrong.Value)
		}
		key := wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:]
		return fault.Invalid.New("In the JSON, “%s” can't be a %s. Export the file again.", "JSON 中的“%s”不能是 %s，请重新导出。", strings.ToLower(key[:1])+key[1:], wrong.Value)
	}
	return err
}

// Number is a JSON number, in quotes or not.
type Number float64

// UnmarshalJSON reads null and "" as zero.
func (n *Number) UnmarshalJSON(data []byte) error {
	text := strings.Trim(string(data), `"`)
	if text == "null" || text == "" {
		return nil
	}
	number, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return &json.UnmarshalTypeError{Value: "value other than a number"}
	}
	*n = Number(number)
	return nil
}

// Instant reads an ISO 8601 time with a zone. Anything else gives zero.
func Instant(text string) time.Time {
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05Z0700"} {
		if instant, err := time.Parse(layout, strings.Replace(text, " ", "T", 1)); err == nil {
			return instant
		}
	}
	return time.Time{}
}
