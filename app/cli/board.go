package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

type boardJSON struct {
	store.Board
	Lists []listJSON `json:"lists"`
}

type listJSON struct {
	Name     string `json:"name"`
	Kind     string `json:"kind"`
	WIPLimit int    `json:"wipLimit"`
	Cards    int    `json:"cards"`
}

func (p *program) boardCommand() *cobra.Command {
	list := p.withFile(p.listBoards)
	describe := func(service *app.Service, id string) (any, error) { return describeBoard(service, id) }
	var template string
	add := p.change("add NAME", p.say("Add a board", "添加看板"), describe, func(s *app.Service, args []string) (app.Outcome, error) {
		return s.CreateBoard(app.CreateBoardRequest{Name: args[0], Language: p.language, Template: template})
	})
	add.Flags().StringVar(&template, "template", "", p.say("start it from a `TEMPLATE`", "使用模板 `TEMPLATE`"))
	board := &cobra.Command{Use: "board", Short: p.say("List, add, rename and trash boards", "列出、添加、重命名和删除看板"), Args: cobra.NoArgs, RunE: list}
	board.AddCommand(
		&cobra.Command{Use: "list", Short: p.say("List the boards", "列出看板"), Args: cobra.NoArgs, RunE: list},
		add,
		p.change("rename NAME NEW", p.say("Rename a board", "重命名看板"), describe, func(s *app.Service, args []string) (app.Outcome, error) {
			return s.EditBoard(app.EditBoardRequest{Board: args[0], Name: &args[1]})
		}),
		p.change("follow NAME on|off", p.say("Say whether a board's parents follow their subtasks", "设置看板的父任务是否跟随子任务"), describe, followSubtasks),
		p.change("untrash NAME", p.say("Restore a board from the trash", "从回收站恢复看板"), describe, untrashBoard),
		&cobra.Command{Use: "trash NAME", Short: p.say("Move a board to the trash", "把看板移到回收站"), Args: cobra.ExactArgs(1), RunE: p.withFile(p.trashBoard)},
	)
	return board
}

func (p *program) trashBoard(service *app.Service, args []string) error {
	board, err := describeBoard(service, args[0])
	if err != nil {
		return err
	}
	outcome, err := service.TrashBoard(app.BoardRequest{Board: board.ID})
	if err != nil {
		return err
	}
	return p.print(board, func() { p.println(outcome.Step.Label.In(p.language)) })
}

func followSubtasks(service *app.Service, args []string) (app.Outcome, error) {
	setting, err := values.OneOf(args[1], say.New("setting", "设置"), "on", "off")
	if err != nil {
		return app.Outcome{}, err
	}
	return service.EditBoard(app.EditBoardRequest{Board: args[0], ParentsFollow: new(setting == "on")})
}

func untrashBoard(service *app.Service, args []string) (app.Outcome, error) {
	trash, err := service.GetTrash(app.None{})
	if err != nil {
		return app.Outcome{}, err
	}
	i := slices.IndexFunc(trash, func(item store.TrashItem) bool { return item.Kind == "board" && strings.EqualFold(item.Name, args[0]) })
	if i < 0 {
		return app.Outcome{}, fault.NotFound.New("The trash holds no board called %s.", "回收站中没有名为%s的看板。", say.Quote(args[0]))
	}
	return service.UntrashBoard(app.BoardRequest{Board: trash[i].ID})
}

func (p *program) listBoards(service *app.Service, _ []string) error {
	workspace, err := service.GetWorkspace(app.None{})
	if err != nil {
		return err
	}
	boards, rows := []boardJSON{}, [][]string{}
	for _, listed := range workspace.Boards {
		board, err := describeBoard(service, listed.ID)
		if err != nil {
			return err
		}
		var counts []string
		for _, list := range board.Lists {
			counts = append(counts, fmt.Sprint(list.Name, " ", list.Cards))
		}
		boards, rows = append(boards, board), append(rows, []string{board.Name, strings.Join(counts, " · ")})
	}
	return p.print(boards, func() {
		if len(rows) == 0 {
			p.println(p.say("No boards.", "没有看板。"))
		}
		p.printTable([]string{p.say("Board", "看板"), p.say("Cards", "卡片")}, rows)
	})
}

func describeBoard(service *app.Service, reference string) (board boardJSON, err error) {
	view, err := service.GetKanban(app.KanbanRequest{Query: app.Query{Boards: []string{reference}}})
	if err != nil {
		return board, err
	}
	workspace, err := service.GetWorkspace(app.None{})
	for _, column := range view.Columns {
		board.Board = boardWithID(workspace, column.List.BoardID)
		board.Lists = append(board.Lists, listJSON{column.List.Name, column.List.Kind, column.List.WIPLimit, len(column.Cards)})
	}
	return board, err
}

// boardWithID returns no board if that one is in the trash, or gone.
func boardWithID(workspace app.Workspace, id string) store.Board {
	if i := slices.IndexFunc(workspace.Boards, func(board store.Board) bool { return board.ID == id }); i >= 0 {
		return workspace.Boards[i]
	}
	return store.Board{}
}
