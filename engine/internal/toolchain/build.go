//go:build !js

package toolchain

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/disk"
)

const maxSource = 4 << 20

// A first Go build compiles the standard library, and a runaway #include eats memory.
var compilerLimits = Limits{Time: 3 * time.Minute, Output: 1 << 20, Memory: 4 << 30}

// job is one source file on its way to being a program.
type job struct {
	path, source, dir string
	flags             []string
}

var languages = map[string]func(context.Context, job) (Command, error){
	".cpp": buildCPP, ".cc": buildCPP, ".cxx": buildCPP, ".c++": buildCPP,
	".c": buildC, ".py": buildPython, ".java": buildJava, ".go": buildGo,
}

// Prepare builds command[0] in dir if it is a source file, with flags after the usual ones. The
// rest of command are the program's arguments. The error is a [*Rejection], an [engine.Message]
// or that of ctx.
func Prepare(ctx context.Context, command, flags []string, dir string) (Program, error) {
	if len(command) == 0 || command[0] == "" {
		return Program{}, engine.Msg("check.no-program")
	}
	name, args := command[0], anchored(command[1:])
	builder, isSource := languages[strings.ToLower(filepath.Ext(name))]
	if !isSource {
		path, err := locate(name)
		return Program{Command: Command{Path: path, Args: args}, Source: scriptAmong(args)}, err
	}
	source, err := readSource(name)
	if err != nil {
		return Program{}, err
	}
	path, err := filepath.Abs(name)
	if err != nil {
		return Program{}, unreadable(name, err)
	}
	built, err := builder(ctx, job{path: path, source: source, dir: dir, flags: flags})
	built.Args = append(built.Args, args...)
	return Program{Command: built, Source: source}, err
}

// anchored gives whole paths to the arguments that name files, because the program runs elsewhere.
// A bare word stays, even if a file has that name: it is more likely a class or a subcommand.
func anchored(args []string) []string {
	var out []string
	for _, arg := range args {
		if _, err := os.Stat(arg); err == nil && strings.ContainsAny(arg, `./\`) {
			if path, err := filepath.Abs(arg); err == nil {
				arg = path
			}
		}
		out = append(out, arg)
	}
	return out
}

// scriptAmong returns the text of the source in a command such as "pypy3 mine.py".
func scriptAmong(args []string) string {
	for _, arg := range args {
		if languages[filepath.Ext(arg)] != nil {
			source, _ := readSource(arg) // it only serves for hints
			return source
		}
	}
	return ""
}

// locate looks in the current folder before PATH: a student's "test" is not the system's.
func locate(name string) (string, error) {
	here, err := filepath.Abs(name)
	if err != nil {
		return "", unreadable(name, err)
	}
	for _, candidate := range []string{here, name} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	if _, err := os.Stat(here); err == nil {
		return "", engine.Msg("check.not-a-program", "program", name)
	}
	return "", engine.Msg("check.not-found", "program", name)
}

func readSource(name string) (string, error) {
	info, err := os.Stat(name)
	if err != nil {
		return "", unreadable(name, err)
	}
	if !disk.IsFile(info.Mode()) || info.Size() > maxSource {
		return "", engine.Msg("check.not-a-program", "program", name)
	}
	text, err := os.ReadFile(name)
	if err != nil {
		return "", unreadable(name, err)
	}
	return strings.TrimPrefix(string(text), "\uFEFF"), nil
}

func unreadable(name string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return engine.Msg("check.not-found", "program", name)
	}
	return engine.Msg("check.cannot-start", "program", name, "cause", err.Error())
}

// tool returns the first of the names that is on PATH.
func tool(advice engine.Message, names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", engine.Msg("check.missing-tool", "tool", names[0], "advice", advice)
}

func (j job) compile(ctx context.Context, compiler Command) error {
	result, err := Run(ctx, compiler, j.dir, "", compilerLimits)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		return unreadable(compiler.Path, err)
	case result.Clean():
		return nil
	}
	folders := strings.NewReplacer(j.dir+string(filepath.Separator), "", j.path, filepath.Base(j.path))
	return &Rejection{Output: folders.Replace(result.Stdout + result.Stderr), Exceeded: result.Stopped()}
}

// copyAs puts the source in the build folder, for compilers that mind its name or its neighbours.
func (j job) copyAs(name string) error {
	if err := os.WriteFile(filepath.Join(j.dir, name), []byte(j.source), 0o600); err != nil {
		return engine.Msg("check.no-folder", "cause", err.Error())
	}
	return nil
}

func (j job) executable() string {
	if runtime.GOOS == "windows" {
		return filepath.Join(j.dir, "program.exe")
	}
	return filepath.Join(j.dir, "program")
}

// MakeFolder makes a temporary folder to build and run in.
func MakeFolder() (string, error) {
	dir, err := os.MkdirTemp("", "gridstep-check-")
	if err != nil {
		return "", engine.Msg("check.no-folder", "cause", err.Error())
	}
	return dir, nil
}
