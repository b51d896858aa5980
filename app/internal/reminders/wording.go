package reminders

import (
	"slices"
	"strings"

	"slipway/app/internal/tasks"
	"slipway/internal/day"
	"slipway/internal/say"
	"slipway/store"
)

func reminderOf(tx *tasks.Tx, number int, today string) (*Reminder, error) {
	task, err := tx.Task(number)
	if err != nil {
		return nil, err
	}
	var when say.Text
	switch days := int(day.Parse(task.Due) - day.Parse(today)); {
	case days < 0:
		when = say.New("%s overdue", "已逾期 %s", say.Count(-days, "day", "days", "天"))
	case days == 0:
		when = say.New("Due today", "今天到期")
	case days == 1:
		when = say.New("Due tomorrow", "明天到期")
	default:
		when = say.New("Due in %d days", "%d 天后到期", days)
	}
	board, err := tx.Board(task.BoardID)
	return &Reminder{Title: say.New("%s", "%s", task.Title), Body: say.New("%s · %s", "%s · %s", when, board.Name), Task: number}, err
}

// reminderOfMany counts them, and names the first few: today's, then the overdue, then the rest.
func reminderOfMany(tx *tasks.Tx, deadlines []store.Deadline, today string, summary bool) (*Reminder, error) {
	const mostNamed = 3
	byDay := map[int][]int{}
	for _, deadline := range deadlines {
		side := strings.Compare(deadline.Due, today)
		byDay[side] = append(byDay[side], deadline.Number)
	}
	var counts, titles []say.Text
	for _, group := range []struct {
		side   int
		en, zh string
	}{{0, "%d due today", "%d 个今天到期"}, {-1, "%d overdue", "%d 个已逾期"}, {1, "%d due soon", "%d 个即将到期"}} {
		if count := len(byDay[group.side]); count > 0 {
			counts = append(counts, say.New(group.en, group.zh, count))
		}
	}
	numbers := slices.Concat(byDay[0], byDay[-1], byDay[1])
	named, err := tx.Tasks(numbers[:min(len(numbers), mostNamed)])
	for _, task := range named {
		titles = append(titles, tasks.Quote(task.Title))
	}
	reminder := &Reminder{Title: say.New("Tasks: %s", "任务：%s", say.List(counts)), Body: say.List(titles)}
	if len(numbers) > mostNamed {
		reminder.Body = say.New("%s and %d more", "%s，另有 %d 个", reminder.Body, len(numbers)-mostNamed)
	}
	if len(numbers) == 0 {
		reminder.Title = say.New("Nothing is due today", "今天没有到期的任务")
	} else if summary {
		reminder.Title = say.New("Your day: %s", "今日概览：%s", say.List(counts))
	}
	return reminder, err
}
