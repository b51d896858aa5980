// Package words holds all that the parser knows of languages: the lists in the text files beside it and in the
// package vocab, and how a name is looked up in them.
package words

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"
)

// Class is a set of the lists in the text files, which explain each of them.
type Class uint64

// The lists.
const (
	Context Class = 1 << iota
	NonGoal
	Doubtful
	Wrapper
	Work
	Field
	Trace
	Document
	TitleColumn
	DetailColumn
	NameColumn
	IDColumn
	StatusColumn
	PriorityName
	StartName
	DueName
	AfterName
	Done
	Urgent
	High
	Medium
	Low
	Synonym // a priority that says more than the field can
	IDPrefix
	WorkID
	NotID
	Unit
	Abbreviation
	Tag
	ContextID
	ContextEnding
	ContextWord
	NonGoalWord
	FeatureEnding
	WorkEnding
	Summary
	Stage
	Contents
	Detail
	Aspect
	Goal
	Quality
	Flow
	Action
	Modal
	Actor
	Clause
	Then
	Enumerates
	Example
	TypeName
	Placeholder
	Total
	TextColumn
	PlanColumn
	DataColumn
	Particle
	series
	companion
	qualifier
	trailer
	joiner
	negation
	continues // a longer entry starts with these words
)

var lists = map[string]Class{
	"context": Context, "non-goal": NonGoal | Context, "doubtful": Doubtful, "companion": companion,
	"context ending": ContextEnding, "context word": ContextWord, "non-goal word": NonGoalWord, "context id": ContextID,
	"feature ending": FeatureEnding, "work ending": WorkEnding, "summary": Summary, "stage": Stage | series,
	"contents": Contents | Context, "aspect": Aspect, "goal": Goal, "quality": Quality, "detail": Detail | Field, "flow": Flow, "action": Action, "modal": Modal, "actor": Actor, "clause": Clause, "then": Then | Clause,
	"enumerates": Enumerates, "example": Example, "type name": TypeName, "placeholder": Placeholder, "total": Total,
	"text column": TextColumn, "plan column": PlanColumn, "data column": DataColumn, "particle": Particle,
	"wrapper": Wrapper, "work": Work | Wrapper, "field": Field, "trace": Trace, "document": Document,
	"title column": TitleColumn, "detail column": DetailColumn, "name column": NameColumn,
	"status column": StatusColumn,
	"id prefix":     IDPrefix, "work id": WorkID | IDPrefix, "not an id": NotID, "unit": Unit, "abbreviation": Abbreviation, "tag": Tag,
	"series": series, "qualifier": qualifier, "trailer": trailer, "joiner": joiner, "negation": negation,
}

// Has reports whether c includes any of the given lists.
func (c Class) Has(lists Class) bool { return c&lists != 0 }

//go:embed *.txt
var files embed.FS

// allLists joins the files. A list may go on in another.
func allLists() string {
	var all []byte
	names, _ := fs.Glob(files, "*.txt") // Embedded files can't fail to be read.
	for _, name := range names {
		text, _ := files.ReadFile(name)
		all = append(all, text...)
	}
	return string(all)
}

// Most commands read no document, so the lists are loaded only when they are needed.
var (
	known     = sync.OnceValue(func() map[string]Class { return load(allLists()) })
	joiners   = sync.OnceValue(func() []string { return entriesOf(joiner) })
	documents = sync.OnceValue(func() []string { return entriesOf(Document) })
)

// entriesOf lists the words to search a simplified name for. An English one has a space on either side.
func entriesOf(list Class) []string {
	var entries []string
	for entry, class := range known() {
		if class.Has(list) && !isUnspaced(entry[0]) {
			entries = append(entries, " "+entry+" ")
		} else if class.Has(list) {
			entries = append(entries, entry)
		}
	}
	slices.Sort(entries)
	return entries
}

func load(data string) map[string]Class {
	entries := map[string]Class{}
	var class Class
	for line := range strings.Lines(data) {
		line = strings.TrimSpace(line)
		switch {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			class = lists[strings.Trim(line, "[]")]
		default:
			for entry := range strings.SplitSeq(line, ",") {
				addEntry(entries, entry, class)
			}
		}
	}
	addShared(entries)
	return entries
}

func addEntry(entries map[string]Class, entry string, class Class) {
	name := []byte(simplify(entry))
	for end := wordEnd(name, 0); end < len(name); end = wordEnd(name, afterSpace(name, end)) {
		entries[string(name[:end])] |= continues
	}
	entries[string(name)] |= class
}

// longestName bounds the work of a look-up: anything longer is a sentence.
const longestName = 72

// Exact gives the lists that hold this very name. Case, plurals, emoji and parentheses don't count.
func Exact(name string) Class {
	if len(name) > longestName {
		return 0
	}
	var buffer [2 * longestName]byte
	return known()[string(appendSimplified(buffer[:0], name))] &^ continues
}

// Word is Exact for a single word, where a final "s" matters: "ms" is a unit, and "US" starts an id.
func Word(word string) Class {
	if len(word) > longestName {
		return 0
	}
	var buffer [longestName]byte
	return known()[string(AppendFold(buffer[:0], word))] &^ continues
}
