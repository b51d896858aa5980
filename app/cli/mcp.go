package cli

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/app/mcp"
)

func (p *program) mcpCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "mcp",
		Short: p.say("Serve the boards to a coding agent, over MCP on standard input and output", "通过标准输入输出上的 MCP 向编程智能体提供看板"),
		Args:  cobra.NoArgs,
	}
	command.RunE = p.withSession(app.Config{Origin: app.OriginMCP, Verify: true}, func(session *app.Session, _ []string) error {
		// Left alone, SIGPIPE from a client that has gone would end the program before its last checkpoint.
		ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
		defer stop()
		session.KeepBackups()
		return mcp.Serve(ctx, session.Service, p.language, p.stdin, p.stdout)
	})
	return command
}
