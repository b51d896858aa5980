package app

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestTheAgentSetupNamesOnlyAPinnedFile(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	arguments := func() []string {
		var configuration struct {
			MCPServers map[string]struct{ Args []string }
		}
		f.ok(json.Unmarshal([]byte(must(f.GetAgentSetup(None{})).Configuration), &configuration))
		return configuration.MCPServers["slipway"].Args
	}
	f.equal(arguments(), []string{"mcp", "--db", f.path})
	f.keeper.pinned = false
	f.equal(arguments(), []string{"mcp"})
}

func TestTheAgentSetupComesInEachClientsForm(t *testing.T) {
	f := newFixture(t)
	t.Setenv("PATH", "")
	setup := must(f.GetAgentSetup(None{}))
	f.equal(strings.Join(strings.Fields(setup.VSCode), ""), `{"servers":{"slipway":{"type":"stdio","command":"slipway","args":["mcp","--db","`+f.path+`"]}}}`)
	f.equal(setup.Codex, "[mcp_servers.slipway]\ncommand = \"slipway\"\n"+`args = ["mcp","--db","`+f.path+`"]`)
}
