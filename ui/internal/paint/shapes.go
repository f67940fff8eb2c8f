package paint

import (
	"image"
	"image/color"
	"math"
)

// shade paints the pixels of an area by how far each lies outside a shape, which smooths its edge.
func (c *Canvas) shade(area image.Rectangle, ink color.RGBA, outside func(x, y float64) float64) {
	area = area.Intersect(c.clip)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if cover := 0.5 - outside(float64(x)+0.5, float64(y)+0.5); cover > 0 {
				blend(c.Image.Pix[c.Image.PixOffset(x, y):], ink, uint32(min(cover, 1)*255))
			}
		}
	}
}

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// corners shades the four rounded corners of a box, as rings of a thickness.
func (c *Canvas) corners(box image.Rectangle, radius, thickness int, ink color.RGBA) {
	inner := box.Inset(radius)
	for _, x := range [][2]int{{box.Min.X, inner.Min.X}, {box.Max.X, inner.Max.X}} {
		for _, y := range [][2]int{{box.Min.Y, inner.Min.Y}, {box.Max.Y, inner.Max.Y}} {
			c.shade(image.Rect(x[0], y[0], x[1], y[1]), ink, func(px, py float64) float64 {
				outside := length(px-float64(x[1]), py-float64(y[1])) - float64(radius)
				if thickness >= radius {
					return outside
				}
				return max(outside, -outside-float64(thickness))
			})
		}
	}
}

// Box fills a rectangle with rounded corners.
func (c *Canvas) Box(box image.Rectangle, radius int, ink color.RGBA) {
	if box.Empty() {
		return
	}
	radius = min(radius, box.Dx()/2, box.Dy()/2)
	c.Fill(image.Rect(box.Min.X, box.Min.Y+radius, box.Max.X, box.Max.Y-radius), ink)
	c.Fill(image.Rect(box.Min.X+radius, box.Min.Y, box.Max.X-radius, box.Min.Y+radius), ink)
	c.Fill(image.Rect(box.Min.X+radius, box.Max.Y-radius, box.Max.X-radius, box.Max.Y), ink)
	c.corners(box, radius, radius, ink)
}

// Frame draws the outline of a [Canvas.Box], inside the box.
func (c *Canvas) Frame(box image.Rectangle, radius, thickness int, ink color.RGBA) {
	if box.Empty() {
		return
	}
	radius = min(max(radius, thickness), box.Dx()/2, box.Dy()/2)
	inner := box.Inset(radius)
	c.Fill(image.Rect(inner.Min.X, box.Min.Y, inner.Max.X, box.Min.Y+thickness), ink)
	c.Fill(image.Rect(inner.Min.X, box.Max.Y-thickness, inner.Max.X, box.Max.Y), ink)
	c.Fill(image.Rect(box.Min.X, inner.Min.Y, box.Min.X+thickness, inner.Max.Y), ink)
	c.Fill(image.Rect(box.Max.X-thickness, inner.Min.Y, box.Max.X, inner.Max.Y), ink)
	c.corners(box, radius, thickness, ink)
}

// Disc fills a circle.
func (c *Canvas) Disc(centre image.Point, radius int, ink color.RGBA) {
	c.Box(Around(centre, radius), radius, ink)
}

// Line draws a stroke with round ends.
func (c *Canvas) Line(from, to image.Point, thickness float64, ink color.RGBA) {
	c.stroke(float64(from.X), float64(from.Y), float64(to.X-from.X), float64(to.Y-from.Y), thickness, ink)
}

// stroke draws a line from a point, which may lie between pixels, along a vector.
func (c *Canvas) stroke(fromX, fromY, dx, dy, thickness float64, ink color.RGBA) {
	squared := max(dx*dx+dy*dy, 1)
	c.shade(image.Rect(int(fromX), int(fromY), int(fromX+dx), int(fromY+dy)).Inset(-int(thickness/2)-2), ink, func(x, y float64) float64 {
		x, y = x-fromX, y-fromY
		along := min(max((x*dx+y*dy)/squared, 0), 1)
		return length(x-along*dx, y-along*dy) - thickness/2
	})
}

