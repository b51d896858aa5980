package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"strings"

	"slipway/app"
)

// measureList gives Taskwarrior the large board's tasks, all of them open, so that it lists as many.
func measureList(box, _ sandbox) ([]row, error) {
	task := func(args ...string) *exec.Cmd {
		command := exec.Command("task", args...)
		command.Env = append(os.Environ(), "TASKRC="+box.path("taskrc"), "TASKDATA="+box.path("tasks"))
		return command
	}
	if err := os.WriteFile(box.path("taskrc"), nil, 0o600); err != nil {
		return nil, err
	}
	tasks, err := forTaskwarrior(box)
	if err != nil {
		return nil, err
	}
	importing := task("import")
	importing.Stdin = bytes.NewReader(tasks)
	if _, err := timeCommand(importing); err != nil {
		return nil, err
	}
	return one(compare("`list` of the board, against Taskwarrior's `list`", 0.5, 11,
		box.timed("list", "--board", large), func() (float64, error) { return timeCommand(task("list")) }))
}

func forTaskwarrior(box sandbox) ([]byte, error) {
	listed, err := box.command("slipway", "list", "--board", large, "--json").Output()
	if err != nil {
		return nil, err
	}
	var tasks []app.Task
	if err := json.Unmarshal(listed, &tasks); err != nil {
		return nil, err
	}
	priorities := map[string]string{"low": "L", "medium": "M", "high": "H"}
	converted := make([]map[string]any, len(tasks))
	for i, t := range tasks {
		converted[i] = map[string]any{"description": t.Title, "tags": t.Labels, "priority": priorities[t.Priority]}
		if t.Due != "" {
			converted[i]["due"] = strings.ReplaceAll(t.Due, "-", "") + "T120000Z"
		}
	}
	return json.Marshal(converted)
}
