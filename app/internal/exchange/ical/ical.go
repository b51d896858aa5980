// Package ical writes due dates as the all-day events of an iCalendar file (RFC 5545).
package ical

import (
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"slipway/app/internal/exchange/listing"
	"slipway/internal/vocab"
)

const (
	longestLine = 75
	dayLayout   = "20060102"
	timeLayout  = "20060102T150405Z"
)

var (
	escapes    = strings.NewReplacer(`\`, `\\`, ";", `\;`, ",", `\,`, "\n", `\n`)
	priorities = map[string]string{vocab.Urgent: "1", vocab.High: "3", vocab.Medium: "5", vocab.Low: "9"}
)

// A calendar takes a new version of an event only if its sequence number is higher. Undo and a restore take a task's
// own times back, so the number is the seconds from here to the export. It fits the format's 32 bits until 2093.
var firstSequence = time.Date(2025, 1, 1, 0, 0, 0, 0, time.UTC)

type writer struct {
	strings.Builder
	now time.Time
}

// Write leaves out tasks that have no due date. An event keeps its UID, so importing it again updates it.
func Write(tasks listing.Listing, now time.Time) (text string, events int) {
	w := writer{now: now}
	w.property("BEGIN", "VCALENDAR")
	w.property("VERSION", "2.0")
	w.property("PRODID", "-//Slipway//Slipway//EN")
	w.property("X-WR-CALNAME", escape(tasks.Title))
	tasks.EachMatch(func(task *listing.Task, _ int) {
		if due, err := time.Parse(time.DateOnly, task.Due); err == nil {
			w.event(task, due)
			events++
		}
	})
	if events == 0 {
		w.timeZone()
	}
	w.property("END", "VCALENDAR")
	return w.String(), events
}

// timeZone is the one component that shows nothing, and a calendar must have at least one.
func (w *writer) timeZone() {
	w.property("BEGIN", "VTIMEZONE")
	w.property("TZID", "UTC")
	w.property("BEGIN", "STANDARD")
	w.property("DTSTART", "19700101T000000")
	w.property("TZOFFSETFROM", "+0000")
	w.property("TZOFFSETTO", "+0000")
	w.property("END", "STANDARD")
	w.property("END", "VTIMEZONE")
}

func (w *writer) event(task *listing.Task, due time.Time) {
	updated, _ := time.Parse(time.RFC3339, task.UpdatedAt) // The store wrote it.
	summary := strings.TrimSpace(task.Marker + " " + task.Title)
	if task.Cancelled {
		summary = "✗ " + summary
	} else if task.Done() {
		summary = "✓ " + summary
	}
	categories := make([]string, len(task.Labels))
	for i, label := range task.Labels {
		categories[i] = escape(label)
	}
	w.property("BEGIN", "VEVENT")
	w.property("UID", task.ID)
	w.property("DTSTAMP", w.now.UTC().Format(timeLayout))
	w.property("LAST-MODIFIED", updated.Format(timeLayout))
	w.property("SEQUENCE", strconv.Itoa(max(0, int(w.now.Sub(firstSequence).Seconds()))))
	w.property("DTSTART;VALUE=DATE", due.Format(dayLayout))
	if end := due.AddDate(0, 0, 1).Format(dayLayout); len(end) == len(dayLayout) { // After 9999, one day is implied.
		w.property("DTEND;VALUE=DATE", end)
	}
	w.property("RRULE", task.RRule)
	w.property("SUMMARY", escape(summary))
	w.property("DESCRIPTION", escape(task.Description))
	w.property("CATEGORIES", strings.Join(categories, ","))
	w.property("PRIORITY", priorities[task.Priority])
	w.property("TRANSP", "TRANSPARENT") // A deadline doesn't make the day busy.
	w.property("END", "VEVENT")
}

// property folds a long line between characters, and leaves out an empty value.
func (w *writer) property(name, value string) {
	if value == "" {
		return
	}
	line, room := name+":"+value, longestLine
	for len(line) > room {
		for !utf8.RuneStart(line[room]) {
			room--
		}
		w.WriteString(line[:room] + "\r\n ")
		line, room = line[room:], longestLine-len(" ")
	}
	w.WriteString(line + "\r\n")
}

func escape(text string) string {
	return escapes.Replace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text))
}
