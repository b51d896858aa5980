package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/internal/fault"
	"slipway/store"
)

type fieldJSON struct {
	ID      string   `json:"id"`
	Board   string   `json:"board"`
	Name    string   `json:"name"`
	Kind    string   `json:"kind"`
	Options []string `json:"options"`
}

func (p *program) fieldCommand() *cobra.Command {
	var board string
	list := p.withFile(func(service *app.Service, _ []string) error { return p.listFields(service, board) })
	command := &cobra.Command{Use: "field", Short: p.say("List, add and remove custom fields", "列出、添加和删除自定义字段"), Args: cobra.NoArgs, RunE: list}
	command.PersistentFlags().StringVar(&board, "board", "", p.say("the `BOARD`", "看板 `BOARD`"))
	field := func(args []string) app.FieldRequest { return app.FieldRequest{Board: board, Field: args[0]} }
	option := func(args []string) app.OptionRequest {
		return app.OptionRequest{FieldRequest: field(args), Option: args[1]}
	}
	command.AddCommand(
		&cobra.Command{Use: "list", Short: p.say("List the fields", "列出字段"), Args: cobra.NoArgs, RunE: list},
		p.addFieldCommand(&board),
		p.change("rename NAME NEW", p.say("Rename a field", "重命名字段"), describeField, func(s *app.Service, args []string) (app.Outcome, error) {
			return s.EditField(app.EditFieldRequest{FieldRequest: field(args), Name: &args[1]})
		}),
		p.change("rm NAME", p.say("Delete a field and its values", "删除字段及其所有值"), nil, func(s *app.Service, args []string) (app.Outcome, error) {
			return s.DeleteField(field(args))
		}),
		p.change("add-option FIELD NAME", p.say("Add an option", "添加选项"), describeField, func(s *app.Service, args []string) (app.Outcome, error) {
			return s.CreateOption(option(args))
		}),
		p.change("rename-option FIELD NAME NEW", p.say("Rename an option", "重命名选项"), describeField, func(s *app.Service, args []string) (app.Outcome, error) {
			return s.EditOption(app.EditOptionRequest{OptionRequest: option(args), Name: &args[2]})
		}),
		p.change("rm-option FIELD NAME", p.say("Delete an option, from its tasks too", "删除选项，并从任务中清除"), describeField, func(s *app.Service, args []string) (app.Outcome, error) {
			return s.DeleteOption(option(args))
		}),
	)
	return command
}

func (p *program) addFieldCommand(board *string) *cobra.Command {
	var options string
	var number bool
	command := p.change("add NAME", p.say("Add a field", "添加字段"), describeField, func(s *app.Service, args []string) (app.Outcome, error) {
		request := app.CreateFieldRequest{Board: *board, Name: args[0], Kind: store.FieldSelect, Options: splitAtCommas(options)}
		if number {
			request.Kind = store.FieldNumber
		}
		return s.CreateField(request)
	})
	command.Flags().StringVar(&options, "select", "", p.say("a single choice among `A,B`", "单选字段，选项为 `A,B`"))
	command.Flags().BoolVar(&number, "number", false, p.say("a number", "数字字段"))
	command.Args = cobra.MatchAll(command.Args, func(*cobra.Command, []string) error {
		if number == (options != "") {
			return fault.Invalid.New("Give either --select A,B or --number.", "请指定 --select A,B 或 --number 之一。")
		}
		return nil
	})
	return command
}

func (p *program) listFields(service *app.Service, board string) error {
	workspace, err := service.GetWorkspace(app.None{})
	chosen, noBoard := service.ReadSettings(app.FindRequest{Board: board})
	if err := cmp.Or(err, noBoard); err != nil {
		return err
	}
	fields, rows := []fieldJSON{}, [][]string{}
	for _, stored := range workspace.Fields {
		if board == "" || slices.Contains(chosen.Boards, stored.BoardID) {
			field := toFieldJSON(workspace, stored)
			fields, rows = append(fields, field), append(rows, []string{field.Name, field.Board, field.Kind, strings.Join(field.Options, ", ")})
		}
	}
	return p.print(fields, func() {
		if len(rows) == 0 {
			p.println(p.say("No fields.", "没有字段。"))
		}
		p.printTable(strings.Split(p.say("Field|Board|Kind|Options", "字段|看板|类型|选项"), "|"), rows)
	})
}

func describeField(service *app.Service, id string) (any, error) {
	workspace, err := service.GetWorkspace(app.None{})
	for _, field := range workspace.Fields {
		if field.ID == id {
			return toFieldJSON(workspace, field), nil
		}
	}
	return nil, err
}

func toFieldJSON(workspace app.Workspace, field store.Field) fieldJSON {
	described := fieldJSON{ID: field.ID, Board: boardWithID(workspace, field.BoardID).Name, Name: field.Name, Kind: field.Kind, Options: []string{}}
	for _, option := range field.Options {
		described.Options = append(described.Options, option.Name)
	}
	return described
}
