package app

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"slipway/app/internal/tasks"
	"slipway/app/internal/views"
	"slipway/store"
)

const (
	commandLineProgram = "slipway"
	recentAgentSteps   = 20
)

type (
	// Agent is a coding agent.
	Agent = tasks.Agent
	// ClaimRequest names a task to claim or, with no number, asks for the next one.
	ClaimRequest = views.ClaimRequest
	// ReleaseRequest names claimed tasks.
	ReleaseRequest = tasks.ReleaseRequest
)

// AsAgent returns the Service as an agent uses it, which leaves the state of other agents' claimed tasks alone.
func AsAgent(s *Service, agent Agent) *Service {
	guarded := *s
	guarded.db = s.db.For(agent)
	return &guarded
}

// ClaimTask gives a task to an agent and starts it. Two agents never get the same one.
func (s *Service) ClaimTask(request ClaimRequest) (Next, error) {
	return views.ClaimTask(s.db, request)
}

// ReleaseTasks takes agents' claims off tasks.
func (s *Service) ReleaseTasks(request ReleaseRequest) (Outcome, error) {
	return write(s, request, tasks.Release)
}

// GetAgentSteps returns the latest steps made over MCP that are not undone, starting with the one to undo first.
func (s *Service) GetAgentSteps(None) ([]store.Step, error) {
	return tasks.Read(s.db, func(tx *tasks.Tx) ([]store.Step, error) { return tx.StepsBy(OriginMCP, recentAgentSteps) })
}

// AgentSetup tells an MCP client how to reach this file.
type AgentSetup struct {
	// Configuration is JSON, in the form that most clients read.
	Configuration string `json:"configuration"`
	// VSCode and Codex are the same in those clients' own forms.
	VSCode string `json:"vscode"`
	Codex  string `json:"codex"`
	// Found is false if the command line is nowhere to be seen. The configuration then has only its name.
	Found bool `json:"found"`
}

// GetAgentSetup names the file only if it is pinned, so that otherwise the configuration survives a move.
func (s *Service) GetAgentSetup(None) (AgentSetup, error) {
	program, found := findCommandLine()
	args := []string{"mcp"}
	if s.keeper.pinned {
		args = append(args, "--db", s.db.Store.Path())
	}
	type server struct {
		Type    string   `json:"type,omitempty"`
		Command string   `json:"command"`
		Args    []string `json:"args"`
	}
	// Strings always encode. As JSON writes them, they and their arrays are TOML too.
	under := func(key string, entry server) string {
		text, _ := json.MarshalIndent(map[string]any{key: map[string]server{"slipway": entry}}, "", "  ")
		return string(text)
	}
	quotedProgram, _ := json.Marshal(program)
	quotedArgs, _ := json.Marshal(args)
	return AgentSetup{
		Configuration: under("mcpServers", server{"", program, args}),
		VSCode:        under("servers", server{"stdio", program, args}),
		Codex:         fmt.Sprintf("[mcp_servers.slipway]\ncommand = %s\nargs = %s", quotedProgram, quotedArgs),
		Found:         found,
	}, nil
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
