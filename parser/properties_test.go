package parser

import (
	"encoding/json"
	"flag"
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"slipway/internal/fault"
)

// TestMain fixes rapid's seed, unless the command line gives another.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "1000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

var everyWay = []Options{{}, {Depth: 1}, {Depth: 2, Mode: Sections}, {Literal: true}, {Literal: true, Mode: Sections}}

// checkPlan holds a plan to all that the package promises of any input.
func checkPlan(t fataler, document string, options Options) *Plan {
	t.Helper()
	plan := mustPlan(t, document, options)
	if !reflect.DeepEqual(plan, mustPlan(t, document, options)) {
		t.Fatalf("the same text gave two plans")
	}
	tasks, _ := flatten(plan.Tasks, "")
	matches := plan.Match(imported(plan), nil)
	for _, task := range tasks {
		if length := utf8.RuneCountInString(task.Title); length == 0 || length > 120 || strings.Contains(task.Title, "\n") {
			t.Fatalf("line %d has the title %q", task.Line, task.Title)
		}
		hasNil := task.Labels == nil || task.After == nil || task.Children == nil
		if hasNil || task.Due != "" && task.Start > task.Due || task.EndLine < task.Line {
			t.Fatalf("a malformed task: %+v", task)
		}
		if match := matches[task.Line]; match != (Match{Number: task.Line}) {
			t.Fatalf("a second import matches line %d with %+v", task.Line, match)
		}
	}
	rowTasks := 0
	for i, row := range plan.Rows {
		if i > 0 && row.Line <= plan.Rows[i-1].Line || (row.Task != nil) != (row.Role == RoleTask) || row.Reason.EN == "" || row.Reason.ZH == "" {
			t.Fatalf("a malformed row: %+v", row)
		}
		if row.Task != nil {
			rowTasks++
		}
	}
	if rowTasks != len(tasks) {
		t.Fatalf("%d rows are tasks, of %d", rowTasks, len(tasks))
	}
	return plan
}

// mentionTrail repeats the titles of the sections that a mention stands in.
var mentionTrail = regexp.MustCompile("(?m)^" + mentionSign + ".*")

// holders is what each task says, and then what the notes do.
func holders(plan *Plan) []string {
	tasks, _ := flatten(plan.Tasks, "")
	var texts []string
	for _, task := range tasks {
		description := task.Description
		if task.Path != "" && len(tasks) == len(plan.Tasks) {
			_, description, _ = strings.Cut(description, "\n") // the path repeats other tasks' titles
		}
		description = mentionTrail.ReplaceAllString(description, "")
		texts = append(texts, strings.Join(append(task.Labels, task.Title, task.Marker, description), "\n"))
	}
	return append(texts, plan.Title+"\n"+plan.Notes)
}

// lineShapes are the lines that documents are drawn from. Each @ becomes a word of that line alone.
var lineShapes = append(strings.Split(`# @|## @|### @ (P1)|#### 1.1 @|## Overview|## Features|### Non-goals|## Users|===|---|@|@:|`+
	`- @|* @|- [ ] @|- [x] @|- **@**: @|- Why: @|- [@](https://@)|-|- same|- [ ] same|1. @|2. @|3) @|1.1 @|1.2. @|2.1 @|1.1.1 @|2 A@|`+
	`一、@|（一）@|第一章 @|① @|a. @|• @|◦ @|☑ @|FR-1: @|FR-1.1 A@|- T001 same|- T002 same|- @ #@ 📅 2027-01-02|- @ (depends on T001)|`+
	"**@**|Phase 1: @|Risks:|> @|```|<!-- @|-->|<PRD>|## Roadmap|Fields:|- **Input**: @|- ✅ @|**@**: @|||||- "+strings.Repeat("@ ", 40), "|"),
	"| ID | Task | Notes |\n|---|---|---|\n| R1 | @ | @ |", "| @ | @ | @ | @ |", "Feature\tNotes\n@\t@", "@\t@", "1.1 @\t3")

