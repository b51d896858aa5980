package app

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"slipway/store"
)

// specItem is an item of a generated document, with the task that it should keep.
type specItem struct {
	id, text string
	ticked   bool
	children []*specItem
	number   int
}

type spec struct {
	*rand.Rand
	root     specItem
	numbered bool
	ids      int
}

var (
	specVerbs = strings.Fields("Add Show Send Check Store Sort Export Validate Sync Remove 支持 显示 校验 导出")
	specWords = strings.Fields("invoice customer password receipt order report profile address payment message calendar photo " +
		"ticket budget vehicle route comment folder draft token weekly shared archived pending 订单 发票 地址 手机号 通知 报表 权限 草稿")
)

func (s *spec) word() string { return specWords[s.IntN(len(specWords))] }

// newItem has an id one time in five, and one time in ten a text that others have too.
func (s *spec) newItem(parent *specItem) *specItem {
	item := &specItem{text: specVerbs[s.IntN(len(specVerbs))] + " " + s.word() + " " + s.word() + " " + s.word()}
	if s.IntN(10) == 0 && parent != &s.root && !slices.ContainsFunc(parent.children, func(c *specItem) bool { return c.text == "Write the tests" }) {
		item.text = "Write the tests"
	}
	if s.IntN(5) == 0 {
		s.ids++
		item.id = fmt.Sprintf("T%05d ", s.ids)
	}
	parent.children = slices.Insert(parent.children, s.IntN(len(parent.children)+1), item)
	return item
}

func newSpec(random *rand.Rand, chapters int) *spec {
	s := &spec{Rand: random}
	for range chapters {
		chapter := s.newItem(&s.root)
		for range 3 {
			story := s.newItem(chapter)
			s.newItem(story)
			s.newItem(story)
		}
	}
	return s
}

// write returns the text, and each item with its parent in order. An item's line is its place there, from 1.
func (s *spec) write() (_ string, items, parents []*specItem) {
	var text strings.Builder
	var add func(parent *specItem, indent string)
	add = func(parent *specItem, indent string) {
		for i, item := range parent.children {
			lead, box := "- ", "[ ] "
			if s.numbered {
				lead = fmt.Sprint(i+1, ". ")
			}
			if item.ticked {
				box = "[x] "
			}
			text.WriteString(indent + lead + box + item.id + item.text + "\n")
			items, parents = append(items, item), append(parents, parent)
			add(item, indent+strings.Repeat(" ", len(lead)))
		}
	}
	add(&s.root, "")
	return text.String(), items, parents
}

func (s *spec) edit() {
	_, items, parents := s.write()
	i := s.IntN(len(items))
	item, parent := items[i], parents[i]
	takeOut := func() {
		parent.children = slices.DeleteFunc(parent.children, func(c *specItem) bool { return c == item })
	}
	putIn := func(into *specItem) { into.children = slices.Insert(into.children, s.IntN(len(into.children)+1), item) }
	switch words := strings.Fields(item.text); s.IntN(7) {
	case 0:
		s.newItem(parent)
	case 1:
		if len(parent.children) > 1 {
			takeOut()
		}
	case 2:
		at := 1 + s.IntN(len(words)-1)
		item.text = strings.Join(slices.Replace(words, at, at+s.IntN(2), s.word()), " ")
	case 3:
		takeOut()
		putIn(parent)
	case 4:
		to := parents[s.IntN(len(parents))]
		if len(item.children) == 0 && !slices.ContainsFunc(to.children, func(c *specItem) bool { return c.text == item.text }) {
			takeOut()
			putIn(to)
		}
	case 5:
		s.numbered = !s.numbered
	case 6:
		item.ticked = !item.ticked
	}
}

func (f *fixture) tasksByLine() map[int]int {
	source, numbers := must(f.GetBoardExtras(BoardRequest{Board: "Garden"})).Sources[0], map[int]int{}
	for _, item := range must(f.GetSourceText(SourceRequest{Source: source.ID})).Items {
		numbers[item[1]] = item[0]
	}
	return numbers
}

