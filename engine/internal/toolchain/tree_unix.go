//go:build unix

package toolchain

import (
	"os"
	"os/exec"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// maxStack keeps endless recursion a stack overflow where the user has lifted the limit.
const maxStack = 64 << 20

// tree is a program and its children: a session of their own, and so a process group too.
type tree struct {
	leader  int
	wrapped bool                     // the IDs of processes have begun again from the lowest
	waits   map[string]time.Duration // how long each thread that was ever seen has waited for a processor
	// earlier is what its processes had spent before this run, if it serves several.
	earlier struct{ worked, waited time.Duration }
}

func start(cmd *exec.Cmd, _ Limits) (*tree, error) {
	cmd.SysProcAttr = attributes()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	t := &tree{leader: cmd.Process.Pid, waits: map[string]time.Duration{}}
	t.restrict()
	return t, nil
}

func (t *tree) kill(exited <-chan struct{}) {
	select {
	case <-exited:
	default:
		// Children that left the group can be found only while their parents live.
		for _, pid := range t.members() {
			_ = unix.Kill(pid, unix.SIGKILL)
		}
	}
	_ = unix.Kill(-t.leader, unix.SIGKILL) // it fails when none is left
}

// StackSize is the room that a program has for its calls.
func StackSize() int64 {
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_STACK, &limit) != nil {
		return maxStack
	}
	return int64(min(limit.Cur, maxStack))
}

func autopsy(state *os.ProcessState) (signal string, touched int64) {
	if usage, ok := state.SysUsage().(*syscall.Rusage); ok {
		// The peak size would not do: Linux counts our own in it.
		touched = int64(usage.Minflt) * int64(os.Getpagesize())
	}
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return unix.SignalName(status.Signal()), touched
	}
	return signalBehind(state.ExitCode()), touched
}

// signalBehind reads the status of a script that wraps the program, which is 128 and the signal's number.
func signalBehind(status int) string {
	switch passedOn := syscall.Signal(status - 128); passedOn {
	case unix.SIGSEGV, unix.SIGABRT, unix.SIGFPE:
		return unix.SignalName(passedOn)
	default:
		return ""
	}
}
