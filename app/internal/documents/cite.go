package documents

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/internal/lazy"
	"slipway/parser"
	"slipway/store"
)

// Citations link the requirements of one document to the tasks of others that name them. They are worked out, and not stored.
type Citations struct {
	// Requirements has those that are cited, by their task's number.
	Requirements map[int]Cited `json:"requirements"`
	// Uncovered has the requirements that nothing cites, in the documents that are cited at all.
	Uncovered []int `json:"uncovered"`
}

// Cited is the tasks that cite a requirement or a part of it. Done and Total leave out those that won't be done.
type Cited struct {
	Tasks []int `json:"tasks"`
	Done  int   `json:"done"`
	Total int   `json:"total"`
}

var (
	// anID is as in "FR-3", "[US1]" and "NFR-SEC-01".
	anID = lazy.MustCompile(`\b([A-Z]{1,6}(?:-[A-Z]{1,10})*)[-_]?0*(\d+(?:\.\d+)*)\b`)
	// numbered is as in "_Requirements: 1.2, 3_", and a heading "Requirement 1".
	numbered = lazy.MustCompile(`(?i)(?:requirements?|需求)\**\s*[:：]?\**\s*(\d+(?:\.\d+)*(?:\s*[,，、]\s*\d+(?:\.\d+)*)*)`)
	number   = lazy.MustCompile(`\d+(?:\.\d+)*`)
)

// keyOf is the form in which a requirement is cited, or "". A bare number stands for "Requirement 1.2".
func keyOf(task store.Wording, parentKey string) string {
	if story := parser.StoryNumber(task.Title); story != 0 {
		return "US" + strconv.Itoa(story)
	}
	if id := anID.FindStringSubmatch(task.Marker); id != nil {
		return id[1] + id[2]
	}
	if at := numbered.FindStringSubmatchIndex(task.Title); at != nil && at[0] == 0 {
		return number.FindString(task.Title)
	}
	switch marker := number.FindString(task.Marker); {
	case marker == "" || marker != task.Marker:
		return ""
	case isNumber(parentKey) && !strings.Contains(marker, "."):
		return parentKey + "." + marker
	case task.Parent == 0 || strings.Contains(marker, "."):
		return marker
	}
	return ""
}

func isNumber(key string) bool { return key != "" && key[0] <= '9' }

func citedKeys(task store.Wording) (keys []string) {
	text := task.Title + "\n" + task.Labels + "\n" + task.Description
	for _, id := range anID.FindAllStringSubmatch(text, -1) {
		keys = append(keys, id[1]+id[2])
	}
	for _, list := range numbered.FindAllStringSubmatch(text, -1) {
		keys = append(keys, number.FindAllString(list[1], -1)...)
	}
	return keys
}

// citer is the state of one search for citations.
type citer struct {
	sources []store.Source
	tasks   map[int]store.Wording
	keys    map[int]string
	// holders has the tasks with a key, by their document and that key.
	holders map[[2]string]int
}

// GetCitations finds none on a board with fewer than two documents.
func GetCitations(tx *tasks.Tx, request tasks.BoardRequest) (Citations, error) {
	found := Citations{Requirements: map[int]Cited{}, Uncovered: []int{}}
	board, err := tx.FindBoard(request.Board)
	if err != nil {
		return found, err
	}
	c := citer{tasks: map[int]store.Wording{}, keys: map[int]string{}, holders: map[[2]string]int{}}
	if c.sources, err = tx.Sources(board.ID); err != nil || len(c.sources) < 2 {
		return found, err
	}
	wordings, noWordings := tx.Wordings(board.ID)
	nodes, noNodes := tx.Nodes([]string{board.ID}, false)
	if err := cmp.Or(noWordings, noNodes); err != nil {
		return found, err
	}
	for _, w := range wordings {
		c.tasks[w.Number] = w
	}
	outline := tree.Flatten(tree.Build(nodes))
	for _, task := range outline {
		w := c.tasks[task.Number]
		c.keys[task.Number] = keyOf(w, c.keys[task.Parent])
		if place := [2]string{w.SourceID, c.keys[task.Number]}; c.holders[place] == 0 {
			c.holders[place] = task.Number
		}
	}
	direct := c.link(outline, found.Requirements)
	found.Uncovered = c.uncovered(outline, found.Requirements, direct)
	return found, nil
}

// link returns the requirements that are cited by name, and not only through a part of them.
func (c citer) link(outline []*tree.Task, requirements map[int]Cited) map[int]bool {
	direct := map[int]bool{}
	for _, task := range outline {
		counted := map[int]bool{task.Number: true}
		for _, key := range citedKeys(c.tasks[task.Number]) {
			target := c.resolve(c.tasks[task.Number], key)
			for direct[target] = true; target != 0 && !counted[target]; target = c.tasks[target].Parent {
				cited := requirements[target]
				cited.Tasks, counted[target] = append(cited.Tasks, task.Number), true
				if !task.Cancelled {
					cited.Total++
				}
				if task.Done && !task.Cancelled {
					cited.Done++
				}
				requirements[target] = cited
			}
		}
	}
	return direct
}

// resolve prefers a document in the same folder, and then the one that was imported nearest in time.
func (c citer) resolve(task store.Wording, key string) (target int) {
	own := slices.IndexFunc(c.sources, func(s store.Source) bool { return s.ID == task.SourceID })
	// A task list numbers its own tasks too, but never cites them by "Requirement" or as stories.
	if holder := c.holders[[2]string{task.SourceID, key}]; holder != 0 && own >= 0 && (holder == task.Number || !isNumber(key)) {
		return c.ownStory(task, holder)
	}
	nearest := 2 * len(c.sources)
	for i, source := range c.sources {
		holder, distance := c.holders[[2]string{source.ID, key}], max(i-own, own-i)
		if own < 0 || source.Path == "" || filepath.Dir(source.Path) != filepath.Dir(c.sources[own].Path) {
			distance += len(c.sources)
		}
		if holder != 0 && i != own && distance <= nearest {
			target, nearest = holder, distance
		}
	}
	return target
}

// ownStory lets a task cite a story of its own document, which is where the story's task is if the task list came before the spec.
func (c citer) ownStory(task store.Wording, holder int) int {
	if holder != task.Number && parser.StoryNumber(c.tasks[holder].Title) != 0 {
		return holder
	}
	return 0
}

// uncovered lists a requirement once, and not again for each of its parts.
func (c citer) uncovered(outline []*tree.Task, requirements map[int]Cited, direct map[int]bool) []int {
	isCited := map[string]bool{}
	for target := range requirements {
		isCited[c.tasks[target].SourceID] = true
	}
	for _, cited := range requirements {
		for _, task := range cited.Tasks {
			isCited[c.tasks[task].SourceID] = false // A document that cites is a task list.
		}
	}
	numbers, settled := []int{}, map[int]bool{}
	for _, task := range outline {
		settled[task.Number] = settled[task.Parent] || direct[task.Number]
		if _, inPart := requirements[task.Number]; settled[task.Number] || inPart || task.Cancelled {
			continue
		}
		if settled[task.Number] = c.keys[task.Number] != "" && isCited[c.tasks[task.Number].SourceID]; settled[task.Number] {
			numbers = append(numbers, task.Number)
		}
	}
	return numbers
}
