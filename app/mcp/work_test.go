package mcp_test

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"slipway/app"
	"slipway/app/cli"
)

const spec = `# Ferry\n## Non-goals\nNo cars.\n## 2 Booking\n- Search\n- Pay\n## 3 Crew\n- Hire\n`

func (a *agent) says(tool, arguments, want string) {
	a.Helper()
	if text, _ := a.send(tool, arguments); !strings.Contains(text, want) {
		a.Errorf("%s %s\n got %s\nwant %s in it", tool, arguments, text, want)
	}
}

func TestTwoAgentsAtOnceNeverClaimTheSameTask(t *testing.T) {
	const count = 12
	first := newAgent(t)
	first.says("add_tasks", `{"board": "Chores", "tasks": [`+strings.Repeat(`{"title": "Sweep"},`, count-1)+`{"title": "Sweep"}]}`, `"board":"Chores","boardWasCreated":true`)
	var claimed [2][]int
	var working sync.WaitGroup
	for i, a := range []*agent{first, agentOn(t, first.path)} {
		working.Go(func() {
			for range count {
				var result struct{ Task *struct{ Number int } }
				if text, _ := a.send("claim_task", `{}`); json.Unmarshal([]byte(text), &result) != nil || result.Task == nil {
					return
				}
				claimed[i] = append(claimed[i], result.Task.Number)
				a.says("update_task", fmt.Sprintf(`{"number": %d, "done": true}`, result.Task.Number), `"changed":true`)
			}
		})
	}
	working.Wait()
	if all := slices.Sorted(slices.Values(slices.Concat(claimed[:]...))); len(all) != count || len(slices.Compact(all)) != count {
		t.Errorf("claimed %v", claimed)
	}
}

func TestAClaimKeepsOtherAgentsAway(t *testing.T) {
	a := newAgent(t)
	a.says("import_document", `{"text": "`+spec+`"}`, `"created":5`)
	b := agentOn(t, a.path)
	a.says("claim_task", `{"number": 2}`, `"list":"Doing"`)
	a.says("claim_task", `{"number": 2}`, `"claimedBy":"test"`)
	b.says("claim_task", `{"number": 2}`, "#2 is claimed by test")
	b.says("claim_task", `{"number": 1}`, "#2 is claimed by test")
	b.says("claim_task", `{"number": 2, "release": true}`, "Only that agent")
	b.says("update_task", `{"number": 3, "cancel": true}`, `"cancelled":true`)
	b.says("claim_task", `{"number": 4, "agent": "Rex"}`, `"claimedBy":"Rex"`)
	b.says("next_task", `{}`, "Other agents have claimed")
	agentOn(t, a.path).says("next_task", `{"agent": "rex"}`, `"title":"Hire"`)
	a.says("next_task", `{}`, `"title":"Search"`)
	a.says("claim_task", `{"number": 2, "release": true}`, `"number":2`)
	b.says("next_task", `{}`, `"title":"Search"`)
}

func TestAnAgentReadsTheSpecAndReportsBack(t *testing.T) {
	a := newAgent(t)
	a.says("get_document", `{}`, "no document yet")
	a.says("import_document", `{"text": "`+spec+`"}`, `"created":5`)
	a.says("get_document", `{}`, `No cars.","sections":["Non-goals","2 Booking","3 Crew"]`)
	for _, section := range []string{"2", "booking", "## 2 Booking"} {
		a.says("get_document", `{"section": "`+section+`"}`, `"text":"## 2 Booking\n- Search\n- Pay"`)
	}
	a.says("get_document", `{"section": "Cargo"}`, "no section called")
	for i := range 11 {
		a.says("add_comment", fmt.Sprintf(`{"number": 2, "text": "Try %d"}`, i), `"author":"test"`)
	}
	a.says("next_task", `{}`, `"author":"test","text":"Try 10"}],"earlierComments":1`)
}

