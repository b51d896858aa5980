package report

import (
	"cmp"
	"html"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"slipway/app/internal/tasks"
	"slipway/app/internal/tree"
	"slipway/app/internal/views"
	"slipway/internal/day"
	"slipway/internal/lazy"
	"slipway/internal/say"
	"slipway/parser"
	"slipway/store"
)

// longestQuote is in columns, of which a Chinese character takes two.
const longestQuote = 280

type cards map[int]store.Card

func cardsOf(tx *tasks.Tx, numbers []int) (cards, error) {
	all, err := views.GetCards(tx, tasks.NumbersRequest{Numbers: numbers})
	byNumber := make(cards, len(all))
	for _, card := range all {
		byNumber[card.Number] = card
	}
	return byNumber, err
}

func titleOf(card store.Card) string { return strings.TrimSpace(card.Marker + " " + card.Title) }

func (w writer) taskSections() (progress, news []section, err error) {
	worrying := w.worrying()
	numbers := slices.Clone(shown(worrying))
	for _, feature := range shown(w.Features) {
		numbers = append(numbers, feature.Task)
	}
	for _, closed := range slices.Concat(shown(w.Finished), shown(w.Dropped)) {
		numbers = append(numbers, closed.Task)
	}
	cards, err := cardsOf(w.tx, numbers)
	if err != nil {
		return nil, nil, err
	}
	attention := section{Title: w.say("Needs attention", "需要关注"), More: w.more(len(worrying))}
	for _, number := range shown(worrying) {
		line, err := w.attentionTo(cards[number])
		if err != nil {
			return nil, nil, err
		}
		attention.Items = append(attention.Items, line)
	}
	finished, dropped := w.closed(w.say("Finished", "本期完成"), w.Finished, cards), w.closed(w.say("Dropped", "本期放弃"), w.Dropped, cards)
	return []section{w.byFeature(cards), w.byPerson()}, []section{attention, finished, dropped}, nil
}

func (w writer) closed(title string, all []views.Closed, cards cards) section {
	s := section{Title: title, More: w.more(len(all))}
	for _, closed := range shown(all) {
		s.Items = append(s.Items, w.taskItem(cards[closed.Task], w.day(closed.Day)))
	}
	return s
}

func (w writer) taskItem(card store.Card, aside string) item {
	line := item{State: "open", StateName: w.say("To do", "待办"), Text: titleOf(card), Person: w.person(card.AssigneeID), Aside: aside}
	switch {
	case card.Cancelled:
		line.State, line.StateName = "cancelled", w.wontDo()
	case card.Done:
		line.State, line.StateName = "done", w.say("Done", "已完成")
	case slices.ContainsFunc(w.Catalog.Lists, func(l store.List) bool { return l.ID == card.ListID && l.Kind == "doing" }):
		line.State, line.StateName = "doing", w.say("In progress", "进行中")
	}
	return line
}

func (w writer) person(id string) *person {
	for _, p := range w.Catalog.People {
		if p.ID == id {
			return &person{p.Name, p.Color}
		}
	}
	return nil
}

func (w writer) progressItem(text string, p views.Progress) item {
	line := item{Text: text, Person: w.person(p.PersonID), Done: p.Done, Total: p.Leaves, IsProgress: true}
	if p.Cancelled {
		line.Aside, line.Total = w.wontDo(), 0
	} else if p.Overdue > 0 {
		line.Aside, line.Alarm = w.say("%d late", "%d 个逾期", p.Overdue), true
	}
	return line
}

func (w writer) byFeature(cards cards) section {
	s := section{Title: w.say("By feature", "按功能"), More: w.more(len(w.Features))}
	for _, feature := range shown(w.Features) {
		s.Items = append(s.Items, w.progressItem(cmp.Or(titleOf(cards[feature.Task]), w.say("Other tasks", "其他任务")), feature))
	}
	return s
}

func (w writer) byPerson() section {
	s := section{Title: w.say("By person", "按负责人"), More: w.more(len(w.People))}
	for _, p := range shown(w.People) {
		s.Items = append(s.Items, w.progressItem(cmp.Or(w.person(p.PersonID), &person{Name: w.say("Unassigned", "未分配")}).Name, p))
	}
	return s
}

// worrying has each task once. Of those that are blocked, it leaves out any whose parent says the same.
func (w writer) worrying() (numbers []int) {
	blocked, seen := tree.SetOf(tree.Numbers(w.Blocked)), map[int]bool{}
	topmost := slices.DeleteFunc(slices.Clone(w.Blocked), func(t *tree.Task) bool { return blocked[t.Parent] })
	for _, task := range slices.Concat(w.Overdue, w.Outdated, topmost) {
		if !seen[task.Number] {
			numbers, seen[task.Number] = append(numbers, task.Number), true
		}
	}
	return numbers
}

func (w writer) attentionTo(card store.Card) (item, error) {
	var reasons []string
	line := w.taskItem(card, "")
	if line.Alarm = slices.ContainsFunc(w.Overdue, func(t *tree.Task) bool { return t.Number == card.Number }); line.Alarm {
		line.Aside = w.say("%s late", "逾期 %s", say.Count(int(w.Today-day.Parse(card.Due)), "day", "days", "天"))
	}
	if card.Outdated {
		reasons = append(reasons, w.say("changed since it was done", "完成后需求有变"))
	}
	if card.Waiting != "" {
		reasons = append(reasons, w.say("waiting: %s", "等待：%s", card.Waiting))
	}
	if len(card.BlockedBy) > 0 {
		blocker, err := w.tx.Task(slices.Min(card.BlockedBy))
		if err != nil {
			return item{}, err
		}
		reason := w.say("blocked by %s", "被%s阻塞", say.Quote(blocker.Title))
		if others := len(card.BlockedBy) - 1; others > 0 {
			reason = w.say("blocked by %s and %d more", "被%s及另外 %d 个任务阻塞", say.Quote(blocker.Title), others)
		}
		reasons = append(reasons, reason)
	}
	line.Reasons = strings.Join(reasons, w.say(", ", "，"))
	comments, err := w.tx.CommentsOn(card.Number)
	if comments = slices.DeleteFunc(comments, func(c store.Comment) bool { return plainText(c.Text) == "" }); len(comments) > 0 {
		line.Quote = w.quote(comments[len(comments)-1])
	}
	return line, err
}

func (w writer) quote(comment store.Comment) string {
	quote := "“" + runewidth.Truncate(plainText(comment.Text), longestQuote, "…") + "”"
	if comment.Author == "" {
		return quote
	}
	return quote + " — " + comment.Author
}

var tag = lazy.MustCompile(`<[^>]*>`)

// plainText is Markdown as one line, without its markup.
func plainText(markdown string) string {
	return strings.Join(strings.Fields(html.UnescapeString(tag.ReplaceAllString(parser.HTML(markdown), ""))), " ")
}
