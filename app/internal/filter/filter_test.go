package filter

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"slipway/store"
)

func id(last string) string { return "00000000-0000-7000-8000-00000000000" + last }

var catalog = store.Catalog{
	Boards: []store.Board{{ID: id("1"), Name: "Garden"}},
	Lists:  []store.List{{ID: id("2"), Name: "In review"}, {ID: id("3"), Name: "Doing"}},
	Labels: []store.Label{{ID: id("4"), Name: "api"}, {ID: id("5"), Name: "None"}, {ID: id("6"), Name: `5" nail, bent`}},
	Fields: []store.Field{
		{ID: id("7"), Name: "Stage", Kind: "select", Options: []store.Option{{ID: id("8"), Name: "Design"}, {ID: id("9"), Name: "构建"}}},
		{ID: id("a"), Name: "Story points", Kind: "number"},
	},
}

// Each is typed, and then written back in its plainest form.
var spellings = map[string]string{
	`login 登录 -"log out" a,b`:                        `login 登录 -"log out" a,b`,
	`priority:P0,minor 优先级:较高 is:closed`:             `priority:urgent,low priority:high is:done`,
	`IS:Open,BLOCKED -Label:API`:                     `is:open,blocked -label:api`,
	`is：open　priority：high，urgent list:“in  review”`: `is:open priority:high,urgent list:"In review"`,
	`label:none label:"none" label:"5"" nail, bent"`: `label:none label:"None" label:"5"" nail, bent"`,
	`due:<=+7D start:2027-03-01..week updated:今天`:    `due:<=+7d start:2027-03-01..week updated:今天`,
	`due:today..2027-03-31 due:＜ｔｏｄａｙ`:               `due:today..2027-03-31 due:<today`,
	`field:stage=design,构建 field:"story points">=3`:  `field:Stage=Design,构建 field:"Story points"=>=3`,
	`field:"Story points"=3..8,none,-2`:              `field:"Story points"=3..8,none,-2`,
	`https://a.example/x 10:30 id:5 last:one TODO:`:  `"https://a.example/x" "10:30" "id:5" "last:one" "TODO:"`,
	`优先级:高 状态：未完成，受阻 标签：未设置 看板：garden`:               `priority:high is:open,blocked label:none board:Garden`,
	`优先级：排除 高, 紧急 截止：不晚于今天 字段:Stage=构建 备注：无`:         `-priority:high,urgent due:<=今天 field:Stage=构建 "备注：无"`,
	`"is:open" --force - 你好，世界 "" "left open`:        `"is:open" "--force" "-" "你好，世界" "left open"`,
}

func TestWhatPeopleTypeIsRead(t *testing.T) {
	for typed, want := range spellings {
		terms, mistakes := Parse(typed, catalog)
		if got := Format(terms, catalog); got != want || len(mistakes) > 0 {
			t.Errorf("%s\n got %s %v\nwant %s", typed, got, mistakes, want)
		}
	}
}

var mistakes = map[string]string{
	"priority:>low":              "“>low” is not a priority",
	"is:opne":                    "“opne” is not a state",
	"priority:hihg":              "urgent, high, medium, low, none",
	"prority:high":               "Did you mean priority:high?",
	"status:open":                "Did you mean is:open?",
	"lable:api":                  "Did you mean label:api?",
	"Stage:Design":               "Did you mean field:Stage=Design?",
	"优先级:很高":                     "urgent, high, medium, low, none",
	"OR":                         "use a comma",
	"label:apy":                  "Did you mean api?",
	"list:In":                    `Did you mean "In review"?`,
	"list:Later":                 `Use one of: "In review", Doing.`,
	"due:":                       "A value must follow",
	"due:2027-02-30":             "is not a date",
	"due:=<today":                "Compare with",
	"due:2027-03-31..2027-03-01": "from the lower value",
	"due:+7d..today":             "from the lower value",
	"field:Stage":                "Write it as",
	"field:Size=1":               "no field called “Size”",
	"field:Stage=Ship":           "no option called “Ship”",
	`field:"Story points"=lots`:  "“lots” is not a number",
	`field:"Story points"=8..3`:  "from the lower value",
}

func TestAMistakeIsPointedAtAndTheRestIsKept(t *testing.T) {
	for typed, words := range mistakes {
		terms, found := Parse("before "+typed+" after", catalog)
		if len(terms) != 2 || len(found) != 1 || found[0].Text != typed ||
			!strings.Contains(found[0].Message.EN, words) || !strings.Contains(found[0].Message.EN, typed) || strings.Contains(found[0].Message.ZH, "%!") {
			t.Errorf("%s: got %v and %v; want a mistake with %q", typed, terms, found, words)
		}
	}
}

func TestADayBeginsAtTheClockChangeWhereMidnightIsSkipped(t *testing.T) {
	santiago, err := time.LoadLocation("America/Santiago")
	test, _ := dateTest("updated", "today", Clock{Now: time.Date(2027, 9, 5, 12, 0, 0, 0, santiago)})
	if err != nil || test.Low != "2027-09-05T04:00:00.000Z" || test.High != "2027-09-06T02:59:59.999Z" {
		t.Error(test, err)
	}
}

// Whatever parses also compiles, and is written back as text that means the same.
func FuzzParse(f *testing.F) {
	for _, seeds := range []map[string]string{spellings, mistakes} {
		for typed := range seeds {
			f.Add(typed)
		}
	}
	f.Fuzz(func(t *testing.T, typed string) {
		terms, _ := Parse(typed, catalog)
		if _, stale, err := Compile(terms, catalog, Clock{Now: time.Now()}); stale || err != nil && !strings.Contains(err.Error(), "at most") {
			t.Fatal(terms, stale, err)
		}
		written := Format(terms, catalog)
		if again, _ := Parse(written, catalog); len(written) <= longestText && !reflect.DeepEqual(again, terms) {
			t.Fatalf("%q is %v, but %q is %v", typed, terms, written, again)
		}
	})
}
