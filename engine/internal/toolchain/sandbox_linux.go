package toolchain

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	"gridstep/engine/internal/answer"
)

// A sandbox that serves one run after another.

// server is the script of such a sandbox's first process. For each line that it reads, it runs the
// program on the pipes 3, 4 and 5, and prints its status. It adds a word if the program left a
// process or shared memory behind, which only the end of the sandbox clears away.
//
// The shell is a copy that nobody may read, so Linux lets no program trace it or reach its pipes.
// The script serves only if it finds that to be so.
const server = `exec 2>/dev/null; ` + setLimits + `
(: </proc/1/environ) && exit
(: </proc/self/fd/3 >/proc/self/fd/4) || exit
echo ready
while read -r line; do
	(exec "$@" </proc/self/fd/3 >/proc/self/fd/4 2>/proc/self/fd/5 3<&- 4<&- 5<&-)
	status=$? left=
	kill -0 -1 && left=" left"
	for kind in shm msg sem; do { read -r line && read -r line; } </proc/sysvipc/$kind && left=" left"; done
	echo "$status$left"
done`

// serverShell is where that copy lies. Bubblewrap makes it from the file after the three pipes.
const serverShell = "/.gridstep/sh"

// serverPatience is how long a sandbox may take to start.
const serverPatience = 20 * time.Second

// sandbox is for one goroutine at a time. A nil one is closed.
type sandbox struct {
	dir         string
	largestFile int
	cmd         *exec.Cmd
	family      *tree
	shell       int // the first process, by our number for it
	exited      chan struct{}
	closed      bool

	requests, replyPipe *os.File
	replies             *bufio.Reader
	// streams are the reading ends of the program's three pipes. Nothing reads them: each run
	// opens the pipes anew through them, and so has its own end of file.
	streams []*os.File
}

// withholdOpenFiles stops the files that our own parent left open from passing on into a sandbox.
func withholdOpenFiles() {
	entries, _ := os.ReadDir("/proc/self/fd") // without /proc, bubblewrap does not work either
	for _, entry := range entries {
		if file, err := strconv.Atoi(entry.Name()); err == nil && file > syscall.Stderr {
			syscall.CloseOnExec(file)
		}
	}
}

// openSandbox returns nil if it cannot. [Run] then either works, or says what is wrong.
func openSandbox(ctx context.Context, command Command, dir string, limits Limits) *sandbox {
	s := &sandbox{dir: dir, largestFile: limits.largestFile(), exited: make(chan struct{})}
	if ctx.Err() != nil || s.start(command, limits) != nil {
		s.closeFiles()
		return nil
	}
	ctx, stop := context.WithTimeout(ctx, serverPatience)
	defer stop()
	reply, replied := s.listen()
	select {
	case <-replied:
		if *reply == "ready" {
			s.shell = s.family.firstChild()
		}
	case <-ctx.Done():
	}
	if s.shell == 0 {
		s.family.kill(s.exited)
		s.close()
		return nil
	}
	return s
}

func (s *sandbox) start(command Command, limits Limits) error {
	var theirs []*os.File
	defer func() { closeAll(theirs) }()
	var faults []error
	pipe := func() (r, w *os.File) {
		r, w, err := os.Pipe()
		faults = append(faults, err)
		return r, w
	}
	for range 3 {
		r, w := pipe()
		s.streams, theirs = append(s.streams, r), append(theirs, w)
	}
	stdin, requests := pipe()
	replies, stdout := pipe()
	shell, err := os.Open("/bin/sh")
	s.requests, s.replyPipe, s.replies, theirs = requests, replies, bufio.NewReader(replies), append(theirs, stdin, stdout, shell)
	if err := errors.Join(append(faults, err)...); err != nil {
		return err
	}
	s.cmd = command.Confinement.wrap(command, s.dir, limits, "--perms", "0111", "--file", "6", serverShell, "--remount-ro", "/", serverShell, "-c", server)
	place(s.cmd, command, s.dir)
	s.cmd.Stdin, s.cmd.Stdout, s.cmd.ExtraFiles = stdin, stdout, []*os.File{s.streams[0], s.streams[1], s.streams[2], shell}
	started := make(chan error)
	go func() {
		// Linux ties the child's life to the thread that started it.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		family, err := start(s.cmd, limits)
		s.family = family
		if started <- err; err == nil {
			_ = s.cmd.Wait() // ProcessState says all that the error would
			close(s.exited)
		}
	}()
	return <-started
}

