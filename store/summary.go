package store

var summaryRecord = newRecord[Task]("tasks",
	"previous_list_id", "rank", "position", "claim_key", "repeat_day", "series", "origin", "archived_at", "trashed_at", "source_id", "conflicts", "source_path", "source_text", "description")

// Summaries is Tasks for a listing: without their order, series, source and description, and not to be saved.
func (tx *Tx) Summaries(numbers []int) ([]Task, error) {
	// Its rowid, unlike its key, is an order that json_each can give without a sort.
	return summaryRecord.from(tx, `json_each(?) wanted CROSS JOIN tasks ON wanted.value = number ORDER BY wanted.rowid`, jsonArray(numbers))
}