// editOnBoard changes a task as a user would, and returns what of it must then stay.
func (m *monkey) editOnBoard(number int) func() any {
	switch m.IntN(4) {
	case 0:
		m.ok(m.edit(number, TaskFields{Title: new(fmt.Sprint("Mine ", number))}))
		return func() any { return m.task(number).Title }
	case 1:
		m.ok(m.edit(number, TaskFields{Due: new("2027-05-01"), Description: new("Mine"), AddLabels: []string{"mine"}, Values: map[string]string{"Points": "3"}}))
		return func() any {
			task := m.task(number)
			return []any{task.Due, task.Labels, task.Fields, must(m.GetTaskDetail(TaskRequest{Number: number})).Description}
		}
	case 2:
		own := must(m.CreateTask(CreateTaskRequest{Parent: number, Fields: TaskFields{Title: new("My own")}})).Number
		return func() any { return m.task(own) }
	}
	other := m.add("Related")
	must(m.Link(store.Relation{From: number, Kind: "relates", To: other}))
	return func() any { return must(m.GetTaskDetail(TaskRequest{Number: other})).Relations }
}

// editBothSidesAndSync checks that the board's edits survive, and returns the document's new items.
func (m *monkey) editBothSidesAndSync(s *spec, items []*specItem) []*specItem {
	var mine []func() any
	for range 6 {
		mine = append(mine, m.editOnBoard(pick(m, items...).number))
	}
	onBoard := func() (all []any) {
		for _, value := range mine {
			all = append(all, value())
		}
		return all
	}
	before := onBoard()
	for range 20 {
		s.edit()
	}
	text, items, _ := s.write()
	m.sync(SyncRequest{Text: text})
	m.equal(onBoard(), before)
	must(m.session.Check())
	return items
}

func TestSlowRandomEditsOfADocumentKeepItsTasksAndAllThatTheBoardAdded(t *testing.T) {
	t.Parallel()
	survivors, kept := 0, 0
	for seed := range uint64(*seeds) {
		m := &monkey{fixture: newFixture(t), Rand: rand.New(rand.NewPCG(seed, 7))}
		s := newSpec(m.Rand, 6)
		text, items, _ := s.write()
		must(m.Import(ImportRequest{Text: text, Board: "Garden"}))
		must(m.CreateField(CreateFieldRequest{Name: "Points", Kind: "number"}))
		for range 3 {
			numbers := m.tasksByLine()
			for i, item := range items {
				item.number = numbers[i+1]
			}
			items = m.editBothSidesAndSync(s, items)
			numbers = m.tasksByLine()
			for i, item := range items {
				if item.number != 0 {
					survivors++
				}
				if item.number != 0 && item.number == numbers[i+1] {
					kept++
				}
			}
		}
	}
	t.Logf("%d of %d surviving items kept their task (%.2f%%)", kept, survivors, 100*float64(kept)/float64(survivors))
	if kept*100 < survivors*98 {
		t.Error("that is under 98%")
	}
}

// BenchmarkSync applies 100 edits to a document of 10,000 items.
func BenchmarkSync(b *testing.B) {
	s := newSpec(rand.New(rand.NewPCG(1, 7)), 1000)
	s.numbered = true
	text, _, _ := s.write()
	f := withDocument(b, text)
	for b.Loop() {
		b.StopTimer()
		for range 100 {
			s.edit()
		}
		s.numbered = true
		text, _, _ = s.write()
		b.StartTimer()
		must(f.Sync(SyncRequest{Text: text}))
	}
}

func BenchmarkSyncOfShuffledSiblings(b *testing.B) {
	for _, count := range []int{5000, 20000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			items, random := make([]string, count), rand.New(rand.NewPCG(1, 7))
			for i := range items {
				items[i] = fmt.Sprintf("- [ ] Plant row %d\n", i)
			}
			f := withDocument(b, strings.Join(items, ""))
			for b.Loop() {
				random.Shuffle(count, func(i, j int) { items[i], items[j] = items[j], items[i] })
				must(f.Sync(SyncRequest{Text: strings.Join(items, "")}))
			}
		})
	}
}
