package parser

import (
	"cmp"
	"slices"
	"strings"

	"slipway/internal/say"
	"slipway/parser/internal/evidence"
	"slipway/parser/internal/outline"
)

// Plan is what an import would create. Its slices are never nil.
type Plan struct {
	Title    string // the document's, or ""
	Notes    string // Markdown: all the text that belongs to no task
	Warnings []Warning
	Tasks    []*Task
	Rows     []Row
	// Milestones are those of the tasks that the document gives a date. It is nil if there are none.
	Milestones []Milestone
	// Verbatim says that the titles are tasks' own, as in an export, and not cut from a longer text.
	Verbatim bool
}

// Warning tells of something that was not read as its author may have meant. Line 0 is the whole document.
type Warning struct {
	Line    int      `json:"line"`
	Message say.Text `json:"message"`
}

// Task is a task to create.
type Task struct {
	Title       string // plain text of at most 120 characters, unless the user gave another
	Marker      string // its number or id in the document
	Description string // Markdown
	Line        int    // its first line in the source, from 1
	Done        bool
	Priority    string   // "urgent", "high", "medium", "low" or ""
	Start, Due  string   // YYYY-MM-DD or "". Start is never after Due
	Labels      []string // each of at most 60 characters
	After       []string // the markers of the plan's tasks that must be done first
	List        string   // its list, if the document is a kanban board
	Children    []*Task
	EndLine     int    // the last line of its title and description, not of its children
	Text        string // its whole plain text as written, which is what duplicates compare
	Path        string // the Texts of the tasks above it, one a line, in both modes

	Assignee, Milestone string // its own, and not those that it inherits as a subtask
	Estimate            int    // in minutes
	Started             bool   // it is in progress, and so neither done nor cancelled
	Cancelled           bool   // it won't be done. Done is still its box as written

	struck *struckLine
}

// Row is one heading or item as the preview shows it, whatever its role. Lines are unique among rows.
type Row struct {
	Line, EndLine int // of its own title and text
	LastLine      int // of its whole subtree
	Level         int // from 0. A wrapper doesn't count for what is beneath it
	Title, Marker string
	Role          Role
	Reason        say.Text // why it has that role, in a few words
	Doubted       bool     // the evidence for that role is thin
	Branch        bool     // there are rows beneath it
	Task          *Task    // set when Role is RoleTask
}

// Name is what rows like this one have in common: its sub-label, or else its title.
func (r *Row) Name() string { return evidence.Name(r.Title) }

// Plan decides what becomes a task. The error is a [fault.Invalid] for bad options,
// or a [fault.NotFound] for a section that isn't there.
func (o *Outline) Plan(options Options) (*Plan, error) {
	p, err := o.planner(options)
	if err != nil {
		return nil, err
	}
	p.weigh()
	return p.finish(), nil
}

// finish makes the plan, once the evidence is weighed and any roles from the last sync are noted.
func (p *planner) finish() *Plan {
	p.assignRoles()
	p.findMentions()
	p.makeTasks()
	p.describe()
	p.resolveDependencies()
	p.dateMilestones()
	slices.SortStableFunc(p.plan.Warnings, func(a, b Warning) int { return a.Line - b.Line })
	return p.plan
}

func (o *Outline) planner(options Options) (*planner, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	document, err := o.documentOf(options.Each)
	if err != nil {
		return nil, err
	}
	p := newPlanner(document, options)
	return p, p.chooseSection()
}

// planner is the state of one Plan.
type planner struct {
	Options
	document *outline.Outline
	plan     *Plan
	all      []item // one for each node of the outline
	items    []item // those in the chosen section
	section  *item
}

func newPlanner(document *outline.Outline, options Options) *planner {
	if options.Literal = options.Literal || document.Verbatim || options.Each != ""; document.Verbatim && options.Depth == deepest {
		options.Depth = 0 // It is the default, and would fold away part of an export.
	}
	p := &planner{
		Options: options, document: document, all: make([]item, len(document.Nodes)),
		plan: &Plan{Title: document.Title, Verbatim: document.Verbatim, Warnings: []Warning{}, Tasks: []*Task{}},
	}
	p.items = p.all
	for i, node := range document.Nodes {
		it := &p.all[i]
		if it.Node, it.choice = node, noChoice; node.Parent != nil {
			it.parent = &p.all[node.Parent.Index]
		}
	}
	for _, choice := range options.Choices {
		if it := p.itemAt(choice.Line); it != nil {
			it.choice = &Choice{
				Role:  cmp.Or(choice.Role, it.choice.Role),
				Title: cmp.Or(strings.Join(strings.Fields(choice.Title), " "), it.choice.Title),
			}
		}
	}
	return p
}

func (p *planner) itemAt(line int) *item {
	i, found := slices.BinarySearchFunc(p.document.Nodes, line, func(node *outline.Node, line int) int { return node.Line - line })
	if !found {
		return nil
	}
	return &p.all[i]
}

func (p *planner) warn(line int, message say.Text) {
	p.plan.Warnings = append(p.plan.Warnings, Warning{line, message})
}
