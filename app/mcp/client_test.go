package mcp_test

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"slipway/app"
	"slipway/app/cli"
	"slipway/internal/testhome"
)

const asProgram = "SLIPWAY_TEST_AS_PROGRAM"

// The test binary stands in for the program, which saves building one.
func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	testhome.Run(m)
}

// agent is the SDK's client, with "slipway mcp" as its subprocess.
type agent struct {
	*testing.T
	session *sdk.ClientSession
	server  *exec.Cmd
	path    string
}

func newAgent(t *testing.T) *agent {
	return agentOn(t, filepath.Join(t.TempDir(), "slipway.db"))
}

func agentOn(t *testing.T, path string) *agent {
	a := &agent{T: t, path: path}
	a.server = exec.Command(must(os.Executable()), "mcp", "--db", a.path)
	a.server.Env, a.server.Stderr = append(os.Environ(), asProgram+"=1", "SLIPWAY_LANG=en"), os.Stderr
	client := sdk.NewClient(&sdk.Implementation{Name: "test", Version: "1"}, nil)
	a.session = must(client.Connect(t.Context(), &sdk.CommandTransport{Command: a.server}, nil))
	t.Cleanup(func() { _ = a.session.Close() })
	return a
}

// window is another program on the same file.
func (a *agent) window() *app.Service {
	session := must(app.Open(app.Config{Path: a.path, Origin: app.OriginWindow}))
	a.Cleanup(func() { _ = session.Close() })
	return session.Service
}

func (a *agent) steps() int { return len(must(a.window().GetAgentSteps(app.None{}))) }

func (a *agent) send(tool, arguments string) (text string, failed bool) {
	result := must(a.session.CallTool(a.Context(), &sdk.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)}))
	return result.Content[0].(*sdk.TextContent).Text, result.IsError
}

// call checks that a tool succeeds, with these pieces in its result.
func (a *agent) call(tool, arguments string, pieces ...string) {
	a.Helper()
	a.expect(false, tool, arguments, pieces)
}

func (a *agent) refused(tool, arguments, code, words string) {
	a.Helper()
	a.expect(true, tool, arguments, []string{`"code":"` + code + `"`, `"next":"`, words})
}

func (a *agent) expect(failure bool, tool, arguments string, pieces []string) {
	a.Helper()
	text, failed := a.send(tool, arguments)
	if failed != failure {
		a.Fatalf("%s %.200s gave %.500s", tool, arguments, text)
	}
	for _, piece := range pieces {
		if !strings.Contains(text, piece) {
			a.Errorf("%s %.200s\n gave %.1000s\nlacks %s", tool, arguments, text, piece)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
