// Package imported is the one model that every other tool's file is read into. A reader says what its
// file holds, and Tidy then makes that fit Slipway's rules.
package imported

import (
	"time"

	"slipway/app/internal/filter"
)

// File is all that was read.
type File struct {
	Boards    []*Board
	Relations []Relation
	// LabelColors has a colour for some labels, by name.
	LabelColors map[string]string
	// IsOwn is true of Slipway's own table. MayBeNumbers is true if its rows' ids could be the numbers of tasks here.
	IsOwn, MayBeNumbers bool
	// DetailNames has the headers of the columns that became lines of the descriptions.
	DetailNames []string
	// IgnoredBoards has the names in an update's column of boards, if all rows go to one board whatever they say.
	IgnoredBoards []string
	Report
}

// Board has no name if its file gives none.
type Board struct {
	Name, Color, Notes string
	Starred            bool
	// Inbox joins the Inbox that there is, whatever its language.
	Inbox  bool
	Lists  []*List
	Fields []*Field
	Views  []View
	Tasks  []*Task
}

// List has one of the store's kinds.
type List struct {
	Name, Kind, Color string
	WIPLimit          int
	Starred           bool
}

// Field is a custom field, of one of the store's kinds.
type Field struct {
	Name, Kind string
	Options    []string
	// Colors has a colour for some options, by name.
	Colors   map[string]string
	OffCards bool
}

// Value is an option's name, or a number as values.Amount reads it.
type Value struct {
	Field *Field
	Text  string
}

// View is a saved view.
type View struct {
	Name, Type, Sort string
	Descending       bool
	Filter           []Term
}

// Term has names where a stored one has the ids of labels and options.
type Term struct {
	filter.Term
	Field *Field
}

// Task is done if Done says so, whatever its list. Times are zero where the file has none.
type Task struct {
	// Serial numbers the file's tasks from 1, in outline order. Tidy sets it.
	Serial int
	// ID is what the other tool knows it by, or "".
	ID string
	// Key is its outside key, as that is written, and RowID what its row has in the column of ids.
	Key, RowID, Link string
	// Given, Unread and UnreadFields are for an update. The last two hold the cells that could not be read, and their custom fields.
	Given        Given
	Unread       string
	UnreadFields []*Field
	// Inherited has the fields whose cells hold what the task had from its parent when Slipway exported it.
	Inherited Given
	// Disowned has the names that it then had from its parent, and that its cells no longer hold.
	Disowned []string
	// Row is its row in a table, or 0.
	Row                        int
	Title, Marker, Description string
	// WrittenTitle is set in a known tool's export. It is the title's cell before the tool's profile rewrote it.
	WrittenTitle string
	// List is nil for the list of its parent, or the one that takes new tasks.
	List           *List
	Done, Archived bool
	// Cancelled is for a task that is Done as "won't do".
	Cancelled            bool
	Priority, Start, Due string
	// Assignee and Milestone are names. Tidy drops those that a task would inherit anyway.
	Assignee, Milestone string
	// Repeat is a rule as the recurrence package writes it.
	Repeat                      string
	Estimate                    int
	Labels                      []string
	Values                      []Value
	Created, Updated, Completed time.Time
	Comments                    []Comment
	// Trashed is zero for a live task.
	Trashed  time.Time
	Children []*Task
}

// Comment has no time if its file gives none, and no author if it is the user's own.
type Comment struct {
	At           time.Time
	Author, Text string
}

// Relation reads as the store's does: "From blocks To".
type Relation struct {
	From, To *Task
	Kind     string
}

// Walk visits tasks in outline order, each with its parent.
func Walk(tasks []*Task, parent *Task, visit func(task, parent *Task)) {
	for _, task := range tasks {
		visit(task, parent)
		Walk(task.Children, task, visit)
	}
}

// Paragraphs joins two texts, either of which may be empty.
func Paragraphs(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + "\n\n" + second
}

// WithDetail adds a value that has no field of its own to a description.
func WithDetail(description, name, value string) string {
	return Paragraphs(description, "**"+name+":** "+value)
}
