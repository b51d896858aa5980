package parser

import (
	"slices"

	"slipway/internal/say"
	"slipway/internal/vocab"
	"slipway/parser/internal/rewrite"
)

// EditKind is what an Edit changes.
type EditKind string

// The kinds of edit.
const (
	EditStatus EditKind = "status"
	EditTitle  EditKind = "title"
	EditBox    EditKind = "box" // gives a box to an item that has none
	EditAdd    EditKind = "added"
)

// Edit is one thing that a document should say, and doesn't.
type Edit struct {
	Kind EditKind
	// Task has the title and the status to write. A new row of a table takes its other fields too.
	Task *Task
	// Line is that of the item to change. An addition goes after the item there, or Before it, or Beneath it if that has no subtasks.
	Line            int
	Before, Beneath bool
	// Within is, in place of a Line, the earlier addition that this one goes beneath.
	Within *Edit
	// NeedsBox gives an addition a box even if its neighbours have none.
	NeedsBox bool
	// Problem is a reason of the caller's own for leaving it out, with the additions beneath it.
	Problem *say.Text
}

// Part is what became of an Edit. The zero value means that it needs no change.
type Part struct {
	// Old and New are the lines that it changes, as if it were the only part.
	Old, New string
	// Line is its item's in the new text.
	Line int
	// Problem says why it can't be written.
	Problem *say.Text
}

// Patch is a document after some edits.
type Patch struct {
	Text  string
	Parts map[*Edit]Part
	// Plan is the new text's, in which the old tasks and the added ones are tasks, and nothing else is.
	Plan *Plan
	// Options are the old ones, with their lines moved.
	Options Options
	result  *rewrite.Result
}

// Line returns where a line of the old text is in the new one.
func (p *Patch) Line(old int) int { return p.result.Line(old) }

// Patcher edits one document, whose tasks are known.
type Patcher struct {
	// Plan is the document's before any edit.
	Plan     *Plan
	old      *planner
	options  Options
	document *rewrite.Document
}

// Patcher takes the options and the lines of tasks as a [Comparison] does.
func (o *Outline) Patcher(options Options, taskLines []int) (*Patcher, error) {
	old, err := o.replan(options, taskLines)
	if err != nil {
		return nil, err
	}
	return &Patcher{old.plan, old, options, rewrite.New(o.text, old.document)}, nil
}

// LacksBoxes reports whether an EditBox would change some task's item.
func (p *Patcher) LacksBoxes() bool {
	return slices.ContainsFunc(p.old.items, func(it item) bool { return it.task != nil && p.document.AddBox(it.Node, vocab.Open) != nil })
}

// Patch writes the edits, which are in outline order, and changes no other byte. It reads the result back,
// and leaves out each edit that would not read as intended, or would change how another item reads.
func (p *Patcher) Patch(edits []*Edit) (*Patch, error) {
	s := &search{Patcher: p, problems: map[*Edit]*say.Text{}, tries: mostTries}
	if err := s.admit(edits); err != nil {
		return nil, err
	}
	if s.best == nil {
		var err error
		if s.best, err = p.try(nil); err != nil {
			return nil, err
		}
	}
	patch := s.best.Patch
	for _, edit := range edits {
		if problem := s.problems[edit]; problem != nil {
			patch.Parts[edit] = Part{Problem: problem}
		} else if edit.Kind == EditStatus && patch.Parts[edit] == (Part{}) && s.best.lacksStatus(edit) {
			patch.Parts[edit] = Part{Problem: hasNoBox}
		}
	}
	return patch, nil
}

var (
	hasNoBox  = new(say.New("Its item has no box or status to change.", "它的条目没有可修改的复选框或状态。"))
	isMisread = new(say.New("Written there, it would be read as something else. Write it by hand.", "写在该处会被识别成别的内容，请手动填写。"))
	isOrphan  = new(say.New("The task above it can't be written.", "它的上级任务无法写入。"))
	isUntried = new(say.New("Too many other parts can't be written. Update the document again for this one.", "无法写入的部分过多，请再次更新文档以写入此项。"))
)

// mostTries bounds the time for a document in which nearly every edit disturbs another item.
const mostTries = 64

// search finds the edits that can be made together. Nearly always that is all of them, and takes one try.
type search struct {
	*Patcher
	admitted []*Edit
	best     *attempt
	problems map[*Edit]*say.Text
	tries    int
}

func (s *search) admit(edits []*Edit) error {
	edits = slices.DeleteFunc(slices.Clone(edits), func(edit *Edit) bool {
		switch {
		case s.problems[edit] != nil:
		case edit.Problem != nil:
			s.problems[edit] = edit.Problem
		case s.problems[edit.Within] != nil:
			s.problems[edit] = isOrphan
		case s.tries == 0:
			s.problems[edit] = isUntried
		}
		return s.problems[edit] != nil
	})
	if len(edits) == 0 {
		return nil
	}
	s.tries--
	tried, err := s.try(slices.Concat(s.admitted, edits))
	if err != nil {
		return err
	}
	failed := slices.DeleteFunc(slices.Clone(edits), func(edit *Edit) bool { return !tried.failed[edit] || tried.failed[edit.Within] })
	switch {
	case len(tried.failed) == 0 && !tried.disturbs:
		s.admitted, s.best = append(s.admitted, edits...), tried
	case len(edits) == 1:
		s.problems[edits[0]] = isMisread
	case len(failed) > 0 && !tried.disturbs:
		for _, edit := range failed {
			s.problems[edit] = isMisread
		}
		return s.admit(edits)
	default:
		if err := s.admit(edits[:len(edits)/2]); err != nil {
			return err
		}
		return s.admit(edits[len(edits)/2:])
	}
	return nil
}

var statuses = map[Status]vocab.Status{Open: vocab.Open, Started: vocab.Doing, Done: vocab.Done, Cancelled: vocab.Cancelled}

// splices returns those of each edit.
func (p *Patcher) splices(edits []*Edit) [][]rewrite.Splice {
	all := make([][]rewrite.Splice, len(edits))
	adder, beneath := p.document.NewAdder(), map[*Edit]*rewrite.Place{}
	for i, edit := range edits {
		task, status := edit.Task, statuses[edit.Task.Status()]
		place := beneath[edit.Within]
		if place == nil {
			switch node := p.old.itemAt(edit.Line).Node; {
			case edit.Kind == EditStatus:
				all[i] = p.document.SetStatus(node, status)
			case edit.Kind == EditTitle:
				all[i] = p.document.SetTitle(node, task.Title)
			case edit.Kind == EditBox:
				all[i] = p.document.AddBox(node, status)
			case edit.Beneath:
				place = adder.Beneath(node)
			default:
				place = adder.Beside(node, edit.Before)
			}
		}
		if place != nil {
			all[i] = make([]rewrite.Splice, 1)
			all[i][0], beneath[edit] = adder.Add(place, rewrite.Item{
				Title: task.Title, Status: status, Assignee: task.Assignee, Milestone: task.Milestone,
				Priority: task.Priority, Start: task.Start, Due: task.Due, Estimate: task.Estimate, NeedsBox: edit.NeedsBox,
			})
		}
		for j := range all[i] {
			all[i][j].Part = i
		}
	}
	return all
}
