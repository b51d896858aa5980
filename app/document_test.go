package app

import (
	"bytes"
	"crypto/rand"
	"io"
	"os"
	"testing"

	"slipway/app/internal/docx/docxtest"
	"slipway/internal/fault"
)

func wordFile(items ...string) []byte { return docxtest.New(docxtest.Paragraphs(items...), nil).Zip() }

func TestALinkedWordFileIsFollowedAndReadOnly(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	file := f.importFile("prd.docx", wordFile("☐ Dig"), "")
	state := func() LinkState { return must(f.session.LinkStates(""))[0] }
	f.equal([]any{state().State, state().ReadOnly}, []any{"same", true})
	f.refuses(fault.Invalid, "Word file", func() error { return errOf(f.session.WriteBack(WriteBackRequest{Source: state().Source.ID})) })
	f.ok(os.WriteFile(file.Path, wordFile("☐ Dig", "☐ Sow the beans"), 0o600))
	f.equal([]any{state().State, must(f.session.ReadLinked(state().Source.ID))}, []any{"changed", "- [ ] Dig\n- [ ] Sow the beans\n"})
	f.ok(os.WriteFile(file.Path, wordFile("☐ Dig")[:100], 0o600))
	f.equal(state().State, "unreadable")
}

func TestReadingAnEndlessFileStopsAtItsLimit(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	for limit, start := range map[string][]byte{"8 MB": []byte("- Dig"), "64 MB": wordFile("Dig")} {
		f.refuses(fault.Limit, limit, func() error { return errOf(ReadDocument(io.MultiReader(bytes.NewReader(start), rand.Reader))) })
	}
}
