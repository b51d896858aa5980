package store

import (
	"fmt"
	"time"
)

const (
	keptDays  = 7
	keptWeeks = 4
	// This many are kept from before restores, and as many from before upgrades.
	keptSafetyCopies = 5
)

// expired picks the backups to delete from a list that starts with the newest. It counts the days and weeks that
// have a backup, so a long absence costs none.
func expired(backups []Backup) (old []Backup) {
	days, weeks, ofKind := map[string]bool{}, map[string]bool{}, map[string]int{}
	for _, backup := range backups {
		day, week := backup.at.Format(time.DateOnly), fmt.Sprint(backup.at.ISOWeek())
		switch ofKind[backup.Kind]++; {
		case backup.Kind == backupManual, backup.Kind == backupEarlier:
		case backup.Kind != backupDaily && ofKind[backup.Kind] <= keptSafetyCopies:
		case backup.Kind != backupDaily, days[day]:
			old = append(old, backup)
		case len(days) < keptDays:
			days[day] = true
		case !weeks[week] && len(weeks) < keptWeeks:
			weeks[week] = true
		default:
			old = append(old, backup)
		}
	}
	return old
}
