package documents

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/internal/delta"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// Version is one of the texts that a document has had.
type Version struct {
	// Number counts from 1.
	Number int    `json:"number"`
	At     string `json:"at"`
	// Origin is the program that made it, or "" if a release that kept no versions did.
	Origin string `json:"origin"`
	// Price is set if a sync made it.
	Price *Price `json:"price"`
}

// Listed is a document, with its versions from the oldest.
type Listed struct {
	Source   store.Source `json:"source"`
	Board    string       `json:"board"`
	Versions []Version    `json:"versions"`
}

// List returns the documents of a board or, if none is named, of all boards. The oldest comes first.
func List(tx *tasks.Tx, request tasks.BoardRequest) ([]Listed, error) {
	var board store.Board
	var noBoard error
	if request.Board != "" {
		board, noBoard = tx.FindBoard(request.Board)
	}
	sources, noSources := tx.Sources(board.ID)
	names, noNames := tx.Names()
	if err := cmp.Or(noBoard, noSources, noNames); err != nil {
		return nil, err
	}
	all := []Listed{}
	for _, source := range slices.Backward(sources) {
		versions, err := VersionsOf(tx, source.ID)
		if err != nil {
			return nil, err
		}
		all = append(all, Listed{source, names[source.BoardID], versions})
	}
	return all, nil
}

// VersionsOf returns a document's versions, from the oldest.
func VersionsOf(tx *tasks.Tx, sourceID string) ([]Version, error) {
	stored, err := tx.Versions(sourceID)
	versions := make([]Version, len(stored))
	for i, v := range stored {
		versions[i] = Version{Number: v.Number, At: v.At, Origin: v.Origin}
		_ = json.Unmarshal([]byte(v.Price), &versions[i].Price) // It is "" if there is none.
	}
	return versions, err
}

// VersionRequest names a document by its id, its file's name or its title. That can be left out while there is only one.
type VersionRequest struct {
	Board    string `json:"board,omitempty"`
	Document string `json:"document,omitempty"`
	// Version is nil for the newest.
	Version *int `json:"version,omitempty"`
}

// Text is a version of a document.
type Text struct {
	Source  store.Source `json:"source"`
	Version int          `json:"version"`
	Text    string       `json:"text"`
}

// Find returns the one document that a request can mean.
func Find(tx *tasks.Tx, request VersionRequest) (Listed, error) {
	all, err := List(tx, tasks.BoardRequest{Board: request.Board})
	if err != nil {
		return Listed{}, err
	}
	found := slices.DeleteFunc(slices.Clone(all), func(d Listed) bool { return !isCalled(d.Source, request.Document) })
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(all) == 0:
		return Listed{}, fault.NotFound.New("There is no document yet. Import one first.", "还没有文档，请先导入。")
	case len(found) == 0:
		return Listed{}, fault.NotFound.New("There is no document called %s. There are: %s.", "没有名为%s的文档。现有文档：%s。", say.Quote(request.Document), namesOf(all))
	}
	return Listed{}, fault.Invalid.New("Name one document, by its name, its id or its board: %s.", "请用名称、id 或看板指定一个文档：%s。", namesOf(found))
}

func isCalled(source store.Source, reference string) bool {
	return reference == "" || tasks.IsNamed(reference, source.ID, source.Name) || values.SameName(reference, source.Title) ||
		source.Path != "" && source.Path == LinkedFile{Path: reference}.absolute().Path
}

func namesOf(documents []Listed) string {
	names := make([]string, len(documents))
	for i, d := range documents {
		names[i] = say.Quote(cmp.Or(d.Source.Name, d.Source.Title, d.Source.ID)) + " (" + d.Board + ")"
	}
	return strings.Join(names, ", ")
}

// GetText returns a version of a document.
func GetText(tx *tasks.Tx, request VersionRequest) (Text, error) {
	found, err := Find(tx, request)
	if err != nil {
		return Text{}, err
	}
	number := *cmp.Or(request.Version, new(len(found.Versions)))
	text, err := tx.VersionText(found.Source.ID, number)
	return Text{found.Source, number, text}, err
}

// CompareRequest names two versions of a document. From is nil for the one before the other.
type CompareRequest struct {
	VersionRequest
	From *int `json:"from,omitempty"`
}

// Comparison is what changed from one version to another.
type Comparison struct {
	From    Text           `json:"-"`
	To      Text           `json:"-"`
	Changes []delta.Change `json:"changes"`
}

// Compare sets two versions side by side. Line ends make no difference.
func Compare(tx *tasks.Tx, request CompareRequest) (c Comparison, err error) {
	if c.To, err = GetText(tx, request.VersionRequest); err != nil {
		return c, err
	}
	if c.From, err = GetText(tx, VersionRequest{Document: c.To.Source.ID, Version: cmp.Or(request.From, new(max(1, c.To.Version-1)))}); err != nil {
		return c, err
	}
	c.From.Text, c.To.Text = plainLineEnds.Replace(c.From.Text), plainLineEnds.Replace(c.To.Text)
	c.Changes = delta.Changes(c.From.Text, c.To.Text)
	return c, nil
}
