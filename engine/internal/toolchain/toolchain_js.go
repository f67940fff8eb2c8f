package toolchain

import (
	"context"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
)

// A browser can start no process, so all that would is refused.

var errBrowser = engine.Msg("check.no-processes")

func MakeFolder() (string, error) { return "", errBrowser }

func Build(context.Context, []string, Options, string) (Program, error) {
	return Program{}, errBrowser
}

func Run(context.Context, Command, string, string, Limits) (answer.Result, error) {
	return answer.Result{}, errBrowser
}

func ReadSource(string) (string, error) { return "", errBrowser }

func StackSize() int64 { return 0 }

func CanConfine(context.Context) error { return errBrowser }

func IsSource(string) bool { return false }

func Installed() string { return "" }
