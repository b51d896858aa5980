package views

import (
	"cmp"

	"slipway/app/internal/filter"
	"slipway/app/internal/tasks"
	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

const mostActivity = 5000

// ActivityRequest asks what happened on a board. Only the first two parts are required.
type ActivityRequest struct {
	Board string `json:"board"`
	// Most is how many of the newest entries to return.
	Most int `json:"most"`
	// Person keeps to what happened to their tasks, and to the comments that they wrote.
	Person string `json:"person,omitempty"`
	Origin string `json:"origin,omitempty"`
	// Days are as in a filter: "today", "week", ">=-6d" or "2027-03-01..2027-03-07".
	Days string `json:"days,omitempty"`
}

// Activity has the newest entries first. More is true if there are earlier ones.
type Activity struct {
	Entries []store.Activity `json:"entries"`
	More    bool             `json:"more"`
}

// GetActivity returns a board's comments and the history of its tasks, as one list.
func GetActivity(tx *tasks.Tx, request ActivityRequest) (Activity, error) {
	if request.Most < 1 || request.Most > mostActivity {
		return Activity{}, fault.Limit.New("At most %d entries can be listed. Choose fewer days.", "最多列出 %d 条，请缩小日期范围。", mostActivity)
	}
	board, noBoard := tx.FindBoard(request.Board)
	clock, noClock := tx.Clock()
	_, badOrigin := values.OneOf(cmp.Or(request.Origin, "window"), say.New("origin", "来源"), "window", "cli", tasks.OriginAgent)
	first, last, badDays := filter.Times(cmp.Or(request.Days, ">=1900-01-01"), clock)
	if err := cmp.Or(noBoard, noClock, badOrigin, badDays); err != nil {
		return Activity{}, err
	}
	wanted := store.ActivityFilter{BoardID: board.ID, From: first, To: last, Origin: request.Origin, Most: request.Most + 1}
	var err error
	if request.Person != "" {
		if wanted.Person, err = tx.FindPerson(request.Person); err != nil {
			return Activity{}, err
		}
	}
	entries, err := tx.Activity(wanted)
	return Activity{firstOf(entries, request.Most), len(entries) > request.Most}, err
}
