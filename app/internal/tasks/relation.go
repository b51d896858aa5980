package tasks

import (
	"cmp"
	"slices"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// Link relates two tasks, on any boards. A cycle of blocking relations is refused with its path.
func Link(tx *Tx, relation store.Relation) (say.Text, error) { return tx.relate(relation) }

func (tx *Tx) relate(relation store.Relation) (say.Text, error) {
	existing, err := tx.relationsBetween(relation)
	if err := cmp.Or(checkRelationKind(relation.Kind), err); err != nil {
		return say.Text{}, err
	}
	if relation.From == relation.To {
		return say.Text{}, fault.Invalid.New("A task can't be linked to itself.", "任务不能与自身关联。")
	}
	if len(existing) > 0 && relation.Kind != store.Blocks {
		return DescribeRelation(existing[0]), nil // Turned around, these say nothing new.
	}
	tx.emit(rewired{relation.From})
	return say.New("Linked: %s", "已关联：%s", DescribeRelation(relation)), tx.InsertRelation(relation)
}

// Unlink removes what relates two tasks, in either direction: the one kind, or all if none is named.
func Unlink(tx *Tx, request store.Relation) (say.Text, error) {
	relations, err := tx.relationsBetween(request)
	if err != nil || len(relations) == 0 {
		return say.Text{}, cmp.Or(err, errNotLinked(request))
	}
	for _, relation := range relations {
		if err := tx.DeleteRelation(relation); err != nil {
			return say.Text{}, err
		}
	}
	return say.New("Unlinked #%d and #%d", "已取消 #%d 与 #%d 的关联", request.From, request.To), nil
}

func errNotLinked(r store.Relation) error {
	if r.Kind == "" {
		return fault.NotFound.New("#%d and #%d are not linked.", "#%d 与 #%d 没有关联。", r.From, r.To)
	}
	return cmp.Or[error](checkRelationKind(r.Kind),
		fault.NotFound.New("#%d and #%d have no link of the kind %s.", "#%d 与 #%d 之间没有%s类型的关联。", r.From, r.To, say.Quote(r.Kind)))
}

func checkRelationKind(kind string) error {
	_, err := values.OneOf(kind, say.New("kind of relation", "关系类型"), store.Blocks, store.Relates, store.Duplicates)
	return err
}

func (tx *Tx) relationsBetween(ends store.Relation) ([]store.Relation, error) {
	for _, number := range []int{ends.From, ends.To} {
		if _, err := tx.liveTask(number); err != nil {
			return nil, err
		}
	}
	relations, err := tx.RelationsOf(ends.From)
	return slices.DeleteFunc(relations, func(r store.Relation) bool {
		return r.From+r.To != ends.From+ends.To || ends.Kind != "" && r.Kind != ends.Kind
	}), err
}

// DescribeRelation reads as "#3 blocks #5".
func DescribeRelation(r store.Relation) say.Text {
	switch r.Kind {
	case store.Blocks:
		return say.New("#%d blocks #%d", "#%d 阻塞 #%d", r.From, r.To)
	case store.Duplicates:
		return say.New("#%d duplicates #%d", "#%d 与 #%d 重复", r.From, r.To)
	}
	return say.New("#%d relates to #%d", "#%d 与 #%d 相关", r.From, r.To)
}

// Unblock removes a dependency, if it is there.
func (tx *Tx) Unblock(from, to int) error {
	return tx.DeleteRelation(store.Relation{From: from, Kind: store.Blocks, To: to})
}
