package export

import (
	"cmp"
	"context"
	"image"
	"io"
	"time"

	"gridstep/engine"
	"gridstep/ui/internal/stage"
)

// MaxSteps is the most steps in one animation.
const MaxSteps = 2000

// The time for which each step stays in view.
const (
	DefaultDelay  = 1500 * time.Millisecond
	ShortestDelay = 20 * time.Millisecond // browsers slow down anything quicker
	LongestDelay  = time.Minute
)

// Stretch is the steps from First to Last of a run.
type Stretch struct {
	First, Last int
	Delay       time.Duration // zero: DefaultDelay
}

// Steps is the number of steps.
func (s Stretch) Steps() int { return s.Last - s.First + 1 }

// Check refuses a stretch that runs backwards, or is too long to be of use.
func (s Stretch) Check() error {
	if s.First > s.Last {
		return engine.Msg("export.backwards", "first", s.First+1, "last", s.Last+1)
	}
	if s.Steps() > MaxSteps {
		return engine.Msg("export.too-long", "steps", s.Steps(), "most", MaxSteps)
	}
	return nil
}

// quality is what an animation may give up to stay small.
type quality struct {
	size     image.Point
	colours  int
	betweens int // frames that show pieces on their way
}

// qualities goes from the best to the smallest.
var qualities = []quality{
	{image.Pt(960, 600), 255, 6},
	{image.Pt(960, 600), 127, 3},
	{image.Pt(960, 600), 63, 0},
	{image.Pt(800, 500), 31, 0},
	{image.Pt(640, 400), 31, 0},
}

const (
	// sizeGoal leaves room under 5 MB for the error of an estimate.
	sizeGoal = 4_000_000
	// longestGame is more steps than any 10×15 game has phases. No quality makes a longer stretch
	// small, so it keeps a size that can be read.
	longestGame  = 500
	samples      = 15
	betweenDelay = 50 * time.Millisecond
	finalPause   = 2 * time.Second
)

// GIF writes a stretch of a run as an animation that loops.
func GIF(ctx context.Context, path string, run Run, stretch Stretch, look Look, progress Progress) error {
	if err := stretch.Check(); err != nil {
		return err
	}
	stretch.Delay = cmp.Or(stretch.Delay, DefaultDelay)
	return write(ctx, path, func(w io.Writer) error {
		film, err := planFilm(ctx, run, stretch, look)
		if err != nil {
			return err
		}
		reel := newReel(w, film.Size, film.table)
		for step := stretch.First; step <= stretch.Last; step++ {
			if err := cmp.Or(ctx.Err(), film.record(reel, step)); err != nil {
				return err
			}
			progress.report(step-stretch.First+1, stretch.Steps())
		}
		return reel.end()
	})
}

// film is a stretch at one quality.
type film struct {
	camera
	Stretch
	run      Run
	betweens int
	table    *colourTable
}

// planFilm tries a sample of the steps at each quality, until the whole promises to be small enough.
func planFilm(ctx context.Context, run Run, stretch Stretch, look Look) (film, error) {
	f := film{Stretch: stretch, run: run}
	var seen histogram
	for _, q := range qualities {
		if size := cmp.Or(look.Size, q.size); size != f.Size {
			f.camera = newCamera(Look{Printer: look.Printer, Palette: look.Palette, Size: size})
			seen = f.colours(ctx)
		}
		if err := ctx.Err(); err != nil {
			return f, err
		}
		f.table, f.betweens = seen.choose(q.colours), q.betweens
		if f.Delay < 2*time.Duration(q.betweens)*betweenDelay {
			f.betweens = 0
		}
		if q.betweens == 0 && f.Steps() > longestGame {
			break
		}
		if size, err := f.estimate(ctx); err != nil || size <= sizeGoal {
			return f, err
		}
	}
	return f, nil
}

// sample spreads steps over the stretch. They come in runs of five, since the phases of a move
// repeat, and single steps at an even distance could all meet the same phase.
func (f film) sample() []int {
	const together = 5
	steps := make([]int, min(samples, f.Steps()))
	for i := range steps {
		steps[i] = f.First + i + (f.Steps()-len(steps))*(2*(i/together)+1)/(2*samples/together)
	}
	return steps
}

func (f film) moment(step int) stage.Moment {
	return f.run.moment(f.run.Lockstep.Stop(f.run.Level, step))
}

func (f film) colours(ctx context.Context) histogram {
	steps := append(f.sample(), f.First, f.Last)
	if row, mistake := f.run.Lockstep.FirstDecision(); mistake != nil {
		steps = append(steps, f.run.Lockstep.StopAt(f.run.Level, row))
	}
	seen := histogram{}
	for _, step := range steps {
		if ctx.Err() == nil {
			seen.add(f.shoot(f.moment(step), 0))
		}
	}
	return seen
}

// estimate predicts the size of the file.
func (f film) estimate(ctx context.Context) (int, error) {
	steps, total := f.sample(), 0
	if len(steps) == f.Steps() {
		return 0, nil // too few to be large
	}
	reel := newReel(io.Discard, f.Size, f.table)
	for i, step := range steps {
		if i == 0 || steps[i-1] != step-1 {
			if err := reel.add(f.shoot(f.moment(max(f.First, step-1)), 0), 0); err != nil {
				return 0, err
			}
		}
		before := reel.written
		if err := cmp.Or(ctx.Err(), f.record(reel, step)); err != nil {
			return 0, err
		}
		total += reel.written - before
	}
	return total / len(steps) * f.Steps(), nil
}

// record adds the frames of one step, which together last the delay.
func (f film) record(reel *reel, step int) error {
	moment, rest := f.moment(step), f.Delay
	if moment.Moves() && step > f.First {
		for left := f.betweens; left > 0; left-- {
			if err := reel.add(f.shoot(moment, float64(left)/float64(f.betweens+1)), betweenDelay); err != nil {
				return err
			}
			rest -= betweenDelay
		}
	}
	if step == f.Last {
		rest += finalPause
	}
	return reel.add(f.shoot(moment, 0), rest)
}
