// Package mcp offers the Service to coding agents, as tools of the Model Context Protocol.
// The tools' names, arguments and results are a promise to later releases.
package mcp

import (
	"context"
	"io"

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
To work through a board: call next_task, move that task to a list of kind "doing" with update_task, do the work, set done with update_task, and repeat.
Put a spec on a board with import_document, and call that again whenever the spec changes.
Tasks are named by number, and boards, lists and labels by name. Results leave out what is empty or false.`

// tools has a method for each tool.
type tools struct {
	service *app.Service
	// language is that of a new board's lists. All that is said to the agent is in English.
	language say.Language
}

// Serve answers one client, until its input ends or ctx is done.
func Serve(ctx context.Context, service *app.Service, language say.Language, in io.Reader, out io.Writer) error {
	server := sdk.NewServer(
		&sdk.Implementation{Name: "slipway", Title: "Slipway", Version: release.Version()},
		&sdk.ServerOptions{Instructions: instructions, Capabilities: &sdk.ServerCapabilities{Tools: &sdk.ToolCapabilities{}}},
	)
	t := tools{service, language}
	offer(server, listBoards, t.listBoards)
	offer(server, findTasks, t.findTasks)
	offer(server, nextTask, t.nextTask)
	offer(server, getTask, t.getTask)
	offer(server, addTasks, t.addTasks)
	offer(server, updateTask, t.updateTask)
	offer(server, linkTasks, t.linkTasks)
	offer(server, importDocument, t.importDocument)

	input := &watchedReader{Reader: in}
	err := server.Run(ctx, &sdk.IOTransport{Reader: input, Writer: leftOpen{out}, MaxLineLength: largestMessage})
	if err == nil || ctx.Err() != nil || input.ended.Load() {
		return nil //nolint:nilerr // The client has left, and needs no answer.
	}
	return fault.Invalid.New("The MCP connection broke: %v.", "MCP 连接中断：%v。", err)
}
