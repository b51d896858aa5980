package app

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"

	"slipway/store"
)

const (
	commandLineProgram = "slipway"
	recentAgentSteps   = 20
)

// GetAgentSteps returns the latest steps made over MCP that are not undone, starting with the one to undo first.
func (s *Service) GetAgentSteps(None) ([]store.Step, error) {
	return read(s, func(w *work) ([]store.Step, error) { return w.StepsBy(OriginMCP, recentAgentSteps) })
}

// AgentSetup tells an MCP client how to reach this file.
type AgentSetup struct {
	// Configuration is JSON, in the form that most clients read.
	Configuration string `json:"configuration"`
	// Found is false if the command line is nowhere to be seen. The configuration then has only its name.
	Found bool `json:"found"`
}

// GetAgentSetup names the file only if it is pinned, so that otherwise the configuration survives a move.
func (s *Service) GetAgentSetup(None) (AgentSetup, error) {
	program, found := findCommandLine()
	server := struct {
		Command string   `json:"command"`
		Args    []string `json:"args"`
	}{program, []string{"mcp"}}
	if s.keeper.pinned {
		server.Args = append(server.Args, "--db", s.store.Path())
	}
	text, err := json.MarshalIndent(map[string]any{"mcpServers": map[string]any{"slipway": server}}, "", "  ")
	return AgentSetup{string(text), found}, err
}

// findCommandLine looks beside the running program, and then on PATH.
func findCommandLine() (path string, found bool) {
	places := []string{commandLineProgram}
	if running, err := os.Executable(); err == nil {
		places = []string{filepath.Join(filepath.Dir(running), commandLineProgram), commandLineProgram}
	}
	for _, place := range places {
		if path, err := exec.LookPath(place); err == nil { // On Windows it adds ".exe".
			return path, true
		}
	}
	return commandLineProgram, false
}
