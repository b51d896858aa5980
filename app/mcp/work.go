package mcp

import (
	"cmp"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"slipway/app"
	"slipway/app/internal/values"
)

// nameOf is what a client calls itself, cut to the length of a name.
func nameOf(params *sdk.InitializeParams) string {
	if params == nil || params.ClientInfo == nil {
		return ""
	}
	return values.FitName(values.OneLine(cmp.Or(params.ClientInfo.Title, params.ClientInfo.Name)), "")
}

// signature is the argument by which an agent names itself.
type signature struct {
	Agent string `json:"agent,omitempty" jsonschema:"Your name, if several agents share this connection or your claims must outlast it. Use one that no other agent has, and the same in each call."`
}

func (t tools) signed(s signature) app.Agent {
	if name := values.OneLine(s.Agent); name != "" {
		return app.Agent{Name: name, Key: "named " + strings.ToLower(name)}
	}
	return *t.agent
}

// as is for the calls that could move or close a task.
func (t tools) as(s signature) *app.Service { return app.AsAgent(t.service, t.signed(s)) }

var claimTask = tool{
	name: "claim_task", title: "Claim a task", overwrites: true,
	description: `Take a task so that no other agent does, and move it to a list of kind "doing". With no number, it claims the task that next_task would give, or returns task null with a reason. A claim covers the task's subtasks, and no other agent can move or close them. It ends when the task is closed, goes back to a to-do list, or is released.`,
}

type claimArguments struct {
	Number int `json:"number,omitempty" jsonschema:"Leave out for the next task."`
	nextArguments
	Release bool `json:"release,omitempty" jsonschema:"Give up your claim on the task with this number."`
	Resume  bool `json:"resume,omitempty" jsonschema:"Take back your claims after reconnecting. Use it only if you yourself claimed the task with this number, as another agent may have your name."`
}

func (t tools) claimTask(in claimArguments) (nextResult, error) {
	if in.Release {
		if _, err := t.service.ReleaseTasks(app.ReleaseRequest{Numbers: []int{in.Number}, Key: t.signed(in.signature).Key}); err != nil {
			return nextResult{}, err
		}
		released, err := t.getTask(getArguments{Number: in.Number})
		return nextResult{Task: &released.Task}, err
	}
	return nextResultOf(t.service.ClaimTask(app.ClaimRequest{NextRequest: t.nextRequest(in.nextArguments), Number: in.Number, Resume: in.Resume}))
}

var addComment = tool{
	name: "add_comment", title: "Add a comment",
	description: `Report on a task: what you did or decided, or what is in the way. The comment is dated and has your name. Use this and not the description, which belongs to the spec. Write #12 to link to a task.`,
}

type commentArguments struct {
	Number int    `json:"number" jsonschema:"The task's number."`
	Text   string `json:"text" jsonschema:"Markdown, of up to 60,000 characters."`
	signature
}

type commentResult struct {
	Number int    `json:"number"`
	Author string `json:"author"`
}

func (t tools) addComment(in commentArguments) (commentResult, error) {
	author := t.signed(in.signature).Name
	_, err := t.service.AddComment(app.CommentRequest{Number: in.Number, Text: in.Text, Author: author})
	return commentResult{in.Number, author}, err
}
