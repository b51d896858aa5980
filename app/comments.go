package app

import (
	"slipway/app/internal/tasks"
	"slipway/app/internal/views"
)

type (
	// CommentRequest adds a comment to a task.
	CommentRequest = tasks.CommentRequest
	// EditCommentRequest names a comment by its task and its id.
	EditCommentRequest = tasks.EditCommentRequest
)

// AddComment adds a dated comment to a task.
func (s *Service) AddComment(request CommentRequest) (Outcome, error) {
	return write(s, request, tasks.AddComment)
}

// EditComment changes a comment's text.
func (s *Service) EditComment(request EditCommentRequest) (Outcome, error) {
	return write(s, request, tasks.EditComment)
}

// DeleteComment removes a comment. Undo brings it back.
func (s *Service) DeleteComment(request EditCommentRequest) (Outcome, error) {
	return write(s, request, tasks.DeleteComment)
}

// GetActivity returns a board's comments and the history of its tasks, the newest first.
func (s *Service) GetActivity(request views.ActivityRequest) (views.Activity, error) {
	return read(s, request, views.GetActivity)
}