func TestOnlyItsAgentOrAPersonChangesTheStateOfAClaimedTask(t *testing.T) {
	a := newAgent(t)
	a.call("import_document", `{"text": "# Ferry\n- [ ] Booking\n  - [ ] Search\n    - [ ] Index\n- [ ] Crew\n"}`)
	a.call("add_tasks", `{"board": "Port", "tasks": [{"title": "Dredge"}]}`)
	a.call("claim_task", `{"number": 2, "agent": "Rex"}`)
	b, steps := agentOn(t, a.path), a.steps()
	for _, arguments := range []string{
		`2, "done": true`, `2, "cancel": true`, `2, "list": "To do"`, `2, "parent": 4`, `2, "board": "Port"`, `2, "waiting": "legal"`,
		`3, "done": true`, `1, "done": true, "withSubtasks": true`, `1, "cancel": true`, `1, "board": "Port"`,
	} {
		b.refused("update_task", `{"number": `+arguments+`}`, "conflict", "#2 is claimed by Rex")
	}
	for _, dryRun := range []string{"true", "false"} {
		b.refused("import_document", `{"text": "# Ferry\n- [ ] Booking\n  - [x] Search\n    - [ ] Index\n- [ ] Crew\n", "dryRun": `+dryRun+`}`, "conflict", "#2 is claimed by Rex")
	}
	if got := a.steps(); got != steps {
		t.Errorf("the refused calls made %d steps", got-steps)
	}
	b.call("update_task", `{"number": 2, "priority": "high"}`, `"changed":true`)
	b.call("update_task", `{"number": 3, "done": true, "agent": "rex"}`, `"done":true`)
	must(a.window().FinishTasks(app.FinishRequest{Numbers: []int{2}}))
	b.call("get_task", `{"number": 2}`, `"done":true`)
}

func TestAnAgentThatReconnectsResumesItsClaims(t *testing.T) {
	a := newAgent(t)
	a.call("import_document", `{"text": "`+spec+`"}`)
	a.call("claim_task", `{"number": 2}`)
	a.call("claim_task", `{"number": 1}`)
	a.call("claim_task", `{"number": 4, "agent": "Rex"}`)
	again := agentOn(t, a.path)
	again.refused("update_task", `{"number": 2, "done": true}`, "conflict", "claim_task with resume")
	again.call("next_task", `{}`, "claim_task with resume")
	again.refused("claim_task", `{"resume": true}`, "invalid", "Give the number")
	again.refused("claim_task", `{"number": 4, "resume": true}`, "conflict", "#4 is claimed by Rex")
	again.call("claim_task", `{"number": 2, "resume": true}`, `"claimedBy":"test"`)
	again.call("update_task", `{"number": 1, "done": true, "withSubtasks": true}`, `"done":true`)
}

func TestABriefListsTheAttachments(t *testing.T) {
	a := newAgent(t)
	a.call("add_tasks", `{"tasks": [{"title": "Paint"}]}`)
	path := filepath.Join(t.TempDir(), "色卡.txt")
	if err := os.WriteFile(path, []byte("teal"), 0o600); err != nil {
		t.Fatal(err)
	}
	if status := cli.Run(t.Context(), []string{"attach", "1", path, "--db", a.path}, nil, io.Discard, os.Stderr); status != 0 {
		t.Fatalf("attach ended with %d", status)
	}
	const listed = `"attachments":[{"name":"色卡.txt","size":4}]`
	a.call("get_task", `{"number": 1}`, listed)
	a.call("claim_task", `{}`, listed)
}

func TestAClaimIsResumedThroughASubtaskToo(t *testing.T) {
	a := newAgent(t)
	a.call("import_document", `{"text": "`+spec+`"}`)
	a.call("claim_task", `{"number": 1}`)
	again := agentOn(t, a.path)
	again.call("claim_task", `{"number": 2, "resume": true}`, `"claimedBy":"test"`)
	again.call("update_task", `{"number": 1, "done": true, "withSubtasks": true}`, `"done":true`)
}
