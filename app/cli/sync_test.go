package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slipway/app"
)

func TestAnImportedFileIsSyncedAndWrittenBack(t *testing.T) {
	s, path := newShell(t), filepath.Join(t.TempDir(), "prd.md")
	save := func(text string) { s.equal(os.WriteFile(path, []byte(text), 0o600), nil) }
	save("- [ ] Dig\n- [ ] Sow\n")
	s.run("import", path)
	s.run("import", "-")
	s.run("done", "2")
	save("- [x] Dig\n- [ ] Rake\n- [ ] Sow\n")
	_, stderr, status := s.try("", "sync", path, "--write-back", "--json")
	s.equal([]any{status, strings.Contains(stderr, `"conflict"`)}, []any{exitFailure, true})

	preview := decode[object](s, "sync", path, "--dry-run")
	s.equal(keys(preview), "added board changed conflicts impact moved removed renumbered warnings work")
	s.equal([]any{len(preview["added"].([]any)), len(preview["changed"].([]any)), preview["removed"]}, []any{1, 1, []any{}})
	s.equal(strings.Contains(s.run("sync", path), "Rake"), true)
	s.equal(s.titles("--board", "prd", "is:done"), []string{"Dig", "Sow"})
	s.has(decode[object](s, "sync", path, "--write-back"), object{"ticked": []any{3.0}, "added": []any{}})
	text, _ := os.ReadFile(path)
	s.equal(string(text), "- [x] Dig\n- [ ] Rake\n- [x] Sow\n")
	s.equal(strings.Contains(s.run("import", path), "slipway sync"), true)
}

func TestASyncIsReportedInPlainWords(t *testing.T) {
	for language, want := range map[string]struct{ done, priority, preview, synced, renumbered, undecided string }{
		"en": {
			"status: open → done", "priority: high → none",
			"A sync of “prd” would give 1 added, 2 changed, 0 moved, 0 removed and 0 conflicts.\nThis was a dry run: nothing was changed.\n",
			"Synced “prd”.\n", ", with 3 renumbered.\n",
			"Left to decide: 1 subtask with a conflict, 1 subtask no longer in the document.\n",
		},
		"zh": {
			"状态：未完成 → 已完成", "优先级：高 → 无",
			"同步“prd”将新增 1 个、修改 2 个、移动 0 个、移除 0 个，有 0 个冲突。\n这只是预览，未做任何更改。\n",
			"已同步“prd”。\n", "，另有 3 个重新编号。\n",
			"待决定：1 个子任务有冲突、1 个子任务已从文档中移除。\n",
		},
	} {
		t.Run(language, func(t *testing.T) {
			s, path := newShell(t), filepath.Join(t.TempDir(), "prd.md")
			t.Setenv("SLIPWAY_LANG", language)
			save := func(text string) { s.equal(os.WriteFile(path, []byte(text), 0o600), nil) }
			says := func(output string, parts ...string) {
				t.Helper()
				for _, part := range parts {
					if !strings.Contains(output, part) {
						t.Errorf("no %q in:\n%s", part, output)
					}
				}
			}
			save("1. [ ] Dig\n2. [ ] Sow (priority: high)\n")
			s.run("import", path)
			save("1. [x] Dig\n2. [ ] Sow\n3. [ ] Rake\n")
			says(s.run("sync", path, "--dry-run"), want.done, want.priority, want.preview)
			changed := decode[syncJSON](s, "sync", path, "--dry-run").Changed
			s.equal([]app.Difference{changed[0].Fields[0], changed[1].Fields[0]},
				[]app.Difference{{Field: "done", Board: "false", Document: "true"}, {Field: "priority", Board: "high"}})
			says(s.run("sync", path), want.done, want.priority, want.synced)

			save("1. [ ] Plan\n2. [x] Dig\n3. [ ] Sow\n4. [ ] Rake\n")
			says(s.run("sync", path, "--dry-run"), want.renumbered)
			says(s.run("sync", path), want.renumbered)

			const tasks = "1. [ ] Plan\n2. [x] Dig\n3. [ ] Sow\n4. [ ] Rake\n"
			save(tasks + "   - [ ] T001 Lawn\n   - [ ] Path\n")
			s.run("sync", path)
			s.run("edit", "5", "--title", "Front lawn")
			save(tasks + "   - [ ] T001 Back lawn\n")
			says(s.run("sync", path), want.undecided)
		})
	}
}

func TestASyncListsAMilestonesNewDate(t *testing.T) {
	const plan = "# Garden\n- [ ] Dig (milestone: Beta)\n\n## Background\n| Milestone | Date |\n|---|---|\n| Beta | 2027-03-01 |\n"
	s := newShell(t)
	s.try(plan, "import", "-")
	stdout, _, status := s.try(strings.Replace(plan, "03-01", "03-08", 1), "sync", "-")
	if status != 0 || !strings.Contains(stdout, "Beta  due: “2027-03-01” → “2027-03-08”") || !strings.Contains(stdout, "Synced") {
		t.Errorf("status %d: %s", status, stdout)
	}
}

func TestASyncTellsOfAnItemThatIsBack(t *testing.T) {
	const kept = "# Garden\n- [ ] Dig\n- [ ] Rake\n"
	s := newShell(t)
	s.try(kept+"- [ ] Sow\n", "import", "-")
	s.try(kept, "sync", "-")
	if stdout, _, _ := s.try(kept+"- [ ] Sow\n", "sync", "-"); !strings.Contains(stdout, "with 1 back in the document") {
		t.Error(stdout)
	}
}
