package capture

import (
	"slices"
	"strings"
	"testing"
	"time"
)

// wednesday is 3 March 2027, in weeks that start on Monday.
var wednesday = Calendar{Today: time.Date(2027, 3, 3, 0, 0, 0, 0, time.UTC), FirstWeekday: 1}

func summary(line Line) string {
	parts := []string{line.Title}
	for _, phrase := range line.Phrases {
		parts = append(parts, phrase.Value)
	}
	return strings.Join(parts, "|")
}

func TestPhrasesFillFields(t *testing.T) {
	for typed, want := range map[string]string{
		"Call the bank tomorrow !high #admin":    "Call the bank|2027-03-04|high|admin",
		"Call Kim today about the loan":          "Call Kim about the loan|2027-03-03",
		"Friday send the report":                 "send the report|2027-03-05",
		"Send it by Fri !P0 #a #b":               "Send it|2027-03-05|urgent|a|b",
		"Mow !critical":                          "Mow|urgent",
		"Mow !较低":                                "Mow|low",
		"Drop !important from the styles !p4":    "Drop !important from the styles|low",
		"Move 1st of June 2029":                  "Move|2029-06-01",
		"Mow on sat":                             "Mow|2027-03-06",
		"Stand-up Wednesday":                     "Stand-up|2027-03-03",
		"Demo next Friday":                       "Demo|2027-03-12",
		"Plan next week":                         "Plan|2027-03-08",
		"Ask again in 3 days":                    "Ask again|2027-03-06",
		"Renew in a month":                       "Renew|2027-04-03",
		"Pack the day after tomorrow":            "Pack|2027-03-05",
		"Taxes due April 15th":                   "Taxes|2027-04-15",
		"Party 1 Feb":                            "Party|2028-02-01",
		"Leap Feb 29":                            "Leap|2028-02-29",
		"Move Jun 1, 2029":                       "Move|2029-06-01",
		"Ship 2027-05-04 at 3pm":                 "Ship at 3pm|2027-05-04",
		"Water plants weekly":                    "Water plants|weekly",
		"Gym every mon, wed and fri !low":        "Gym|weekly on mon,wed,fri|low",
		"Rent every month on the 31st":           "Rent|monthly on the 31st",
		"Pay rent monthly on the 1st":            "Pay rent|monthly on the 1st",
		"Bill on the last day of the month":      "Bill|monthly on the last day",
		"Meet every 3rd Thursday at the club":    "Meet at the club|monthly on the 3rd thu",
		"Audit the first Monday of every month":  "Audit|monthly on the 1st mon",
		"Pay on the 15th":                        "Pay|2027-03-15",
		"每月最后一天交房租":                              "交房租|monthly on the last day",
		"对账 每月最后一天":                              "对账|monthly on the last day",
		"每月第一个周一开会":                              "开会|monthly on the 1st mon",
		"每月15号前还款":                               "还款|monthly on the 15th",
		"每年3月15日交税":                              "交税|yearly|2027-03-15",
		"Descale every 30 days after completion": "Descale|every 30 days after completion",
		"Pills daily until 2027-03-10":           "Pills|daily until 2027-03-10",
		"Call tomorrow !high !low today":         "Call !low today|2027-03-04|high",
		"周五 提交周报":                                "提交周报|2027-03-05",
		"提交周报　下周一　！高　＃行政":                        "提交周报|2027-03-08|high|行政",
		"明天下午开会":                                 "下午开会|2027-03-04",
		"周五前提交周报":                                "提交周报|2027-03-05",
		"明天，交房租":                                 "交房租|2027-03-04",
		"3月15日 报税":                               "报税|2027-03-15",
		"3天后复查":                                  "复查|2027-03-06",
		"本周一 补记录":                                "补记录|2027-03-01",
		"每周五提交周报":                                "提交周报|weekly on fri",
		"每月15号还信用卡":                              "还信用卡|monthly on the 15th",
		"每月15号 还信用卡":                             "还信用卡|monthly on the 15th",
		"交房租 每月15号":                              "交房租|monthly on the 15th",
		"每3天浇花":                                  "浇花|every 3 days",
		"每周五三点开会":                                "三点开会|weekly on fri",
		"每周一一起吃饭":                                "一起吃饭|weekly on mon",
		"每周一三五跑步":                                "跑步|weekly on mon,wed,fri",
		"Call Kim tomorrow and ask":              "Call Kim and ask|2027-03-04",
		"浇花 每 3 天":                               "浇花|every 3 days",
	} {
		if got := summary(Read(typed, wednesday, nil)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", typed, got, want)
		}
	}
}

func TestWhatIsNotUnderstoodStaysInTheTitle(t *testing.T) {
	for _, typed := range []string{
		"Fix #12 in C# !important", "Pay on 3/4", "Pay 2027-02-30", "Pay February 30", "Read tomorrow's paper", "Notes from last Friday",
		"Enjoy the sun", "Write the weekly report", "Weekly review", "Prepare Monday slides", "Go tomorrow or Friday", "Buy on Black Friday",
		"Call tomorrow morning", "Notes last Friday", "Pay by the last day of the month", "每月底薪调整", "Stretch every so often", "Stretch every 0 days", "Do it next blue moon", "Ask May",
		"Go a week from Friday", "Meet the first Monday of June", "Visit the 3rd floor", "Check in 5", "Wow!", "Not before May 5", "Feb 29 2027 party",
		"Call Bob on Friday 5 March", "Ship by Friday next week", "Ship next week Friday", "Fix the printer on the 2nd floor", "Put on sun cream",
		"Email 2 may be late", "Gym every mon and wed morning", "Water every day except Sunday", "Water every day until 2020-01-01",
		"本周一定要完成", "下周一起吃饭", "本周日程安排", "每周日报汇总", "每周一本书", "开会 下周 周三", "下周 周三 开会", "每周一四跑步", "每周五天锻炼",
		"整理明天的会议纪要", "明天的会议纪要", "每周例会", "每周一次大扫除", "3号线延误", "上周五 的账单", "周一到周五值班", "2月30日 交货", "今日头条投放", "明天前端评审", "下周八 开会",
	} {
		if got := summary(Read(typed, wednesday, nil)); got != typed {
			t.Errorf("%s: got %s", typed, got)
		}
	}
}

func TestADismissedPhraseReturnsWhole(t *testing.T) {
	for typed, dismissed := range map[string]string{
		"Demo next Friday": "next Friday", "Gym every monday": "every monday", "周五前提交周报": "周五前", "周五 提交周报": "周五", "每周五提交周报": "每周五", "Be #one": "#one",
	} {
		if got := summary(Read(typed, wednesday, []string{dismissed})); got != typed {
			t.Errorf("%s: got %s", typed, got)
		}
	}
}

func FuzzNoTextIsLost(f *testing.F) {
	f.Add("Call the bank tomorrow !high #admin")
	f.Add("每月15号还信用卡 每周一、四 until 2027-01-01")
	letters := func(text string) []byte {
		kept := []byte(strings.NewReplacer("，", "", ",", "", "：", "", ":", "").Replace(strings.Join(strings.Fields(text), "")))
		slices.Sort(kept)
		return kept
	}
	f.Fuzz(func(t *testing.T, typed string) {
		typed = strings.ToValidUTF8(typed, "")
		line := Read(typed, wednesday, nil)
		kept := line.Title
		for _, phrase := range line.Phrases {
			kept += phrase.Words
		}
		if !slices.Equal(letters(kept), letters(typed)) {
			t.Errorf("%q became %q", typed, kept)
		}
	})
}
