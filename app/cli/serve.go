package cli

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/app/web"
)

func (p *program) serveCommand() *cobra.Command {
	var port uint16
	command := &cobra.Command{
		Use:   "serve",
		Short: p.say("Open the same interface in a browser on this computer", "在本机浏览器中使用同样的界面"),
		Args:  cobra.NoArgs,
	}
	command.RunE = p.withSession(app.Config{Origin: app.OriginWindow, Verify: true}, func(session *app.Session, _ []string) error {
		ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		defer stop()
		session.KeepBackups()
		return web.Serve(ctx, session, int(port), p.println)
	})
	command.Flags().Uint16Var(&port, "port", 0, p.say("the `PORT`; 0 picks a free one", "端口 `PORT`；0 表示任选空闲端口"))
	return command
}
