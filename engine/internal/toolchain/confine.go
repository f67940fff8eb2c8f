//go:build !js

package toolchain

import (
	"context"
	"math/bits"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
)

// Running a command under bubblewrap.

// firstProcess is the script of the sandbox's first process. It sets the limits before the program
// starts, and passes on the program's status and its use of memory, which bubblewrap's own first
// process would lose. The command reaches it as arguments, and is never read as shell code.
const firstProcess = `exec 3>&2 2>/dev/null; ` + setLimits + `; (exec "$@" 2>&3 3>&-); exit $?`

const setLimits = `ulimit -c 0; ulimit -s "$1"; ulimit -f "$2"; shift 2`

// working holds the bubblewrap commands that have been seen to work.
var working sync.Map

// CanConfine returns nil if programs can be confined here, and else an [engine.Message] that says
// why not, or the error of ctx.
func CanConfine(ctx context.Context) error {
	_, err := findWrapper(ctx)
	return err
}

// findWrapper tries bubblewrap out, since many systems have it but forbid what it needs.
func findWrapper(ctx context.Context) ([]string, error) {
	if runtime.GOOS != "linux" {
		return nil, engine.Msg("confine.other-system")
	}
	withholdOpenFiles()
	path, err := exec.LookPath("bwrap")
	if err != nil {
		return nil, engine.Msg("confine.not-installed")
	}
	if known, ok := working.Load(path); ok {
		return known.([]string), nil
	}
	dir, err := MakeFolder()
	if err != nil {
		return nil, err
	}
	defer RemoveFolder(dir)
	cause := ""
	// Versions before 0.8 cannot forbid a sandbox within the sandbox.
	for _, extra := range [][]string{{"--disable-userns"}, nil} {
		wrapper := slices.Concat([]string{path}, extra, isolation())
		trial := Command{Path: "/bin/sh", Args: []string{"-c", "echo ready"}, Confinement: &Confinement{wrapper: wrapper}}
		result, err := Run(ctx, trial, dir, "", Limits{Time: 20 * time.Second, Output: 1 << 10})
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil:
			cause = err.Error()
		case result.Clean() && result.Stdout == "ready\n":
			working.Store(path, wrapper)
			return wrapper, nil
		default:
			cause = answer.Excerpt(result.Stderr, 1)
		}
	}
	return nil, engine.Msg("confine.broken", "cause", strings.TrimSpace(cause))
}

// isolation is what every sandbox has: no network, no other processes, and the system's programs.
func isolation() []string {
	args := strings.Fields(`--unshare-all --unshare-user --uid 65534 --gid 65534 --cap-drop ALL --hostname gridstep
		--die-with-parent --as-pid-1 --proc /proc
		--dev-bind /dev/null /dev/null --dev-bind /dev/urandom /dev/urandom --symlink urandom /dev/random
		--symlink /proc/self/fd /dev/fd --symlink fd/0 /dev/stdin --symlink fd/1 /dev/stdout --symlink fd/2 /dev/stderr`)
	for _, path := range systemFolders {
		if target, err := os.Readlink(path); err == nil && filepath.Dir(path) == "/" {
			args = append(args, "--symlink", target, path)
		} else if _, err := os.Stat(path); err == nil {
			args = append(args, "--ro-bind", path, path)
		}
	}
	return args
}

// wrap returns the process that runs the command with dir as its only place to write, and with
// nothing of our environment. The last arguments of bubblewrap end with a shell and its script.
func (c *Confinement) wrap(command Command, dir string, limits Limits, last ...string) *exec.Cmd {
	args := slices.Clone(c.wrapper[1:])
	for _, path := range c.readable {
		args = append(args, "--ro-bind", path, path)
	}
	for _, path := range slices.Concat(c.writable, []string{dir}) {
		args = append(args, "--bind", path, path)
	}
	const block = 512
	args = append(append(args, "--chdir", dir), last...)
	args = append(args, "gridstep", strconv.FormatInt(StackSize()>>10, 10), strconv.Itoa(limits.largestFile()/block+1), command.Path)
	cmd := exec.Command(c.wrapper[0], append(args, command.Args...)...)
	cmd.Env = []string{"PATH=" + filepath.Dir(command.Path) + ":/usr/local/bin:/usr/bin:/bin", "HOME=" + dir, "LANG=C.UTF-8"}
	return cmd
}

// largestFile bounds each file, since the watch on the folder cannot see one that is deleted while
// open. It is a round number above the limit, so that runs with like limits can use one sandbox.
func (l Limits) largestFile() int {
	if l.Files <= 0 {
		return mostScratch
	}
	return 1 << bits.Len(uint(l.Files))
}

// passedOn holds the statuses by which the first process tells of a signal, beyond those of any script.
var passedOn = map[int]string{128 + 4: "SIGILL", 128 + 5: "SIGTRAP", 128 + 7: "SIGBUS", 128 + 9: "SIGKILL"}

const fileTooLarge = 128 + 25 // SIGXFSZ

// unwrap makes a result the program's own. The error is for a sandbox that did not get as far as it.
func unwrap(result *answer.Result) error {
	fromWrapper := result.ExitCode == 1 && strings.HasPrefix(result.Stderr, "bwrap: ")
	fromShell := (result.ExitCode == 126 || result.ExitCode == 127) && strings.HasPrefix(result.Stderr, "gridstep: ")
	switch {
	case fromWrapper || fromShell:
		return sandboxFault(answer.Excerpt(result.Stderr, 1))
	case result.ExitCode == fileTooLarge:
		result.Exceeded = answer.OverOutput
	case result.Signal == "":
		result.Signal = passedOn[result.ExitCode]
	}
	return nil
}

type sandboxFault string

func (f sandboxFault) Error() string { return string(f) }
