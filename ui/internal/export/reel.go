package export

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io"
	"time"
)

// reel writes a GIF a frame at a time. image/gif wants every frame in memory at once, so each is
// encoded as a file of its own, and the files are spliced.
type reel struct {
	out     io.Writer
	table   *colourTable
	palette color.Palette
	bounds  image.Rectangle
	written int

	shown, next, patch []uint8
	encoded            bytes.Buffer
}

const (
	screenSize  = 13 // the signature and the logical screen descriptor
	loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	trailer     = "\x3b"
	tick        = 10 * time.Millisecond
)

func newReel(out io.Writer, size image.Point, table *colourTable) *reel {
	pixels := size.X * size.Y
	return &reel{
		out: out, table: table, palette: table.palette(), bounds: image.Rectangle{Max: size},
		shown: bytes.Repeat([]byte{table.transparent()}, pixels), next: make([]uint8, pixels), patch: make([]uint8, pixels),
	}
}

// add writes what a picture changes, to be shown for a time.
func (r *reel) add(picture *image.RGBA, delay time.Duration) error {
	r.table.index(picture, r.next)
	frame := r.changes()
	r.shown, r.next = r.next, r.shown

	r.encoded.Reset()
	if err := gif.EncodeAll(&r.encoded, &gif.GIF{
		Image: []*image.Paletted{frame}, Delay: []int{int(delay / tick)}, Disposal: []byte{gif.DisposalNone},
		Config: image.Config{ColorModel: r.palette, Width: r.bounds.Dx(), Height: r.bounds.Dy()},
	}); err != nil {
		return err
	}
	file := r.encoded.Bytes()
	tableBits := file[10]&7 + 1
	head := screenSize + 3<<tableBits
	if r.written == 0 {
		if err := r.put(append(file[:head:head], loopForever...)); err != nil {
			return err
		}
	}
	return r.put(file[head : len(file)-len(trailer)])
}

func (r *reel) end() error { return r.put([]byte(trailer)) }

func (r *reel) put(data []byte) error {
	r.written += len(data)
	_, err := r.out.Write(data)
	return err
}

// changes returns the rectangle round all that differs, with the rest of it transparent.
func (r *reel) changes() *image.Paletted {
	var changed image.Rectangle
	width, transparent := r.bounds.Dx(), r.table.transparent()
	for y := range r.bounds.Dy() {
		shown, next, patch := r.shown[y*width:][:width], r.next[y*width:][:width], r.patch[y*width:][:width]
		first, last := width, -1
		for x, index := range next {
			patch[x] = transparent
			if index != shown[x] {
				patch[x], first, last = index, min(first, x), x
			}
		}
		if last >= 0 {
			changed = changed.Union(image.Rect(first, y, last+1, y+1))
		}
	}
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1) // the frame still has to take its time
	}
	return &image.Paletted{Pix: r.patch[changed.Min.Y*width+changed.Min.X:], Stride: width, Rect: changed, Palette: r.palette}
}
