package cli

import (
	"cmp"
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
		RunE: func(command *cobra.Command, _ []string) error {
			p.understood = true
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			session, err := app.Open(app.Config{Path: p.path, Origin: app.OriginWindow, Verify: true})
			if err != nil {
				return err
			}
			return cmp.Or(web.Serve(ctx, session, int(port), p.println), session.Close())
		},
	}
	command.Flags().Uint16Var(&port, "port", 0, p.say("the `PORT`; 0 picks a free one", "端口 `PORT`；0 表示任选空闲端口"))
	return command
}
