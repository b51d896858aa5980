package parser

import (
	"cmp"

	"slipway/internal/fault"
	"slipway/internal/say"
)

// Mode is the shape of a plan's tasks. The zero value means Tree.
type Mode string

// The modes.
const (
	Tree     Mode = "tree"     // tasks with subtasks
	Sections Mode = "sections" // the same tasks as flat peers, in document order
)

// Role is what becomes of a heading or item.
type Role string

// The roles.
const (
	RoleTask    Role = "task"
	RoleNote    Role = "note"    // kept as text, in the task above or in the plan's notes
	RoleWrapper Role = "wrapper" // a generic heading, whose tasks move up
	RoleFolded  Role = "folded"  // deeper than Options.Depth, and so kept as text
	RoleMerged  Role = "merged"  // repeats an earlier sibling
)

const deepest = 4

// Options say how an outline becomes tasks. The zero value plans the whole tree.
type Options struct {
	// Depth is how many levels become tasks, from 1 to 4. Zero is all.
	Depth int  `json:"depth"`
	Mode  Mode `json:"mode"`
	// Literal makes every heading and item a task.
	Literal bool `json:"literal"`
	// Section limits the plan to the first heading or item with this title, with or without its marker.
	Section string `json:"section"`
	// SectionLine does the same by a Row's line, and wins over Section. Zero is none.
	SectionLine int      `json:"sectionLine"`
	Choices     []Choice `json:"choices"`
	// Names hold for every row that has one of them as its Row.Name. A Choice for one row wins.
	Names []NameChoice `json:"names,omitempty"`
	// Each makes a task of each line or paragraph of a text with no list markup.
	Each Unit `json:"each,omitempty"`
}

// NameChoice is the role that the user gave to all the rows that share a name or a sub-label.
type NameChoice struct {
	Name string `json:"name"`
	Role Role   `json:"role"`
}

// Unit is a piece of plain text. The zero value is none.
type Unit string

// The units.
const (
	Line      Unit = "line"
	Paragraph Unit = "paragraph"
)

// Choice is what the user changed about the row at one line. It is ignored if there is no such row.
type Choice struct {
	Line int `json:"line"`
	// Role is "", RoleTask or RoleNote. It holds for the row's subtree too, up to a deeper Choice.
	// A row that is itself chosen as a task is neither merged nor folded.
	Role Role `json:"role"`
	// Title, unless empty, replaces the title. The original wording then leads the description.
	Title string `json:"title"`
}

func (o *Options) check() error {
	if o.Depth < 0 || o.Depth > deepest {
		return fault.Invalid.New("The depth must be 1 to %d, or all.", "层级深度须为 1 到 %d，或全部。", deepest)
	}
	if o.Mode != "" && o.Mode != Tree && o.Mode != Sections {
		return fault.Invalid.New("The mode must be tree or sections, not %s.", "模式须为 tree 或 sections，不能是%s。", say.Quote(string(o.Mode)))
	}
	if o.SectionLine < 0 {
		return fault.Invalid.New("A section's line number can't be negative.", "章节的行号不能为负数。")
	}
	if o.Each != "" && o.Each != Line && o.Each != Paragraph {
		return fault.Invalid.New("A task can be made of each line or paragraph, not %s.", "只能为每个 line 或 paragraph 生成任务，不能是%s。", say.Quote(string(o.Each)))
	}
	for _, choice := range o.Choices {
		if err := cmp.Or(choice.Role, RoleTask).checkChosen(); err != nil {
			return err
		}
	}
	for _, choice := range o.Names {
		if Fold(choice.Name) == "" {
			return fault.Invalid.New("A choice for all rows of a name needs a name.", "为同名的行做选择时，名称不能为空。")
		}
		if err := choice.Role.checkChosen(); err != nil {
			return err
		}
	}
	return nil
}

func (r Role) checkChosen() error {
	if r != RoleTask && r != RoleNote {
		return fault.Invalid.New("A row can be made a task or a note, not %s.", "一行只能设为任务或备注，不能是%s。", say.Quote(string(r)))
	}
	return nil
}
