package judge

import (
	"context"

	"gridstep/engine/internal/record"
	"gridstep/engine/internal/record/follow"
)

type (
	// RecordRequest says what to record.
	RecordRequest = record.Request
	// Recording is the run of a student's program on one input.
	Recording = record.Recording
	// RecordingView is the board after one step of a [Recording].
	RecordingView = follow.View
	// Overlay is an array that a [RecordingView] can lay over the board.
	Overlay = follow.Overlay
	// WrongMoment is the first step after which a [Recording] is wrong for good.
	WrongMoment = follow.Wrong
	// RecordRefusal is the error for a program that does not build, or that cannot be recorded.
	RecordRefusal = record.Refusal
)

// The ways in which a [Recording] ends.
const (
	RecordingDone      = record.Done
	RecordingCrash     = record.Crash
	RecordingStepLimit = record.StepLimit
)

// Recordable reports whether a file's name is that of a C, C++, Java or Python source.
func Recordable(name string) bool { return record.Recordable(name) }

// Record runs a source on one input, within the limits of a check, and keeps every step. A crash or
// a hang is a recording too. It never changes the file, and gives no recording unless the run with
// probes printed what the plain run did.
//
// The error is a [*RecordRefusal], that of ctx, or an [engine.Message]. As with [Check], whoever
// quits should cancel ctx and wait.
func Record(ctx context.Context, request RecordRequest) (*Recording, error) {
	if inBrowser {
		return nil, errBrowser
	}
	return record.Record(ctx, request)
}
