package app

import (
	"fmt"
	"strings"
	"testing"

	"slipway/app/internal/values"
	"slipway/internal/fault"
)

func TestTasksNestNoDeeperThanTheirExportCanBeRead(t *testing.T) {
	t.Parallel()
	f := withGarden(t)
	addBeneath := func(parent int) (Outcome, error) {
		return f.CreateTask(CreateTaskRequest{Parent: parent, Fields: TaskFields{Title: new("Deeper")}})
	}
	chain := []int{5}
	for len(chain) < values.MostLevels {
		chain = append(chain, must(addBeneath(chain[len(chain)-1])).Number)
	}
	f.refuses(fault.Limit, "60 levels", func() error { return errOf(addBeneath(chain[59])) })
	f.refuses(fault.Limit, "60 levels", func() error { return f.move(1, Move{Parent: &chain[57]}) })
	f.ok(f.move(1, Move{Parent: &chain[56]}))

	other := newFixture(t)
	must(other.Import(ImportRequest{Text: f.export("markdown", on("Garden"))}))
	f.equal(other.found(""), f.found(""))
}

func TestATableNestsNoDeeperEither(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	var table strings.Builder
	table.WriteString("Title,Outline Level\n")
	for level := 1; level <= values.MostLevels+1; level++ {
		fmt.Fprintf(&table, "Level %d,%d\n", level, level)
	}
	f.imports(f.upload("deep.csv", table.String()))
	f.equal(f.found("is:top"), "Level 1 Level 61")
}
