package checklist

import (
	"strings"

	"slipway/app/internal/exchange/listing"
	"slipway/internal/say"
	"slipway/internal/vocab"
	"slipway/parser"
)

// WriteIssue gives Markdown for people to read in another tracker. One task is a whole issue, and several are a checklist.
func WriteIssue(tasks listing.Listing, language say.Language) string {
	if len(tasks.Tasks) != 1 {
		return issueItems(tasks.Tasks, &listing.Task{}, "", language)
	}
	task := tasks.Tasks[0]
	parts := []string{"## " + issueTitle(task)}
	for _, part := range []string{issueFacts(task, &listing.Task{}, language), task.Description, issueItems(task.Children, task, "", language)} {
		if strings.TrimSpace(part) != "" {
			parts = append(parts, strings.TrimRight(part, "\n"))
		}
	}
	return strings.Join(parts, "\n\n") + "\n"
}

func issueItems(tasks []*listing.Task, parent *listing.Task, indent string, language say.Language) string {
	var out strings.Builder
	for _, task := range tasks {
		box := "- [ ] "
		if task.Done() {
			box = "- [x] "
		}
		out.WriteString(indent + box + issueTitle(task))
		if facts := issueFacts(task, parent, language); facts != "" {
			out.WriteString(" (" + facts + ")")
		}
		if out.WriteByte('\n'); task.Description != "" {
			writeQuoted(&out, task.Description, indent+"  ")
		}
		out.WriteString(issueItems(task.Children, task, indent+"  ", language))
	}
	return out.String()
}

var inLink = strings.NewReplacer("<", "%3C", ">", "%3E", `\`, "%5C")

func issueTitle(task *listing.Task) string {
	title := parser.EscapeVerbatim(strings.TrimSpace(task.Marker + " " + task.Title))
	if task.Link != "" {
		title = "[" + title + "](<" + inLink.Replace(task.Link) + ">)"
	}
	if task.Cancelled {
		title = "~~" + title + "~~"
	}
	return title
}

// issueFacts leaves out what a subtask inherits.
func issueFacts(task, parent *listing.Task, language say.Language) string {
	var facts []string
	add := func(name say.Text, value, inherited string) {
		if value != inherited {
			facts = append(facts, say.New("%s: %s", "%s：%s", name, parser.EscapeVerbatim(value)).In(language))
		}
	}
	add(vocab.AssigneeColumn.First(), task.Assignee, parent.Assignee)
	add(vocab.PriorityColumn.First(), vocab.PriorityNames[task.Priority].First().In(language), "")
	add(vocab.StartColumn.First(), task.Start, "")
	add(vocab.DueColumn.First(), task.Due, "")
	add(vocab.EstimateColumn.First(), vocab.FormatEstimate(task.Estimate), vocab.FormatEstimate(0))
	add(vocab.MilestoneColumn.First(), task.Milestone, parent.Milestone)
	add(say.New("Labels", "标签"), strings.Join(task.Labels, ", "), "")
	return strings.Join(facts, " · ")
}
