package compat

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"slipway/app/cli"
)

// program is the command line, on a file of its own.
type program struct{ *testing.T }

func newProgram(t *testing.T) program {
	t.Setenv("SLIPWAY_LANG", "en")
	folder := t.TempDir()
	t.Setenv("SLIPWAY_DB", folder+"/slipway.db")
	return program{t}
}

func (p program) check(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p program) run(args ...string) (stdout, stderr string) {
	var out, errs strings.Builder
	cli.Run(p.Context(), args, strings.NewReader(""), &out, &errs)
	return out.String(), errs.String()
}

// start runs a command that goes on until it is stopped.
func (p program) start(command string) (in io.Writer, out *bufio.Reader, stop func()) {
	stdin, typed := io.Pipe()
	printed, stdout := io.Pipe()
	ctx, cancel := context.WithCancel(p.Context())
	done := make(chan int)
	go func() { done <- cli.Run(ctx, []string{command}, stdin, stdout, io.Discard) }()
	return typed, bufio.NewReader(printed), func() {
		cancel()
		typed.Close()
		printed.Close()
		<-done
	}
}

var (
	commandLine = regexp.MustCompile(`(?m)^  ([a-z][a-z-]*)  +\S`)
	flagLine    = regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[a-z-]+)`)
)

// addCommands reads the help of a command, and of each one beneath it.
func (p program) addCommands(offered surface, path ...string) {
	help, _ := p.run(append(path, "--help")...)
	name := strings.Join(append([]string{"command slipway"}, path...), " ")
	offered.add(name)
	for _, flag := range flagLine.FindAllStringSubmatch(help, -1) {
		offered.add(name, flag[1])
		offered.add(name, flag[2])
	}
	for _, command := range commandLine.FindAllStringSubmatch(help, -1) {
		if command[1] != "help" {
			p.addCommands(offered, append(slices.Clip(path), command[1])...)
		}
	}
}

// tour uses each command that prints JSON, so that every array has something in it. DIR is a folder for files.
const tour = `parse DIR/prd.md
import DIR/prd.md
import DIR/table.csv --board Garden
edit 2 --title Mine --estimate 1d --label soil
sync DIR/next.md --board Garden
done 3
sync DIR/next.md --write-back
field add Stage --select A,B
field rename Stage Step
field add-option Step C
field rename-option Step C D
field rm-option Step D
field list
add Rest --due 2027-03-05 --repeat daily
link 2 relates 3
show 2
unlink 2 3
list
reopen 3
archive 3
unarchive 3
trash 3
untrash 3
schedule
undo
redo
view save Open is:open
view rename Open Left
view list
view rm Left
field rm Step
template save Plot
template list
template rm Plot
board add Shed
board rename Shed Hut
board trash Hut
board untrash Hut
board list
export -o DIR/all.csv --format csv
export
backup DIR/copy.db
backup
backup --list
restore DIR/copy.db
check
show 999`

func (p program) addJSON(offered surface) {
	folder := p.TempDir()
	for name, text := range map[string]string{
		"prd.md":    "# Garden\n## Beds\n- [ ] T001 Dig\n- [ ] T002 Sow beans #seeds (depends on T001)\n- [ ] Weed\n- [ ] Hoe (depends on T099)\n## Pond\n- [ ] Fill\n",
		"next.md":   "# Garden\n## Beds\n- [ ] T001 Dig deep\n- [ ] T002 Sow runner beans (depends on T001)\n- [ ] Hoe (depends on T099)\n- [ ] Fill\n## Pond\n- [ ] Stock\n",
		"table.csv": "Title,Due\nPaint,someday\n",
	} {
		p.check(os.WriteFile(folder+"/"+name, []byte(text), 0o644))
	}
	for line := range strings.SplitSeq(tour, "\n") {
		args := strings.Fields(line + " --json")
		for i := range args {
			args[i] = strings.Replace(args[i], "DIR", folder, 1)
		}
		stdout, stderr := p.run(args...)
		var printed any
		if err := json.Unmarshal([]byte(stdout+stderr), &printed); err != nil || stderr != "" && line != "show 999" {
			p.Fatalf("%s: %v: %s", line, err, stderr)
		}
		addKeys(offered, "json "+line+": ", printed)
	}
}

// addKeys adds the path of each key in a JSON value.
func addKeys(offered surface, path string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for key, member := range value {
			offered.add(path + "." + key)
			addKeys(offered, path+"."+key, member)
		}
	case []any:
		for _, element := range value {
			addKeys(offered, path+"[]", element)
		}
	}
}

type schema struct {
	Properties map[string]*schema
	Items      *schema
}

func (s *schema) addTo(offered surface, path string) {
	if s == nil {
		return
	}
	offered.add(path)
	s.Items.addTo(offered, path+"[]")
	for name, property := range s.Properties {
		property.addTo(offered, path+"."+name)
	}
}

// UnmarshalJSON also takes "true", the schema of any value.
func (s *schema) UnmarshalJSON(text []byte) error {
	type object schema
	if string(text) == "true" {
		return nil
	}
	return json.Unmarshal(text, (*object)(s))
}

func (p program) addTools(offered surface) {
	in, out, stop := p.start("mcp")
	defer stop()
	answers := json.NewDecoder(out)
	var answer struct {
		Result struct {
			Tools []struct {
				Name                      string
				InputSchema, OutputSchema *schema
			}
		}
	}
	fmt.Fprintln(in, `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test","version":"1"}}}`)
	p.check(answers.Decode(&answer))
	fmt.Fprintln(in, `{"jsonrpc":"2.0","method":"notifications/initialized"}`)
	fmt.Fprintln(in, `{"jsonrpc":"2.0","id":2,"method":"tools/list"}`)
	p.check(answers.Decode(&answer))
	for _, tool := range answer.Result.Tools {
		tool.InputSchema.addTo(offered, "tool "+tool.Name+" in")
		tool.OutputSchema.addTo(offered, "tool "+tool.Name+" out")
	}
}

// addRoutes tries one method of the Service. The others are among the Go names.
func (p program) addRoutes(offered surface) {
	_, out, stop := p.start("serve")
	defer stop()
	line, err := out.ReadString('\n')
	p.check(err)
	address, err := url.Parse(strings.TrimSpace(line))
	p.check(err)
	for _, route := range []string{"POST /api/GetWorkspace", "GET /api/events", "GET /api/copy/db", "GET /api/copy/json", "POST /api/copy"} {
		method, path, _ := strings.Cut(route, " ")
		request, err := http.NewRequest(method, "http://"+address.Host+path, strings.NewReader("{}"))
		p.check(err)
		request.Header.Set("Authorization", "Bearer "+address.Query().Get("token"))
		response, err := http.DefaultClient.Do(request)
		p.check(err)
		offered.add("route", route, response.Status)
		response.Body.Close()
	}
}
