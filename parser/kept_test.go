package parser

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func compare(t fataler, old, next string, c Comparison) *Revision {
	t.Helper()
	before, _ := Read(old)
	after, _ := Read(next)
	revision, err := before.Compare(after, c)
	if err != nil {
		t.Fatalf("Compare: %v", err)
	}
	return revision
}

func TestAnItemKeepsItsRoleUntilAnEditChangesTheEvidence(t *testing.T) {
	const lamp = "## Features\n### Lamp\nIt shows one of:\n- Green\n- Red\n### Switch\n"
	tests := []struct {
		name, old, next string
		taskLines       []int
		tree            string
	}{
		{"tasks of an earlier parser stay", lamp, lamp, []int{2, 4, 5, 6}, "Lamp|  Green|  Red|Switch"},
		{"notes of an earlier parser stay", lamp, lamp, []int{2}, "Lamp"},
		{"a reworded task stays", lamp, strings.Replace(lamp, "Green", "Green light", 1), []int{2, 4, 5, 6}, "Lamp|  Green light|  Red|Switch"},
		{"a new item is weighed", lamp, lamp + "- Dim it\n", []int{2}, "Lamp|Dim it"},
		{"an edit elsewhere changes no role", "## Lamp\n- Green\n- Red\n", "## Lamp\nOne of:\n- Green\n- Red\n", nil, "Lamp|  Green|  Red"},
		{"a box makes a task", lamp, strings.Replace(lamp, "- Red", "- [ ] Red", 1), nil, "Lamp|  Red|Switch"},
		{"a move rules a task out", lamp, strings.Replace(lamp, "### Switch", "## Non-goals\n### Switch", 1), nil, "Lamp"},
		{"a heading's new name holds for what is under it", "## Lamp\n## Extras\n- Dim it\n", "## Lamp\n## Extras (out of scope)\n- Dim it\n", nil, "Lamp"},
	}
	for _, test := range tests {
		_, tree := flatten(compare(t, test.old, test.next, Comparison{TaskLines: test.taskLines}).After.Tasks, "")
		if got := strings.Join(tree, "|"); got != test.tree {
			t.Errorf("%s: the tree is %q", test.name, got)
		}
	}
}

func TestAnUnchangedDocumentIsTheSameWhicheverLinesWereTasks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		document, options := documents().Draw(t, "document"), anyOptions().Draw(t, "options")
		lines := append([]int{}, rapid.SliceOfDistinct(rapid.IntRange(1, 40), rapid.ID).Draw(t, "taskLines")...)
		r := compare(t, document, document, Comparison{Options: options, TaskLines: lines})
		if !reflect.DeepEqual(r.Before.Tasks, r.After.Tasks) {
			_, before := flatten(r.Before.Tasks, "")
			_, after := flatten(r.After.Tasks, "")
			t.Fatalf("%q became %q in:\n%s", before, after, document)
		}
		for line, was := range r.Was {
			if line != was {
				t.Fatalf("line %d was line %d in:\n%s", line, was, document)
			}
		}
	})
}
