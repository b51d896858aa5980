package app

import (
	"testing"

	"slipway/internal/say"
	"slipway/store"
)

// withClash has #1 Beds (#2 Dig (#3 Deeply), #4 Sow, #5 Weed) and #6 Pond, and a version that clashes with #3 and lacks #4 to #6.
func withClash(t *testing.T) (*fixture, SyncRequest) {
	f := withDocument(t, "- Beds\n  - Dig\n    - T001 Deeply\n  - Sow\n  - Weed\n- Pond\n")
	f.ok(f.edit(3, TaskFields{Title: new("Gently"), Description: new("Mine")}))
	return f, SyncRequest{Board: "Garden", Text: "- Beds\n  - Dig\n    - T001 Twice\n\n      Theirs\n"}
}

func TestACardSumsUpWhatASyncLeftBeneathIt(t *testing.T) {
	t.Parallel()
	f, request := withClash(t)
	must(f.Sync(request))
	beneath := func(number int) [2]store.Marked {
		return [2]store.Marked{f.card(number).ConflictedBeneath, f.card(number).RemovedBeneath}
	}
	f.equal(beneath(1), [2]store.Marked{{Count: 1, First: 3}, {Count: 2, First: 4}})
	f.equal(beneath(2), [2]store.Marked{{Count: 1, First: 3}, {}})
	f.equal([][2]store.Marked{beneath(3), beneath(6)}, [][2]store.Marked{{}, {}})

	must(f.KeepRemovedTasks(numbered(4)))
	must(f.ArchiveTasks(numbered(2)))
	f.equal(beneath(1), [2]store.Marked{{}, {Count: 1, First: 5}})
	must(f.TrashTasks(numbered(5)))
	f.equal(beneath(1), [2]store.Marked{})
}

func TestASyncSaysWhatItLeftToDecide(t *testing.T) {
	t.Parallel()
	f, request := withClash(t)
	f.equal(must(f.Sync(request)).Step.Label, say.Text{
		EN: "Synced “Garden”. Left to decide: 1 subtask with a conflict, 1 task no longer in the document, 2 subtasks no longer in the document",
		ZH: "已同步“Garden”。待决定：1 个子任务有冲突、1 个任务已从文档中移除、2 个子任务已从文档中移除",
	})

	f, request = withClash(t)
	request.Prefer, request.Decisions = "board", map[string]string{"removed:4": "trash", "removed:5": "skip", "removed:6": "trash"}
	f.equal(must(f.Sync(request)).Step.Label.EN, "Synced “Garden”")
}
