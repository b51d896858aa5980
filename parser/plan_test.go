package parser

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"slipway/internal/fault"
)

const shop = `# Shop

## Background
- Queues are long

## Features
### 1. Cart
Holds items.
- Add
  - From search
- Add

## Cart
`

func TestRowsExplainEveryHeadingAndItem(t *testing.T) {
	var got []string
	for _, row := range mustPlan(t, shop, Options{Depth: 2}).Rows {
		got = append(got, fmt.Sprintf("%d-%d %d %s: %s, %s, %t",
			row.Line, row.EndLine, row.Level, row.Title, row.Role, row.Reason.EN, row.Branch))
	}
	want := []string{
		"3-3 0 Background: note, context, true",
		"4-4 1 Queues are long: note, context, false",
		"6-6 0 Features: wrapper, generic heading, true",
		"7-8 0 Cart: task, listed as work, true",
		"9-9 1 Add: task, has a verb, true",
		"10-10 2 From search: folded, below the depth, false",
		"11-11 1 Add: merged, same as line 9, false",
		"13-13 0 Cart: merged, same as line 7, false",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the rows are:\n%s", strings.Join(got, "\n"))
	}
}

func TestLastLineEndsTheSubtree(t *testing.T) {
	document := "## Features\n### Cart\n- Add\n  - From search\n\n    By name.\n\nAfter the list.\n\n## Pay\n"
	var got []int
	for _, row := range mustPlan(t, document, Options{}).Rows {
		got = append(got, row.LastLine)
	}
	if want := []int{8, 8, 6, 6, 10}; !slices.Equal(got, want) {
		t.Errorf("the last lines are %v, not %v", got, want)
	}
}

func TestChoices(t *testing.T) {
	tests := []struct {
		name    string
		choices []Choice
		tree    string
		kept    string
	}{
		{"a task holds for its subtree", []Choice{{Line: 3, Role: RoleTask}}, "Background|  Queues are long|Cart|  Add", ""},
		{"a task beneath a note moves up", []Choice{{Line: 4, Role: RoleTask}}, "Queues are long|Cart|  Add", "## Background"},
		{"a note is kept whole", []Choice{{Line: 7, Role: RoleNote}}, "Cart", "### 1. Cart\n\nHolds items.\n\n- Add\n  - From search\n- Add"},
		{"a deeper choice wins", []Choice{{Line: 7, Role: RoleNote}, {Line: 10, Role: RoleTask}}, "From search|Cart", "Holds items."},
		{"a merged row is kept apart", []Choice{{Line: 11, Role: RoleTask}}, "Cart|  Add|  Add", ""},
		{"a folded row is brought out", []Choice{{Line: 10, Role: RoleTask}}, "Cart|  Add|    From search", ""},
		{"a new title keeps the old words", []Choice{{Line: 9, Title: " Put  in "}}, "Cart|  Put in", "Add\n\n- From search"},
		{"no task left is not made literal", []Choice{{Line: 6, Role: RoleNote}, {Line: 13, Role: RoleNote}}, "", "Holds items."},
		{"a line with no row is ignored", []Choice{{Line: 8, Role: RoleNote}, {Line: 99, Title: "x"}}, "Cart|  Add", ""},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			plan := mustPlan(t, shop, Options{Depth: 2, Choices: test.choices})
			if _, tree := flatten(plan.Tasks, ""); strings.Join(tree, "|") != test.tree {
				t.Errorf("the tree is %q", tree)
			}
			if said := strings.Join(holders(plan), "\n"); !strings.Contains(said, test.kept) {
				t.Errorf("%q is not in:\n%s", test.kept, said)
			}
		})
	}
}

func TestTaskKeepsItsSource(t *testing.T) {
	for _, mode := range []Mode{Tree, Sections} {
		tasks, _ := flatten(mustPlan(t, "## Web\n- **Cart**: a list\n  - Add\n\n    By tapping.\n", Options{Mode: mode}).Tasks, "")
		if add := tasks[2]; add.Path != "Web\nCart: a list" || add.Line != 3 || add.EndLine != 5 || tasks[1].EndLine != 2 {
			t.Errorf("in %s mode: %+v", mode, add)
		}
	}
}

func TestSectionIsFoundWithOrWithoutItsMarker(t *testing.T) {
	for name, warnings := range map[string]int{"cart": 1, "1. Cart": 0, "1 CART": 0} {
		plan := mustPlan(t, shop, Options{Section: name})
		if len(plan.Tasks) != 1 || plan.Tasks[0].Line != 7 || plan.Notes != "" || len(plan.Warnings) != warnings {
			t.Errorf("%q gives %+v", name, plan)
		}
	}
}

