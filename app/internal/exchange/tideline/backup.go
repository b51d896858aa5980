package tideline

import (
	"cmp"
	"slices"

	"slipway/app/internal/exchange/imported"
)

// These are the parts of a backup that are read or counted. Any of them may be missing.

type backup struct {
	FormatVersion   imported.Number
	Boards          []board
	Lists           []list
	Cards           []card
	Dependencies    []struct{ CardID, DependsOnCardID, RelationType string }
	CustomFields    []customField
	CardFieldValues []fieldValue
	SavedViews      []savedView
	CardActivity    []struct{ CardID, EventType, CreatedAt string }
	Inbox           []note
	Recurrences     []repetition

	Goals, BoardSets, AutomationRules                      rows
	Projects, ProjectMetaFields, ProjectRoles, TeamMembers rows
	MemberTenures, OvertimeRecords                         rows
	PerformanceRecords, LeaveRecords                       rows
}

// rows are only counted.
type rows []struct{}

type record struct {
	ID, CreatedAt       string
	Position, SortOrder imported.Number
}

func (r record) order() record { return r }

func inOrder[T interface{ order() record }](records []T) []T {
	slices.SortStableFunc(records, func(first, second T) int {
		a, b := first.order(), second.order()
		return cmp.Or(cmp.Compare(a.Position, b.Position), cmp.Compare(a.SortOrder, b.SortOrder), cmp.Compare(a.CreatedAt, b.CreatedAt), cmp.Compare(a.ID, b.ID))
	})
	return records
}

type board struct {
	record
	Title, Description, Color string
	Starred                   bool
	LabelColors               map[string]string
}

type list struct {
	record
	BoardID, Title, Color string
	WIPLimit              imported.Number
}

type card struct {
	record
	BoardID, ListID, ParentCardID   string
	Title, Description, Priority    string
	StartDate, DueDate, Accent      string
	UpdatedAt, DeletedAt            string
	RecurrenceID                    string
	EstimatedMinutes, ActualMinutes imported.Number
	Completed                       bool
	Labels                          []string
	Subtasks                        []subtask
}

type note struct {
	record
	Content string
}

type repetition struct {
	record
	CardID, Frequency string
	IntervalValue     imported.Number
	Weekdays          []imported.Number
	Enabled           *bool
}

type subtask struct {
	Title string
	Done  bool
}

type customField struct {
	record
	BoardID, Name, FieldType string
	Options                  []struct{ ID, Label string }
}

type fieldValue struct {
	CardID, FieldID, ValueText string
	ValueNumber                *imported.Number
}

type savedView struct {
	record
	BoardID, Name, ViewType string
	IsBuiltin               bool
	Sort                    struct{ Key, Direction string }
	Filters                 struct {
		Keyword, Status    string
		Priorities, Labels []string
		Blocked            bool
		FieldFilters       []fieldFilter
	}
}

type fieldFilter struct {
	FieldID   string
	OptionIDs []string
	Min, Max  *imported.Number
}
