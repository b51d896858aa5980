package store

import (
	"encoding/json"
	"fmt"

	"slipway/internal/fault"
	"slipway/store/internal/order"
)

// Order is a group of rows that the user can rearrange.
type Order struct {
	table, column, identity string
	group                   string // A condition on ?1.
	argument                any
}

// BoardOrder is the boards in the sidebar.
func BoardOrder() Order { return Order{"boards", "position", "id", "?1", true} }

// ListOrder is the lists on a board.
func ListOrder(boardID string) Order {
	return Order{"lists", "position", "id", "board_id = ?1", boardID}
}

// FieldOrder is the custom fields of a board.
func FieldOrder(boardID string) Order {
	return Order{"fields", "position", "id", "board_id = ?1", boardID}
}

// OptionOrder is the options of a field.
func OptionOrder(fieldID string) Order {
	return Order{"options", "position", "id", "field_id = ?1", fieldID}
}

// ViewOrder is the saved views, of all boards together.
func ViewOrder() Order { return Order{"views", "position", "id", "?1", true} }

// ColumnOrder is the tasks in a list.
func ColumnOrder(listID string) Order {
	return Order{"tasks", "position", "number", "list_id = ?1", listID}
}

// SiblingOrder is the subtasks of a parent or, if that is 0, the top-level tasks of a board.
func SiblingOrder(boardID string, parent int) Order {
	if parent == 0 {
		return Order{"tasks", "rank", "number", "parent IS NULL AND board_id = ?1", boardID}
	}
	// Naming the board lets the index give the order.
	return Order{"tasks", "rank", "number", "parent = ?1 AND board_id = (SELECT board_id FROM tasks WHERE number = ?1)", parent}
}

// Place is a spot in an Order: just after a neighbour, or just before it. With no neighbour
// it is after, or before, all the others.
type Place struct {
	// Neighbor is an id, or the number of a task.
	Neighbor string `json:"neighbor,omitempty"`
	Before   bool   `json:"before,omitempty"`
}

// Key returns the order key for a place. It may give the rest of the group new keys to make room.
func (tx *Tx) Key(o Order, place Place) (string, error) {
	keys, err := tx.Keys(o, place, 1)
	if err != nil {
		return "", err
	}
	return keys[0], nil
}

// Keys returns rising keys for several rows that go to one place together.
func (tx *Tx) Keys(o Order, place Place, count int) ([]string, error) {
	low, high, err := tx.gap(o, place)
	if err != nil {
		return nil, err
	}
	if keys, ok := order.Between(low, high, count); ok {
		return keys, nil
	}
	return tx.rebalance(o, place, count)
}

// gap returns the keys on either side of a place. They are equal where the neighbour ties with another row.
func (tx *Tx) gap(o Order, place Place) (low, high string, err error) {
	if place.Neighbor == "" {
		if place.Before {
			high, err = queryValue[string](tx, o.query(`SELECT %[2]s FROM %[1]s WHERE %[4]s ORDER BY %[2]s LIMIT 1`), o.argument)
			return "", high, err
		}
		low, err = queryValue[string](tx, o.query(`SELECT %[2]s FROM %[1]s WHERE %[4]s ORDER BY %[2]s DESC LIMIT 1`), o.argument)
		return low, "", err
	}
	near, err := queryValue[string](tx, o.query(`SELECT %[2]s FROM %[1]s WHERE %[4]s AND %[3]s = ?2`), o.argument, place.Neighbor)
	if err != nil {
		return "", "", err
	}
	if near == "" {
		return "", "", fault.Conflict.New(
			"What was next to that spot has just moved. Try again.", "该位置旁边的内容刚被移动，请重试。")
	}
	beyond := `SELECT %[2]s FROM %[1]s WHERE %[4]s AND %[3]s != ?2 AND `
	if place.Before {
		low, err = queryValue[string](tx, o.query(beyond+`%[2]s <= ?3 ORDER BY %[2]s DESC LIMIT 1`), o.argument, place.Neighbor, near)
		return low, near, err
	}
	high, err = queryValue[string](tx, o.query(beyond+`%[2]s >= ?3 ORDER BY %[2]s LIMIT 1`), o.argument, place.Neighbor, near)
	return near, high, err
}

// rebalance spreads the group out afresh, and returns the keys that it left free at the place.
func (tx *Tx) rebalance(o Order, place Place, count int) ([]string, error) {
	members, err := queryValues[string](tx, o.query(`SELECT %[3]s FROM %[1]s WHERE %[4]s ORDER BY %[2]s, %[3]s`), o.argument)
	if err != nil {
		return nil, err
	}
	hole := place.index(members)
	keys := order.Spread(len(members) + count)
	keyOf := make(map[string]string, len(members))
	for i, member := range members {
		if i >= hole {
			i += count
		}
		keyOf[member] = keys[i]
	}
	// It is one statement because, within a savepoint, each takes as long as the journal of those before it.
	object, err := json.Marshal(keyOf)
	if err != nil {
		return nil, err
	}
	update := o.query(`UPDATE %[1]s SET %[2]s = spread.value FROM json_each(?) AS spread WHERE %[1]s.%[3]s = spread.key`)
	return keys[hole : hole+count], tx.exec(update, string(object))
}

func (p Place) index(members []string) int {
	for i, member := range members {
		switch {
		case p.Before && (p.Neighbor == "" || p.Neighbor == member):
			return i
		case p.Neighbor == member:
			return i + 1
		}
	}
	return len(members)
}

// query fills a pattern with the table, the key column, the identity column and the group's condition.
func (o Order) query(pattern string) string {
	return fmt.Sprintf(pattern, o.table, o.column, o.identity, o.group)
}
