package report

import (
	"cmp"
	"html/template"
	"slices"

	"slipway/app/internal/filter"
	"slipway/app/internal/planning"
	"slipway/app/internal/tasks"
	"slipway/app/internal/views"
	"slipway/internal/say"
)

// mostItems keeps a report readable. A longer list ends by saying how many more there are.
const mostItems = 30

// content is a report in words, before it is laid out as HTML or as Markdown.
type content struct {
	Language                         say.Language
	Title, Period, Headline, Summary string
	Milestones                       section
	// Trend says in words what the BurnUp shows.
	BurnUp template.HTML
	Trend  string
	// Progress and News are the two columns.
	Progress, News []section
	Spec           section
	Plan           figure
	Documents      []document
}

type section struct {
	Title string
	Items []item
	More  string
}

// An item is one line of a section. It has either a Text or a Change.
type item struct {
	// State is "open", "doing", "done", "cancelled" or "milestone", or "" for no sign.
	State, StateName string
	Person           *person
	Text             string
	Change           *change
	// Aside stands at the end of the line, and is red with Alarm.
	Aside       string
	Alarm       bool
	Done, Total int
	// IsProgress keeps a place for the avatar of a feature or a person.
	IsProgress bool
	// Reasons and Quote have lines of their own.
	Reasons, Quote string
}

type person struct{ Name, Color string }

type figure struct {
	Title, Note string
	Pages       []template.HTML
}

type writer struct {
	words
	views.Status
	tx *tasks.Tx
}

func (w writer) content(request Request) (c content, err error) {
	burnUp := burnUpChart(w.BurnUp, w.words)
	c = content{
		Language: say.Language(w.say("en", "zh")), Title: cmp.Or(request.Title, w.boards(w.Catalog.Boards)),
		Period: w.period(), Headline: w.headline(), Summary: w.summary(), Milestones: w.milestones(),
		BurnUp: template.HTML(burnUp.Draw()), Trend: burnUp.Description,
	}
	if c.Progress, c.News, err = w.taskSections(); err != nil {
		return c, err
	}
	if c.Spec, err = w.specChanges(); err != nil {
		return c, err
	}
	if c.Plan, err = w.planFigure(); err != nil || !request.WithDocuments {
		return c, err
	}
	c.Documents, err = w.documents()
	return c, err
}

func (w writer) period() string {
	period := w.say("Status, %[1]s to %[2]s", "进展报告，%[3]s至%[4]s", w.day(w.Since), w.date(w.Today), w.date(w.Since), w.day(w.Today))
	if w.Since == w.Today {
		period = w.say("Status on %s", "进展报告，%s", w.date(w.Today))
	}
	if narrowed := filter.Format(w.Query.Filter, w.Catalog); narrowed != "" {
		period += " · " + w.say("Filter: %s", "筛选：%s", narrowed)
	}
	return period
}

// headline is about the first milestone that is late, or else the next one.
func (w writer) headline() string {
	all := w.BurnUp.Milestones
	for _, matters := range []func(planning.MilestoneForecast) bool{
		func(m planning.MilestoneForecast) bool { return m.LateDays > 0 },
		func(m planning.MilestoneForecast) bool { return m.Forecast != "" },
	} {
		if i := slices.IndexFunc(all, matters); i >= 0 {
			return w.verdict(all[i])
		}
	}
	if w.Whole.Leaves == 0 {
		return w.say("There are no tasks to report on", "没有可报告的任务")
	}
	return w.say("%d of %s done", "%[2]s中已完成 %[1]d 个", w.Whole.Done, countTasks(w.Whole.Leaves))
}

func (w writer) summary() string {
	finished := say.Count(len(w.Finished), "task was", "tasks were", "个任务")
	if len(w.Finished) == 0 {
		finished.EN = "No task was"
	}
	work := w.say("%s finished, and none is overdue.", "本期完成 %s，没有逾期。", finished)
	if len(w.Overdue) > 0 {
		work = w.say("%s finished, and %s overdue.", "本期完成 %s，%s逾期。", finished, say.Count(len(w.Overdue), "is", "are", "个"))
	}
	if w.CameDone > 0 {
		work = w.sentences(work, w.say("%s came in already done.", "另有 %s在加入时就已完成。", countTasks(w.CameDone)))
	}
	return w.sentences(work, w.specGrowth())
}

func (w writer) milestones() section {
	s := section{Title: w.say("Milestones", "里程碑")}
	for _, m := range w.BurnUp.Milestones {
		line := item{State: "milestone", Text: w.verdict(m), Aside: w.grounds(m), Alarm: m.LateDays > 0}
		for _, board := range w.Catalog.Boards {
			if len(w.Catalog.Boards) > 1 && board.ID == m.Milestone.BoardID {
				line.Text = board.Name + " · " + line.Text
			}
		}
		s.Items = append(s.Items, line)
	}
	return s
}

func (w words) more(total int) string {
	if total <= mostItems {
		return ""
	}
	return w.say("and %d more", "另有 %d 项", total-mostItems)
}

func shown[T any](all []T) []T { return all[:min(len(all), mostItems)] }
