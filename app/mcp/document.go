package mcp

import (
	"cmp"

	"slipway/app"
	"slipway/parser"
)

// A report counts every change and warning, and lists the first so many of each kind.
const mostReported = 25

var importDocument = tool{
	name: "import_document", title: "Import or sync a document", overwrites: true,
	description: `Turn a PRD, spec or task list in Markdown into a tree of tasks, by its headings and lists. If a board already follows a document with this name or title and mostly the same items, that is synced instead: tasks are added, changed and moved to match, and edits made on the board are kept. Always send the whole text, as the task of a missing item is marked as removed from the document. Where both sides changed a field, the board's value stays and a conflict is reported.`,
}

type documentArguments struct {
	Text   string `json:"text" jsonschema:"The whole document, of up to 8 MB."`
	Name   string `json:"name,omitempty" jsonschema:"What to call it, such as docs/prd.md. Use the same name each time. No file is read."`
	Board  string `json:"board,omitempty" jsonschema:"Created if no board has this name. By default the board that follows the document, or else one named after it."`
	Depth  int    `json:"depth,omitempty" jsonschema:"On the first import, how many levels become tasks, from 1 to 4. All by default."`
	Prefer string `json:"prefer,omitempty" jsonschema:"In a sync, settle all its conflicts, earlier ones too, for one side: document or board."`
	Anyway bool   `json:"anyway,omitempty" jsonschema:"Sync it even if it has almost nothing in common with the last version."`
	DryRun bool   `json:"dryRun,omitempty" jsonschema:"Report what would happen, and change nothing."`
	signature
}

type documentResult struct {
	// Action is "import" or "sync".
	Action string `json:"action"`
	Board  string `json:"board"`
	DryRun bool   `json:"dryRun,omitempty"`
	*importReport
	*syncReport
	Warnings counted[warning] `json:"warnings,omitzero"`
}

type importReport struct {
	Created int `json:"created"`
	Skipped int `json:"skipped"`
}

type syncReport struct {
	Added     counted[change] `json:"added"`
	Changed   counted[change] `json:"changed"`
	Moved     counted[change] `json:"moved"`
	Removed   counted[change] `json:"removed"`
	Conflicts counted[change] `json:"conflicts"`
	// Milestones are those that get a new date.
	Milestones counted[change] `json:"milestones,omitzero"`
	// Impact is the forecast of each milestone before the sync and after it.
	Impact []app.Impact `json:"impact,omitempty"`
}

type counted[T any] struct {
	Count int `json:"count"`
	Items []T `json:"items,omitempty"`
}

func count[In, Out any](items []In, translate func(In) Out) counted[Out] {
	if len(items) == 0 {
		return counted[Out]{}
	}
	return counted[Out]{len(items), each(items[:min(len(items), mostReported)], translate)}
}

type change struct {
	Number   int      `json:"number,omitempty"`
	Title    string   `json:"title"`
	Fields   []string `json:"fields,omitempty"`
	Outdated bool     `json:"outdated,omitempty"`
}

func changeOf(c app.SyncChange) change {
	return change{c.Number, c.Title, each(c.Fields, func(d app.Difference) string { return d.Field }), c.Outdated}
}

type warning struct {
	Line    int    `json:"line,omitempty"`
	Message string `json:"message"`
}

func warningOf(w parser.Warning) warning { return warning{w.Line, w.Message.EN} }

func (t tools) importDocument(in documentArguments) (documentResult, error) {
	followed, err := t.as(in.signature).ImportOrSync(app.FollowRequest{
		Text: in.Text, Name: in.Name, Board: in.Board, Options: parser.Options{Depth: in.Depth},
		Prefer: in.Prefer, Anyway: in.Anyway, DryRun: in.DryRun, Language: t.language,
	})
	if err != nil {
		return documentResult{}, err
	}
	if r := followed.Imported; r != nil {
		return documentResult{
			Action: "import", Board: r.Board, DryRun: in.DryRun, Warnings: count(r.Warnings, warningOf),
			importReport: &importReport{r.Created, r.Skipped},
		}, nil
	}
	r := followed.Synced
	return documentResult{
		Action: "sync", Board: r.Board, DryRun: in.DryRun, Warnings: count(r.Warnings, warningOf),
		syncReport: &syncReport{
			count(r.Added, changeOf), count(r.Changed, changeOf), count(r.Moved, changeOf),
			count(r.Removed, changeOf), count(r.Conflicts, changeOf), count(r.Milestones, changeOf),
			cmp.Or(r.Price, &app.Price{}).Impact,
		},
	}, nil
}

var getDocument = tool{
	name: "get_document", title: "Read the spec", readOnly: true,
	description: `Read a board's document. With no section, it gives the notes, which are all the text that is no task, such as goals and non-goals, and the titles of the sections. With a section, it gives that one whole. A long text comes in parts: if the result has nextOffset, pass it as offset for the rest.`,
}

type excerptArguments struct {
	Board    string `json:"board,omitempty" jsonschema:"Leave out while there is one document."`
	Document string `json:"document,omitempty" jsonschema:"Its name or title, as list_boards gives them, if the board has several."`
	Section  string `json:"section,omitempty" jsonschema:"The title or the marker of a heading or an item, such as Non-goals, 3.2 or FR-4."`
	Offset   int    `json:"offset,omitempty" jsonschema:"How many characters of the text to skip."`
}

type excerptResult struct {
	Board string `json:"board"`
	document
	Version      int      `json:"version"`
	Text         string   `json:"text"`
	NextOffset   int      `json:"nextOffset,omitempty"`
	Sections     []string `json:"sections,omitempty"`
	MoreSections int      `json:"moreSections,omitempty"`
}

func (t tools) getDocument(in excerptArguments) (excerptResult, error) {
	const mostSections = 200
	found, err := t.service.GetExcerpt(app.SectionRequest{VersionRequest: app.VersionRequest{Board: in.Board, Document: in.Document}, Section: in.Section})
	part, listed := partOf(found.Text, in.Offset, descriptionPart), found.Listed
	result := excerptResult{
		Board: listed.Board, document: document{listed.Source.Title, listed.Source.Name}, Version: len(listed.Versions), Text: part.Text, NextOffset: part.NextOffset,
	}
	if in.Section == "" && in.Offset == 0 {
		result.MoreSections = max(0, len(found.Sections)-mostSections)
		result.Sections = found.Sections[:len(found.Sections)-result.MoreSections]
	}
	return result, err
}
