package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/internal/fault"
)

type viewJSON struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Boards is empty for all of them.
	Boards []string `json:"boards"`
	app.TypedSettings
	Type    string `json:"type"`
	BuiltIn bool   `json:"builtIn"`
}

func (p *program) viewCommand() *cobra.Command {
	var board string
	list := p.withFile(func(service *app.Service, _ []string) error { return p.listViews(service, board) })
	command := &cobra.Command{Use: "view", Short: p.say("List, save and remove views", "列出、保存和删除视图"), Args: cobra.NoArgs, RunE: list}
	command.PersistentFlags().StringVar(&board, "board", "", p.say("the `BOARD` (default: all)", "看板 `BOARD`（默认全部）"))
	command.AddCommand(
		&cobra.Command{Use: "list", Short: p.say("List the views", "列出视图"), Args: cobra.NoArgs, RunE: list},
		p.saveViewCommand(&board),
		p.change("rename NAME NEW", p.say("Rename a view", "重命名视图"), describeView, func(s *app.Service, args []string) (app.Outcome, error) {
			return s.EditView(app.EditViewRequest{ViewRequest: app.ViewRequest{Board: board, View: args[0]}, Name: &args[1]})
		}),
		p.change("rm NAME", p.say("Delete a view", "删除视图"), nil, func(s *app.Service, args []string) (app.Outcome, error) {
			return s.DeleteView(app.ViewRequest{Board: board, View: args[0]})
		}),
	)
	return command
}

func (p *program) saveViewCommand(board *string) *cobra.Command {
	var sort, layout string
	var allBoards, replace bool
	command := p.change("save NAME FILTER", p.say("Save a filter as a view", "把筛选条件保存为视图"), describeView, func(s *app.Service, args []string) (app.Outcome, error) {
		workspace, err := s.GetWorkspace(app.None{})
		if len(workspace.Boards) == 1 && !allBoards {
			*board = cmp.Or(*board, workspace.Boards[0].ID)
		}
		settings, unreadable := s.ReadSettings(app.FindRequest{Board: *board, Filter: strings.Join(args[1:], " "), Sort: sort})
		if err := cmp.Or(err, unreadable); err != nil {
			return app.Outcome{}, err
		}
		settings.Type = layout
		outcome, err := s.CreateView(app.CreateViewRequest{Name: args[0], Settings: settings})
		if replace && fault.Conflict.Has(err) {
			return s.EditView(app.EditViewRequest{ViewRequest: app.ViewRequest{Board: *board, View: args[0]}, Settings: &settings})
		}
		return outcome, err
	})
	command.Args = cobra.MinimumNArgs(2)
	p.addSortFlag(command, &sort)
	flags := command.Flags()
	flags.StringVar(&layout, "type", "", p.say("how the window shows it: `board|table|gantt|calendar`", "在窗口中的显示方式：`board|table|gantt|calendar`"))
	flags.BoolVar(&allBoards, "all-boards", false, p.say("span every board, even while there is only one", "涵盖所有看板，即使目前只有一个"))
	flags.BoolVar(&replace, "replace", false, p.say("replace the view that has this name", "替换同名视图"))
	return command
}

func (p *program) listViews(service *app.Service, board string) error {
	workspace, err := service.GetWorkspace(app.None{})
	chosen, noBoard := service.ReadSettings(app.FindRequest{Board: board})
	if err := cmp.Or(err, noBoard); err != nil {
		return err
	}
	var all []app.View
	for _, builtIn := range workspace.BuiltIns {
		all = append(all, app.View{ID: builtIn.ID, Name: builtIn.Name.In(p.language), Settings: app.ViewSettings{Query: builtIn.Query}})
	}
	views, rows := []viewJSON{}, [][]string{}
	for i, saved := range append(all, workspace.Views...) {
		if on := saved.Settings.Boards; board != "" && len(on) > 0 && !slices.Contains(on, chosen.Boards[0]) {
			continue
		}
		view, err := toViewJSON(service, workspace, saved)
		if err != nil {
			return err
		}
		view.BuiltIn = i < len(workspace.BuiltIns)
		boards := cmp.Or(strings.Join(view.Boards, ", "), p.say("(all)", "（全部）"))
		row := []string{view.Name, boards, view.Filter, view.Sort, ""}
		if view.Stale {
			row[4] = p.say("ignores something deleted", "已忽略被删除的内容")
		}
		views, rows = append(views, view), append(rows, row)
	}
	return p.print(views, func() {
		p.printTable(strings.Split(p.say("View|Boards|Filter|Sort|Note", "视图|看板|筛选|排序|备注"), "|"), rows)
	})
}

func describeView(service *app.Service, id string) (any, error) {
	workspace, err := service.GetWorkspace(app.None{})
	for _, view := range workspace.Views {
		if view.ID == id {
			return toViewJSON(service, workspace, view)
		}
	}
	return nil, err
}

func toViewJSON(service *app.Service, workspace app.Workspace, view app.View) (viewJSON, error) {
	typed, err := service.FormatSettings(view.Settings)
	described := viewJSON{ID: view.ID, Name: view.Name, Boards: []string{}, TypedSettings: typed, Type: cmp.Or(view.Settings.Type, "board")}
	for _, id := range view.Settings.Boards {
		if name := boardWithID(workspace, id).Name; name != "" {
			described.Boards = append(described.Boards, name)
		}
	}
	return described, err
}