// Chevron draws an arrowhead of a size that points along (dx, dy), each -1, 0 or 1.
func (c *Canvas) Chevron(centre image.Point, dx, dy, size int, thickness float64, ink color.RGBA) {
	tip := centre.Add(image.Pt(dx, dy).Mul(size / 2))
	back := tip.Sub(image.Pt(dx, dy).Mul(size))
	c.Line(tip, back.Add(image.Pt(dy, -dx).Mul(size)), thickness, ink)
	c.Line(tip, back.Sub(image.Pt(dy, -dx).Mul(size)), thickness, ink)
}

// Arrow draws a stroke with a head at its end.
func (c *Canvas) Arrow(from, to image.Point, thickness float64, head int, ink color.RGBA) {
	c.Line(from, to, thickness, ink)
	back := math.Atan2(float64(from.Y-to.Y), float64(from.X-to.X))
	for _, turn := range []float64{-0.6, 0.6} {
		sin, cos := math.Sincos(back + turn)
		c.stroke(float64(to.X), float64(to.Y), cos*float64(head), sin*float64(head), thickness, ink)
	}
}

// Thread draws a curve that leaves a point downward and reaches a lower one from above.
func (c *Canvas) Thread(from, to image.Point, thickness float64, ink color.RGBA) {
	const pieces = 16
	x, y := float64(from.X), float64(from.Y)
	for i := 1.0; i <= pieces; i++ {
		t := i / pieces
		nextX, nextY := float64(from.X)+t*t*(3-2*t)*float64(to.X-from.X), float64(from.Y)+t*(1.5-1.5*t+t*t)*float64(to.Y-from.Y)
		c.stroke(x, y, nextX-x, nextY-y, thickness, ink)
		x, y = nextX, nextY
	}
}

// Cross draws an X that reaches a distance from its centre.
func (c *Canvas) Cross(centre image.Point, reach int, thickness float64, ink color.RGBA) {
	c.Line(centre.Add(image.Pt(-reach, -reach)), centre.Add(image.Pt(reach, reach)), thickness, ink)
	c.Line(centre.Add(image.Pt(-reach, reach)), centre.Add(image.Pt(reach, -reach)), thickness, ink)
}

// Around returns the square that reaches a distance from a point.
func Around(centre image.Point, reach int) image.Rectangle {
	return image.Rectangle{Min: centre, Max: centre}.Inset(-reach)
}

// Centre returns the middle of a rectangle.
func Centre(area image.Rectangle) image.Point { return area.Min.Add(area.Max).Div(2) }

// CutTop splits a height off the top of an area, and returns it.
func CutTop(area *image.Rectangle, height int) image.Rectangle {
	cut := *area
	cut.Max.Y = min(area.Min.Y+height, area.Max.Y)
	area.Min.Y = cut.Max.Y
	return cut
}

// CutBottom splits a height off the bottom of an area, and returns it.
func CutBottom(area *image.Rectangle, height int) image.Rectangle {
	cut := *area
	cut.Min.Y = max(area.Max.Y-height, area.Min.Y)
	area.Max.Y = cut.Min.Y
	return cut
}

// CutLeft splits a width off the left of an area, and returns it.
func CutLeft(area *image.Rectangle, width int) image.Rectangle {
	cut := *area
	cut.Max.X = min(area.Min.X+width, area.Max.X)
	area.Min.X = cut.Max.X
	return cut
}

// Columns splits an area into n of one width, with gaps between them.
func Columns(area image.Rectangle, n, gap int) []image.Rectangle {
	columns := make([]image.Rectangle, n)
	for i := range columns {
		columns[i] = CutLeft(&area, max(0, area.Dx()-gap*(n-i-1))/(n-i))
		CutLeft(&area, gap)
	}
	return columns
}

// Rows splits an area into n of one height, with gaps between them.
func Rows(area image.Rectangle, n, gap int) []image.Rectangle {
	rows := make([]image.Rectangle, n)
	for i := range rows {
		rows[i] = CutTop(&area, max(0, area.Dy()-gap*(n-i-1))/(n-i))
		CutTop(&area, gap)
	}
	return rows
}
