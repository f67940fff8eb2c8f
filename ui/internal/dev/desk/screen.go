//go:build linux

package desk

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"time"
)

// Look copies an area of the screen.
func (d *Desk) Look(area image.Rectangle) []byte {
	seen := make([]byte, 0, 4*area.Dx()*area.Dy())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		seen = append(seen, d.pixels[4*(y*Width+area.Min.X):][:4*area.Dx()]...)
	}
	return seen
}

// Shows reports whether an area still looks as it did.
func (d *Desk) Shows(area image.Rectangle, seen []byte) bool { return bytes.Equal(d.Look(area), seen) }

// Settle waits until the screen has been still for a while, and reports whether it came to rest.
func (d *Desk) Settle(still time.Duration) bool {
	screen := image.Rect(0, 0, Width, Height)
	return Await(time.Minute, func() bool {
		seen := d.Look(screen)
		time.Sleep(still)
		return d.Shows(screen, seen)
	})
}

// showsText looks for the many shades of smoothed letters at the top left, where a menu or a label is.
func (d *Desk) showsText() bool {
	shades := map[byte]bool{}
	for _, shade := range d.Look(image.Rect(0, 8, 120, 24)) {
		shades[shade] = true
	}
	return len(shades) > 16
}

// Repainted reports whether the window drew a frame since the last call, even the same picture
// again. It scribbles on one pixel, which any frame wipes out.
func (d *Desk) Repainted() bool {
	scribble := []byte{1, 254, 3}
	pixel := d.pixels[4*(Width*(Height-1)+Width/2):]
	wiped := !bytes.HasPrefix(pixel, scribble)
	if wiped {
		copy(pixel, scribble)
	}
	return wiped
}

// Save writes the screen as a PNG.
func (d *Desk) Save(path string) error {
	picture := image.NewRGBA(image.Rect(0, 0, Width, Height))
	for i := 0; i < len(picture.Pix); i += 4 {
		copy(picture.Pix[i:], []byte{d.pixels[i+2], d.pixels[i+1], d.pixels[i], 255})
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
