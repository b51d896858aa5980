package store

import (
	"database/sql"
	"fmt"
	"time"
)

const (
	keptDays  = 7
	keptWeeks = 4
	// This many are kept from before restores, and as many from before upgrades, however old they are.
	keptSafetyCopies = 5
	// A backup that may be the only copy of some work is kept this long after the next one was made.
	keptOnlyCopy = 30 * 24 * time.Hour
)

// expired picks the backups to delete from a list that starts with the one just made, and goes on from new to old.
// It asks holdsMore whether a daily one has work that the first lacks.
func expired(backups []Backup, holdsMore func(Backup) bool) (old []Backup) {
	kept := schedule{map[string]bool{}, map[string]bool{}, map[string]int{}}
	for i, backup := range backups {
		if kept.takes(backup) || i == 0 {
			continue
		}
		isRecent := backups[0].at.Sub(backups[i-1].at) <= keptOnlyCopy
		if !isRecent || backup.Kind == backupDaily && !holdsMore(backup) {
			old = append(old, backup)
		}
	}
	return old
}

// schedule counts the days and weeks that have a backup, so a long absence costs none.
type schedule struct {
	days, weeks map[string]bool
	ofKind      map[string]int
}

// takes reports whether there is room for the next older backup.
func (s *schedule) takes(backup Backup) bool {
	day, week := backup.at.Format(time.DateOnly), fmt.Sprint(backup.at.ISOWeek())
	switch s.ofKind[backup.Kind]++; {
	case backup.Kind == backupManual, backup.Kind == backupEarlier:
	case backup.Kind != backupDaily:
		return s.ofKind[backup.Kind] <= keptSafetyCopies
	case s.days[day]:
		return false
	case len(s.days) < keptDays:
		s.days[day] = true
	case !s.weeks[week] && len(s.weeks) < keptWeeks:
		s.weeks[week] = true
	default:
		return false
	}
	return true
}

// holdsMore reports whether a backup has something that a later one lacks, or has only in an earlier state.
// One that can't be compared is taken to.
func holdsMore(backup, later Backup) bool {
	query := `SELECT EXISTS (SELECT 1 FROM main.tasks t LEFT JOIN later.tasks l USING (number) WHERE l.id IS NOT t.id OR l.updated_at < t.updated_at) OR ` +
		joinEach([]string{"boards", "lists", "sources", "fields", "views", "templates"}, `EXISTS (SELECT id FROM main.%[1]s EXCEPT SELECT id FROM later.%[1]s)`, " OR ")
	var more bool
	err := withConnection(backup.Path, immutable, func(db *sql.DB) error {
		other, err := address(later.Path, immutable)
		if err != nil {
			return err
		}
		if _, err := db.Exec(`ATTACH ? AS later`, other); err != nil {
			return err
		}
		var version int
		if err := db.QueryRow(`PRAGMA main.user_version`).Scan(&version); err != nil {
			return err
		}
		if version > 1 { // The first format has neither table.
			query += ` OR EXISTS (SELECT hash FROM main.attachments EXCEPT SELECT hash FROM later.attachments)
				OR EXISTS (SELECT id FROM main.comments EXCEPT SELECT id FROM later.comments)`
		}
		return db.QueryRow(query).Scan(&more)
	})
	return more || err != nil
}