func TestPlanningLeavesTheOutlineAsItWas(t *testing.T) {
	outline, _ := Read(shop + "- [ ] T1: Tag it #a (depends on 1)\n")
	before, _ := outline.Plan(Options{})
	other, _ := outline.Plan(Options{Literal: true, Choices: []Choice{{Line: 9, Title: "Other"}}})
	tasks, _ := flatten(other.Tasks, "")
	tasks[len(tasks)-1].Labels[0] = "changed"
	if after, _ := outline.Plan(Options{}); !reflect.DeepEqual(before, after) {
		t.Error("the plans differ")
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	outline, _ := Read(shop)
	for code, all := range map[fault.Code][]Options{
		fault.Invalid:  {{Depth: 5}, {Depth: -1}, {Mode: "flat"}, {SectionLine: -1}, {Choices: []Choice{{Line: 3, Role: RoleMerged}}}},
		fault.NotFound: {{Section: "Checkout"}, {SectionLine: 8}},
	} {
		for _, options := range all {
			if _, err := outline.Plan(options); !code.Has(err) {
				t.Errorf("%+v gives %v, want %s", options, err, code)
			}
		}
	}
}

func TestEmptyTextGivesAnEmptyPlan(t *testing.T) {
	want := &Plan{Warnings: []Warning{}, Tasks: []*Task{}, Rows: []Row{}}
	for _, document := range []string{"", "\n \n\n", "\ufeff"} {
		if plan := mustPlan(t, document, Options{}); !reflect.DeepEqual(plan, want) {
			t.Errorf("%q gives %+v", document, plan)
		}
	}
}

func TestLimitsAreNamed(t *testing.T) {
	stairs := func(steps int, step func(level int) string) (document string) {
		for level := range steps {
			document += step(level) + " a\n"
		}
		return document
	}
	bullet := func(level int) string { return strings.Repeat("  ", level) + "-" }
	number := func(level int) string { return strings.Repeat("1.", level+1) }
	for _, test := range []struct{ limit, document string }{
		{"8 MB", strings.Repeat("a", MaxBytes+1)},
		{"100,000", strings.Repeat("# a\n", 100_001)},
		{"64 levels", stairs(65, bullet)},
		{"64 levels", stairs(65, number)},
		{"64 levels", strings.Repeat("- ", 50_000) + "a"},
	} {
		if _, err := Read(test.document); !fault.Limit.Has(err) || !strings.Contains(err.Error(), test.limit) {
			t.Errorf("over %s: %v", test.limit, err)
		}
	}
	if rows := mustPlan(t, stairs(64, bullet), Options{}).Rows; rows[63].Level != 63 {
		t.Errorf("the deepest level allowed is %d", rows[63].Level)
	}
}

func TestAwkwardDocumentsArePlannedOrRefused(t *testing.T) {
	for name, document := range awkward(8 << 10) {
		t.Run(name, func(t *testing.T) {
			if _, err := Read(document); !fault.Limit.Has(err) {
				checkPlan(t, document, Options{})
			}
		})
	}
}

func TestACloseCallIsDoubtedUntilTheUserChooses(t *testing.T) {
	const document = "## Overview\n## Users\n- Nurses\n## Orders\n- Swap a shift\n"
	doubted := func(options Options) (titles []string) {
		for _, row := range mustPlan(t, document, options).Rows {
			if row.Doubted {
				titles = append(titles, row.Title)
			}
		}
		return titles
	}
	chosen := Options{Choices: []Choice{{Line: 2, Role: RoleNote}}}
	if before, after := doubted(Options{}), doubted(chosen); !slices.Equal(before, []string{"Users"}) || after != nil {
		t.Errorf("%q are doubted, and then %q", before, after)
	}
}

func TestARangeOfDependenciesIsWholeOrWarns(t *testing.T) {
	var document strings.Builder
	for n := 1; n <= 300; n++ {
		fmt.Fprintf(&document, "- T%03d Part %d\n", n, n)
	}
	for last, want := range map[int][2]int{60: {60, 0}, 200: {200, 0}, 201: {200, 1}, 300: {200, 1}} {
		plan := mustPlan(t, fmt.Sprintf("%s- Ship (depends on T001-T%03d)\n", &document, last), Options{})
		if got := [2]int{len(plan.Tasks[300].After), len(plan.Warnings)}; got != want {
			t.Errorf("up to %d: %d dependencies and %d warnings", last, got[0], got[1])
		}
	}
}

func TestABoxIsTickedHoweverItIsWritten(t *testing.T) {
	text, _, err := SetBoxes("- [ x] Sweep\n1. - [ ] Mop\n\n> [!todo]\n> - [ ] Dust\n", map[int]bool{1: false, 2: true, 5: true})
	if want := "- [ ] Sweep\n1. - [x] Mop\n\n> [!todo]\n> - [x] Dust\n"; text != want || err != nil {
		t.Errorf("got %q, %v", text, err)
	}
}
