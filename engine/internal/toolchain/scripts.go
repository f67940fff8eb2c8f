//go:build !js

package toolchain

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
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
	return j.withoutPackages(Command{Path: python, Args: append(slices.Clone(j.Flags), path), Env: env}), err
}

const usualModule = `(__future__|abc|array|bisect|collections|collections\.abc|copy|dataclasses|enum|fileinput|functools|heapq|io|itertools|math|operator|os|os\.path|queue|random|re|string|sys|threading|time|typing)`

var plainImport = regexp.MustCompile(strings.ReplaceAll(`(?m)^\s*(from\s+MODULE\s+import\b|import\s+MODULE(\s*,\s*MODULE)*\s*(#.*|as\s+\w+\s*)?$)`, "MODULE", usualModule))

// withoutPackages gives a program on Linux an empty virtual environment, if it imports only the usual
// parts of the standard library. Installed packages can make each start several times as long.
func (j *job) withoutPackages(python Command) Command {
	if runtime.GOOS != "linux" || strings.Count(j.source, "import") != len(plainImport.FindAllString(j.source, -1)) {
		return python
	}
	target, err := filepath.EvalSymlinks(python.Path)
	link := filepath.Join(j.dir, "bare", "bin", "python3")
	if err != nil || j.write("bare/pyvenv.cfg", "home = "+filepath.Dir(target)+"\ninclude-system-site-packages = false\n") != nil ||
		os.Mkdir(filepath.Dir(link), 0o700) != nil || os.Symlink(target, link) != nil {
		return python
	}
	if python.Path = link; j.wrapper != nil {
		_, parts := installation(target)
		python.Confinement = &Confinement{readable: append(parts, filepath.Dir(j.path))}
	}
	return python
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
	if !isSystem(node) {
		node = j.behindLauncher(ctx, node, []string{"-p", "process.execPath"})
	}
	path, err := j.inPlaceOrCopy()
	if err != nil {
		return Command{}, err
	}
	args := append(slices.Clone(j.Flags), path)
	return Command{Path: node, Args: args}, j.compile(ctx, Command{Path: node, Args: append([]string{"--check"}, args...)})
}
