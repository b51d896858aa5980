package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// clone is one person's copy of a repository, and their own data file.
type clone struct {
	shell
	folder, prd string
}

func (c clone) run(args ...string) string { return c.shell.run(append(args, "--db", c.db)...) }

func (c clone) tryGit(args ...string) (string, error) {
	command := exec.Command("git", append([]string{"-C", c.folder, "-c", "user.name=Test", "-c", "user.email=test@example.com"}, args...)...)
	command.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1")
	output, err := command.CombinedOutput()
	return string(output), err
}

func (c clone) git(args ...string) {
	c.Helper()
	if output, err := c.tryGit(args...); err != nil {
		c.Fatalf("git %v: %v\n%s", args, err, output)
	}
}

func (c clone) commitBoard() {
	c.run("document", "update", c.prd)
	c.git("commit", "-am", "Update the PRD")
}

// outline leaves out the numbers, which are each file's own.
func (c clone) outline() (lines []string) {
	for _, task := range decode[[]object](c.shell, "list", "--db", c.db) {
		lines = append(lines, fmt.Sprint(task["title"], " ", task["done"]))
	}
	return lines
}

func twoClones(t *testing.T) (ana, bo clone) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	ana, bo = clone{shell: newShell(t), folder: t.TempDir()}, clone{shell: newShell(t), folder: t.TempDir()}
	ana.prd, bo.prd = filepath.Join(ana.folder, "prd.md"), filepath.Join(bo.folder, "prd.md")
	text := "# Ferry\n\n## Booking\n\n- [ ] Pick a seat\n- [ ] Pay by card\n\n## Refunds\n\n- [ ] Ask for a refund\n- [ ] Approve the refund\n"
	if err := os.WriteFile(ana.prd, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	ana.git("init", "-b", "main")
	ana.git("add", ".")
	ana.git("commit", "-m", "Add the PRD")
	bo.git("clone", ana.folder, ".")
	ana.run("import", ana.prd)
	bo.run("import", bo.prd)
	return ana, bo
}

func TestTwoPeopleShareADocumentThroughGit(t *testing.T) {
	ana, bo := twoClones(t)
	ana.run("done", "2")
	ana.run("edit", "3", "--title", "Pay by card or cash")
	ana.run("add", "Print the ticket", "--parent", "1")
	bo.run("done", "6")
	bo.run("edit", "5", "--title", "Ask for a refund online")
	bo.run("add", "Pay the money back", "--parent", "4")
	ana.commitBoard()
	bo.commitBoard()
	bo.git("pull", "--no-rebase", "--no-edit")
	ana.git("pull", "--ff-only", bo.folder, "main")
	for _, c := range []clone{ana, bo} {
		synced := decode[syncJSON](c.shell, "sync", c.prd, "--db", c.db)
		c.equal([]int{len(synced.Added), len(synced.Changed), len(synced.Moved) + len(synced.Removed) + len(synced.Conflicts)}, []int{1, 2, 0})
		c.equal(c.outline(), []string{
			"Booking false", "Pick a seat true", "Pay by card or cash false", "Print the ticket false",
			"Refunds false", "Ask for a refund online false", "Approve the refund true", "Pay the money back false",
		})
		c.equal(c.run("document", "update", c.prd), "")
	}
}

func TestAMergeThatGitLeftUnfinishedIsRefused(t *testing.T) {
	ana, bo := twoClones(t)
	ana.run("edit", "2", "--title", "Pick a cabin")
	bo.run("edit", "2", "--title", "Pick a deck")
	ana.commitBoard()
	bo.commitBoard()
	if _, err := bo.tryGit("pull", "--no-rebase"); err == nil {
		t.Fatal("git merged two titles for one line")
	}
	for _, command := range [][]string{{"import"}, {"sync"}, {"document", "update"}} {
		if _, stderr, status := bo.try("", append(command, bo.prd, "--db", bo.db)...); status == 0 || !strings.Contains(stderr, "Line 5 has the marker of a merge conflict") {
			t.Errorf("%v gave %d: %s", command, status, stderr)
		}
	}
}

func TestADryRunPrintsADiffThatGitApplies(t *testing.T) {
	ana, _ := twoClones(t)
	ana.run("done", "2", "6")
	diff := filepath.Join(t.TempDir(), "update.diff")
	if err := os.WriteFile(diff, []byte(ana.run("document", "update", ana.prd, "--dry-run", "--skip", "status:6")), 0o600); err != nil {
		t.Fatal(err)
	}
	ana.git("diff", "--exit-code")
	ana.git("apply", "--index", diff)
	ana.git("checkout-index", "--force", "--prefix=applied/", "prd.md")
	ana.git("reset", "--hard")
	ana.run("document", "update", ana.prd, "--skip", "status:6")
	ana.git("diff", "--no-index", "--exit-code", "prd.md", "applied/prd.md")
}
