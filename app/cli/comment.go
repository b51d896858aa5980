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

type commentJSON struct {
	At     string `json:"at"`
	Author string `json:"author"`
	Text   string `json:"text"`
}

func commentsJSON(comments []store.Comment) []commentJSON {
	all := make([]commentJSON, len(comments))
	for i, c := range comments {
		all[i] = commentJSON{c.At, cmp.Or(c.Author, "me"), c.Text}
	}
	return all
}

func (p *program) commentCommand() *cobra.Command {
	var numbers []int
	var author string
	command := &cobra.Command{
		Use:   "comment N TEXT",
		Short: p.say("Comment on a task (- is standard input)", "评论任务（- 表示标准输入）"),
		Args: cobra.MatchAll(cobra.MinimumNArgs(2), func(command *cobra.Command, args []string) error {
			return taskNumbers(&numbers)(command, args[:1])
		}),
		RunE: p.withFile(func(service *app.Service, args []string) (err error) {
			text := strings.Join(args[1:], " ")
			if text == "-" {
				if text, err = p.readDocument(text, ""); err != nil {
					return err
				}
			}
			outcome, err := service.AddComment(app.CommentRequest{Number: numbers[0], Text: text, Author: author})
			if err != nil {
				return err
			}
			detail, err := service.GetTaskDetail(app.TaskRequest{Number: numbers[0]})
			added := commentsJSON(slices.DeleteFunc(detail.Comments, func(c store.Comment) bool { return c.ID != outcome.ID }))
			if err != nil {
				return err
			}
			return p.print(cmp.Or(added...), func() { p.println(outcome.Step.Label.In(p.language)) })
		}),
	}
	command.Flags().StringVar(&author, "author", "", p.say("the `PERSON` who said it (default: you)", "评论人 `PERSON`（默认为你）"))
	return command
}

func (p *program) printComments(comments []store.Comment) {
	for _, c := range comments {
		p.println(fmt.Sprintf("\n%s · %s\n  %s", cmp.Or(c.Author, p.say("Me", "我")), localTime(c.At), strings.ReplaceAll(c.Text, "\n", "\n  ")))
	}
}
