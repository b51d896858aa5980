package trello

import "slipway/app/internal/exchange/imported"

// These are the parts of an export that are read. Any of them may be missing.

type export struct {
	Name, Desc   string
	Starred      bool
	Lists        []list
	Labels       []label
	Members      []member
	Cards        []card
	Checklists   []checklist
	CustomFields []customField
	Actions      []action
}

type placed struct{ Pos imported.Number }

func (p placed) position() imported.Number { return p.Pos }

type list struct {
	placed
	ID, Name  string
	Closed    bool
	SoftLimit imported.Number
}

type member struct{ ID, FullName, Username string }

type label struct{ ID, Name, Color string }

type card struct {
	placed
	ID, Name, Desc, IDList       string
	Start, Due, DateLastActivity string
	DateCompleted                string
	Closed, DueComplete          bool
	IDLabels, IDMembers          []string
	Labels                       []label
	Checklists                   []checklist
	Attachments                  []struct{ Name, URL string }
	CustomFieldItems             []customValue
	Badges                       struct{ Comments imported.Number }
}

type checklist struct {
	placed
	ID, IDCard, Name string
	CheckItems       []checkItem
}

type checkItem struct {
	placed
	ID, Name, State, Due string
}

type customField struct {
	placed
	ID, Name, Type string
	Options        []customOption
}

type customOption struct {
	placed
	ID    string
	Value struct{ Text string }
}

type customValue struct {
	IDCustomField, IDValue string
	Value                  struct{ Text, Number, Date, Checked string }
}

type action struct {
	Type, Date    string
	MemberCreator struct{ FullName string }
	Data          struct {
		Text      string
		ListAfter struct{ ID string }
		Card      struct {
			ID          string
			DueComplete bool
		}
	}
}
