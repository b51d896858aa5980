package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"slipway/app"
	"slipway/app/internal/values"
	"slipway/internal/fault"
)

func (p *program) personCommand() *cobra.Command {
	list := p.withFile(p.listPeople)
	command := &cobra.Command{Use: "person", Short: p.say("List, add, change and remove people", "列出、添加、修改和移除成员"), Args: cobra.NoArgs, RunE: list}
	var fields app.PersonFields
	add := p.change("add NAME", p.say("Add a person", "添加成员"), describePerson, func(s *app.Service, args []string) (app.Outcome, error) {
		fields.Name = &args[0]
		return s.CreatePerson(fields)
	})
	edit := p.change("edit NAME", p.say("Change a person", "修改成员"), describePerson, func(s *app.Service, args []string) (app.Outcome, error) {
		return s.EditPerson(app.EditPersonRequest{Person: args[0], Fields: fields})
	})
	p.addPersonFlags(add.Flags(), &fields)
	p.addPersonFlags(edit.Flags(), &fields)
	command.AddCommand(
		&cobra.Command{Use: "list", Short: p.say("List the people", "列出成员"), Args: cobra.NoArgs, RunE: list},
		add, edit,
		p.change("rename NAME NEW", p.say("Rename a person", "重命名成员"), describePerson, func(s *app.Service, args []string) (app.Outcome, error) {
			return s.EditPerson(app.EditPersonRequest{Person: args[0], Fields: app.PersonFields{Name: &args[1]}})
		}),
		p.change("rm NAME", p.say("Remove a person, from their tasks too", "移除成员，并从任务中清除"), nil, func(s *app.Service, args []string) (app.Outcome, error) {
			return s.DeletePerson(app.PersonRequest{Person: args[0]})
		}),
	)
	return command
}

func (p *program) addPersonFlags(flags *pflag.FlagSet, fields *app.PersonFields) {
	optionalIn(flags)(&fields.Color, "color", p.say("their `COLOUR`", "颜色 `COLOUR`"))
	flags.BoolFunc("me", p.say("this person is you", "此人是你"), func(value string) error {
		isMe, err := strconv.ParseBool(value)
		fields.Me = &isMe
		return err
	})
	flags.Func("share", p.say("the `PERCENT` of a working day that they have for tasks", "每个工作日投入的百分比 `PERCENT`"), func(value string) error {
		share, err := strconv.Atoi(strings.TrimSuffix(values.Plain(value), "%"))
		if fields.Share = &share; err != nil {
			return fault.Invalid.New("Write it as --share 50.", "请写成 --share 50。")
		}
		return nil
	})
	flags.Func("days-off", p.say("all their `DAYS` off, between commas; a range is 2027-03-01..2027-03-05", "全部休息日 `DAYS`，用逗号分隔；一段日期写作 2027-03-01..2027-03-05"),
		func(value string) error {
			fields.DaysOff = append(append([]string{}, fields.DaysOff...), splitAtCommas(value)...) // Empty, unlike nil, clears.
			return nil
		})
}

func (p *program) listPeople(service *app.Service, _ []string) error {
	workspace, err := service.GetWorkspace(app.None{})
	if err != nil {
		return err
	}
	var rows [][]string
	for _, person := range workspace.People {
		if person.Me {
			person.Name = p.say("%s (me)", "%s（我）", person.Name)
		}
		rows = append(rows, []string{person.Name, strconv.Itoa(person.Share) + "%", strings.Join(person.DaysOff, ", ")})
	}
	return p.print(workspace.People, func() {
		if len(rows) == 0 {
			p.println(p.say("No people.", "没有成员。"))
		}
		p.printTable(strings.Split(p.say("Person|Share|Days off", "成员|投入|休息日"), "|"), rows)
	})
}

func describePerson(service *app.Service, id string) (any, error) {
	workspace, err := service.GetWorkspace(app.None{})
	for _, person := range workspace.People {
		if person.ID == id {
			return person, nil
		}
	}
	return nil, err
}
