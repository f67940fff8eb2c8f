// Package toolchain finds a compiler, builds a student's program, and runs it within limits, with
// no shell. It alone in the engine starts processes, and it ends all that it started.
package toolchain

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"gridstep/engine/internal/answer"
)

// Command is a program and its arguments.
type Command struct {
	Path string
	Args []string
	Env  []string // added to our own
	// Confinement is set in a program that was built confined, and holds whatever folder it runs in.
	Confinement *Confinement
}

// Confinement keeps a command from the network, from our environment and from the user's files.
type Confinement struct {
	wrapper            []string // bubblewrap, and the arguments of every sandbox
	readable, writable []string // besides the system's folders, and the one that it runs in
}

// Limits bounds one run. A zero Memory or Files means no limit.
type Limits struct {
	Time   time.Duration // on Linux, time spent waiting for a busy processor is not counted
	Output int           // bytes of standard output
	Files  int           // bytes of the files in its folder
	Memory int64
}

// Program is ready to run from any folder.
type Program struct {
	Command
	Name        string        // the source file as it was given, or else the whole command
	Source      string        // its text, if we know it
	Notes       []answer.Note // what was unusual about building it
	Sanitizable bool          // the flag -fsanitize can work for it
}

// Options says how to build.
type Options struct {
	Flags   []string // for the compiler or interpreter, after the usual ones
	Files   bool     // for a judge with files, which does not define ONLINE_JUDGE
	NoPause bool     // with a conio.h that never waits for a key
	// Confined builds and runs under bubblewrap, or fails as [CanConfine] does. The program may read
	// the folder of its source, so that must hold one student's files and nothing else.
	Confined bool
	// Precompiled, if set, makes many builds quicker.
	Precompiled *Precompiled
	// Rewrite, if set, is built in place of the file's text. The file itself is never changed.
	Rewrite *Rewrite
}

// Rewrite is another text for a source, such as one with probes in it.
type Rewrite struct {
	Source string
	Beside map[string]string // more files for the build folder; those of Java are compiled too
	Flags  []string          // for the compiler or interpreter, before the user's own
}

// Precompiled is what builds with the same options share. They may use it at the same time.
type Precompiled struct {
	Dir string // a folder to make and to keep it in

	ready atomic.Bool
}

// Rejection is the error for a source that its compiler refused.
type Rejection struct {
	Output   string      // what the compiler said
	Exceeded bool        // the compiler itself ran into a limit
	Cause    answer.Note // set if we know better than the compiler why
}

func (r *Rejection) Error() string { return r.Output }

// IsCPP reports whether a source is built as C++.
func IsCPP(name string) bool {
	ending := filepath.Ext(name)
	return slices.Contains([]string{".cpp", ".cc", ".cxx", ".c++"}, strings.ToLower(ending)) || ending == ".C" && runtime.GOOS != "windows"
}

// RemoveFolder tries for a while, because Windows lets go of a dead program's files late.
func RemoveFolder(dir string) {
	for range 20 {
		if err := os.RemoveAll(dir); err == nil {
			return
		}
		// A program may have locked a folder of its own.
		_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && entry.IsDir() {
				_ = os.Chmod(path, 0o700)
			}
			return nil
		})
		time.Sleep(50 * time.Millisecond)
	}
}

// FairClock says that a busy machine cannot bring a run to its time limit.
const FairClock = runtime.GOOS == "linux"
