package paint

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"
)

var themes = map[string]*Palette{"light": Light, "dark": Dark, "contrast": Contrast}

func TestTextMeetsAA(t *testing.T) {
	for name, p := range themes {
		pairs := [][2]color.RGBA{{p.OnAccent, p.Accent}, {p.OnAccent, p.Right}, {p.OnAccent, p.Wrong}, {p.Text, p.Control}, {p.Text, p.Hole}}
		for _, ground := range []color.RGBA{p.Background, p.Card, p.AccentSoft, p.RightSoft, p.WrongSoft} {
			for _, ink := range []color.RGBA{p.Text, p.Muted, p.Accent, p.Right, p.Wrong, p.Keyword, p.Literal, p.Quoted} {
				pairs = append(pairs, [2]color.RGBA{ink, ground})
			}
		}
		for value := 2; value <= 1<<21; value *= 2 {
			pairs = append(pairs, [2]color.RGBA{InkOn(Tile(value)), Tile(value)})
		}
		for _, stone := range p.Stones {
			pairs = append(pairs, [2]color.RGBA{InkOn(stone), stone})
		}
		for _, pair := range pairs {
			if ratio := ContrastRatio(pair[0], pair[1]); ratio < 4.5 {
				t.Errorf("%s: %v on %v is %.2f:1", name, pair[0], pair[1], ratio)
			}
		}
	}
}

// Each set of weights gives the lightness that one kind of eye sees, from linear red, green and blue.
func TestStonesDifferInLightnessForEveryEye(t *testing.T) {
	eyes := map[string][3]float64{"greyscale": {0.2126, 0.7152, 0.0722}, "no red cones": {0.11, 0.79, 0.10}, "no green cones": {0.28, 0.67, 0.05}}
	for name, p := range themes {
		for eye, weights := range eyes {
			var seen []float64
			for _, stone := range p.Stones {
				light := 0.05
				for i, channel := range []uint8{stone.R, stone.G, stone.B} {
					light += weights[i] * math.Pow(float64(channel)/255, 2.2)
				}
				seen = append(seen, light)
			}
			slices.Sort(seen)
			if closest := min(seen[1]/seen[0], seen[2]/seen[1]); closest < 1.35 {
				t.Errorf("%s, %s: two stones are only %.2f:1 apart", name, eye, closest)
			}
		}
	}
}

func TestDrawingStaysInsideTheClip(t *testing.T) {
	c := New(40, 40, 1, Light)
	area := image.Rect(10, 10, 20, 20)
	c.Clipped(area, func() {
		c.Box(image.Rect(-50, -50, 90, 90), 8, Light.Accent)
		c.Line(image.Pt(-9, -9), image.Pt(99, 99), 5, Light.Text)
		c.Text(-5, 15, "Wide 石頭", Font{Size: 30}, Light.Text)
	})
	for y := range 40 {
		for x := range 40 {
			if changed := c.Image.RGBAAt(x, y) != Light.Background; changed != image.Pt(x, y).In(area) {
				t.Fatalf("pixel %d,%d changed: %v", x, y, changed)
			}
		}
	}
}
