package app

import (
	"encoding/json"
	"testing"
)

func TestTheAgentSetupNamesOnlyAPinnedFile(t *testing.T) {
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
