package ui

import (
	"image/color"
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/test"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/launch"
)

// openBusiest shows two 10×15 boards that have parted, with the code and the stack.
func openBusiest(b *testing.B) (d desk, parting int) {
	d = openDesk(b, launch.Request{})
	d.Window.Resize(fyne.NewSize(1280, 800))
	puzzle := engine.Puzzle{Board: samegame.Noise(rand.New(rand.NewPCG(758, 1)), 10, 15)}
	d.Complain(d.session.Show(lessons.Scene{Input: games.NewInput(samegame.Game, puzzle), Bugs: []string{"short-fall"}, Level: engine.LevelCell}))
	d.Keys("dc")
	d.Finish()
	d.Hit(fyne.KeyRight)
	if !d.side.InView() || !d.player.Moment().Parted {
		b.Fatal("this is not the busiest screen")
	}
	return d, d.session.Stop()
}

func BenchmarkBusiestStep(b *testing.B) {
	d, first := openBusiest(b)
	surfaces := inView[*kit.Surface](d)
	b.ReportAllocs()
	for b.Loop() {
		if d.session.AtEnd() {
			d.session.GoTo(first)
		}
		d.Press(kit.Key{Name: fyne.KeyRight})
		paintAll(surfaces)
	}
}

// BenchmarkBusiestJump goes to any line of the run, which redraws more than the next step does.
func BenchmarkBusiestJump(b *testing.B) {
	d, _ := openBusiest(b)
	d.Keys("3")
	surfaces, random := inView[*kit.Surface](d), rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		d.Do(func() { d.session.GoTo(random.IntN(d.session.Stops())) })
		paintAll(surfaces)
	}
}

// BenchmarkShading counts how often a frame shades each pixel, after the window is cleared.
func BenchmarkShading(b *testing.B) {
	d, _ := openBusiest(b)
	var times [800][1280]int
	var shade func(object fyne.CanvasObject, corner fyne.Position)
	shade = func(object fyne.CanvasObject, corner fyne.Position) {
		corner = corner.Add(object.Position())
		var children []fyne.CanvasObject
		switch object := object.(type) {
		case *fyne.Container:
			children = object.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(object).Objects()
		default:
			end := corner.Add(object.Size())
			for y := max(0, int(corner.Y)); y < min(len(times), int(end.Y)) && !unseen(object); y++ {
				for x := max(0, int(corner.X)); x < min(len(times[y]), int(end.X)); x++ {
					times[y][x]++
				}
			}
		}
		for _, child := range children {
			if child.Visible() {
				shade(child, corner)
			}
		}
	}
	for b.Loop() {
		d.Window.Canvas().Capture()
		times = [800][1280]int{}
		shade(d.Window.Content(), fyne.Position{})
	}
	var pixels [3]float64 // that are shaded never, once, and more often
	var all float64
	for y := range times {
		for _, count := range times[y] {
			pixels[min(count, 2)]++
			all += float64(count)
		}
	}
	const window = 1280 * 800
	b.ReportMetric(all/window, "shadings/pixel")
	b.ReportMetric(100*pixels[0]/window, "%never")
	b.ReportMetric(100*pixels[2]/window, "%twice")
}

// unseen reports whether an object is a spacer or a clear rectangle, which Fyne does not draw.
func unseen(object fyne.CanvasObject) bool {
	_, isSpacer := object.(layout.SpacerObject)
	box, isBox := object.(*canvas.Rectangle)
	return isSpacer || isBox && (box.FillColor == nil || box.FillColor == color.Transparent) && box.StrokeWidth == 0
}
