package store

import (
	"path/filepath"
	"strings"
	"testing"

	"slipway/internal/fault"
)

func TestAMigrationBacksUpFirstAndEndsUndo(t *testing.T) {
	path := newPath(t)
	old := openAt(t, path)
	must(addLabel(old, "kept"))

	upgraded, err := open(path, Options{}, append(migrations(), `CREATE TABLE moods (id TEXT PRIMARY KEY)`))
	check(t, err)
	defer upgraded.Close()
	if labels, steps := count(t, upgraded, "labels"), count(t, upgraded, "steps"); labels != 1 || steps != 0 {
		t.Errorf("%d labels and %d steps", labels, steps)
	}
	backups := upgraded.Backups()
	if len(backups) != 1 || backups[0].Kind != "before-upgrade" || count(t, openAt(t, backups[0].Path), "labels") != 1 {
		t.Errorf("backups: %v", backups)
	}
	if _, err := addLabel(old, "from the old program"); !fault.Storage.Has(err) || !strings.Contains(err.Error(), "newer") {
		t.Errorf("the old program's write gave %v", err)
	}
}

func TestAMigrationThatBreaksAReferenceIsRolledBack(t *testing.T) {
	path := newPath(t)
	check(t, must(Open(path, Options{})).Close())
	if _, err := open(path, Options{}, append(migrations(), `INSERT INTO task_labels VALUES (7, 'nobody')`)); err == nil {
		t.Fatal("it was accepted")
	}
	if n := count(t, openAt(t, path), "task_labels"); n != 0 {
		t.Errorf("%d rows were left", n)
	}
}

func TestTheFileIsFoundByFlagThenEnvironmentThenDataFolder(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"HOME", "XDG_DATA_HOME", "LocalAppData"} {
		t.Setenv(name, home)
	}
	t.Setenv("SLIPWAY_DB", "")
	t.Setenv("SLIPWAY_HOME", "")
	if path := must(Locate("")).Path; !strings.HasPrefix(path, home) || !exists(filepath.Dir(path)) {
		t.Errorf("the default is %s", path)
	}
	t.Setenv("SLIPWAY_DB", filepath.Join(home, "env.db"))
	if a, b := must(Locate("")).Path, must(Locate("flag.db")).Path; filepath.Base(a) != "env.db" || b != must(filepath.Abs("flag.db")) {
		t.Errorf("got %s and %s", a, b)
	}
}
