package mcp_test

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"slipway/app"
	"slipway/internal/release"
)

// garden has #1 Beds (#2 Dig, #3 Sow) and #4 Pond.
const garden = `# Garden\n## Beds\nFace them south.\n- Dig\n- Sow\n## Pond\n`

func withGarden(t *testing.T) *agent {
	a := newAgent(t)
	a.call("import_document", `{"text": "`+garden+`"}`, `{"action":"import","board":"Garden","created":4,"skipped":0}`)
	return a
}

func TestAnAgentWorksFromImportToDone(t *testing.T) {
	a := withGarden(t)
	a.call("list_boards", `{}`, `{"name":"To do","kind":"todo","tasks":4}`, `"documents":[{"title":"Garden"}]`)
	a.call("next_task", `{}`, `{"task":{"number":2,`, `"ancestors":[{"number":1,"title":"Beds","description":"Face them south."}]`, `"ready":3`)
	a.call("update_task", `{"number": 2, "list": "doing"}`, `"list":"Doing"`)
	a.call("update_task", `{"number": 2, "description": "Two spades deep.", "done": true}`, `"changed":true`, `"done":true`)
	a.call("update_task", `{"number": 2, "done": true}`, `"changed":false`)
	a.call("next_task", `{}`, `{"task":{"number":3,`)

	window := a.window()
	if event := must(window.GetTaskDetail(app.TaskRequest{Number: 2})).History[0]; event.Origin != app.OriginMCP {
		t.Errorf("the history has %+v", event)
	}
	steps := must(window.GetAgentSteps(app.None{}))
	if len(steps) != 3 || steps[0].Label.EN != "Finished “Dig”" {
		t.Fatalf("the steps are %v", steps)
	}
	must(window.Undo(app.UndoRequest{Step: steps[0].ID}))
	a.call("get_task", `{"number": 2}`, `"list":"Doing","parent":1,"ancestors"`)
}

func TestTheToolsKeepTheirNamesAndPlainSchemas(t *testing.T) {
	a := newAgent(t)
	var names []string
	for _, tool := range must(a.session.ListTools(t.Context(), nil)).Tools {
		names = append(names, fmt.Sprint(tool.Name, ":", tool.Annotations.ReadOnlyHint))
		if schema := string(must(json.Marshal(tool.InputSchema))); strings.Contains(schema, `"null"`) || strings.Contains(schema, "$ref") {
			t.Errorf("%s has the schema %s", tool.Name, schema)
		}
	}
	want := "add_comment:false add_tasks:false claim_task:false find_tasks:true get_document:true get_task:true import_document:false " +
		"link_tasks:false list_boards:true next_task:true update_task:false"
	if got := strings.Join(names, " "); got != want {
		t.Errorf("got %s", got)
	}
}

func TestTheNextTaskIsInProgressThenUrgentThenFirst(t *testing.T) {
	a := withGarden(t)
	a.call("update_task", `{"number": 4, "priority": "high"}`)
	a.call("next_task", `{}`, `{"task":{"number":4,`)
	a.call("update_task", `{"number": 1, "priority": "urgent"}`)
	a.call("next_task", `{"board": "garden"}`, `{"task":{"number":2,`)
	a.call("update_task", `{"number": 4, "list": "Doing"}`)
	a.call("next_task", `{}`, `{"task":{"number":4,`)
	a.call("next_task", `{"filter": "-#4"}`, `{"task":{"number":2,`)
}

func TestNoNextTaskHasAReason(t *testing.T) {
	newAgent(t).call("next_task", `{}`, `"task":null`, "There are no tasks")
	newAgent(t).call("add_tasks", `{"board": "Gardne", "tasks": [{"title": "A"}]}`, `"boardWasCreated":true`)
	a := withGarden(t)
	a.call("next_task", `{"filter": "weeds"}`, "No task matches")
	a.call("next_task", `{"filter": "Beds"}`, "such as #1, have open subtasks")
	a.call("link_tasks", `{"from": 4, "to": 1}`, `"changed":true`)
	a.call("next_task", `{"filter": "Dig"}`, "1 blocked, such as #2")
	a.call("link_tasks", `{"from": 4, "to": 1, "remove": true}`, "Unlinked")
	a.call("update_task", `{"number": 1, "done": true, "withSubtasks": true}`)
	a.call("next_task", `{"filter": "-Pond"}`, "Every task that matches the filter is done")
	a.call("update_task", `{"number": 4, "done": true}`)
	a.call("next_task", `{}`, "Every task is done")
	a.call("update_task", `{"number": 2, "done": false}`, `"list":"To do"`)
}

