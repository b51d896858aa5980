package parser

import (
	"slices"
	"strconv"
	"strings"

	"slipway/internal/lazy"
)

// In Spec Kit, the spec has "User Story 1 - Pay", and the task list has "Phase 3: User Story 1 - Pay" for the same work.
var story = lazy.MustCompile(`(?i)^\s*((?:phase|阶段)\s*\d+\s*[-:：–—]?\s*)?(?:user story|用户故事)\s*(\d{1,4})\b(.*)`)

// StoryNumber is the 1 of a text that starts "User Story 1", with or without a phase before it. For any other it is 0.
func StoryNumber(text string) (number int) {
	if parts := story.FindStringSubmatch(text); parts != nil {
		number, _ = strconv.Atoi(parts[2])
	}
	return number
}

// IsStoryPhase reports whether a text is a task list's phase for a story, as opposed to the story itself.
func IsStoryPhase(text string) bool {
	parts := story.FindStringSubmatch(text)
	return parts != nil && parts[1] != ""
}

var afterName = lazy.MustCompile(`(?i)[(（]\s*(?:priority|优先级).*|\bMVP\b`)

// SameStory reports whether a story and a phase, in either order, have one number and a word of their names in common.
func SameStory(a, b string) bool {
	x, y := story.FindStringSubmatch(a), story.FindStringSubmatch(b)
	if x == nil || y == nil || x[2] != y[2] || (x[1] == "") == (y[1] == "") {
		return false
	}
	first, second := storyWords(x[3]), storyWords(y[3])
	return len(first) == 0 || len(second) == 0 || slices.ContainsFunc(first, func(word string) bool { return slices.Contains(second, word) })
}

// storyWord is a word of three letters or more, or one Chinese character.
var storyWord = lazy.MustCompile(`\p{Han}|[^\P{L}\p{Han}]{3,}`)

func storyWords(name string) []string {
	return slices.DeleteFunc(storyWord.FindAllString(strings.ToLower(afterName.ReplaceAllString(name, "")), -1),
		func(word string) bool { return word == "the" || word == "and" || word == "for" || word == "with" })
}

// matchStories pairs the stories that are left with their phases, and the phases with their stories.
func (m *matcher) matchStories(tasks []*Task) {
	for _, task := range tasks {
		if _, matched := m.matches[task.Line]; matched || StoryNumber(task.Text) == 0 {
			continue
		}
		for i := range slices.Backward(m.board.tasks) { // The newest spec is the likeliest.
			if found := &m.board.tasks[i]; !found.taken && found.Parent == 0 && SameStory(task.Text, found.name()) {
				m.pair(task, found)
				break
			}
		}
	}
}
