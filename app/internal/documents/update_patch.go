package documents

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/aymanbagabas/go-udiff"

	"slipway/app/internal/tasks"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// planUpdate returns the source's text as it will be, which is the base of the next sync. So that sync finds nothing.
func planUpdate(tx *tasks.Tx, source store.Source, base store.SourceText, request UpdateRequest) (UpdateResult, store.SourceText, error) {
	job, err := newUpdateJob(tx, source, base)
	if err != nil {
		return UpdateResult{}, base, err
	}
	offered := job.edits(request.AddBoxes)
	patch, err := job.Patch(offered)
	if err != nil {
		return UpdateResult{}, base, err
	}
	result := UpdateResult{Source: source, LacksBoxes: job.LacksBoxes()}
	result.Parts, result.Unwritten = job.describe(offered, patch)
	result.Digest = fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, patch.Text)))
	if request.Reviewed != "" && request.Reviewed != result.Digest {
		return result, base, fault.Conflict.New("The board was changed or synced meanwhile. Review it again.", "看板刚刚被修改或同步过，请重新检查。")
	}
	isOffered := map[string]bool{}
	for _, edit := range offered {
		isOffered[job.key(edit)] = true
	}
	for _, key := range request.Skip {
		if !isOffered[key] {
			return result, base, fault.NotFound.New("There is no part %s to skip. A part is named like status:12, title:12, box:12 or added:12.",
				"没有可跳过的部分%s。部分的名称形如 status:12、title:12、box:12 或 added:12。", say.Quote(key))
		}
	}
	chosen := job.without(offered, patch, request.Skip)
	if len(request.Skip) > 0 {
		if patch, err = job.Patch(chosen); err != nil {
			return result, base, err
		}
	}
	written, _ := job.describe(chosen, patch)
	name := cmp.Or(source.Name, "document.md")
	result.Written, result.Diff = len(written), udiff.Unified("a/"+name, "b/"+name, base.Document, patch.Text)
	next, err := job.textAfter(chosen, patch)
	return result, next, err
}

// textAfter gives each old item the task that it had, and each added one its own.
func (job *updateJob) textAfter(edits []*parser.Edit, patch *parser.Patch) (store.SourceText, error) {
	numbers := map[int]int{}
	for _, item := range job.text.Items {
		line, _ := item.Lines()
		numbers[patch.Line(line)] = item.Number()
	}
	for _, edit := range slices.DeleteFunc(slices.Clone(edits), func(edit *parser.Edit) bool { return edit.Kind != parser.EditAdd }) {
		numbers[patch.Parts[edit].Line] = job.taskOf[edit].Number
	}
	options := job.options
	options.Options = patch.Options
	encoded, err := json.Marshal(options)
	return store.SourceText{Options: string(encoded), Items: itemsOf(patch.Plan, numbers), Notes: patch.Plan.Notes, Document: patch.Text}, err
}

func (job *updateJob) key(edit *parser.Edit) string {
	if edit == nil {
		return ""
	}
	return fmt.Sprint(edit.Kind, ":", job.taskOf[edit].Number)
}

// without leaves out the edits that the user skips, those that can't be written, and the additions beneath either.
func (job *updateJob) without(edits []*parser.Edit, patch *parser.Patch, skip []string) []*parser.Edit {
	isOut := map[string]bool{}
	for _, key := range skip {
		isOut[key] = true
	}
	return slices.DeleteFunc(slices.Clone(edits), func(edit *parser.Edit) bool {
		key := job.key(edit)
		isOut[key] = isOut[key] || isOut[job.key(edit.Within)] || patch.Parts[edit].Problem != nil
		return isOut[key]
	})
}

func (job *updateJob) describe(edits []*parser.Edit, patch *parser.Patch) (written, unwritten []UpdatePart) {
	written, unwritten = []UpdatePart{}, []UpdatePart{}
	for _, edit := range edits {
		made, task := patch.Parts[edit], job.taskOf[edit]
		part := UpdatePart{
			Key: job.key(edit), Kind: string(edit.Kind), Number: task.Number, Title: task.Title, Status: string(edit.Task.Status()),
			Within: job.key(edit.Within), Line: made.Line, Old: made.Old, New: made.New, Problem: made.Problem,
		}
		if parent := job.byNumber[task.Parent]; parent != nil {
			part.Under = parent.Title
		}
		if made.Problem != nil {
			unwritten = append(unwritten, part)
		} else if made.New != "" {
			written = append(written, part)
		}
	}
	return written, unwritten
}