func TestTheNextTaskIsNotOneThatTheDocumentDropped(t *testing.T) {
	a := withGarden(t)
	a.call("import_document", `{"text": "`+strings.Replace(garden, `- Dig\n`, "", 1)+`"}`, `"removed":{"count":1`)
	a.call("next_task", `{}`, `{"task":{"number":3,`, `"ready":2`)
	a.call("update_task", `{"number": 3, "done": true}`)
	a.call("update_task", `{"number": 4, "done": true}`)
	a.call("next_task", `{}`, `"task":null`, "such as #2, were removed")
}

func TestATreeIsOneStepWithItsDependencies(t *testing.T) {
	a := withGarden(t)
	must(a.window().CreateField(app.CreateFieldRequest{Board: "Garden", Name: "Points", Kind: "number"}))
	a.call("add_tasks", `{"tasks": [{"title": "Shed", "subtasks": [
		{"title": "Roof", "after": ["walls", "#4"], "labels": ["wood"], "fields": {"Points": 3}}, {"title": "Walls", "key": "walls"}]}]}`,
		`[{"number":5,"title":"Shed"},{"number":6,"title":"Roof","parent":5},{"number":7,"title":"Walls","parent":5}]`)
	a.call("get_task", `{"number": 6}`, `"labels":["wood"],"fields":{"Points":3}`,
		`"links":[{"kind":"blockedBy","number":4,"title":"Pond"},{"kind":"blockedBy","number":7,"title":"Walls"}]`)
	if steps := a.steps(); steps != 2 {
		t.Errorf("there are %d steps", steps)
	}
}

func TestARefusalHasACodeAndChangesNothing(t *testing.T) {
	a := withGarden(t)
	a.refused("add_tasks", `{"tasks": [{"title": "A", "subtasks": [{"title": "B", "due": "soon"}]}]}`, "invalid", "New task 2, “B”")
	a.refused("add_tasks", `{"tasks": [{"title": "A", "subtasks": [{"title": "B", "prority": "high"}]}]}`, "invalid", "prority")
	a.refused("add_tasks", `{"tasks": [{"title": "A", "key": "a", "subtasks": [{"title": "B", "after": ["a"]}]}]}`, "conflict", "cycle")
	a.refused("add_tasks", `{"tasks": [{"title": "A", "after": ["2"]}]}`, "invalid", "neither")
	a.refused("add_tasks", `{"tasks": [{"title": "A", "key": "a"}, {"title": "B", "key": "a"}]}`, "invalid", "Two tasks")
	a.refused("add_tasks", `{"tasks": [`+strings.Repeat(`{"title": "A"},`, 500)+`{"title": "B"}]}`, "limit", "500")
	a.refused("add_tasks", `{"tasks": []}`, "invalid", "no tasks")
	a.refused("update_task", `{"number": 2, "title": "Delve", "list": "Later", "done": true}`, "not_found", "“To do”")
	a.refused("update_task", `{"number": 1, "list": "Done", "withSubtasks": true}`, "invalid", "when done is true")
	a.refused("update_task", `{"done": true}`, "invalid", "“number” is missing")
	a.refused("get_task", `{"number": "two"}`, "invalid", "“number” has the wrong type: string in place of integer")
	a.refused("add_tasks", `{"tasks": [{"title": "A", "after": [2]}]}`, "invalid", "number in place of string")
	a.refused("get_task", `[2]`, "invalid", "must be an object")
	a.refused("get_task", `{"number": 99}`, "not_found", "99")
	a.refused("find_tasks", `{"filter": "is:late"}`, "invalid", "late")
	a.refused("find_tasks", `{"limit": 201}`, "invalid", "200")
	a.refused("import_document", `{"text": ""}`, "invalid", "empty")
	a.call("find_tasks", `{}`, `"total":4`, `"title":"Dig"`)
	if steps := a.steps(); steps != 1 {
		t.Errorf("there are %d steps", steps)
	}
}