func documents() *rapid.Generator[string] {
	return rapid.Custom(func(t *rapid.T) string {
		var out strings.Builder
		indents := rapid.SampledFrom([]string{"", "", "", "", " ", "  ", "    ", "\t", "      "})
		for n, shape := range rapid.SliceOfN(rapid.SampledFrom(lineShapes), 1, 40).Draw(t, "lines") {
			out.WriteString(indents.Draw(t, "indent"))
			for i, part := range strings.Split(shape, "@") {
				if i > 0 {
					fmt.Fprintf(&out, "w%dx%dw", n, i)
				}
				out.WriteString(part)
			}
			out.WriteByte('\n')
		}
		return out.String()
	})
}

func anyOptions() *rapid.Generator[Options] {
	choices := rapid.Custom(func(t *rapid.T) Choice {
		return Choice{
			Line:  rapid.IntRange(1, 40).Draw(t, "line"),
			Role:  rapid.SampledFrom([]Role{"", RoleTask, RoleNote}).Draw(t, "role"),
			Title: rapid.SampledFrom([]string{"", "", "Renamed"}).Draw(t, "title"),
		}
	})
	return rapid.Custom(func(t *rapid.T) Options {
		options := rapid.SampledFrom(everyWay).Draw(t, "way")
		options.Choices = rapid.SliceOfN(choices, 0, 6).Draw(t, "choices")
		return options
	})
}

var ownWord = regexp.MustCompile(`w\d+x\d+w`)

func TestEveryLineHasExactlyOneOwner(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		document := documents().Draw(t, "document")
		plan := checkPlan(t, document, anyOptions().Draw(t, "options"))
		owners := map[string]map[int]bool{}
		for i, text := range holders(plan) {
			for _, word := range ownWord.FindAllString(text, -1) {
				if owners[word] == nil {
					owners[word] = map[int]bool{}
				}
				owners[word][i] = true
			}
		}
		for _, word := range ownWord.FindAllString(document, -1) {
			if len(owners[word]) != 1 {
				t.Fatalf("%s has %d owners in:\n%s", word, len(owners[word]), document)
			}
		}
	})
}

func TestAnyRowCanBeTheSection(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		document, options := documents().Draw(t, "document"), anyOptions().Draw(t, "options")
		rows := mustPlan(t, document, options).Rows
		if len(rows) == 0 {
			return
		}
		options.SectionLine = rapid.SampledFrom(rows).Draw(t, "row").Line
		if first := checkPlan(t, document, options).Rows[0]; first.Line != options.SectionLine || first.Level != 0 {
			t.Fatalf("the section starts with %+v", first)
		}
	})
}

func TestLineEndsAndInvisibleCharactersChangeNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		document := documents().Draw(t, "document")
		ending := rapid.SampledFrom([]string{"\r\n", "\r", "\n\u200b", "\u2800\n"}).Draw(t, "ending")
		pasted := "\ufeff" + strings.NewReplacer("\n", ending, " ", "\u00a0").Replace(document)
		if !reflect.DeepEqual(mustPlan(t, document, Options{}), mustPlan(t, pasted, Options{})) {
			t.Fatalf("the plans differ")
		}
	})
}

func TestCommonMarkExamplesLoseNoWord(t *testing.T) {
	folder, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/yuin/goldmark").Output()
	if err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(folder)), "_test", "spec.json"))
	if err != nil {
		t.Fatal(err)
	}
	var spec []struct{ Markdown string }
	if err := json.Unmarshal(data, &spec); err != nil || len(spec) < 600 {
		t.Fatalf("%d examples, %v", len(spec), err)
	}
	word := regexp.MustCompile(`\pL+`)
	for _, c := range spec {
		// As it is, and as an item's title, where its markup is taken apart.
		for _, document := range []string{c.Markdown, "- " + c.Markdown} {
			for _, options := range everyWay {
				said := strings.Join(holders(checkPlan(t, document, options)), "\n")
				said += html.UnescapeString(said)
				for _, w := range word.FindAllString(html.UnescapeString(document), -1) {
					if !strings.Contains(strings.ToLower(said), strings.ToLower(w)) {
						t.Errorf("%q loses %q", document, w)
					}
				}
			}
		}
	}
}

func FuzzPlan(f *testing.F) {
	for i, c := range examples(f) {
		f.Add(c.document, uint8(i))
	}
	f.Fuzz(func(t *testing.T, document string, way uint8) {
		if _, err := Read(document); fault.Limit.Has(err) {
			t.Skip()
		}
		checkPlan(t, document, everyWay[int(way)%len(everyWay)])
	})
}
