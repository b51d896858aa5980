package values

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"slipway/internal/say"
)

// Inbox names the board for tasks that were given none.
var Inbox = say.New("Inbox", "收件箱")

// IsInbox reports whether a board has that name, in either language.
func IsInbox(name string) bool { return SameName(name, Inbox.EN) || SameName(name, Inbox.ZH) }

// MeansMe reports whether a word stands for the user, where a person is named.
func MeansMe(word string) bool { return SameName(word, "me") || word == "我" }

// ChineseWeekdays are what follows 周, from Sunday on.
var ChineseWeekdays = strings.Split("日一二三四五六", "")

// Weekday reads "monday", "tues", "周一" or "星期天", in lower case.
func Weekday(word string) (time.Weekday, bool) {
	for day := time.Sunday; day <= time.Saturday; day++ {
		name := strings.ToLower(day.String())
		if word == name || word == name[:3] || slices.Contains([]string{"tues", "thur", "thurs"}, word) && strings.HasPrefix(name, word) {
			return day, true
		}
	}
	for _, week := range []string{"周", "星期", "礼拜"} {
		if numeral, found := strings.CutPrefix(word, week); found {
			day := slices.Index(ChineseWeekdays, strings.Replace(numeral, "天", "日", 1))
			return time.Weekday(day), day >= 0
		}
	}
	return 0, false
}

// CountPattern matches what Count reads.
const CountPattern = `\d{1,4}|a|one|two|three|four|five|six|seven|eight|nine|ten|[一二两三四五六七八九十]`

var countWords = strings.Fields("one two three four five six seven eight nine ten 一 二 三 四 五 六 七 八 九 十 a 两")

// Count reads digits, or a word for one to ten. Anything else is 0.
func Count(word string) int {
	if i := slices.Index(countWords, word); i >= 0 {
		return i%10 + 1
	}
	n, _ := strconv.Atoi(word)
	return n
}
