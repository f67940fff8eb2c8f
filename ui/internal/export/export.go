// Package export writes what a teacher hands out: a picture of a step, an animation of a run, and
// worksheets. It needs no display. An export that fails or is cancelled leaves its file as it was.
package export

import (
	"cmp"
	"context"
	"image"
	"image/png"
	"io"

	"gridstep/engine"
	"gridstep/lessons/text"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/stage"
	"gridstep/ui/internal/store"
)

// Run is a traced puzzle at a step size. Its steps count from 0.
type Run struct {
	Program  engine.Program
	Puzzle   engine.Puzzle
	Lockstep *engine.Lockstep
	Level    engine.Level
	// Moment draws the rows of a run that is not the Program's. It may be nil.
	Moment func(row int) stage.Moment
}

// Steps is the number of steps.
func (r Run) Steps() int { return r.Lockstep.Stops(r.Level) }

func (r Run) moment(row int) stage.Moment {
	if r.Moment != nil {
		return r.Moment(row)
	}
	return stage.At(pieces.For(r.Program.Game), r.Program, r.Puzzle, r.Lockstep, r.Level, row)
}

// Look is how pictures are drawn.
type Look struct {
	Printer *text.Printer
	Palette *paint.Palette
	// Size is in pixels, from SmallestSize to LargestSize. Zero lets the format choose.
	Size image.Point
	// Phases asks for the Phases view, in a game that has one.
	Phases bool
}

// The limits of a picture's size.
var (
	SmallestSize = image.Pt(320, 240)
	LargestSize  = image.Pt(7680, 4320)
)

var slideSize = image.Pt(1920, 1080)

// Progress is told the share of the work that is done, from 0 to 1. It may be nil.
type Progress func(share float64)

func (p Progress) report(done, all int) {
	if p != nil {
		p(float64(done) / float64(all))
	}
}

// PNG writes one row of a run, with its caption and its panels.
func PNG(ctx context.Context, path string, run Run, row int, look Look) error {
	look.Size = cmp.Or(look.Size, slideSize)
	return write(ctx, path, func(w io.Writer) error {
		return png.Encode(w, newCamera(look).shoot(run.moment(row), 0))
	})
}

// write also honours a cancellation that comes during the last of the work.
func write(ctx context.Context, path string, fill func(io.Writer) error) error {
	return store.Write(path, func(w io.Writer) error { return cmp.Or(fill(w), ctx.Err()) })
}

// camera draws moments into one image, which each shot overwrites.
type camera struct {
	Look
	canvas *paint.Canvas
}

func newCamera(look Look) camera { return camera{Look: look, canvas: &paint.Canvas{}} }

// The stage is laid out at this size and then scaled, so a picture looks the same at every size.
const layoutWidth, layoutHeight = 880, 600

func (c camera) shoot(moment stage.Moment, left float64) *image.RGBA {
	unit := min(float64(c.Size.X)/layoutWidth, float64(c.Size.Y)/layoutHeight)
	c.canvas.Reset(c.Size.X, c.Size.Y, unit, c.Palette)
	stage.Draw(c.canvas, c.canvas.Bounds().Inset(c.canvas.Px(6)), moment, stage.Options{Printer: c.Printer, Phases: c.Phases, Left: left})
	return c.canvas.Image
}
