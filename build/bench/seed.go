package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"time"

	"slipway/app"
)

const (
	largeBoards = 10
	largeSize   = 10_000
	smallSize   = 100
	// large is the board that is measured. As the first, it is also the one that the window opens.
	large = "Large 1"
	small = "Small"
	// spare takes the edits that are not measured.
	spare = "Large 10"
)

// plan is a document in which each top-level task has nine subtasks, two of which wait for another.
func plan(size int) string {
	var text strings.Builder
	for n := range size {
		indent, box := strings.Repeat("  ", min(1, n%10)), " "
		if n/10%5 == 4 {
			box = "x"
		}
		fmt.Fprintf(&text, "%s- [%s] T%05d Plant seed %d", indent, box, n, n)
		if n%10 == 4 || n%10 == 8 {
			fmt.Fprintf(&text, " (depends on T%05d)", n-2)
		}
		fmt.Fprintf(&text, " #bed%d\n\n%s  Water it in, and check the soil around it after %d days. 浇水并检查土壤。\n", n%7, indent, n%30)
	}
	return text.String()
}

// seed makes the file afresh, through the Service.
func seed(path string) error {
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	session, err := app.Open(app.Config{Path: path, Origin: app.OriginCLI})
	if err != nil {
		return err
	}
	for n := 0; n < largeBoards && err == nil; n++ {
		err = addBoard(session.Service, fmt.Sprint("Large ", n+1), n*largeSize+1, largeSize)
	}
	if err == nil {
		err = addBoard(session.Service, small, largeBoards*largeSize+1, smallSize)
	}
	return cmp.Or(err, session.Close())
}

// addBoard takes the number that the board's first task will get.
func addBoard(service *app.Service, name string, first, size int) error {
	if _, err := service.Import(app.ImportRequest{Text: plan(size), Board: name}); err != nil {
		return err
	}
	// Whatever its size, a board has overdue tasks, and some on each working day around today.
	from := time.Now().AddDate(0, 0, -35).Format(time.DateOnly)
	if _, err := service.Schedule(app.ScheduleRequest{Board: name, From: from, AtOnce: max(2, size/500)}); err != nil {
		return err
	}
	stages, priorities := []string{"Design", "Build"}, []string{"", "low", "medium", "high"}
	for _, field := range []app.CreateFieldRequest{
		{Board: name, Name: "Stage", Kind: "select", Options: stages}, {Board: name, Name: "Points", Kind: "number"},
	} {
		if _, err := service.CreateField(field); err != nil {
			return err
		}
	}
	const kinds = 13
	for kind := range kinds {
		edit := app.EditTasksRequest{Fields: app.TaskFields{
			Priority: &priorities[kind%len(priorities)],
			Values:   map[string]string{"Stage": stages[kind%len(stages)], "Points": strconv.Itoa(kind)},
		}}
		for n := kind; n < size; n += kinds {
			edit.Numbers = append(edit.Numbers, first+n)
		}
		if _, err := service.EditTasks(edit); err != nil {
			return err
		}
	}
	started := app.EditTasksRequest{Move: app.Move{List: "Doing"}}
	for n := 10; n < size; n += 50 {
		started.Numbers = append(started.Numbers, first+n)
	}
	_, err := service.EditTasks(started)
	return err
}
