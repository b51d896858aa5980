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
	for i, names := range []Names{IDColumn, StatusColumn, DoneColumn, PriorityColumn, StartColumn, DueColumn, AfterColumn, AssigneeColumn, EstimateColumn, MilestoneColumn} {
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

func TestEstimatesCountWorkingTime(t *testing.T) {
	for text, want := range map[string]int{"": 0, "90": 90, "1h 30m": 90, "3 Days": 1440, "1w 2d": 3360, "２周": 4800, "1.5人天": 720, "2小時": 120, "半天": 240} {
		if got, err := Estimate(text); got != want || err != nil {
			t.Errorf("%q is %d (%v), want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"soon", "2-3d", "3 points", "1 2", "2001w"} {
		if got, err := Estimate(text); err == nil {
			t.Errorf("%q was read as %d", text, got)
		}
	}
}
