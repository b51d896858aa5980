package store

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestSevenDaysAndFourWeeksAreKept(t *testing.T) {
	var kept []Backup
	add := func(kind string, at time.Time) {
		kept = slices.Insert(kept, 0, Backup{Name: kind + at.Format(" 01-02 15"), Kind: kind, at: at})
		old := expired(kept, func(Backup) bool { return false })
		kept = slices.DeleteFunc(kept, func(b Backup) bool { return slices.Contains(old, b) })
	}
	first := time.Date(2027, 1, 1, 9, 0, 0, 0, time.UTC)
	add(backupManual, first)
	for day := range 90 {
		add(backupDaily, first.AddDate(0, 0, day))
		add(backupDaily, first.AddDate(0, 0, day).Add(time.Hour))
		if day < 7 {
			add(backupRestore, first.AddDate(0, 0, day).Add(2*time.Hour))
		}
	}
	add(backupDaily, first.AddDate(1, 0, 0)) // After a long absence.
	var names []string
	for _, backup := range kept {
		names = append(names, strings.NewReplacer("daily ", "", "before-", "").Replace(backup.Name))
	}
	want := "01-01 09, 03-31 10, 03-30 10, 03-29 10, 03-28 10, 03-27 10, 03-26 10, " + // Days, and then one for each week.
		"03-25 10, 03-21 10, 03-14 10, 03-07 10, " +
		"restore 01-07 11, restore 01-06 11, restore 01-05 11, restore 01-04 11, restore 01-03 11, manual 01-01 09"
	if got := strings.Join(names, ", "); got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}
