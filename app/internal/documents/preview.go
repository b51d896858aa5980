package documents

import (
	"slipway/app/internal/tasks"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// Preview is what an import would do, row by row.
type Preview struct {
	// Board is the target; BoardID is "" if it would be created.
	Board   string `json:"board"`
	BoardID string `json:"boardId"`
	// List names the one that takes the open tasks, among the Lists that the target has or would start with.
	List     string           `json:"list"`
	Lists    []store.List     `json:"lists"`
	Rows     []PreviewRow     `json:"rows"`
	Counts   PreviewCounts    `json:"counts"`
	Warnings []parser.Warning `json:"warnings"`
	// Follows is an earlier version of the document, which could be synced instead.
	Follows *store.Source `json:"follows"`
	// Problem says why there is nothing to import.
	Problem *say.Text `json:"problem"`
}

// PreviewRow is one heading or item. Most fields are left out when empty, as there can be 100,000 rows.
type PreviewRow struct {
	Line    int `json:"line"`
	EndLine int `json:"endLine"`
	// LastLine is where its whole subtree ends.
	LastLine int         `json:"lastLine"`
	Level    int         `json:"level"`
	Title    string      `json:"title"`
	Role     parser.Role `json:"role"`
	// Reason is in the request's language.
	Reason string `json:"reason"`
	// Doubted says that the evidence for its role is thin.
	Doubted bool `json:"doubted,omitempty"`
	// Label is what rows like it have in common, if that is not its whole title.
	Label     string   `json:"label,omitempty"`
	Branch    bool     `json:"branch,omitempty"`
	Marker    string   `json:"marker,omitempty"`
	Done      bool     `json:"done,omitempty"`
	Priority  string   `json:"priority,omitempty"`
	Start     string   `json:"start,omitempty"`
	Due       string   `json:"due,omitempty"`
	List      string   `json:"list,omitempty"`
	Labels    []string `json:"labels,omitempty"`
	After     []string `json:"after,omitempty"`
	Assignee  string   `json:"assignee,omitempty"`
	Milestone string   `json:"milestone,omitempty"`
	// Estimate is in minutes.
	Estimate  int  `json:"estimate,omitempty"`
	Started   bool `json:"started,omitempty"`
	Cancelled bool `json:"cancelled,omitempty"`
	// Duplicate is the number of the task on the board that it matches, and Differs tells of their descriptions.
	Duplicate int  `json:"duplicate,omitempty"`
	Differs   bool `json:"differs,omitempty"`
	// Under is the number of the existing task that a new one would go beneath.
	Under int `json:"under,omitempty"`
}

// PreviewCounts sums up the rows. Notes counts whole sections or items, not what is inside them.
type PreviewCounts struct {
	Tasks      int `json:"tasks"`
	Subtasks   int `json:"subtasks"`
	Duplicates int `json:"duplicates"`
	Merged     int `json:"merged"`
	Folded     int `json:"folded"`
	Notes      int `json:"notes"`
}

// Add counts one task.
func (c *PreviewCounts) Add(isDuplicate, isTopLevel bool) {
	switch {
	case isDuplicate:
		c.Duplicates++
	case isTopLevel:
		c.Tasks++
	default:
		c.Subtasks++
	}
}

// PreviewImport shows what Import would do with the same request, and changes nothing.
func PreviewImport(db *tasks.DB, request ImportRequest) (Preview, error) {
	job, err := newImportJob(db, request)
	if err != nil {
		return Preview{}, err
	}
	plan, err := tasks.Read(db, func(tx *tasks.Tx) (*parser.Plan, error) {
		err := job.prepare(tx)
		return job.plan, err
	})
	if err != nil {
		return Preview{}, err
	}
	preview := Preview{Board: job.board.Name, BoardID: job.board.ID, Lists: job.lists, Warnings: job.warnings, Follows: job.follows}
	list, _ := job.lists.Find(request.List) // Preparing the job has checked it.
	preview.List = list.Name
	if len(plan.Tasks) == 0 {
		preview.Problem = &fault.From(errNothingToImport(request.Text, plan)).Message
	}
	preview.Rows, preview.Counts = job.previewRows(), job.counts()
	return preview, nil
}

func (job importJob) previewRows() []PreviewRow {
	parents := map[int]*parser.Task{}
	walkPlan(job.plan.Tasks, nil, func(task, parent *parser.Task) { parents[task.Line] = parent })
	rows := make([]PreviewRow, len(job.plan.Rows))
	for i, r := range job.plan.Rows {
		match := job.matches[r.Line]
		row := PreviewRow{
			Line: r.Line, EndLine: r.EndLine, LastLine: r.LastLine, Level: r.Level, Title: r.Title, Marker: r.Marker, Branch: r.Branch,
			Role: r.Role, Reason: r.Reason.In(job.request.Language), Doubted: r.Doubted && match.Number == 0,
			Duplicate: match.Number, Differs: match.Differs,
		}
		if name := r.Name(); name != r.Title {
			row.Label = name
		}
		if t := r.Task; t != nil {
			row.Done, row.Priority, row.Start, row.Due = t.Done, t.Priority, t.Start, t.Due
			row.List, row.Labels, row.After = t.List, t.Labels, t.After
			row.Assignee, row.Milestone, row.Estimate, row.Started, row.Cancelled = t.Assignee, t.Milestone, t.Estimate, t.Started, t.Cancelled
		}
		if parent := parents[r.Line]; parent != nil {
			if row.Duplicate == 0 {
				row.Under = job.matches[parent.Line].Number
			}
			if row.Priority == parent.Priority {
				row.Priority = "" // Repeating it on every row beneath would only be noise.
			}
		}
		rows[i] = row
	}
	return rows
}

func (job importJob) counts() (counts PreviewCounts) {
	walkPlan(job.plan.Tasks, nil, func(task, parent *parser.Task) {
		_, skipped := job.matches[task.Line]
		counts.Add(skipped, parent == nil)
	})
	noteLevel := -1 // Of the note that the row lies in, if any.
	for _, row := range job.plan.Rows {
		if row.Level <= noteLevel {
			noteLevel = -1
		}
		switch {
		case row.Role == parser.RoleMerged:
			counts.Merged++
		case row.Role == parser.RoleFolded:
			counts.Folded++
		case row.Role == parser.RoleNote && noteLevel < 0:
			counts.Notes++
			noteLevel = row.Level
		}
	}
	return counts
}
