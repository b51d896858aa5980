// Package fault defines the errors that reach people: a code for programs, and a message in both languages.
package fault

import (
	"errors"

	"slipway/internal/say"
)

// Code is the kind of an error. Scripts depend on these values.
type Code string

// The error codes.
const (
	Invalid  Code = "invalid"
	NotFound Code = "not_found"
	Conflict Code = "conflict"
	Limit    Code = "limit"
	Storage  Code = "storage"
	Network  Code = "network"
)

// Error is a failure that can be explained to the user.
type Error struct {
	Code    Code     `json:"code"`
	Message say.Text `json:"message"`
}

func (e *Error) Error() string { return e.Message.EN }

// New makes an error of this kind. The arguments are those of say.New.
func (c Code) New(en, zh string, args ...any) error {
	return &Error{Code: c, Message: say.New(en, zh, args...)}
}

// Has reports whether err is of this kind.
func (c Code) Has(err error) bool {
	return err != nil && From(err).Code == c
}

// From finds the Error in err. One that nobody explained came from the disk or the database.
func From(err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	return &Error{Code: Storage, Message: say.New("Something went wrong: %v", "出错了：%v", err)}
}
