package tasks

import (
	"cmp"
	"slices"
	"strings"

	"slipway/app/internal/values"
	"slipway/internal/day"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

const (
	fullShare   = 100
	mostDaysOff = 1000
)

// PersonFields are what a user sets on a person.
type PersonFields struct {
	Name  *string `json:"name"`
	Color *string `json:"color"`
	// Share is how much of a working day they give to these tasks, from 1 to 100 per cent.
	Share *int `json:"share"`
	// DaysOff replaces them all. Each is a day, or a range such as "2027-03-01..2027-03-05".
	DaysOff []string `json:"daysOff,omitempty"`
	Me      *bool    `json:"me"`
}

// EditPersonRequest changes a person, who is named by id or by name.
type EditPersonRequest struct {
	Person string       `json:"person"`
	Fields PersonFields `json:"fields"`
}

// PersonRequest names a person.
type PersonRequest struct {
	Person string `json:"person"`
}

// CreatePerson adds a person. Only the name is required.
func CreatePerson(tx *Tx, fields PersonFields) (say.Text, error) {
	person, err := tx.addPerson(*cmp.Or(fields.Name, new("")))
	if err != nil {
		return say.Text{}, err
	}
	return say.New("Added %s", "已添加%s", say.Quote(person.Name)), tx.editPerson(&person, fields)
}

// EditPerson changes a person on every board.
func EditPerson(tx *Tx, request EditPersonRequest) (say.Text, error) {
	person, err := tx.FindPerson(request.Person)
	if err != nil {
		return say.Text{}, err
	}
	err = tx.editPerson(&person, request.Fields)
	return say.New("Changed %s", "已修改%s", say.Quote(person.Name)), err
}

// DeletePerson takes a person off every task. Undo brings them back.
func DeletePerson(tx *Tx, request PersonRequest) (say.Text, error) {
	if err := tx.emitRemoving(); err != nil {
		return say.Text{}, err
	}
	person, err := tx.FindPerson(request.Person)
	if err != nil {
		return say.Text{}, err
	}
	return say.New("Removed %s", "已移除%s", say.Quote(person.Name)), tx.DeletePerson(person.ID)
}

// FindPerson finds a person by id, by name, or as "me".
func (tx *Tx) FindPerson(reference string) (store.Person, error) {
	people, err := tx.People()
	if err != nil {
		return store.Person{}, err
	}
	var me store.Person
	for _, person := range people {
		if IsNamed(reference, person.ID, person.Name) {
			return person, nil
		}
		if person.Me && values.MeansMe(reference) {
			me = person
		}
	}
	switch {
	case me.ID != "":
		return me, nil
	case values.IsID(reference):
		return me, fault.NotFound.New("That person was removed.", "该成员已被移除。")
	}
	return me, fault.NotFound.New("There is no person called %s.", "没有名为%s的成员。", say.Quote(reference))
}

// EnsurePerson returns the id of a person, and first adds them if the name is new. For "" or "none" it returns "".
func (tx *Tx) EnsurePerson(reference string) (string, error) {
	if reference = withoutAt(reference); reference == "" {
		return "", nil
	}
	person, err := tx.FindPerson(reference)
	if fault.NotFound.Has(err) && values.SameName(reference, "none") {
		return "", nil
	} else if fault.NotFound.Has(err) && !values.IsID(reference) {
		person, err = tx.addPerson(reference)
	}
	return person.ID, err
}

func withoutAt(name string) string { return strings.TrimLeft(values.OneLine(name), "@＠") }

func (tx *Tx) addPerson(name string) (person store.Person, err error) {
	people, err := tx.People()
	if err != nil {
		return person, err
	}
	person = store.Person{Color: values.PersonColor(len(people)), Share: fullShare, Me: values.MeansMe(name)}
	if person.Name, err = tx.freePersonName("")(name); err != nil {
		return person, err
	}
	return person, tx.InsertPerson(&person)
}

func (tx *Tx) editPerson(person *store.Person, fields PersonFields) (err error) {
	before := *person
	tx.Outcome.ID = person.ID
	err = cmp.Or(
		Set(&person.Name, fields.Name, tx.freePersonName(person.ID)),
		Set(&person.Color, fields.Color, values.Color),
		Set(&person.Share, fields.Share, checkShare),
		Set(&person.Me, fields.Me, asGiven),
	)
	if err == nil && fields.DaysOff != nil {
		person.DaysOff, err = tx.readDaysOff(fields.DaysOff)
	}
	if err != nil {
		return err
	}
	person.FormerNames = withFormerName(person.FormerNames, before.Name, person.Name)
	if err := tx.RenameAuthor(before.Name, person.Name, OriginAgent); err != nil {
		return err
	}
	return tx.SavePerson(*person)
}

func withFormerName(formerNames, was, now string) string {
	if was == "" || was == now || strings.Contains("\n"+formerNames, "\n"+was+"\n") {
		return formerNames
	}
	return formerNames + was + "\n"
}

func (tx *Tx) freePersonName(id string) func(string) (string, error) {
	return func(name string) (string, error) {
		name, err := values.Name(withoutAt(name))
		if err != nil {
			return "", err
		}
		if other, err := tx.FindPerson(name); err == nil && other.ID != id {
			return "", fault.Conflict.New("There is already a person called %s.", "已有名为%s的成员。", say.Quote(other.Name))
		}
		return name, nil
	}
}

func checkShare(share int) (int, error) {
	if share < 1 || share > fullShare {
		return 0, fault.Invalid.New("A share of time is from 1 to 100 per cent.", "投入比例须在 1%% 到 100%% 之间。")
	}
	return share, nil
}

func (tx *Tx) readDaysOff(written []string) (days store.Days, _ error) {
	for _, text := range written {
		from, to, _ := strings.Cut(text, "..")
		first, badFirst := tx.ReadDay(from)
		last, badLast := tx.ReadDay(cmp.Or(to, from))
		if err := cmp.Or(badFirst, badLast, requireInOrder(first, last)); err != nil {
			return nil, err
		}
		for date := day.Parse(cmp.Or(first, last)); date != 0 && date <= day.Parse(last); date++ {
			if days = append(days, date.String()); len(days) > mostDaysOff {
				return nil, fault.Limit.New("A person can have at most %d days off.", "每位成员最多 %d 个休息日。", mostDaysOff)
			}
		}
	}
	slices.Sort(days)
	return slices.Compact(days), nil
}
