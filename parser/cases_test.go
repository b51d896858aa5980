package parser

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// example is one case in testdata/*.txt:
//
//	@@ case NAME [FLAGS]   then the document. <TAB>, <CR>, <BOM>, <NBSP> and <ZWSP> stand for those characters.
//	@@ tasks               the tree, two spaces a level. "[x] " means done, and {key=value; …} checks those fields.
//	@@ text                "TITLE :: words" must be in that task's description, or in the plan's title, notes or warnings.
type example struct {
	name, document string
	options        Options
	tree, texts    []string
}

var standIns = strings.NewReplacer("<TAB>", "\t", "<CR>", "\r", "<BOM>", "\ufeff", "<NBSP>", "\u00a0", "<ZWSP>", "\u200b")

func examples(t testing.TB) []example {
	files, _ := filepath.Glob("testdata/*.txt")
	var all []example
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range strings.Split(strings.ReplaceAll(string(data), "\r\n", "\n"), "\n@@ case ")[1:] {
			head, rest, _ := strings.Cut(block, "\n")
			document, rest, _ := strings.Cut(rest, "@@ tasks\n")
			tree, texts, _ := strings.Cut(rest, "@@ text\n")
			name, flags, _ := strings.Cut(head, " ")
			all = append(all, example{name, standIns.Replace(document), optionsOf(flags), linesOf(tree), linesOf(texts)})
		}
	}
	if len(all) == 0 {
		t.Fatal("testdata has no cases")
	}
	return all
}

func linesOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
}

func optionsOf(flags string) Options {
	options := Options{Depth: 4}
	for flag := range strings.SplitSeq(flags, "--") {
		switch name, value, _ := strings.Cut(strings.TrimSpace(flag), " "); name {
		case "depth":
			options.Depth, _ = strconv.Atoi(value) // "all" is 0
		case "mode":
			options.Mode = Mode(value)
		case "section":
			options.Section = value
		case "each":
			options.Each = Unit(value)
		case "literal":
			options.Literal = true
		}
	}
	return options
}

type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func mustPlan(t fataler, document string, options Options) *Plan {
	t.Helper()
	outline, err := Read(document)
	if err != nil {
		t.Fatalf("Read: %v", err)
	}
	plan, err := outline.Plan(options)
	if err != nil {
		t.Fatalf("Plan: %v", err)
	}
	return plan
}

// flatten lists the tasks in document order, and draws each as a line of the tree.
func flatten(tasks []*Task, indent string) (all []*Task, tree []string) {
	for _, task := range tasks {
		line := strings.TrimSuffix(task.Title, "…")
		if task.Done {
			line = "[x] " + line
		}
		below, lines := flatten(task.Children, indent+"  ")
		all, tree = append(append(all, task), below...), append(append(tree, indent+line), lines...)
	}
	return all, tree
}

func fieldsOf(task *Task) map[string]string {
	flag := map[bool]string{true: "True"}
	return map[string]string{
		"marker": task.Marker, "line": strconv.Itoa(task.Line), "priority": task.Priority, "list": task.List,
		"start": task.Start, "due": task.Due, "after": strings.Join(task.After, ","),
		"labels":   strings.Join(slices.Sorted(slices.Values(task.Labels)), ","),
		"assignee": task.Assignee, "milestone": task.Milestone, "estimate": strings.TrimPrefix(strconv.Itoa(task.Estimate), "0"),
		"started": flag[task.Started], "cancelled": flag[task.Cancelled],
	}
}

func TestExamples(t *testing.T) {
	for _, c := range examples(t) {
		t.Run(c.name, func(t *testing.T) {
			plan := mustPlan(t, c.document, c.options)
			tasks := checkTree(t, plan, c.tree)
			texts := map[string]string{"title": plan.Title, "notes": plan.Notes}
			for _, warning := range plan.Warnings {
				texts["warnings"] += warning.Message.EN + "\n"
			}
			for _, task := range tasks {
				texts[strings.TrimSuffix(task.Title, "…")] += task.Description
			}
			for _, line := range c.texts {
				owner, words, _ := strings.Cut(line, " :: ")
				if !strings.Contains(texts[owner], strings.ReplaceAll(words, `\n`, "\n")) {
					t.Errorf("%s lacks %q, and is:\n%s", owner, words, texts[owner])
				}
			}
		})
	}
}

func checkTree(t *testing.T, plan *Plan, want []string) []*Task {
	t.Helper()
	tasks, tree := flatten(plan.Tasks, "")
	if !slices.EqualFunc(tree, want, func(got, want string) bool { return got == want || strings.HasPrefix(want, got+" {") }) {
		t.Fatalf("the tree is:\n%s", strings.Join(tree, "\n"))
	}
	for i, task := range tasks {
		for field := range strings.SplitSeq(strings.Trim(want[i][len(tree[i]):], " {}"), "; ") {
			if key, value, _ := strings.Cut(field, "="); fieldsOf(task)[key] != value {
				t.Errorf("%s: %s is %q, want %q", task.Title, key, fieldsOf(task)[key], value)
			}
		}
	}
	return tasks
}
