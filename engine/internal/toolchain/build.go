//go:build !js

package toolchain

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
)

// A first Go build compiles the standard library, and a runaway #include eats memory.
var compilerLimits = Limits{Time: 3 * time.Minute, Output: 1 << 20, Memory: 4 << 30}

// job is one source file on its way to being a program.
type job struct {
	Options
	path, source, dir string
	name              string // of its copy in dir, if it has one
	converted         bool   // source is not what the file holds
	sanitizable       bool
	wrapper           []string // bubblewrap, if the job is confined
	notes             []answer.Note
}

// Build builds command[0] in the empty folder dir, if it is a source file. The rest of command are
// the program's arguments. The error is a [*Rejection], an [engine.Message] or that of ctx. With a
// rejection, the program still has its source and its notes.
func Build(ctx context.Context, command []string, options Options, dir string) (Program, error) {
	if len(command) == 0 || command[0] == "" {
		return Program{}, engine.Msg("check.no-program")
	}
	name, args := command[0], anchored(command[1:])
	var wrapper []string
	if options.Confined {
		var err error
		if wrapper, err = findWrapper(ctx); err != nil {
			return Program{}, err
		}
	}
	builder := builderOf(name)
	if builder == nil {
		path, err := locate(name)
		ready := (&job{dir: dir, wrapper: wrapper}).confine(Command{Path: path, Args: args})
		return Program{Command: ready, Name: strings.Join(command, " "), Source: scriptAmong(args)}, err
	}
	source, wide, err := readSource(name)
	if err != nil {
		return Program{}, err
	}
	path, err := filepath.Abs(name)
	if err != nil {
		return Program{}, unreadable(name, err)
	}
	j := &job{Options: options, path: path, source: source, dir: dir, wrapper: wrapper, converted: wide, notes: uncheckedSources(name, command[1:])}
	if wide {
		j.notes = append(j.notes, answer.NewNote("check.build.utf16"))
	}
	if err := j.rewrite(); err != nil {
		return Program{}, err
	}
	built, err := builder(ctx, j)
	built.Args = append(built.Args, args...)
	return Program{Command: j.confine(built), Name: name, Source: j.source, Notes: j.notes, Sanitizable: j.sanitizable}, err
}

func (j *job) rewrite() error {
	if j.Rewrite == nil {
		return nil
	}
	j.source, j.converted, j.Flags = j.Rewrite.Source, true, slices.Concat(j.Rewrite.Flags, j.Flags)
	for name, text := range j.Rewrite.Beside {
		if err := j.write(name, text); err != nil {
			return err
		}
	}
	return nil
}

// uncheckedSources warns whoever gave several sources and thinks that all were checked.
func uncheckedSources(checked string, args []string) []answer.Note {
	var others []string
	for _, arg := range args {
		if _, err := os.Stat(arg); err == nil && builderOf(arg) != nil {
			others = append(others, arg)
		}
	}
	if len(others) == 0 {
		return nil
	}
	return []answer.Note{{
		Message: engine.Msg("check.build.unchecked", "program", checked, "count", len(others)),
		Quote:   answer.Excerpt(strings.Join(others, "\n"), 10),
	}}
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
		if builderOf(arg) != nil {
			source, _, _ := readSource(arg) // it only serves for hints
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
	if info, err := os.Stat(here); err == nil && !info.IsDir() && info.Mode()&0o111 == 0 {
		if advice, ok := adviceOnForeign(name); ok {
			return "", advice
		}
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

func unreadable(name string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return engine.Msg("check.not-found", "program", name)
	}
	return engine.Msg("check.cannot-start", "program", name, "cause", err.Error())
}

func (j *job) compile(ctx context.Context, compiler Command) error {
	result, err := Run(ctx, j.confine(compiler), j.dir, "", compilerLimits)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		return unreadable(compiler.Path, err)
	case result.Clean():
		return nil
	}
	names := []string{j.dir + string(filepath.Separator), "", j.path, filepath.Base(j.path)}
	if stand := standInName + filepath.Ext(j.path); j.name == stand {
		names = append(names, stand, filepath.Base(j.path))
	}
	return &Rejection{Output: strings.NewReplacer(names...).Replace(result.Stdout + result.Stderr), Exceeded: result.Stopped()}
}

// MakeFolder makes a temporary folder to build and run in. Its path is ASCII if the system's
// compilers need that and there is such a place.
func MakeFolder() (string, error) {
	var dir string
	var err error
	for _, parent := range append(asciiTempFolders(), "") {
		if dir, err = os.MkdirTemp(parent, "gridstep-check-"); err == nil {
			break
		}
	}
	return dir, noFolder(err)
}

func noFolder(err error) error {
	if err == nil {
		return nil
	}
	return engine.Msg("check.no-folder", "cause", err.Error())
}
