package sheet

import (
	"cmp"
	"strconv"
	"strings"

	"slipway/app/internal/values"
	"slipway/internal/lazy"
	"slipway/internal/say"
	"slipway/internal/vocab"
)

var (
	clock      = lazy.MustCompile(`^(\d+):([0-5]\d)(?::00)?$`)
	bareNumber = lazy.MustCompile(`^\d+(?:\.\d+)?(?:e[+-]?\d\d?)?$`)
)

// unitOf lets a remark outweigh the name, as in 工期（小时）. It returns "" if the header has no unit.
func unitOf(header string) string {
	name, remarked := cutRemark(header)
	return vocab.UnitIn(cmp.Or(remarked, name))
}

func (r *reader) readEstimate(e *entry, column Column, cell string) (problem say.Text) {
	plain, problem := column.plain(cell)
	if problem != (say.Text{}) {
		return problem
	}
	plain = clock.ReplaceAllString(strings.TrimSuffix(plain, "?"), "${1}h${2}m") // MS Project marks a rough one with "?".
	if bareNumber.MatchString(plain) {
		number, _ := strconv.ParseFloat(plain, 64) // The pattern has checked it.
		unit := unitOf(column.Name)
		if column.unit != 0 {
			number, unit = number*column.unit, "m"
		}
		if unit == "" && !r.toldUnit {
			r.toldUnit = true
			r.Warn(0, say.New("%s names no unit that Slipway knows, so its bare numbers are read as hours. For another, end the header with (days) or (minutes).",
				"%s列没有可识别的单位，其中的纯数字按小时读取。如需其他单位，请在表头末尾加上（天）或（分钟）。", say.Quote(column.Name)))
		}
		plain = strconv.FormatFloat(number, 'f', -1, 64) + cmp.Or(unit, "h")
	}
	minutes, err := values.Estimate(plain)
	if err != nil || plain == "" {
		return isNot("an estimate", "有效的预估")
	}
	e.Estimate = minutes
	return say.Text{}
}
