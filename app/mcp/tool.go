package mcp

import (
	"bytes"
	"context"
	"encoding/json"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"slipway/internal/fault"
)

// tool is what a client is told about one.
type tool struct {
	name, title, description string
	readOnly                 bool
	// overwrites marks one that does more than add. A second, equal call changes nothing more.
	overwrites bool
}

// offer adds a tool. It goes without the SDK's typed handlers, whose complaints about arguments carry no code.
func offer[In, Out any](server *sdk.Server, t tool, run func(In) (Out, error)) {
	schema := schemaOf[In]()
	server.AddTool(&sdk.Tool{
		Name: t.name, Title: t.title, Description: t.description, InputSchema: schema,
		Annotations: &sdk.ToolAnnotations{
			ReadOnlyHint: t.readOnly, IdempotentHint: t.readOnly || t.overwrites, DestructiveHint: &t.overwrites, OpenWorldHint: new(false),
		},
	}, func(_ context.Context, request *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		in, err := readArguments[In](request.Params.Arguments, schema)
		if err != nil {
			return failure(err)
		}
		out, err := run(in)
		if err != nil {
			return failure(err)
		}
		return result(out, false)
	})
}

var advice = map[fault.Code]string{
	fault.Invalid:  "Correct the arguments and call again.",
	fault.NotFound: "Look up names with list_boards, and numbers with find_tasks.",
	fault.Conflict: "Read the tasks involved with get_task, and change the request. If one is in the trash or the archive, ask the user to restore it.",
	fault.Limit:    "Change the request to stay within that limit.",
	fault.Storage:  "Try once more. If that fails, ask the user to run “slipway check” and to restart this server.",
}

func failure(err error) (*sdk.CallToolResult, error) {
	known := fault.From(err)
	return result(map[string]any{"error": map[string]any{"code": known.Code, "message": known.Message.EN, "next": advice[known.Code]}}, true)
}

// result has the value as text too, for clients that read no structured content.
func result(value any, failed bool) (*sdk.CallToolResult, error) {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	text := strings.TrimSpace(encoded.String())
	return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: text}}, StructuredContent: json.RawMessage(text), IsError: failed}, nil
}

// each translates a list. The result is never nil, which JSON would write as null.
func each[In, Out any](items []In, translate func(In) Out) []Out {
	translated := make([]Out, len(items))
	for i, item := range items {
		translated[i] = translate(item)
	}
	return translated
}
