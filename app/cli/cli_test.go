package cli

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const garden = "# Garden\n## 1. Beds\n- [x] Dig\n- 播种 #seeds\n## 2. Pond\n"

// shell runs commands against one real file.
type shell struct {
	*testing.T
	db string
}

func newShell(t *testing.T) shell {
	s := shell{t, filepath.Join(t.TempDir(), "slipway.db")}
	t.Setenv("SLIPWAY_LANG", "en")
	t.Setenv("SLIPWAY_DB", s.db)
	return s
}

func (s shell) try(stdin string, args ...string) (stdout, stderr string, status int) {
	var out, errs strings.Builder
	status = Run(s.Context(), args, strings.NewReader(stdin), &out, &errs)
	return out.String(), errs.String(), status
}

// run offers the garden on standard input.
func (s shell) run(args ...string) string {
	s.Helper()
	stdout, stderr, status := s.try(garden, args...)
	if status != 0 {
		s.Fatalf("%v: status %d: %s", args, status, stderr)
	}
	return stdout
}

type object = map[string]any

func decode[T any](s shell, args ...string) (result T) {
	s.Helper()
	if err := json.Unmarshal([]byte(s.run(append([]string{"--json"}, args...)...)), &result); err != nil {
		s.Fatal(err)
	}
	return result
}

func (s shell) equal(got, want any) {
	s.Helper()
	if !reflect.DeepEqual(got, want) {
		s.Errorf("\n got %v\nwant %v", got, want)
	}
}

func (s shell) has(got, want object) {
	s.Helper()
	for key, value := range want {
		s.equal(object{key: got[key]}, object{key: value})
	}
}

func keys(o object) string { return strings.Join(slices.Sorted(maps.Keys(o)), " ") }

func TestParsePrintsThePlanAndOpensNoFile(t *testing.T) {
	s := newShell(t)
	plan := decode[object](s, "parse", "-", "--depth", "1")
	pond := plan["tasks"].([]any)[1].(object)
	s.equal(keys(plan), "notes tasks title warnings")
	s.equal(pond, object{
		"title": "Pond", "marker": "2", "description": "", "line": 5.0, "done": false, "priority": "", "start": "", "due": "",
		"labels": []any{}, "after": []any{}, "list": "", "children": []any{},
		"assignee": "", "milestone": "", "estimate": 0.0, "started": false, "cancelled": false,
	})
	if _, err := os.Stat(s.db); err == nil {
		t.Error("it made a data file")
	}
}

func TestImportCountsWhatItCreatesAndSkips(t *testing.T) {
	s := newShell(t)
	result := func(created, skipped float64) object {
		return object{"board": "Garden", "created": created, "skipped": skipped, "warnings": []any{}}
	}
	s.equal(decode[object](s, "import", "-", "--dry-run"), result(4, 0))
	s.equal(decode[[]any](s, "board", "list"), []any{})
	s.equal(decode[object](s, "import", "-"), result(4, 0))
	s.equal(decode[object](s, "import", "-"), result(0, 4))
	s.equal(decode[object](s, "import", "-", "--keep-duplicates"), result(4, 0))
}

