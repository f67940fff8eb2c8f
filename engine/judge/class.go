package judge

import (
	"context"

	"gridstep/engine"
	"gridstep/engine/internal/classroom"
	"gridstep/engine/internal/toolchain"
)

type (
	// Class is a teacher's download that has been read. Mark marks it, and Close ends its use.
	Class = classroom.Class
	// ClassRequest says how to mark a class.
	ClassRequest = classroom.Request
	// ClassMarks is a marked class.
	ClassMarks = classroom.Marks
	// Student is one student's work, and its mark once it has one.
	Student = classroom.Student
	// PassedOver is a file or a folder that takes no part in the marking.
	PassedOver = classroom.PassedOver
	// ClassGroup is the students who share a mistake, or who have none.
	ClassGroup = classroom.Group
	// GroupKind is a sort of [ClassGroup].
	GroupKind = classroom.Kind
)

// The verdicts that only a student of a class can have: there is no source, or it could not be run
// here, as when its compiler is not installed.
const (
	Missing   = classroom.Missing
	Unchecked = classroom.Unchecked
)

// The kinds of group, in the order in which groups are listed.
const (
	GroupBug        = classroom.KnownBug
	GroupBehaviour  = classroom.SameFailures
	GroupForm       = classroom.WrongForm
	GroupUnbuilt    = classroom.Unbuilt
	GroupUnfinished = classroom.Unfinished
	GroupUnchecked  = classroom.NotChecked
	GroupMissing    = classroom.NoSource
	GroupAccepted   = classroom.Correct
)

// OpenClass reads a folder or a ZIP with a file or a folder for each student, and copies each
// student's sources into a temporary folder. It runs nothing. The error is that of ctx, or an
// [engine.Message].
func OpenClass(ctx context.Context, game *engine.Game, path string) (*Class, error) {
	if inBrowser {
		return nil, errBrowser
	}
	return classroom.Open(ctx, game, path)
}

// GroupClass groups the students who have a mark: by kind, and then the largest group first.
// [ClassMarks] has the groups already, so this is for a class that is still being marked.
func GroupClass(students []Student) []ClassGroup { return classroom.Groups(students) }

// CanConfine returns nil if programs can be kept from the network and the user's files here, and
// else an [engine.Message] that says why not. It starts a process to find out.
func CanConfine(ctx context.Context) error { return toolchain.CanConfine(ctx) }
