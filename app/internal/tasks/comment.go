package tasks

import (
	"cmp"
	"slices"

	"slipway/app/internal/values"
	"slipway/internal/fault"
	"slipway/internal/say"
	"slipway/store"
)

// OriginAgent is the origin of what coding agents do.
const OriginAgent = "mcp"

// CommentRequest adds a comment to a task.
type CommentRequest struct {
	Number int    `json:"number"`
	Text   string `json:"text"`
	// Author is a person's name or id, or "" for the user. An agent gives its own name.
	Author string `json:"author,omitempty"`
}

// AddComment adds a dated comment.
func AddComment(tx *Tx, request CommentRequest) (say.Text, error) {
	task, err := tx.liveTask(request.Number)
	if err != nil {
		return say.Text{}, err
	}
	text, badText := values.Comment(request.Text)
	author, noAuthor := tx.authorNamed(request.Author)
	if err := cmp.Or(badText, noAuthor); err != nil {
		return say.Text{}, err
	}
	comment := store.Comment{Task: task.Number, Author: author, Text: text}
	if err := tx.InsertComment(&comment); err != nil {
		return say.Text{}, err
	}
	tx.Outcome.ID, tx.Outcome.Number = comment.ID, task.Number
	return say.New("Commented on %s", "已评论%s", say.Quote(task.Title)), tx.Touch(task.Number)
}

func (tx *Tx) authorNamed(reference string) (string, error) {
	if tx.db.Origin == OriginAgent {
		return values.Name(reference)
	}
	person, err := tx.FindPerson(cmp.Or(reference, "me"))
	if fault.NotFound.Has(err) && values.MeansMe(cmp.Or(reference, "me")) {
		return "", nil
	}
	return person.Name, err
}

// EditCommentRequest names a comment by its task and its id. Only an edit needs the text.
type EditCommentRequest struct {
	Number int    `json:"number"`
	ID     string `json:"id"`
	Text   string `json:"text,omitempty"`
}

// EditComment changes a comment's text, and marks it as edited.
func EditComment(tx *Tx, request EditCommentRequest) (say.Text, error) {
	task, comment, err := tx.findComment(request)
	text, badText := values.Comment(request.Text)
	if err := cmp.Or(err, badText); err != nil {
		return say.Text{}, err
	}
	return say.New("Edited a comment on %s", "已修改%s的评论", say.Quote(task.Title)), tx.SetCommentText(comment, text)
}

// DeleteComment removes a comment. Undo brings it back.
func DeleteComment(tx *Tx, request EditCommentRequest) (say.Text, error) {
	task, comment, err := tx.findComment(request)
	if err != nil {
		return say.Text{}, err
	}
	return say.New("Deleted a comment on %s", "已删除%s的评论", say.Quote(task.Title)), tx.DeleteComment(comment)
}

func (tx *Tx) findComment(request EditCommentRequest) (*store.Task, store.Comment, error) {
	task, err := tx.liveTask(request.Number)
	if err != nil {
		return nil, store.Comment{}, err
	}
	comments, err := tx.Comments(task.Number)
	if i := slices.IndexFunc(comments, func(c store.Comment) bool { return c.ID == request.ID }); i >= 0 {
		return task, comments[i], nil
	}
	return nil, store.Comment{}, cmp.Or[error](err, fault.NotFound.New("That comment was deleted.", "该评论已被删除。"))
}

// CommentsOn returns a task's comments, the oldest first. The user's own have the name of whoever is "me", if anyone is.
func (tx *Tx) CommentsOn(number int) ([]store.Comment, error) {
	comments, err := tx.Comments(number)
	me, _ := tx.FindPerson("me")
	for i := range comments {
		comments[i].Author = cmp.Or(comments[i].Author, me.Name)
	}
	return comments, err
}