func TestImportReadsAFileInTheNamedEncoding(t *testing.T) {
	s := newShell(t)
	path := filepath.Join(t.TempDir(), "计划.txt")
	if err := os.WriteFile(path, []byte("- \xb5\xc7\xc2\xbc\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s.run("import", path, "--encoding", "gb18030")
	s.has(decode[object](s, "show", "1"), object{"board": "计划", "title": "登录"})
}

func TestListAlignsATreeWithChineseInIt(t *testing.T) {
	s := newShell(t)
	s.run("import", "-")
	s.equal(s.run("list"), ""+
		"No.  Task        List   Labels\n"+
		"#1   [ ] 1 Beds  To do\n"+
		"#2     [x] Dig   Done\n"+
		"#3     [ ] 播种  To do  seeds\n"+
		"#4   [ ] 2 Pond  To do\n")
	s.equal(len(decode[[]any](s, "list", "--", "-is:done")), 3)
}

func TestAddEditAndShow(t *testing.T) {
	s := newShell(t)
	s.run("add", "Move house", "--board", "Home")
	added := decode[object](s, "add", "Pack", "--parent", "1", "--due", "2027-07-10", "--estimate", "4h", "--label", "a,b", "--label", "c")
	s.equal(keys(added), "archived assignee blocked board cancelled claimedBy completed created done due estimate fields id labels link list marker milestone number outdated outsideKey parent priority removed repeat start title trashed updated waiting")
	s.has(added, object{"board": "Home", "parent": 1.0, "due": "2027-07-10", "estimate": 240.0, "labels": []any{"a", "b", "c"}, "fields": object{}})

	edited := decode[object](s, "edit", "#2", "--due", "", "--label", "", "--parent", "", "--list", "doing", "--description", "Boxes\x1b[2J")
	s.has(edited, object{"parent": nil, "due": "", "estimate": 240.0, "labels": []any{}, "list": "Doing"})
	s.has(decode[object](s, "show", "2"), object{"description": "Boxes\x1b[2J", "relations": []any{}})
	if shown := s.run("show", "2"); strings.Contains(shown, "\x1b") || !strings.Contains(shown, "Boxes") {
		t.Errorf("show printed %q", shown)
	}
}

func TestStatesChangeAndAreUndone(t *testing.T) {
	s := newShell(t)
	s.run("import", "-")
	for _, c := range []struct {
		command, field string
		value          bool
	}{
		{"done", "done", true},
		{"reopen", "done", false},
		{"archive", "archived", true},
		{"unarchive", "archived", false},
		{"trash", "trashed", true},
		{"untrash", "trashed", false},
	} {
		changed := decode[[]object](s, c.command, "3", "4")
		s.equal([]any{changed[0][c.field], changed[1][c.field]}, []any{c.value, c.value})
	}
	s.equal(decode[object](s, "undo"), object{"label": "Restored 2 tasks"})
	s.equal(len(decode[[]any](s, "list")), 2)
	s.equal(s.run("redo"), "Redone: Restored 2 tasks\n")
}

func TestBoards(t *testing.T) {
	s := newShell(t)
	s.run("board", "add", "Home")
	s.has(decode[object](s, "board", "rename", "home", "House"), object{"name": "House"})
	s.run("board", "trash", "House")
	s.equal(s.run("board", "list"), "No boards.\n")
	s.run("board", "untrash", "House")
	s.equal(s.run("board"), "Board  Cards\nHouse  To do 0 · Doing 0 · Done 0\n")
}

func TestErrorsHaveACodeAndAStatus(t *testing.T) {
	s := newShell(t)
	s.run("import", "-")
	for _, c := range []struct {
		line, stdin, code string
		status            int
	}{
		{"show 99", "", "not_found", 1},
		{"edit 1 --due 2027-02-30", "", "invalid", 1},
		{"edit 1 --parent 2", "", "invalid", 1},
		{"board add Garden", "", "conflict", 1},
		{"import -", "Only prose.", "invalid", 1},
		{"import -", "\x00\x01\x02", "invalid", 1},
		{"import missing.md", "", "not_found", 1},
		{"import .", "", "invalid", 1},
		{"parse -", strings.Repeat("a", 9<<20), "limit", 1},
		{"list --db .", "", "storage", 1},
		{"link 1 blocks 3", "", "conflict", 1},
		{"link 1 likes 4", "", "invalid", 2},
		{"show seven", "", "invalid", 2},
		{"parse - --depth 9", "", "invalid", 2},
		{"list --nonsense", "", "invalid", 2},
		{"add", "", "invalid", 2},
		{"fly", "", "invalid", 2},
		{"board fly", "", "invalid", 2},
	} {
		stdout, stderr, status := s.try(c.stdin, append(strings.Fields(c.line), "--json")...)
		var failure struct {
			Error struct{ Code, Message string }
		}
		err := json.Unmarshal([]byte(stderr), &failure)
		if err != nil || stdout != "" || status != c.status || failure.Error.Code != c.code || failure.Error.Message == "" {
			t.Errorf("%s: status %d, %q, %q", c.line, status, stdout, stderr)
		}
	}
}

func TestItSpeaksTheLocalesLanguage(t *testing.T) {
	s := newShell(t)
	t.Setenv("SLIPWAY_LANG", "zh_CN.UTF-8")
	_, stderr, _ := s.try("", "show", "9")
	s.equal(stderr, "slipway: 任务 #9 不存在。\n")
	s.equal(s.run("import", "-"), "“Garden”：已创建 4 个任务，0 个已存在。\n")
}

func TestHelpAndWrongUsageAreInTheLocalesLanguage(t *testing.T) {
	s := newShell(t)
	t.Setenv("SLIPWAY_LANG", "zh")
	for line, want := range map[string]string{
		"lst --board Garden":    "没有命令“lst”。是不是 list？请参阅“slipway --help”。",
		"lst --help":            "没有命令“lst”。是不是 list？请参阅“slipway --help”。",
		"help fly":              "没有命令“fly”。请参阅“slipway help --help”。",
		"board fly":             "没有命令“fly”。请参阅“slipway board --help”。",
		"list --nope":           "没有选项 --nope。请参阅“slipway list --help”。",
		"list -is:done":         "没有选项 -is:done。请参阅“slipway list --help”。",
		"add Gate --due":        "--due 需要一个值。请参阅“slipway add --help”。",
		"schedule --parallel x": "--parallel 不能是“x”。请参阅“slipway schedule --help”。",
		"show":                  "请写成“slipway show N [flags]”。请参阅“slipway show --help”。",
	} {
		_, stderr, status := s.try("", strings.Fields(line)...)
		s.equal([]any{stderr, status}, []any{"slipway: " + want + "\n", exitUsage})
	}
	// Every line but an example has some Chinese.
	english := regexp.MustCompile(`(?m)^[ -~]+$`)
	for _, command := range []string{"", "board --help", "list --help", "help edit"} {
		for _, line := range english.FindAllString(s.run(strings.Fields(command)...), -1) {
			if !strings.HasPrefix(line, "  slipway") {
				t.Errorf("slipway %s: %q", command, line)
			}
		}
	}
}

func TestLinkScheduleAndUnlink(t *testing.T) {
	s := newShell(t)
	s.run("import", "-")
	s.equal(s.run("link", "4", "blocks", "1"), "Linked: #4 blocks #1\n")
	s.has(decode[object](s, "show", "1"), object{"blocked": true, "relations": []any{object{"from": 4.0, "kind": "blocks", "to": 1.0}}})

	planned := decode[[]object](s, "schedule", "--from", "2027-03-05", "--dry-run")
	s.has(planned[0], object{"number": 3.0, "start": "2027-03-08", "due": "2027-03-08"})
	s.has(decode[object](s, "show", "3"), object{"due": ""})
	s.run("schedule", "--from", "2027-03-05")
	s.has(decode[object](s, "show", "4"), object{"due": "2027-03-05"})

	s.run("unlink", "1", "4")
	s.equal(decode[[]any](s, "list", "is:blocked"), []any{})
}

func TestShowNamesItsHistoryInTheUsersLanguage(t *testing.T) {
	s := newShell(t)
	s.run("add", "播种")
	s.run("edit", "1", "--priority", "high", "--due", "2027-03-05", "--label", "春", "--assignee", "小陈", "--waiting", "雨")
	s.run("cancel", "1")
	english, asJSON := s.run("show", "1"), s.run("show", "1", "--json")
	s.equal(regexp.MustCompile(`cli +priority +high`).MatchString(english), true)
	t.Setenv("SLIPWAY_LANG", "zh")
	history := s.run("show", "1")
	s.equal(regexp.MustCompile(`命令行 +优先级 +高`).MatchString(history), true)
	s.equal(regexp.MustCompile(`\b[a-z]{3,}`).FindAllString(history, -1), []string(nil)) // The board and its lists have English names.
	s.equal(s.run("show", "1", "--json"), asJSON)
}
