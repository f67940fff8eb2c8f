//go:build !js

package toolchain

import (
	"cmp"
	"context"
	"embed"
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

// The languages that become a program of their own.

//go:embed supplied standins
var headers embed.FS

// The dialects of each language, in the order in which they are tried.
var (
	cppStandards = []string{"-std=c++17", "-std=gnu++14", "-std=gnu++11", "-std=gnu++98", "-std=gnu++20"}
	cStandards   = []string{"-std=gnu11", "-std=gnu99", "-std=gnu89"}
	pascalModes  = []string{"-Mfpc", "-Mobjfpc", "-Mdelphi"}
	rustEditions = []string{"--edition=2021", "--edition=2015", "--edition=2024"}
)

var (
	unknownDialect = regexp.MustCompile(`(unrecognized command.line option|invalid value) .*-std=|argument for .--edition. must be`)
	// No other dialect mends a missing header, or a function that was never written.
	hopeless    = regexp.MustCompile(`fatal error: .*(No such file|file not found)|undefined reference|Undefined symbols`)
	errorLine   = regexp.MustCompile(`(?im)^.*\b(error|fatal)\b.*$`)
	localHeader = regexp.MustCompile(`(?m)^\s*#\s*include\s*"([^"\n]+)"`)
)

func buildCPP(ctx context.Context, j *job) (Command, error) {
	return j.buildCFamily(ctx, "c++", cppStandards, "g++", "clang++", "c++")
}

func buildC(ctx context.Context, j *job) (Command, error) {
	return j.buildCFamily(ctx, "c", cStandards, "gcc", "clang", "cc")
}

// buildCFamily names every file by a relative ASCII name, since MinGW can open no other.
func (j *job) buildCFamily(ctx context.Context, language string, standards []string, compilers ...string) (Command, error) {
	compiler, err := tool(installAdvice("compiler"), compilers...)
	if err != nil {
		return Command{}, err
	}
	if err := cmp.Or(j.copyAs(j.plainName()), j.copyHeaders(".", j.source), noFolder(os.CopyFS(filepath.Join(j.dir, "headers"), headers))); err != nil {
		return Command{}, err
	}
	args := []string{"-x", language, j.name, "-x", "none", "-O2", "-o", executableName(), "-idirafter", "headers/supplied"}
	if folder := filepath.Dir(j.path); runtime.GOOS != "windows" || isASCII(folder) {
		args = append(args, "-iquote", folder)
	}
	if j.NoPause {
		args = append(args, "-I", "headers/standins")
	}
	if runtime.GOOS == "windows" {
		args = append(args, "-static") // or it would need the compiler's DLLs, and might meet those of another
	}
	args = slices.Concat(args, j.judgeMark("-D"), j.Flags, []string{"-lm"})
	j.sanitizable, compiler = runtime.GOOS != "windows", withoutSpaces(compiler)
	return j.compileInSome(ctx, j.withPrecompiled(Command{Path: compiler, Args: args, Env: besideTool(compiler)}), "-std=", standards)
}

// copyHeaders brings along the student's own headers that a text in the folder includes.
func (j *job) copyHeaders(folder, text string) error {
	for _, found := range localHeader.FindAllStringSubmatch(text, -1) {
		name := filepath.Join(folder, found[1])
		if _, err := os.Stat(filepath.Join(j.dir, name)); err == nil || !filepath.IsLocal(name) {
			continue
		}
		header, _, err := readSource(filepath.Join(filepath.Dir(j.path), name))
		if err != nil {
			continue // it may be one of the compiler's; if not, the compiler will say so
		}
		if err := cmp.Or(j.write(name, header), j.copyHeaders(filepath.Dir(name), header)); err != nil {
			return err
		}
	}
	return nil
}

// judgeMark defines ONLINE_JUDGE as online judges do, so that a freopen guarded by it is off.
func (j *job) judgeMark(flag string) []string {
	if j.Files {
		return nil
	}
	return []string{flag + "ONLINE_JUDGE"}
}

func buildPascal(ctx context.Context, j *job) (Command, error) {
	compiler, err := tool(installAdvice("pascal"), "fpc")
	if err != nil {
		return Command{}, err
	}
	if err := j.copyAs(j.plainName()); err != nil {
		return Command{}, err
	}
	args := slices.Concat([]string{"-O2", "-Sgic", "-l-", "-v0e", "-FE.", "-FU.", "-Fu" + filepath.Dir(j.path), "-o" + executableName()},
		j.judgeMark("-d"), j.Flags, []string{j.name})
	return j.compileInSome(ctx, Command{Path: compiler, Args: args, Env: besideTool(compiler)}, "-M", pascalModes)
}

func buildRust(ctx context.Context, j *job) (Command, error) {
	compiler, err := tool(engine.Msg("check.get.rust"), "rustc")
	if err != nil {
		return Command{}, err
	}
	compiler = j.behindLauncher(ctx, compiler, []string{"--print", "sysroot"}, "bin", "rustc")
	path, err := j.inPlaceOrCopy()
	if err != nil {
		return Command{}, err
	}
	args := slices.Concat([]string{"-Copt-level=2", "-Awarnings", "--crate-name=program", "-o", executableName()}, j.Flags, []string{path})
	return j.compileInSome(ctx, Command{Path: compiler, Args: args}, "--edition", rustEditions)
}

func buildGo(ctx context.Context, j *job) (Command, error) {
	compiler, err := tool(engine.Msg("check.get.go"), "go")
	if err != nil {
		return Command{}, err
	}
	compiler = j.behindLauncher(ctx, compiler, []string{"env", "GOROOT"}, "bin", "go")
	j.requireUTF8()
	if err := j.copyAs("main.go"); err != nil {
		return Command{}, err
	}
	return j.executable(), j.compile(ctx, j.withGoFolders(Command{
		Path: compiler,
		Args: slices.Concat([]string{"build", "-o", executableName()}, j.Flags, []string{j.name}),
		Env:  []string{"GOWORK=off", "GOTOOLCHAIN=local", "GOOS=", "GOARCH="},
	}))
}

// compileInSome tries dialects until one builds, unless the user chose one with the flag. If none
// does, the complaint is that of the first which the compiler knows.
func (j *job) compileInSome(ctx context.Context, compiler Command, flag string, dialects []string) (Command, error) {
	if slices.ContainsFunc(j.Flags, func(given string) bool { return strings.HasPrefix(given, flag) }) {
		return j.executable(), j.compile(ctx, compiler)
	}
	var first *Rejection
	refused, args := "", compiler.Args
	for i, dialect := range dialects {
		compiler.Args = append([]string{dialect}, args...)
		err := j.compile(ctx, compiler)
		rejection, isRejected := errors.AsType[*Rejection](err)
		switch {
		case err == nil && first != nil:
			j.notes = append(j.notes, answer.Note{
				Message: engine.Msg("check.build.other-dialect", "usual", refused, "used", dialect),
				Quote:   answer.Excerpt(errorLine.FindString(first.Output), 1),
			})
		case err == nil && i > 0:
			j.notes = append(j.notes, answer.NewNote("check.build.old-compiler", "usual", dialects[0], "used", dialect))
		}
		if !isRejected {
			return j.executable(), err
		}
		isLast := i == len(dialects)-1 || rejection.Exceeded || hopeless.MatchString(rejection.Output)
		if first == nil && (isLast || !unknownDialect.MatchString(rejection.Output)) {
			first, refused = rejection, dialect
		}
		if isLast {
			break
		}
	}
	return Command{}, first
}

func (j *job) executable() Command { return Command{Path: filepath.Join(j.dir, executableName())} }

func executableName() string {
	if runtime.GOOS == "windows" {
		return "program.exe"
	}
	return "program"
}
