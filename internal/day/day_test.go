package day

import (
	"fmt"
	"testing"
	"time"
)

func TestDaysAgreeWithTheCalendar(t *testing.T) {
	for d := First; d <= Last; d += 97 {
		if Parse(d.String()) != d || Of(d.Time()) != d || d.Weekday() != d.Time().Weekday() {
			t.Fatalf("day %d is %s, a %s", int(d), d, d.Weekday())
		}
	}
	lateEvening := time.Date(2027, time.March, 1, 23, 30, 0, 0, time.FixedZone("", -8*60*60))
	if got := fmt.Sprint(Of(lateEvening), Parse("2027-02-29"), Date(2027, 13, 1), Date(0, 1, 1)); got != "2027-03-01   " {
		t.Errorf("got %q", got)
	}
}

func TestEachReaderAssumesOnlyWhatItsPlaceAllows(t *testing.T) {
	const d = "2027-03-15"
	// The columns are Cut, Read, ReadSpelled, and Readings in the order day, month, year.
	for text, want := range map[string][4]string{
		"2027-03-15":         {d, d, "", d},
		"2027 年 3 月 15 号":    {d, d, "", d},
		"2027/3/15 or later": {d, "", "", ""},
		"15.03.2027":         {d, "", "", d},
		"03/04/2027":         {"", "", "", "2027-04-03"},
		"March 15th, 2027":   {d, "", d, d},
		"15th of mar 2027":   {d, "", d, d},
		"15-Mar-27":          {"", "", "", d},
		"15 Marzo 2027":      {d, "", "", ""},
		"15 units 2027":      {},
		"20270315":           {"", "", "", d},
		"46461":              {"", "", "", d},
		"2027-02-30":         {},
		"0999-01-01":         {"0999-01-01", "", "", ""},
		"":                   {},
	} {
		_, cut := Cut(text)
		if got := [4]string{cut.String(), Read(text).String(), ReadSpelled(text).String(), Readings(text)[0].String()}; got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestOnlyAStartAfterTheDueDateIsOutOfOrder(t *testing.T) {
	const early, late = "2027-03-01", "2027-03-02"
	if !InOrder("", "") || !InOrder(late, "") || !InOrder("", early) || !InOrder(early, early) || !InOrder(early, late) || InOrder(late, early) {
		t.Error("the order is wrong")
	}
}