// listen reads the server's next line, which is empty if the server has ended.
func (s *sandbox) listen() (reply *string, replied <-chan struct{}) {
	reply, done := new(string), make(chan struct{})
	go func() {
		line, _ := s.replies.ReadString('\n')
		*reply = strings.TrimSpace(line)
		close(done)
	}()
	return reply, done
}

func (s *sandbox) isOpen() bool { return s != nil && !s.closed }

func (s *sandbox) suits(limits Limits) bool {
	return s.isOpen() && s.largestFile == limits.largestFile()
}

// run is [Run]. It closes the sandbox unless the program ended by itself and left nothing running.
func (s *sandbox) run(ctx context.Context, stdin string, limits Limits) (answer.Result, error) {
	if err := ctx.Err(); err != nil {
		return answer.Result{}, err
	}
	stdout, stderr := newCapped(limits.Output), &ends{}
	streams, err := connect(s.reopen, stdin, stdout, stderr)
	if err != nil {
		s.close()
		return answer.Result{}, err
	}
	before := s.family.restartClock(s.shell)
	began := time.Now()
	_, _ = s.requests.WriteString("\n") // a server that has ended gives no reply either
	reply, replied := s.listen()
	result := answer.Result{Exceeded: watch(ctx, s.family, s.dir, limits, replied, stdout.full)}
	result.Elapsed = time.Since(began)
	select {
	case <-replied:
	default:
		s.family.kill(s.exited)
		s.close()
		<-replied
	}
	status, left, _ := strings.Cut(*reply, " ")
	if result.ExitCode, err = strconv.Atoi(status); err == nil && !s.closed {
		after, _ := readProcess(strconv.Itoa(s.shell))
		result.Signal, result.Touched = signalBehind(result.ExitCode), (after.childFaults-before.childFaults)*int64(os.Getpagesize())
	} else {
		s.close()
		result.ExitCode = s.cmd.ProcessState.ExitCode()
		result.Signal, _ = autopsy(s.cmd.ProcessState)
	}
	// A signal that ended the program may have been sent to the whole sandbox.
	if left != "" || result.Stopped() || result.ExitCode > 128 {
		s.close()
	}

	// Input that was not read must not reach the next run.
	unread := streams.theirs[0]
	closeAll(streams.theirs[1:])
	streams.ours = append(streams.ours, unread)
	streams.copying.Go(func() { _, _ = io.Copy(io.Discard, unread) })
	if !streams.finish() {
		s.close()
	}
	return conclude(ctx, result, true, s.dir, limits, stdout, stderr)
}

// reopen gives new ends of one of the program's pipes.
func (s *sandbox) reopen(stream int) (r, w *os.File, err error) {
	path := "/proc/self/fd/" + strconv.Itoa(int(s.streams[stream].Fd()))
	r, readErr := os.Open(path)
	w, writeErr := os.OpenFile(path, os.O_WRONLY, 0)
	return r, w, errors.Join(readErr, writeErr)
}

// close returns when all in the sandbox has ended.
func (s *sandbox) close() {
	if !s.isOpen() {
		return
	}
	s.closed = true
	_ = s.requests.Close()
	select {
	case <-s.exited:
	case <-time.After(pipePatience):
		s.family.kill(s.exited)
		<-s.exited
	}
	s.closeFiles()
}

func (s *sandbox) closeFiles() {
	closeAll(s.streams)
	closeAll([]*os.File{s.requests, s.replyPipe})
}
