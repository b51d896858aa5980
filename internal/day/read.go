package day

import (
	"strconv"
	"strings"
	"time"

	"slipway/internal/lazy"
)

// How much a reader may assume depends on where the text stands. Cut is for running text, Read and ReadSpelled are for
// what is typed as a date, and Readings is for a column of dates, whose other cells can settle a doubt.

const (
	ordinal = `(?:st|nd|rd|th)?`
	// A month is known by its first three letters. The groups are day, month, month, day and year.
	spelledPattern = `(?i)^(?:(\d{1,2})` + ordinal + `[-/. ]*(?:of )?([a-z]{3,})[-/., ]*|([a-z]{3,})[-/. ]*(\d{1,2})` + ordinal + `[-/., ]+)(\d{4}|\d\d)\b`
)

var (
	yearFirst = lazy.MustCompile(`^(\d{4}) ?[-/.年] ?(\d{1,2}) ?[-/.月] ?(\d{1,2})\b(?: ?[日号])?`)
	yearLast  = lazy.MustCompile(`^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})\b`)
	spelled   = lazy.MustCompile(spelledPattern)

	threeNumbers = lazy.MustCompile(`^(\d{1,4})[-/.年 ] ?(\d{1,2})[-/.月 ] ?(\d{1,4})[.日号]?$`)
	compact      = lazy.MustCompile(`^(\d{4})(\d\d)(\d\d)$`)
	serial       = lazy.MustCompile(`^([3-6]\d{4})(?:[.,]\d+)?$`) // A cell that lost its format, from 1982 to 2091.
	serialEpoch  = Date(1899, time.December, 30)
)

// Cut reads the date that a text starts with, if that has a whole year and can mean only one day. It returns the date
// as it is written, or "". If that is no day of the calendar, the day is none.
func Cut(text string) (written string, d Day) {
	if m := yearFirst.FindStringSubmatch(text); m != nil {
		return m[0], Date(number(m[1]), month(m[2]), number(m[3]))
	}
	if m := yearLast.FindStringSubmatch(text); m != nil {
		if a, b := number(m[1]), number(m[2]); max(a, b) > 12 || a == b {
			return m[0], Date(number(m[3]), time.Month(min(a, b)), max(a, b))
		}
	}
	if m := spelled.FindStringSubmatch(text); m != nil && len(m[5]) == 4 {
		if named := monthNamed((m[2] + m[3])[:3]); named != 0 {
			return m[0], Date(number(m[5]), named, number(m[1]+m[4]))
		}
	}
	return "", 0
}

// Read takes a whole text with the year first, as in 2027-03-15 or 2027年3月15日, where day and month can't be mistaken for each other.
func Read(text string) Day {
	if m := yearFirst.FindStringSubmatch(text); m != nil && m[0] == text {
		return writable(m[1], month(m[2]), m[3])
	}
	return 0
}

// ReadSpelled takes a whole text that names its month and has a whole year, as in "March 15th, 2027".
func ReadSpelled(text string) Day {
	if m := spelled.FindStringSubmatch(text); m != nil && len(m[5]) == 4 {
		return readSpelled(text)
	}
	return 0
}

func readSpelled(text string) Day {
	if m := spelled.FindStringSubmatch(text); m != nil && m[0] == text {
		return writable(m[5], monthNamed(m[2]+m[3]), m[1]+m[4])
	}
	return 0
}

// Orders are the ways to read a date such as 03/04/27.
var Orders = [3]string{"dmy", "mdy", "ymd"}

// Readings returns the day that a cell means in each of Orders, or none where it means none.
func Readings(cell string) [3]Day {
	var d Day
	if m := threeNumbers.FindStringSubmatch(cell); m != nil && len(m[1]) < 4 && !strings.Contains(cell, "年") {
		return [3]Day{writable(m[3], month(m[2]), m[1]), writable(m[3], month(m[1]), m[2]), writable(m[1], month(m[2]), m[3])}
	} else if m != nil {
		d = writable(m[1], month(m[2]), m[3])
	} else if m = compact.FindStringSubmatch(cell); m != nil {
		d = writable(m[1], month(m[2]), m[3])
	} else if m = serial.FindStringSubmatch(cell); m != nil {
		d = serialEpoch + Day(number(m[1]))
	} else if d = Read(cell); d == 0 {
		d = readSpelled(cell)
	}
	return [3]Day{d, d, d}
}

// writable takes a year of two digits to lie between 1969 and 2068. It returns none for any other that is too short.
func writable(year string, m time.Month, dayOfMonth string) Day {
	whole := number(year)
	if short, err := time.Parse("06", year); err == nil {
		whole = short.Year()
	}
	if d := Date(whole, m, number(dayOfMonth)); d.Writable() && len(dayOfMonth) <= 2 {
		return d
	}
	return 0
}

// monthNamed takes the start of an English name, and returns 0 for anything else.
func monthNamed(name string) time.Month {
	for m := time.January; m <= time.December; m++ {
		if whole := m.String(); len(name) <= len(whole) && strings.EqualFold(whole[:len(name)], name) {
			return m
		}
	}
	return 0
}

func month(digits string) time.Month { return time.Month(number(digits)) }

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // The patterns match only digits.
	return n
}