func TestATaskOnATrashedBoardIsTrashed(t *testing.T) {
	a := withGarden(t)
	must(a.window().TrashBoard(app.BoardRequest{Board: "Garden"}))
	a.call("get_task", `{"number": 2}`, `"trashed":true`)
}

func TestRemovingALinkOfTheWrongKindSaysSo(t *testing.T) {
	a := withGarden(t)
	a.call("link_tasks", `{"from": 2, "to": 3, "kind": "relates"}`)
	a.refused("link_tasks", `{"from": 2, "to": 3, "remove": true}`, "not_found", "no link of the kind “blocks”")
	a.refused("link_tasks", `{"from": 2, "to": 3, "kind": "blockedBy", "remove": true}`, "invalid", "blocks, relates, duplicates")
}

func TestLongResultsComeInParts(t *testing.T) {
	a := newAgent(t)
	a.call("add_tasks", `{"tasks": [{"title": "Seeds", "description": "`+strings.Repeat("种", 20_000)+`子",
		"subtasks": [`+strings.Repeat(`{"title": "Seed"},`, 59)+`{"title": "Last"}]}]}`)
	a.call("find_tasks", `{}`, `"total":61,"nextOffset":50}`)
	a.call("find_tasks", `{"parent": 1, "offset": 59}`, `{"tasks":[{"number":61,`, `"total":60}`)
	a.call("find_tasks", `{"offset": 99}`, `{"tasks":[],"total":61}`)
	a.call("get_task", `{"number": 1}`, `种","nextDescriptionOffset":20000`, `"moreSubtasks":10`)
	a.call("get_task", `{"number": 1, "descriptionOffset": 20000}`, `"description":"子","subtasks"`)
	a.call("get_task", `{"number": 2}`, `"nextDescriptionOffset":4000`)
}

func TestAFollowedDocumentIsSynced(t *testing.T) {
	a := withGarden(t)
	must(a.window().EditBoard(app.EditBoardRequest{Board: "Garden", Name: new("Yard")}))
	edited := `"text": "# Garden\n## Beds\nFace them west.\n- Dig\n## Pond\n- Order fish\n"`
	a.call("update_task", `{"number": 1, "description": "Face them east."}`)
	a.call("import_document", `{"dryRun": true, `+edited+`}`, `"action":"sync","board":"Yard","dryRun":true`)
	a.call("import_document", `{`+edited+`}`,
		`"added":{"count":1,"items":[{"number":5,"title":"Order fish"`,
		`"removed":{"count":1,"items":[{"number":3,"title":"Sow"`,
		`"conflicts":{"count":1,"items":[{"number":1,"title":"Beds","fields":["description"]}]}`)
	a.call("find_tasks", `{"filter": "is:removed"}`, `"removedFromDocument":true`, `"total":1`)
	a.call("import_document", `{"board": "Yard", "text": "# Orchard\n- Dig\n- Prune\n"}`, `"action":"import"`)
}

func TestTheServerEndsCleanlyWithEverythingInTheFile(t *testing.T) {
	for _, ending := range []os.Signal{nil, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(fmt.Sprint(ending), func(t *testing.T) {
			if ending != nil && runtime.GOOS == "windows" {
				t.Skip("Windows has no such signal.")
			}
			a := withGarden(t)
			if ending != nil {
				if err := a.server.Process.Signal(ending); err != nil {
					t.Fatal(err)
				}
				_ = a.session.Wait() // The exit status tells.
			}
			_ = a.session.Close()
			if !a.server.ProcessState.Success() {
				t.Errorf("it ended with %v", a.server.ProcessState)
			}
			if wal, err := os.Stat(a.path + "-wal"); err == nil && wal.Size() > 0 {
				t.Error("the WAL is not empty")
			}
		})
	}
}

func TestTheServerGivesTheProgramsVersion(t *testing.T) {
	if got := newAgent(t).session.InitializeResult().ServerInfo.Version; got != release.Version() {
		t.Errorf("got %q", got)
	}
}
