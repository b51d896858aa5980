package imported

// Given is a set of the fields that a row speaks of. An update leaves the others alone.
type Given uint32

// The fields of a Given.
const (
	GivenTitle Given = 1 << iota
	GivenDescription
	GivenList
	// GivenDone is for a table that says what is done. GivenTick is for a row whose own cell says so.
	GivenDone
	GivenTick
	// GivenOldTick is for a tick that agrees with whether the row has a time of completion, as it did when it was exported.
	GivenOldTick
	GivenPriority
	GivenStart
	GivenDue
	GivenEstimate
	GivenRepeat
	GivenLabels
	GivenAssignee
	GivenMilestone
	GivenMarker
	GivenLink
	GivenParent
	GivenAfter
)

// Gives reports whether a task's row speaks of a field.
func (t *Task) Gives(field Given) bool { return t.Given&field != 0 }
