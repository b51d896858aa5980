package parser

import (
	"flag"
	"os"
	"path/filepath"
	"testing"
)

var histories = flag.String("histories", "", "a pattern of folders, each with the versions of one document in the order of their names")

// TestReplay syncs each version of real documents with the next, and lists for reading what was reworded, moved,
// removed or added. It also holds each sync to being one to one.
func TestReplay(t *testing.T) {
	if *histories == "" {
		t.Skip("the documents are not ours to ship; name some with -histories")
	}
	folders, _ := filepath.Glob(*histories)
	for _, folder := range folders {
		files, _ := filepath.Glob(filepath.Join(folder, "*"))
		var last string
		var lines []int
		for i, file := range files {
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			if i == 0 {
				last = string(text)
			}
			revision := compare(t, last, string(text), Comparison{Options: Options{Depth: deepest}, TaskLines: lines})
			t.Log(file)
			last, lines = string(text), logRevision(t, revision)
		}
	}
}

// logRevision returns the lines of the new version's tasks.
func logRevision(t *testing.T, r *Revision) (lines []int) {
	olds, _ := flatten(r.Before.Tasks, "")
	news, _ := flatten(r.After.Tasks, "")
	gone := map[int]*Task{}
	for _, old := range olds {
		gone[old.Line] = old
	}
	for _, task := range news {
		lines = append(lines, task.Line)
		line, survives := r.Was[task.Line]
		switch old := gone[line]; {
		case !survives:
			t.Logf("added %d %s %s", task.Line, task.Marker, task.Text)
		case old == nil:
			t.Errorf("line %d has two partners", line)
		case Fold(old.Text) != Fold(task.Text):
			t.Logf("reworded (doubted: %t) %s %s ⇒ %s %s", r.Doubtful[task.Line], old.Marker, old.Text, task.Marker, task.Text)
		case old.Path != task.Path:
			t.Logf("moved %s: %q ⇒ %q", task.Text, old.Path, task.Path)
		}
		delete(gone, line)
	}
	for _, old := range olds {
		if gone[old.Line] != nil {
			t.Logf("removed (likely: %d) %s %s", r.Likely[old.Line], old.Marker, old.Text)
		}
	}
	return lines
}
