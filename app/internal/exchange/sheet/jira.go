package sheet

import (
	"slices"
	"strconv"
	"strings"

	"slipway/app/internal/exchange/listing"
	"slipway/internal/vocab"
)

// Jira has three levels: an epic, its issues and their subtasks.
const jiraLevels = 3

var jiraPriorities = map[string]string{vocab.Urgent: "Highest", vocab.High: "High", vocab.Medium: "Medium", vocab.Low: "Low"}

// jiraIssue is a task at its place among Jira's levels.
type jiraIssue struct {
	*listing.Task
	level, parent int
	hasChildren   bool
}

// jiraIssues has each level before the next, which the importer needs to find a parent. A task that lies deeper joins its parent's siblings.
func jiraIssues(tasks listing.Listing) (issues []*jiraIssue, flattened bool) {
	byNumber := map[int]*jiraIssue{}
	tasks.EachMatch(func(task *listing.Task, above int) {
		issue := &jiraIssue{Task: task}
		if parent := byNumber[above]; parent != nil && parent.level == jiraLevels-1 {
			issue.level, issue.parent, flattened = parent.level, parent.parent, true
		} else if parent != nil {
			issue.level, issue.parent, parent.hasChildren = parent.level+1, above, true
		}
		byNumber[task.Number], issues = issue, append(issues, issue)
	})
	slices.SortStableFunc(issues, func(a, b *jiraIssue) int { return a.level - b.level })
	return issues, flattened
}

// TooDeepForJira reports whether WriteJira has to move any task up.
func TooDeepForJira(tasks listing.Listing) bool {
	_, flattened := jiraIssues(tasks)
	return flattened
}

// WriteJira writes what Jira's CSV importer takes. A field with several values has a column for each.
func WriteJira(tasks listing.Listing) (string, error) {
	issues, _ := jiraIssues(tasks)
	var labels, blockers int
	for _, issue := range issues {
		labels, blockers = max(labels, len(issue.Labels)), max(blockers, len(issue.BlockedBy))
	}
	rows := [][]string{slices.Concat(
		strings.Split("Issue ID,Issue Type,Summary,Parent,Status,Resolution,Priority,Assignee,Start Date,Due Date,Original Estimate,Fix Version,Description", ","),
		slices.Repeat([]string{"Labels"}, labels), slices.Repeat([]string{"Inward issue link (Blocks)"}, blockers))}
	for _, issue := range issues {
		lists := make([]string, labels+blockers)
		for i, label := range issue.Labels {
			lists[i] = strings.Join(strings.Fields(label), "_") // Jira's labels have no spaces.
		}
		for i, number := range issue.BlockedBy {
			lists[labels+i] = strconv.Itoa(number)
		}
		row := append(issue.cells(), lists...)
		for i, cell := range row {
			row[i] = guard(cell)
		}
		rows = append(rows, row)
	}
	return inCSV(rows)
}

func (issue *jiraIssue) cells() []string {
	kind, status, resolution := "Task", "To Do", ""
	if issue.level == jiraLevels-1 {
		kind = "Sub-task"
	} else if issue.level == 0 && issue.hasChildren {
		kind = "Epic"
	}
	switch {
	case issue.Cancelled:
		status, resolution = "Done", "Won't Do"
	case issue.Done():
		status, resolution = "Done", "Done"
	case issue.Started:
		status = "In Progress"
	}
	const secondsInMinute, longestSummary = 60, 255
	summary, description := issue.Title, issue.Description
	if letters := []rune(summary); len(letters) > longestSummary {
		summary, description = string(letters[:longestSummary-1])+"…", strings.TrimSpace(summary+"\n\n"+description)
	}
	return []string{
		strconv.Itoa(issue.Number), kind, summary, unlessZero(issue.parent), status, resolution, jiraPriorities[issue.Priority], issue.Assignee,
		issue.Start, issue.Due, unlessZero(issue.Estimate * secondsInMinute), issue.Milestone, description,
	}
}

func unlessZero(number int) string {
	if number == 0 {
		return ""
	}
	return strconv.Itoa(number)
}
