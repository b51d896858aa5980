package vocab

import "testing"

func TestNoWordHasTwoMeanings(t *testing.T) {
	for priority, names := range PriorityNames {
		for _, name := range names.All() {
			if got := PriorityOf(name); got != priority {
				t.Errorf("%s is %q, want %q", name, got, priority)
			}
		}
	}
	for status, names := range StatusNames {
		for _, name := range names.All() {
			if got := StatusOf(name); got != status {
				t.Errorf("%s is status %d, want %d", name, got, status)
			}
		}
	}
	columns := map[string]int{}
	for i, names := range []Names{IDColumn, StatusColumn, DoneColumn, PriorityColumn, StartColumn, DueColumn, AfterColumn} {
		for _, name := range names.All() {
			if other, taken := columns[Bare(name)]; taken && other != i {
				t.Errorf("%s names two columns", name)
			}
			columns[Bare(name)] = i
		}
	}
}

func TestCaseWidthSignsAndScriptDoNotCount(t *testing.T) {
	if PriorityOf("Ｐ１") != High || PriorityOf("Nice-to-have") != Low || PriorityOf("緊急") != Urgent || PriorityOf("") != "" {
		t.Error("a priority was misread")
	}
	if StatusOf("Done 🎉") != Done || StatusOf("TODO") != Open || StatusOf("Design") != Unknown {
		t.Error("a status was misread")
	}
}
