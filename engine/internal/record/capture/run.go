package capture

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/disk"
	"gridstep/engine/internal/record/tape"
	"gridstep/engine/internal/toolchain"
)

const (
	// MostSteps is four times what the longest real game was seen to take.
	MostSteps = 2_000_000
	// slowdown is how many times the time limit a probed run may take.
	slowdown = 15
	// mostTape is where the limit on a run's subfolders ends it anyway.
	mostTape = 256 << 20
)

// ErrDiffers says that the probes changed what the program does, so its tape must not be shown.
var ErrDiffers = errors.New("the probed run differs from the plain one")

// ErrNoSteps says that the program ended without running a line.
var ErrNoSteps = errors.New("the program has nothing to run")

// Take is one input, run both ways.
type Take struct {
	Tape  *tape.Tape
	Plain answer.Result
	// Loop is set if the program ran into a limit while it went round the same lines.
	Loop *Loop
}

// Record runs an input both ways, within the limits of a check. The error is [ErrDiffers],
// [ErrNoSteps], an [engine.Message] or that of ctx.
func (p *Program) Record(ctx context.Context, input string, limits toolchain.Limits) (Take, error) {
	probedCtx, stopProbed := context.WithCancel(ctx)
	defer stopProbed()
	var take Take
	var probed answer.Result
	var probedErr, err error
	var probing sync.WaitGroup
	probing.Go(func() { take.Tape, probed, probedErr = p.Tape(probedCtx, input, limits, MostSteps) })
	take.Plain, err = p.run(ctx, p.Plain, input, limits, func(string) {})
	if take.Plain.Stopped() { // it will not end either, so it only gets the time to come as far
		defer time.AfterFunc(limits.Time, stopProbed).Stop()
	} else if err != nil {
		stopProbed()
	}
	probing.Wait()
	if probedCtx.Err() != nil {
		probedErr, probed.Exceeded = nil, answer.OverTime
	}
	if err := cmp.Or(ctx.Err(), err, probedErr); err != nil {
		return Take{}, err
	}
	if take.Tape.Len() == 0 && take.Plain.Clean() && probed.Clean() && take.Plain.Stdout == "" {
		return take, ErrNoSteps
	}
	if !take.settle(probed) {
		return take, ErrDiffers
	}
	return take, nil
}

// Tape runs only the probed program, for at most a number of steps. Nothing vouches for this tape,
// so it is for finding things out and not for showing.
func (p *Program) Tape(ctx context.Context, input string, limits toolchain.Limits, steps int) (*tape.Tape, answer.Result, error) {
	const tapeFile = "gridstep-tape/tape"
	probed := p.probed
	probed.Env = append(slices.Clone(probed.Env), "GRIDSTEP_TAPE="+tapeFile, "GRIDSTEP_STEPS="+strconv.Itoa(steps))
	limits.Time *= slowdown
	var text strings.Builder
	result, err := p.run(ctx, probed, input, limits, func(dir string) {
		file, err := os.Open(filepath.Join(dir, tapeFile))
		if err != nil {
			return // it died before its first step
		}
		defer func() { _ = file.Close() }()
		if info, err := file.Stat(); err == nil && disk.IsFile(info.Mode()) {
			text.Grow(int(min(info.Size(), mostTape)))
			_, _ = io.CopyN(&text, file, mostTape) // a part of a tape is a tape
		}
	})
	return tape.Read(text.String(), p.Language.Wraps), result, err
}

// run gives the input both as a stream and in the files that the source names, and takes the
// output from wherever it went. collect is called before the run's folder goes.
func (p *Program) run(ctx context.Context, program toolchain.Program, input string, limits toolchain.Limits, collect func(dir string)) (answer.Result, error) {
	dir, err := p.folder("run-")
	if err != nil {
		return answer.Result{}, err
	}
	defer toolchain.RemoveFolder(dir)
	files := p.Plain.InputFiles()
	err = os.Mkdir(filepath.Join(dir, "gridstep-tape"), 0o700)
	for _, name := range files {
		err = cmp.Or(err, os.WriteFile(filepath.Join(dir, name), []byte(input), 0o600))
	}
	if err != nil {
		return answer.Result{}, noFolder(err)
	}
	result, err := toolchain.Run(ctx, program.Command, dir, input, limits)
	if result.Stdout == "" {
		_, result.Stdout = toolchain.WrittenFile(dir, files, input, limits.Output)
	}
	collect(dir)
	return result, err
}
