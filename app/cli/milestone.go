package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"slipway/app"
	"slipway/store"
)

type milestoneJSON struct {
	ID    string `json:"id"`
	Board string `json:"board"`
	Name  string `json:"name"`
	Start string `json:"start"`
	Due   string `json:"due"`
}

func (p *program) milestoneCommand() *cobra.Command {
	var board, from string
	var edit app.EditMilestoneRequest
	list := p.withFile(func(service *app.Service, _ []string) error { return p.listMilestones(service, board, from) })
	command := &cobra.Command{Use: "milestone", Short: p.say("List, add, change and remove milestones", "列出、添加、修改和删除里程碑"), Args: cobra.NoArgs, RunE: list}
	command.PersistentFlags().StringVar(&board, "board", "", p.say("the `BOARD`", "看板 `BOARD`"))
	named := func(args []string) app.MilestoneRequest {
		return app.MilestoneRequest{Board: board, Milestone: args[0]}
	}
	add := p.change("add NAME", p.say("Add a milestone", "添加里程碑"), describeMilestone, func(s *app.Service, args []string) (app.Outcome, error) {
		return s.CreateMilestone(app.CreateMilestoneRequest{Board: board, Name: args[0], Start: *cmp.Or(edit.Start, new("")), Due: *cmp.Or(edit.Due, new(""))})
	})
	redate := p.change("edit NAME", p.say("Change a milestone's dates", "修改里程碑的日期"), describeMilestone, func(s *app.Service, args []string) (app.Outcome, error) {
		edit.MilestoneRequest = named(args)
		return s.EditMilestone(edit)
	})
	for _, dated := range []*cobra.Command{add, redate} {
		optional := optionalIn(dated.Flags())
		optional(&edit.Due, "due", p.say("the `DAY` that it is due", "截止日期 `DAY`"))
		optional(&edit.Start, "start", p.say("the `DAY` that it starts, if it is a sprint", "开始日期 `DAY`（仅用于迭代）"))
	}
	listing := &cobra.Command{Use: "list", Short: p.say("List the milestones, each with its forecast", "列出里程碑及其预测"), Args: cobra.NoArgs, RunE: list}
	for _, lists := range []*cobra.Command{command, listing} {
		lists.Flags().StringVar(&from, "from", "", p.say("forecast from this `DAY` on (default: today)", "从日期 `DAY` 起预测（默认今天）"))
	}
	command.AddCommand(
		listing, add, redate,
		p.change("rename NAME NEW", p.say("Rename a milestone", "重命名里程碑"), describeMilestone, func(s *app.Service, args []string) (app.Outcome, error) {
			return s.EditMilestone(app.EditMilestoneRequest{MilestoneRequest: named(args), Name: &args[1]})
		}),
		p.change("rm NAME", p.say("Delete a milestone, from its tasks too", "删除里程碑，并从任务中清除"), nil, func(s *app.Service, args []string) (app.Outcome, error) {
			return s.DeleteMilestone(named(args))
		}),
	)
	return command
}

type forecastJSON struct {
	milestoneJSON
	Tasks       int    `json:"tasks"`
	Done        int    `json:"done"`
	Unestimated int    `json:"unestimated"`
	Forecast    string `json:"forecast"`
	LateDays    int    `json:"lateDays"`
}

func (p *program) listMilestones(service *app.Service, board, from string) error {
	workspace, err := service.GetWorkspace(app.None{})
	chosen, noBoard := service.ReadSettings(app.FindRequest{Board: board})
	if err := cmp.Or(err, noBoard); err != nil {
		return err
	}
	milestones := []forecastJSON{}
	for _, each := range workspace.Boards {
		if board != "" && !slices.Contains(chosen.Boards, each.ID) {
			continue
		}
		forecasts, err := service.GetForecast(app.ForecastRequest{Board: each.ID, From: from})
		if err != nil {
			return err
		}
		for _, f := range forecasts {
			milestones = append(milestones, forecastJSON{toMilestoneJSON(workspace, f.Milestone), f.Tasks, f.Done, f.Unestimated, f.Forecast, f.LateDays})
		}
	}
	return p.print(milestones, func() {
		if len(milestones) == 0 {
			p.println(p.say("No milestones.", "没有里程碑。"))
		}
		rows := make([][]string, len(milestones))
		for i, m := range milestones {
			rows[i] = []string{m.Name, m.Board, dateRange(m.Start, m.Due), fmt.Sprint(m.Done, "/", m.Tasks), p.outlook(m)}
		}
		p.printTable(strings.Split(p.say("Milestone|Board|Due|Done|Forecast", "里程碑|看板|截止|完成|预测"), "|"), rows)
	})
}

func (p *program) outlook(m forecastJSON) string {
	parts := []string{m.Forecast}
	if m.LateDays > 0 {
		parts = append(parts, p.late(m.LateDays))
	}
	if m.Unestimated > 0 {
		parts = append(parts, p.say("%d with no estimate", "%d 个没有预估", m.Unestimated))
	}
	return strings.Join(parts, p.say(", ", "，"))
}

func describeMilestone(service *app.Service, id string) (any, error) {
	workspace, err := service.GetWorkspace(app.None{})
	for _, milestone := range workspace.Milestones {
		if milestone.ID == id {
			return toMilestoneJSON(workspace, milestone), nil
		}
	}
	return nil, err
}

func toMilestoneJSON(workspace app.Workspace, m store.Milestone) milestoneJSON {
	return milestoneJSON{m.ID, boardWithID(workspace, m.BoardID).Name, m.Name, m.Start, m.Due}
}
