// Package cli turns commands into calls of the Service, and its answers into tables or JSON.
package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/internal/fault"
	"slipway/internal/release"
	"slipway/internal/say"
	"slipway/store"
)

const (
	exitFailure = 1
	exitUsage   = 2
)

// program is one run of the command line.
type program struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	language       say.Language

	path string
	json bool
	// understood is set once the arguments have passed. Any error before that is wrong usage.
	understood bool
}

// Run runs one command, and returns the exit status.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	locale := cmp.Or(os.Getenv("SLIPWAY_LANG"), os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	p := &program{stdin: stdin, stdout: stdout, stderr: stderr, language: say.ForLocale(locale)}
	root := p.rootCommand()
	root.SetArgs(append([]string{}, args...)) // Given nil, cobra would read os.Args.
	command, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return 0
	case p.understood:
		p.fail(err)
		return exitFailure
	}
	p.json = slices.Contains(args, "--json") // Parsing may have stopped before that flag.
	if !command.Flags().Parsed() {
		_ = command.ParseFlags(args) // Only to find the word that is no command.
	}
	p.fail(fault.Invalid.New("%s See “%s --help”.", "%s请参阅“%s --help”。", usageMistake(command, err), command.CommandPath()))
	return exitUsage
}

func (p *program) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "slipway",
		Short:         p.say("Turn a PRD into tasks, and work on them.", "把 PRD 变成任务，并管理它们。"),
		Version:       release.Version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(p.stdout)
	root.SetErr(p.stderr)
	root.Flags().Bool("version", false, p.say("print the version", "显示版本号"))
	root.PersistentFlags().StringVar(&p.path, "db", "",
		p.say("the data `FILE` (default: $SLIPWAY_DB, or the one in your data folder)", "数据文件 `FILE`（默认为 $SLIPWAY_DB 或数据文件夹中的文件）"))
	root.PersistentFlags().BoolVar(&p.json, "json", false, p.say("print JSON", "输出 JSON"))
	root.AddCommand(p.parseCommand(), p.importCommand(), p.syncCommand(), p.documentCommand(), p.exportCommand(), p.listCommand(), p.showCommand(), p.addCommand(), p.editCommand())
	root.AddCommand(p.stateCommands()...)
	root.AddCommand(p.undoCommands()...)
	root.AddCommand(p.backupCommand(), p.restoreCommand(), p.checkCommand())
	root.AddCommand(p.linkCommand(), p.unlinkCommand(), p.scheduleCommand(), p.boardCommand(), p.fieldCommand(), p.viewCommand(), p.templateCommand())
	root.AddCommand(p.personCommand(), p.milestoneCommand())
	root.AddCommand(p.reportCommand(), p.commentCommand(), p.attachCommand(), p.attachmentCommand())
	root.AddCommand(p.serveCommand(), p.mcpCommand())
	p.translateHelp(root)
	return root
}

func (p *program) say(en, zh string, args ...any) string {
	return say.New(en, zh, args...).In(p.language)
}

// withFile makes a command that works on the data file.
func (p *program) withFile(run func(service *app.Service, args []string) error) func(*cobra.Command, []string) error {
	return p.withDay(func(session *app.Session, args []string) error { return run(session.Service, args) })
}

// withDay first backs up what an earlier day left.
func (p *program) withDay(run func(session *app.Session, args []string) error) func(*cobra.Command, []string) error {
	return p.withSession(app.Config{}, func(session *app.Session, args []string) error {
		if err := session.BackUpEarlierDay(); store.IsDamage(err) {
			return err
		} else if err != nil && !p.json {
			p.warn(fault.From(err).Message.In(p.language))
		}
		return run(session, args)
	})
}

func (p *program) withSession(config app.Config, run func(session *app.Session, args []string) error) func(*cobra.Command, []string) error {
	return func(_ *cobra.Command, args []string) error {
		p.understood = true
		config.Path, config.Origin = p.path, cmp.Or(config.Origin, app.OriginCLI)
		session, err := app.Open(config)
		if err == nil {
			err = cmp.Or(run(session, args), session.Close())
		}
		if config.Lenient { // It is a backup that is damaged, if anything is.
			return err
		}
		return app.OfferBackup(err, p.path)
	}
}

// change makes a command that takes one argument for each word of its usage, and says what it did.
// Its JSON describes what it changed or, with nothing left to describe, is the step's label.
func (p *program) change(
	usage, summary string, describe func(service *app.Service, id string) (any, error), do func(*app.Service, []string) (app.Outcome, error),
) *cobra.Command {
	return &cobra.Command{
		Use: usage, Short: summary, Args: cobra.ExactArgs(strings.Count(usage, " ")),
		RunE: p.withFile(func(service *app.Service, args []string) error {
			outcome, err := do(service, args)
			if err != nil {
				return err
			}
			label := outcome.Step.Label.In(p.language)
			var result any = map[string]string{"label": label}
			if describe != nil {
				if result, err = describe(service, outcome.ID); err != nil {
					return err
				}
			}
			return p.print(result, func() { p.println(label) })
		}),
	}
}

// warn goes to standard error, so that a script's output stays what it expects.
func (p *program) warn(text string) {
	fmt.Fprintln(p.stderr, "slipway:", inert(text))
}

// print writes a result as JSON, or else calls forPeople.
func (p *program) print(result any, forPeople func()) error {
	if p.json {
		return writeJSON(p.stdout, result)
	}
	forPeople()
	return nil
}

func (p *program) println(text string) {
	fmt.Fprintln(p.stdout, inert(text))
}

func (p *program) fail(err error) {
	failure := fault.From(err)
	message := failure.Message.In(p.language)
	if p.json {
		_ = writeJSON(p.stderr, map[string]any{"error": map[string]any{"code": failure.Code, "message": message}}) // Nowhere is left to report to.
		return
	}
	p.warn(message)
}

func writeJSON(w io.Writer, value any) error {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	_, err := io.WriteString(w, inertJSON(text.String()))
	return err
}
