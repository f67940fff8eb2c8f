//go:build !linux

package toolchain

import (
	"context"
	"errors"

	"gridstep/engine/internal/answer"
)

// Only Linux has sandboxes.
type sandbox struct{}

func withholdOpenFiles() {}

func openSandbox(context.Context, Command, string, Limits) *sandbox { return nil }

func (*sandbox) isOpen() bool      { return false }
func (*sandbox) suits(Limits) bool { return false }
func (*sandbox) close()            {}

func (*sandbox) run(context.Context, string, Limits) (answer.Result, error) {
	return answer.Result{}, errors.ErrUnsupported
}
