//go:build !js

package toolchain

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"time"

	"gridstep/engine/internal/answer"
)

const (
	memoryPoll = 40 * time.Millisecond
	// looks is how often within its limit a run's time is added up. What a process waited can be
	// read only while it lives.
	looks = 8
	// mostDelay is how many times its limit a run may last on a machine that has no time for it.
	mostDelay = 30
	// pipePatience is how long to wait for a process that escaped with our pipes still open.
	pipePatience = 2 * time.Second
)

// Run runs a command in dir, which is also its folder for temporary files. It returns when the
// program and its children have ended. An error means that it could not start, or ctx ended.
func Run(ctx context.Context, command Command, dir, stdin string, limits Limits) (answer.Result, error) {
	if err := ctx.Err(); err != nil {
		return answer.Result{}, err
	}
	// Linux ties the child's life to the thread that started it.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	cmd := exec.Command(command.Path, command.Args...)
	if command.Confinement != nil {
		cmd = command.Confinement.wrap(command, dir, limits, "--remount-ro", "/", "/bin/sh", "-c", firstProcess)
	}
	place(cmd, command, dir)
	stdout, stderr := newCapped(limits.Output), &ends{}
	streams, err := connect(func(int) (r, w *os.File, err error) { return os.Pipe() }, stdin, stdout, stderr)
	if err != nil {
		return answer.Result{}, err
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = streams.theirs[0], streams.theirs[1], streams.theirs[2]
	family, err := start(cmd, limits)
	closeAll(streams.theirs)
	if err != nil {
		streams.finish()
		return answer.Result{}, err
	}
	began := time.Now()
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // ProcessState says all that the error would
		close(exited)
	}()
	result := answer.Result{Exceeded: watch(ctx, family, dir, limits, exited, stdout.full)}
	result.Elapsed = time.Since(began)
	family.kill(exited)
	<-exited
	streams.finish()

	result.ExitCode = cmd.ProcessState.ExitCode()
	result.Signal, result.Touched = autopsy(cmd.ProcessState)
	return conclude(ctx, result, command.Confinement != nil, dir, limits, stdout, stderr)
}

func place(cmd *exec.Cmd, command Command, dir string) {
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "TMPDIR="+dir, "TMP="+dir, "TEMP="+dir)
	cmd.Env = append(cmd.Env, command.Env...)
}

// conclude adds what an ended program wrote to its result.
func conclude(ctx context.Context, result answer.Result, confined bool, dir string, limits Limits, stdout *capped, stderr *ends) (answer.Result, error) {
	result.Stdout, result.Stderr = string(stdout.data), stderr.String()
	if stdout.overflowed || limits.overfull(dir) {
		result.Exceeded = answer.OverOutput
	}
	if confined && ctx.Err() == nil {
		err := unwrap(&result)
		return result, err
	}
	return result, ctx.Err()
}

func watch(ctx context.Context, family *tree, dir string, limits Limits, exited, full <-chan struct{}) answer.Limit {
	began, deadline := time.Now(), time.After(limits.Time/looks)
	poll := time.Tick(memoryPoll)
	for {
		select {
		case <-exited:
			return answer.NoLimit
		case <-ctx.Done():
			return answer.NoLimit
		case <-full:
			return answer.OverOutput
		case <-deadline:
			elapsed := time.Since(began)
			left := limits.Time - family.charged(elapsed)
			select {
			case <-exited: // we may be the one who was kept waiting
				return answer.NoLimit
			default:
			}
			if left <= 0 || elapsed/mostDelay > limits.Time {
				return answer.OverTime
			}
			deadline = time.After(max(min(left, limits.Time/looks), memoryPoll))
		case <-poll:
			if limits.overfull(dir) {
				return answer.OverOutput
			}
			if limits.Memory > 0 && family.memory() > limits.Memory {
				return answer.OverMemory
			}
		}
	}
}

// pipes are made here and not by exec, whose Wait would not return while a grandchild holds one.
type pipes struct {
	ours, theirs []*os.File
	copying      sync.WaitGroup
}

func connect(pipe func(stream int) (r, w *os.File, err error), stdin string, stdout, stderr io.Writer) (*pipes, error) {
	inRead, inWrite, inErr := pipe(0)
	outRead, outWrite, outErr := pipe(1)
	errRead, errWrite, errErr := pipe(2)
	p := &pipes{ours: []*os.File{inWrite, outRead, errRead}, theirs: []*os.File{inRead, outWrite, errWrite}}
	if err := errors.Join(inErr, outErr, errErr); err != nil {
		closeAll(p.ours)
		closeAll(p.theirs)
		return nil, err
	}
	// A program may end without reading, so a broken pipe is no fault.
	p.copying.Go(func() {
		_, _ = inWrite.WriteString(stdin)
		_ = inWrite.Close()
	})
	p.copying.Go(func() { _, _ = io.Copy(stdout, outRead) })
	p.copying.Go(func() { _, _ = io.Copy(stderr, errRead) })
	return p, nil
}

// finish reports whether every pipe came to its end.
func (p *pipes) finish() bool {
	giveUp := time.AfterFunc(pipePatience, func() { closeAll(p.ours) })
	p.copying.Wait()
	defer closeAll(p.ours)
	return giveUp.Stop()
}

func closeAll(files []*os.File) {
	for _, file := range files {
		_ = file.Close()
	}
}
