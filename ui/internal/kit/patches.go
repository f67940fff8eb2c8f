package kit

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

const (
	mostPatches = 40
	// leastGap is the number of pixels that cost software OpenGL as much as the two more patches
	// which it takes, on average, to leave them out.
	leastGap = 3000
)

// patches shows a surface's picture. Fyne shades every pixel of every picture in each frame, which
// is most of a frame's time with no graphics card. So a sparse surface is shown as a few patches,
// and between them is the window's own background.
type patches struct {
	surface *Surface
	objects []fyne.CanvasObject
	rasters [mostPatches]canvas.Raster
	pixels  []byte
}

func newPatches(s *Surface) *patches {
	// Fyne comes to this raster first, and asks for its picture only after a Redraw.
	first := canvas.NewRaster(nil)
	first.Resize(fyne.NewSquareSize(1))
	p := &patches{surface: s, objects: []fyne.CanvasObject{first}}
	first.Generator = func(int, int) image.Image {
		p.paint()
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	}
	for i := range p.rasters {
		p.rasters[i].Hidden = true
		p.objects = append(p.objects, &p.rasters[i])
		if !s.Sparse {
			break
		}
	}
	return p
}

// paint runs in the middle of a frame. It replaces the rasters whole, since their setters would
// ask for another frame.
func (p *patches) paint() {
	const far = 1 << 12
	s := p.surface
	across, _ := s.kit.Window.Canvas().PixelCoordinateForPosition(fyne.NewPos(far, 0))
	scale := float32(across) / far
	whole := s.Paint(int(s.Size().Width*scale+0.5), int(s.Size().Height*scale+0.5)).(*image.RGBA)
	areas := []image.Rectangle{whole.Rect}
	if s.Sparse && across%far == 0 { // at other scales, rounding could leave a seam between patches
		areas = s.canvas.Inked(mostPatches, leastGap)
	}
	p.pixels = slices.Grow(p.pixels[:0], len(whole.Pix))
	for i := range p.rasters {
		patch := canvas.Raster{ScaleMode: canvas.ImageScalePixels}
		patch.Hidden = i >= len(areas)
		if !patch.Hidden {
			picture := p.cut(whole, areas[i])
			patch.Generator = func(int, int) image.Image { return picture }
			patch.Move(fyne.NewPos(float32(areas[i].Min.X)/scale, float32(areas[i].Min.Y)/scale))
			patch.Resize(fyne.NewSize(float32(areas[i].Dx())/scale, float32(areas[i].Dy())/scale))
		}
		p.rasters[i] = patch
	}
}

// cut copies an area, since Fyne takes an image's rows to follow each other in memory.
func (p *patches) cut(whole *image.RGBA, area image.Rectangle) *image.RGBA {
	if area == whole.Rect {
		return whole
	}
	start := len(p.pixels)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		p.pixels = append(p.pixels, whole.Pix[whole.PixOffset(area.Min.X, y):][:4*area.Dx()]...)
	}
	return &image.RGBA{Pix: p.pixels[start:], Stride: 4 * area.Dx(), Rect: image.Rectangle{Max: area.Size()}}
}

func (p *patches) Objects() []fyne.CanvasObject { return p.objects }
func (p *patches) Layout(fyne.Size)             { p.surface.Redraw() }
func (p *patches) Refresh()                     { p.surface.Redraw() }
func (p *patches) MinSize() fyne.Size           { return p.surface.MinSize() }
func (*patches) Destroy()                       {}
