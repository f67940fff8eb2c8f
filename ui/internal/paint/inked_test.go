package paint

import (
	"image"
	"math/rand/v2"
	"testing"
)

func TestInkedAreasHoldAllInkOnceAndLeaveOutMostOfTheRest(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for range 50 {
		c, ink := New(1+rng.IntN(400), 1+rng.IntN(300), 1, Light), 0
		for range rng.IntN(5) {
			corner := image.Pt(rng.IntN(400), rng.IntN(300))
			box := image.Rectangle{Min: corner, Max: corner.Add(image.Pt(1+rng.IntN(60), 1+rng.IntN(60)))}
			c.Fill(box, Light.Text)
			ink += pixels(box.Inset(-block))
		}
		areas, covered := c.Inked(24, 500), 0
		for y := range c.Bounds().Dy() {
			for x := range c.Bounds().Dx() {
				times := 0
				for _, area := range areas {
					if image.Pt(x, y).In(area) {
						times++
					}
				}
				if covered += times; times > 1 || times == 0 && c.Image.RGBAAt(x, y) != Light.Background {
					t.Fatalf("(%d,%d) is in %d of %v", x, y, times, areas)
				}
			}
		}
		if len(areas) > 24 || covered > ink+len(areas)*1000 {
			t.Errorf("%v cover %d pixels for %d of ink", areas, covered, ink)
		}
	}
}
