//go:build !js

package toolchain

import (
	"bytes"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"gridstep/engine"
)

func buildCPP(ctx context.Context, j job) (Command, error) {
	return j.native(ctx, []string{"-std=c++17", "-x", "c++"}, "g++", "clang++", "c++")
}

func buildC(ctx context.Context, j job) (Command, error) {
	if filepath.Ext(j.path) == ".C" && runtime.GOOS != "windows" {
		return buildCPP(ctx, j)
	}
	return j.native(ctx, []string{"-std=gnu11", "-x", "c"}, "gcc", "clang", "cc")
}

// native defines ONLINE_JUDGE as judges do, so that a freopen guarded by it is off here too.
func (j job) native(ctx context.Context, dialect []string, compilers ...string) (Command, error) {
	compiler, err := tool(compilerAdvice(), compilers...)
	if err != nil {
		return Command{}, err
	}
	args := slices.Concat(dialect,
		[]string{j.path, "-x", "none", "-O2", "-DONLINE_JUDGE", "-o", j.executable()}, j.flags, []string{"-lm"})
	return Command{Path: j.executable()}, j.compile(ctx, Command{Path: compiler, Args: args})
}

func compilerAdvice() engine.Message {
	switch runtime.GOOS {
	case "windows":
		return engine.Msg("check.get.compiler-windows")
	case "darwin":
		return engine.Msg("check.get.compiler-mac")
	default:
		return engine.Msg("check.get.compiler-linux")
	}
}

func buildGo(ctx context.Context, j job) (Command, error) {
	compiler, err := tool(engine.Msg("check.get.go"), "go")
	if err != nil {
		return Command{}, err
	}
	if err := j.copyAs("main.go"); err != nil {
		return Command{}, err
	}
	return Command{Path: j.executable()}, j.compile(ctx, Command{
		Path: compiler,
		Args: slices.Concat([]string{"build", "-o", j.executable()}, j.flags, []string{"main.go"}),
		Env:  []string{"GOWORK=off", "GOTOOLCHAIN=local", "GOOS=", "GOARCH="},
	})
}

const pythonSyntaxCheck = `import sys, traceback
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))`

var pythonEnv = []string{"PYTHONIOENCODING=utf-8", "PYTHONDONTWRITEBYTECODE=1"}

func buildPython(ctx context.Context, j job) (Command, error) {
	python, err := j.findPython(ctx)
	if err != nil {
		return Command{}, err
	}
	err = j.compile(ctx, Command{Path: python, Args: []string{"-c", pythonSyntaxCheck, j.path}, Env: pythonEnv})
	return Command{Path: python, Args: append(slices.Clone(j.flags), j.path), Env: pythonEnv}, err
}

// findPython asks each candidate where it really is. That steps over slow launchers, and over the
// python.exe of Windows that only points to its store.
func (j job) findPython(ctx context.Context) (string, error) {
	advice := engine.Msg("check.get.python")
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

var publicClass = regexp.MustCompile(`(?m)^\s*public\s+(?:final\s+)?class\s+([\pL\pN_$]+)`)

// buildJava names the file after its public class, as judges do, whatever the student called it.
func buildJava(ctx context.Context, j job) (Command, error) {
	advice := engine.Msg("check.get.java")
	compiler, err := tool(advice, "javac")
	if err != nil {
		return Command{}, err
	}
	// An older java may come first on PATH, and could not load what this javac makes.
	java, err := tool(advice, filepath.Join(filepath.Dir(compiler), "java"), "java")
	if err != nil {
		return Command{}, err
	}
	class := "Main"
	if found := publicClass.FindStringSubmatch(j.source); found != nil {
		class = found[1]
	}
	if err := j.copyAs(class + ".java"); err != nil {
		return Command{}, err
	}
	quickStart := []string{"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"}
	args := []string{"-encoding", "UTF-8", "-d", j.dir}
	for _, option := range quickStart {
		args = append(args, "-J"+option)
	}
	args = slices.Concat(args, j.flags, []string{class + ".java"})
	if err := j.compile(ctx, Command{Path: compiler, Args: args}); err != nil {
		return Command{}, err
	}
	return Command{Path: java, Args: append(quickStart, "-Xms16m", "-Xmx512m", "-cp", j.dir, mainClass(j.dir, class))}, nil
}

// mainClass returns the full name of the compiled class that has a main, the preferred one first.
func mainClass(dir, preferred string) string {
	const mainConstant = "\x01\x00\x04main" // as a class file spells the name
	found := ""
	_ = fs.WalkDir(os.DirFS(dir), ".", func(path string, _ fs.DirEntry, _ error) error {
		name, isClass := strings.CutSuffix(path, ".class")
		code, _ := os.ReadFile(filepath.Join(dir, path))
		if isClass && bytes.Contains(code, []byte(mainConstant)) && (found == "" || filepath.Base(name) == preferred) {
			found = strings.ReplaceAll(name, "/", ".")
		}
		return nil
	})
	if found == "" {
		return preferred // java will say what is missing
	}
	return found
}
