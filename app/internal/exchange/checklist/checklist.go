// Package checklist writes tasks as a Markdown checklist that the parser reads back verbatim.
package checklist

import (
	"fmt"
	"slices"
	"strings"

	"slipway/app/internal/exchange/listing"
	"slipway/internal/lazy"
	"slipway/internal/vocab"
	"slipway/parser"
)

var (
	bareLabel = lazy.MustCompile(`^[\pL\pN_/-]+$`)
	lineEnd   = lazy.MustCompile(`\r\n?|\n`)
)

// Write gives each board a section, if there are several.
func Write(tasks listing.Listing) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n\n# %s\n", parser.VerbatimLine, parser.EscapeVerbatim(tasks.Title))
	severalBoards := slices.ContainsFunc(tasks.Tasks, func(t *listing.Task) bool { return t.Board != tasks.Tasks[0].Board })
	if len(tasks.Tasks) == 0 {
		writeNotes(&out, tasks.Notes[tasks.Title])
	}
	for i, task := range tasks.Tasks {
		if i == 0 || task.Board != tasks.Tasks[i-1].Board {
			if severalBoards {
				fmt.Fprintf(&out, "\n## %s\n", parser.EscapeVerbatim(task.Board))
			}
			writeNotes(&out, tasks.Notes[task.Board])
			out.WriteByte('\n')
		}
		writeTask(&out, task, &listing.Task{}, "")
	}
	return out.String()
}

func writeNotes(out *strings.Builder, notes string) {
	if notes != "" {
		out.WriteByte('\n')
		writeQuoted(out, notes, "")
	}
}

func writeTask(out *strings.Builder, task, parent *listing.Task, indent string) {
	out.WriteString(indent + itemLine(task) + facts(task, parent) + "\n")
	indent += "  "
	if task.Description != "" {
		writeQuoted(out, task.Description, indent)
	}
	for _, child := range task.Children {
		writeTask(out, child, task, indent)
	}
}

// writeQuoted keeps a text's own headings and lists from being read as tasks.
func writeQuoted(out *strings.Builder, text, indent string) {
	for _, line := range lineEnd.Split(text, -1) {
		if line != "" {
			line = " " + line
		}
		out.WriteString(indent + ">" + line + "\n")
	}
}

func itemLine(task *listing.Task) string {
	parts := []string{"- [ ]"}
	if task.Done() {
		parts[0] = "- [x]"
	}
	if task.Marker != "" {
		parts = append(parts, "`"+strings.NewReplacer(`\`, `\\`, "`", "\\`", "&#", `\&#`).Replace(task.Marker)+"`")
	}
	parts = append(parts, parser.EscapeVerbatim(task.Title))
	if level := slices.Index(vocab.Priorities, task.Priority); level >= 0 {
		parts = append(parts, fmt.Sprintf("(P%d)", level))
	}
	if task.Start != "" {
		parts = append(parts, "start: "+task.Start)
	}
	if task.Due != "" {
		parts = append(parts, "due: "+task.Due)
	}
	for _, label := range task.Labels {
		if !bareLabel.MatchString(label) {
			label = "[[" + parser.EscapeVerbatim(label) + "]]"
		}
		parts = append(parts, "#"+label)
	}
	return strings.Join(parts, " ")
}

// facts are in the notation of Obsidian's Dataview, which no title can be taken for, as its brackets are escaped.
// What a subtask inherits is left out.
func facts(task, parent *listing.Task) (written string) {
	for _, fact := range []struct {
		name, value string
		applies     bool
	}{
		{"owner", task.Assignee, task.Assignee != "" && task.Assignee != parent.Assignee},
		{"milestone", task.Milestone, task.Milestone != "" && task.Milestone != parent.Milestone},
		{"estimate", vocab.FormatEstimate(task.Estimate), task.Estimate > 0},
		{"status", vocab.StatusNames[vocab.Cancelled].First().EN, task.Cancelled},
		{"status", "in progress", task.Started},
	} {
		if fact.applies {
			written += fmt.Sprintf(" [%s:: %s]", fact.name, parser.EscapeVerbatim(fact.value))
		}
	}
	return written
}
