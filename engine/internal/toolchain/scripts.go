//go:build !js

package toolchain

import (
	"context"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
)

// The languages that an interpreter runs. Their syntax is checked first.

const pythonSyntaxCheck = `import sys, traceback
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))`

var pythonEnv = []string{"PYTHONIOENCODING=utf-8", "PYTHONDONTWRITEBYTECODE=1"}

var (
	declaredEncoding = regexp.MustCompile(`\A(.*\n)?[ \t]*#.*coding[:=]`)
	python2Syntax    = regexp.MustCompile(`Missing parentheses in call to '(print|exec)'|(?m)^\s*print\s+["'\w]`)
)

func buildPython(ctx context.Context, j *job) (Command, error) {
	python, err := j.findPython(ctx)
	if err != nil {
		return Command{}, err
	}
	path := j.path
	if j.converted || !declaredEncoding.MatchString(j.source) {
		if path, err = j.inPlaceOrCopy(); err != nil {
			return Command{}, err
		}
	}
	err = j.compile(ctx, Command{Path: python, Args: []string{"-c", pythonSyntaxCheck, path}, Env: pythonEnv})
	if rejection, ok := errors.AsType[*Rejection](err); ok && python2Syntax.MatchString(rejection.Output) {
		rejection.Cause = answer.NewNote("check.build.python2")
	}
	env := pythonEnv
	if path != j.path { // a copy must still find the modules beside the original
		env = append(slices.Clone(env), "PYTHONPATH="+filepath.Dir(j.path))
	}
	return Command{Path: python, Args: append(slices.Clone(j.Flags), path), Env: env}, err
}

// findPython asks each candidate where it really is. That steps over slow launchers, and over the
// python.exe of Windows that only points to its store.
func (j *job) findPython(ctx context.Context) (string, error) {
	advice := installAdvice("python")
	ask := []string{"-c", "import sys; assert sys.version_info[0] >= 3; print(sys.executable)"}
	for _, name := range []string{"python3", "python", "py"} {
		launcher, err := tool(advice, name)
		if err != nil {
			continue
		}
		result, err := Run(ctx, Command{Path: launcher, Args: ask, Env: pythonEnv}, j.dir, "", compilerLimits)
		if ctx.Err() != nil {
			return "", ctx.Err()
		}
		if path := strings.TrimSpace(result.Stdout); err == nil && result.Clean() && path != "" {
			return path, nil
		}
	}
	return "", engine.Msg("check.missing-tool", "tool", "python3", "advice", advice)
}

func buildJavaScript(ctx context.Context, j *job) (Command, error) {
	node, err := tool(engine.Msg("check.get.node"), "node", "nodejs")
	if err != nil {
		return Command{}, err
	}
	path, err := j.inPlaceOrCopy()
	if err != nil {
		return Command{}, err
	}
	args := append(slices.Clone(j.Flags), path)
	return Command{Path: node, Args: args}, j.compile(ctx, Command{Path: node, Args: append([]string{"--check"}, args...)})
}
