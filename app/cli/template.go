package cli

import (
	"github.com/spf13/cobra"

	"slipway/app"
)

func (p *program) templateCommand() *cobra.Command {
	var request app.SaveTemplateRequest
	save := p.change("save NAME", p.say("Save a board as a template", "把看板存为模板"), nil, func(s *app.Service, args []string) (app.Outcome, error) {
		request.Name = args[0]
		return s.SaveTemplate(request)
	})
	save.Flags().StringVar(&request.Board, "board", "", p.say("the `BOARD` to save", "要保存的看板 `BOARD`"))
	save.Flags().BoolVar(&request.NoTasks, "no-tasks", false, p.say("keep only its lists and fields", "只保留列表和字段"))
	list := p.withFile(p.listTemplates)
	template := &cobra.Command{Use: "template", Short: p.say("List, save and remove templates", "列出、保存和删除模板"), Args: cobra.NoArgs, RunE: list}
	template.AddCommand(
		&cobra.Command{Use: "list", Short: p.say("List the templates", "列出模板"), Args: cobra.NoArgs, RunE: list},
		save,
		p.change("rm NAME", p.say("Remove a saved template", "删除已保存的模板"), nil, func(s *app.Service, args []string) (app.Outcome, error) {
			return s.DeleteTemplate(app.TemplateRequest{Template: args[0], Language: p.language})
		}),
	)
	return template
}

func (p *program) listTemplates(service *app.Service, _ []string) error {
	templates, err := service.GetTemplates(app.TemplatesRequest{Language: p.language})
	if err != nil {
		return err
	}
	return p.print(templates, func() {
		rows := make([][]string, len(templates))
		for i, template := range templates {
			if rows[i] = []string{template.Name, template.ID}; template.Saved {
				rows[i][1] = p.say("(saved)", "（自定义）")
			}
		}
		p.printTable([]string{p.say("Template", "模板"), p.say("Short name", "简称")}, rows)
	})
}
