package app

import (
	"bufio"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"slipway/internal/testhome"
)

var kills = flag.Int("kills", 20, "how many times the crash test kills a writing process")

// With SLIPWAY_TEST_WRITER set, this program is one of the writers that the tests below start.
// With SLIPWAY_TEST_RESTORE set, it is a restore that is to be killed, and with SLIPWAY_TEST_WRITE_BACK a write-back.
func TestMain(m *testing.M) {
	if name := os.Getenv("SLIPWAY_TEST_WRITER"); name != "" {
		keepWriting(name)
		return
	}
	if backup := os.Getenv("SLIPWAY_TEST_RESTORE"); backup != "" {
		beginRestore(backup)
		return
	}
	if source := os.Getenv("SLIPWAY_TEST_WRITE_BACK"); source != "" {
		writeBackAndDie(source)
		return
	}
	testhome.Run(m)
}

// keepWriting imports one small tree after another, and prints the name of each once that is acknowledged.
// Now and then it closes the file or rests, so that a kill can also fall in an opening or a checkpoint.
func keepWriting(name string) {
	for round := 0; ; round++ {
		session := must(Open(Config{Origin: OriginCLI}))
		for i := range 4 {
			title := fmt.Sprint(name, "x", round, "x", i)
			must(session.Service.Import(ImportRequest{Board: "Garden", Text: "- " + title + "\n  - Dig #soil\n  - Sow #soil\n"}))
			fmt.Println(title)
		}
		if rand.IntN(8) == 0 {
			time.Sleep(700 * time.Millisecond)
		}
		if err := session.Close(); err != nil {
			panic(err)
		}
	}
}

// runWriter starts a writer, kills it a while after its nth write, and returns what it had acknowledged.
func runWriter(t *testing.T, path, name string, writes int, then time.Duration) (acknowledged []string) {
	command := exec.Command(os.Args[0])
	command.Env = append(os.Environ(), "SLIPWAY_TEST_WRITER="+name, "SLIPWAY_DB="+path)
	var failure strings.Builder
	command.Stderr = &failure
	lines := bufio.NewScanner(must(command.StdoutPipe()))
	if err := command.Start(); err != nil {
		panic(err)
	}
	for len(acknowledged) < writes && lines.Scan() {
		acknowledged = append(acknowledged, lines.Text())
	}
	time.Sleep(then)
	_ = command.Process.Kill()
	for lines.Scan() {
		acknowledged = append(acknowledged, lines.Text())
	}
	if _ = command.Wait(); failure.Len() > 0 {
		t.Errorf("%s failed: %s", name, failure.String())
	}
	return acknowledged
}

// requireWhole checks that the file is sound, and has each of those trees and no part of any other.
func requireWhole(t *testing.T, path string, acknowledged []string) {
	t.Helper()
	f := openFixture(t, path, OriginCLI)
	defer f.session.Close()
	must(f.session.Check())
	present := map[string]bool{}
	for _, task := range must(f.FindTasks(FindRequest{Filter: "is:top"})).Tasks {
		present[task.Title] = true
	}
	for _, title := range acknowledged {
		if !present[title] {
			t.Fatalf("%s was acknowledged, and is lost", title)
		}
	}
	if len(present) > 0 {
		f.equal([]int{must(f.CountTasks(f.where("dig label:soil"))), must(f.CountTasks(f.where("sow label:soil")))}, []int{len(present), len(present)})
	}
}

func TestAWriterThatIsKilledLosesNothingAndLeavesNothingHalfDone(t *testing.T) {
	t.Parallel()
	path, random := t.TempDir()+"/slipway.db", rand.New(rand.NewPCG(1, 0))
	var acknowledged []string
	for kill := range *kills {
		wait := time.Duration(random.IntN(60_000)) * time.Microsecond
		acknowledged = append(acknowledged, runWriter(t, path, fmt.Sprint("k", kill), random.IntN(5), wait)...)
		requireWhole(t, path, acknowledged)
	}
	t.Log(len(acknowledged), "writes were acknowledged")
}

func TestSeveralProcessesWritingAtOnceLoseNothing(t *testing.T) {
	t.Parallel()
	path := t.TempDir() + "/slipway.db"
	var writers sync.WaitGroup
	acknowledged := make([][]string, 4)
	for i := range acknowledged {
		writers.Go(func() { acknowledged[i] = runWriter(t, path, fmt.Sprint("w", i), 12, 0) })
	}
	writers.Wait()
	requireWhole(t, path, slices.Concat(acknowledged...))
}
