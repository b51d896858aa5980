// Package mcp offers the Service to coding agents, as tools of the Model Context Protocol.
// The tools' names, arguments and results are a promise to later releases.
package mcp

import (
	"cmp"
	"context"
	"crypto/rand"
	"io"
	"sync"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"slipway/app"
	"slipway/internal/fault"
	"slipway/internal/release"
	"slipway/internal/say"
	"slipway/parser"
)

// The largest document still fits after JSON has padded it.
const largestMessage = 3 * parser.MaxBytes

const instructions = `Slipway is the user's kanban. They may be watching it, and can undo each change that you make.
To work through a board: call claim_task, do the work, say what you did with add_comment, set done with update_task, and repeat.
If you give a name as agent, give the same one in every call.
Read the goals and non-goals of the spec with get_document before you start.
Put a spec on a board with import_document, and call that again whenever the spec changes.
Tasks are named by number, and boards, lists and labels by name. Results leave out what is empty or false.`

// tools has a method for each tool.
type tools struct {
	service *app.Service
	// language is that of a new board's lists. All that is said to the agent is in English.
	language say.Language
	// agent is the client. Its key is new with each connection.
	agent *app.Agent
}

// Serve answers one client, until its input ends or ctx is done.
func Serve(ctx context.Context, service *app.Service, language say.Language, in io.Reader, out io.Writer) error {
	server := sdk.NewServer(
		&sdk.Implementation{Name: "slipway", Title: "Slipway", Version: release.Version()},
		&sdk.ServerOptions{Instructions: instructions, Capabilities: &sdk.ServerCapabilities{Tools: &sdk.ToolCapabilities{}}},
	)
	t := tools{service, language, &app.Agent{Name: "Agent", Key: rand.Text()}}
	var named sync.Once
	server.AddReceivingMiddleware(func(next sdk.MethodHandler) sdk.MethodHandler {
		return func(ctx context.Context, method string, request sdk.Request) (sdk.Result, error) {
			if call, is := request.(*sdk.CallToolRequest); is {
				named.Do(func() { t.agent.Name = cmp.Or(nameOf(call.Session.InitializeParams()), t.agent.Name) })
			}
			return next(ctx, method, request)
		}
	})
	offer(server, listBoards, t.listBoards)
	offer(server, findTasks, t.findTasks)
	offer(server, nextTask, t.nextTask)
	offer(server, getTask, t.getTask)
	offer(server, addTasks, t.addTasks)
	offer(server, updateTask, t.updateTask)
	offer(server, linkTasks, t.linkTasks)
	offer(server, claimTask, t.claimTask)
	offer(server, addComment, t.addComment)
	offer(server, getDocument, t.getDocument)
	offer(server, importDocument, t.importDocument)

	input := &watchedReader{Reader: in}
	err := server.Run(ctx, &sdk.IOTransport{Reader: input, Writer: leftOpen{out}, MaxLineLength: largestMessage})
	if err == nil || ctx.Err() != nil || input.ended.Load() {
		return nil //nolint:nilerr // The client has left, and needs no answer.
	}
	return fault.Invalid.New("The MCP connection broke: %v.", "MCP 连接中断：%v。", err)
}
