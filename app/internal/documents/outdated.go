package documents

import (
	"slices"
	"strings"

	"golang.org/x/text/width"

	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/internal/lazy"
	"slipway/internal/vocab"
	"slipway/store"
)

// markers are the bullets, list numbers and boxes at the start of a description's lines, and what a title loses: full stops and emphasis.
// The groups are what must stay: the space after a full stop, and a product such as 2*3.
var markers = lazy.MustCompile(`(?m)^\s*(?:[-*+•]|\d+[.)])\s+(?:\[.\]\s)?|\.(\s|$)|(\d\*\d)|[。*]`)

// sameWording ignores markers, ticks, case and spacing.
func sameWording(a, b string) bool {
	return a == b || wordingOf(a) == wordingOf(b)
}

func wordingOf(text string) string {
	return strings.Join(strings.Fields(strings.ToLower(width.Fold.String(markers.ReplaceAllString(text, "$1$2")))), "")
}

// statusNames label a line that is a tick by another name, such as the status cell of a table's row.
var statusNames = slices.Concat(vocab.StatusColumn.All(), vocab.DoneColumn.All())

// withoutStatus drops the lines of a description that only say how far the work is: a status, or the title struck through.
func withoutStatus(description, title string) string {
	var kept []string
	for line := range strings.Lines(description) {
		label, _, isLabelled := strings.Cut(width.Fold.String(line), ":")
		isStatus := isLabelled && slices.ContainsFunc(statusNames, func(name string) bool { return vocab.Bare(name) == vocab.Bare(label) })
		if line = strings.TrimSpace(line); line != "" && !isStatus && line != "~~"+title+"~~" {
			kept = append(kept, line)
		}
	}
	return strings.Join(kept, "\n")
}

// demands is what an item's description asks for.
func (item *syncItem) demands() string { return withoutStatus(item.Description, item.Title) }

// rewordsFinishedWork reports whether the new version changes what a task said when it was finished.
// A text that the board already has is no news to whoever finished it.
func (job *syncJob) rewordsFinishedWork(item *syncItem) bool {
	task, old := item.task, item.other
	if task == nil || old == nil || item.added || !task.Done() || task.Cancelled || item.borrowed && item.isPhase() || len(job.request.Roles) > 0 {
		return false
	}
	if old.Status().IsClosed() && !item.Done || item.Cancelled {
		return false
	}
	if was := tasks.OutdatedOf(task); was != nil && item.says(*was) {
		return false
	}
	if sameWording(old.Title+"\n"+old.demands(), item.Title+"\n"+item.demands()) {
		return false // Wrapping the lines anew can move words from one to the other.
	}
	reworded := func(base, board, document string) bool {
		return !sameWording(base, document) && !sameWording(board, document)
	}
	return reworded(old.Title, task.Title, item.Title) || reworded(old.demands(), withoutStatus(task.Description, task.Title), item.demands())
}

func (item *syncItem) says(was tasks.Outdated) bool {
	return sameWording(item.Title, was.Title) && sameWording(item.demands(), withoutStatus(was.Description, was.Title))
}

// markOutdated keeps the wording that was finished through any number of versions, and takes the mark off if that returns.
func (job *syncJob) markOutdated(item *syncItem, task *store.Task) {
	was := tasks.OutdatedOf(task)
	switch {
	case item.outdated && job.takes(item, "changed"):
		if was == nil {
			was = &tasks.Outdated{Title: values.OneLine(item.other.Title), Description: item.other.Description}
		}
		was.Version = job.version + 1
		tasks.SetOutdated(task, was)
	case was != nil && item.says(*was):
		tasks.SetOutdated(task, nil)
	}
}
