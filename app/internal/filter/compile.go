package filter

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/internal/vocab"
	"slipway/store"
)

const mostTests = 100

// Compile returns what the terms ask today, on no board yet. Whatever they name that is gone is left out,
// and so is a term with nothing else to ask; stale reports that.
func Compile(terms []Term, catalog store.Catalog, clock Clock) (filter store.Filter, stale bool, err error) {
	tests := 0
	for _, term := range spelledOut(terms) {
		condition, lost, err := compileTerm(term, catalog, clock)
		if err != nil {
			return filter, stale, err
		}
		if stale = stale || lost; len(condition.Any) > 0 {
			filter.Conditions = append(filter.Conditions, condition)
		}
		filter.Archived = filter.Archived || term.Key == "is" && !term.Not && slices.Contains(term.Values, "archived")
		if tests += len(condition.Any); tests > mostTests {
			return filter, stale, fault.Limit.New("A filter can have at most %d conditions.", "筛选条件最多 %d 个。", mostTests)
		}
	}
	return filter, stale, nil
}

func compileTerm(term Term, catalog store.Catalog, clock Clock) (condition store.Condition, lost bool, err error) {
	condition.Not = term.Not
	known, kind := named(catalog, term.Key), term.Key
	fields := fieldEntries(catalog).namesakes(term.Fields...)
	if term.Key == fieldKey {
		if len(fields) == 0 {
			return condition, true, nil
		}
		known, kind = optionsOf(catalog, fields), "option"
	}
	var ids []string
	for _, value := range term.Values {
		if term.Key != wordKey && values.IsID(value) {
			ids, lost = append(ids, value), lost || known.nameOf(value) == ""
			continue
		}
		test, err := plainTest(term.Key, value, clock)
		if err != nil {
			return condition, lost, err
		}
		switch term.Key {
		case fieldKey:
			test.Values = fields
		case "assignee":
			test.Values = []string{Me(catalog)}
		}
		condition.Any = append(condition.Any, test)
	}
	if ids = known.namesakes(ids...); len(ids) > 0 {
		condition.Any = append(condition.Any, store.Test{Kind: kind, Values: ids})
	}
	return condition, lost, nil
}

// plainTest reads a value that is no id.
func plainTest(key, value string, clock Clock) (store.Test, error) {
	switch {
	case key == wordKey:
		test := store.Test{Kind: wordKey, Low: value, High: 0}
		if digits, isNumber := strings.CutPrefix(value, "#"); isNumber {
			test.High, _ = strconv.Atoi(digits) // No task has the number 0.
		}
		return test, nil
	case key == "is":
		_, err := values.OneOf(value, say.New("state", "状态"), states...)
		return store.Test{Kind: value, Low: clock.Today().Format(time.DateOnly)}, err
	case key == "priority" && value == none:
		return store.Test{Kind: key, Values: []string{""}}, nil
	case key == "priority":
		_, err := values.OneOf(value, say.New("priority", "优先级"), append(slices.Clone(vocab.Priorities), none)...)
		return store.Test{Kind: key, Values: []string{value}}, err
	case slices.Contains([]string{"label", "assignee", "milestone"}, key) && value == none:
		return store.Test{Kind: "no " + key}, nil
	case key == "assignee" && value == me:
		return store.Test{Kind: key}, nil
	case key == "estimate":
		return estimateTest(value)
	case key == "parent":
		return parentTest(value)
	case key == fieldKey && value == none:
		return store.Test{Kind: "no value"}, nil
	case key == fieldKey:
		low, high, err := amounts(value)
		return store.Test{Kind: "amount", Low: low, High: high}, err
	case slices.Contains(dateKeys, key):
		return dateTest(key, value, clock)
	}
	return store.Test{}, fault.Invalid.New("%s is not a filter.", "%s不是有效的筛选条件。", say.Quote(key+":"+value))
}

func estimateTest(value string) (store.Test, error) {
	if value == none {
		return store.Test{Kind: "estimate", Low: 0, High: 0}, nil
	}
	low, high, err := estimates.between(value)
	if err == nil && low > high && strings.Contains(value, "..") {
		err = errBackwards
	}
	return store.Test{Kind: "estimate", Low: low, High: high}, err
}

func parentTest(value string) (store.Test, error) {
	number, _ := strconv.Atoi(value)
	if number < 1 && value != none {
		return store.Test{}, fault.Invalid.New("%s is not a task number. Write it as parent:12.", "%s不是任务编号。请写成 parent:12。", say.Quote(value))
	}
	return store.Test{Kind: "parent", Low: number}, nil
}

// Times returns the first and the last instant of some days, as the file writes times.
func Times(days string, clock Clock) (first, last string, err error) {
	test, err := dateTest("created", values.Plain(days), clock)
	first, _ = test.Low.(string)
	last, _ = test.High.(string)
	return first, last, err
}

func dateTest(key, value string, clock Clock) (store.Test, error) {
	if value == none {
		return store.Test{Kind: key, Low: "", High: ""}, nil
	}
	low, high, err := clock.days(value)
	if err == nil && low.After(high) && alwaysBackwards(value) {
		err = errBackwards
	}
	switch {
	case low.After(lastDay): // It would be written with five digits, and sort first.
		return store.Test{Kind: key, Low: "1", High: "0"}, err
	case key == "due" || key == "start":
		return store.Test{Kind: key, Low: low.Format(time.DateOnly), High: high.Format(time.DateOnly)}, err
	case !high.Before(lastDay):
		return store.Test{Kind: key, Low: store.Time(clock.midnight(low)), High: store.Time(lastDay)}, err
	}
	end := clock.midnight(high.AddDate(0, 0, 1)).Add(-time.Millisecond)
	return store.Test{Kind: key, Low: store.Time(clock.midnight(low)), High: store.Time(end)}, err
}

// alwaysBackwards tells a mistake from a range such as today..2027-03-31, which only runs out.
func alwaysBackwards(value string) bool {
	for _, now := range []time.Time{firstDay, lastDay} {
		for weekday := range 7 {
			if low, high, _ := (Clock{now, weekday}).days(value); !low.After(high) {
				return false
			}
		}
	}
	return true
}
