package kit

import (
	"image"
	"slices"

	"gridstep/ui/internal/paint"
)

// List is a surface of rows that scroll. It draws only those in view, so any number is cheap.
type List struct {
	*Surface
	// Flat lists lie on the window's background, with no card, so that they are quick to show.
	Flat bool
	// OnTap gets a click on a row, and how far from the left it was, in units.
	OnTap func(row int, x float64)

	rowUnits float64
	count    func(c *paint.Canvas, width int) int
	drawRow  func(c *paint.Canvas, area image.Rectangle, row int)

	offset, reveal  int
	rows, rowHeight int
	view, bar       image.Rectangle
	draggingBar     bool
}

// List makes a list whose rows are all one height, in units. count is asked before each drawing.
func (k *Kit) List(
	rowHeight float64, count func(c *paint.Canvas, width int) int, drawRow func(c *paint.Canvas, area image.Rectangle, row int),
) *List {
	l := &List{rowUnits: rowHeight, count: count, drawRow: drawRow, reveal: -1}
	l.Surface = k.Surface(l.draw)
	l.Sparse = true
	l.OnPress, l.OnDrag, l.Magnified = l.press, l.drag, true
	l.Slide = func(pixels int) {
		l.offset += pixels
		l.Redraw()
	}
	return l
}

// Reveal brings a row into view at the next drawing. It may be called from count.
func (l *List) Reveal(row int) { l.reveal = row }

// ScrollTo redraws the list with a row in view.
func (l *List) ScrollTo(row int) {
	l.Reveal(row)
	l.Redraw()
}

// ScrollBy moves the view by some rows.
func (l *List) ScrollBy(rows int) {
	l.offset += rows * l.rowHeight
	l.Redraw()
}

func (l *List) draw(c *paint.Canvas) {
	if !l.Flat {
		c.Box(c.Bounds(), c.Px(6), c.Palette.Card)
		defer c.Frame(c.Bounds(), c.Px(6), c.Px(1), c.Palette.Border)
	}
	l.view = c.Bounds().Inset(c.Px(3))
	l.bar = l.view
	l.view.Max.X -= c.Px(8)
	l.bar.Min.X = l.view.Max.X + c.Px(2)
	l.rowHeight, l.rows = c.Px(l.rowUnits), l.count(c, l.view.Dx())
	if top, margin := l.reveal*l.rowHeight, min(l.rowHeight, l.view.Dy()/5); l.reveal >= 0 {
		if top < l.offset+margin || top+l.rowHeight > l.offset+l.view.Dy()-margin {
			l.offset = top + l.rowHeight/2 - l.view.Dy()/2
		}
		l.reveal = -1
	}
	total := l.rows * l.rowHeight
	l.offset = max(0, min(l.offset, total-l.view.Dy()))
	c.Clipped(l.view, func() {
		for row := l.offset / l.rowHeight; row < l.rows && row*l.rowHeight < l.offset+l.view.Dy(); row++ {
			top := l.view.Min.Y + row*l.rowHeight - l.offset
			l.drawRow(c, image.Rect(l.view.Min.X, top, l.view.Max.X, top+l.rowHeight), row)
		}
	})
	if height := l.view.Dy(); total > height {
		thumb := l.bar
		length := min(height, max(c.Px(18), height*height/total))
		thumb.Min.Y += (height - length) * l.offset / (total - height)
		thumb.Max.Y = thumb.Min.Y + length
		c.Box(thumb, thumb.Dx()/2, paint.Mix(c.Palette.Muted, c.Palette.Card, 0.45))
	}
}

func (l *List) press(at image.Point) {
	l.draggingBar = at.X >= l.view.Max.X
	if l.draggingBar {
		l.drag(at)
		return
	}
	if row := (at.Y - l.view.Min.Y + l.offset) / max(1, l.rowHeight); l.OnTap != nil && row >= 0 && row < l.rows {
		l.OnTap(row, float64(at.X-l.view.Min.X)/l.canvas.Unit)
	}
}

func (l *List) drag(at image.Point) {
	if l.draggingBar {
		l.offset = (at.Y-l.bar.Min.Y)*l.rows*l.rowHeight/max(1, l.bar.Dy()) - l.view.Dy()/2
		l.Redraw()
	}
}

// Page is a list that is written from the top in blocks, and anew whenever its size, zoom or theme changes.
type Page struct {
	*List
	// Canvas and Width, in pixels, are what the page is being written for.
	Canvas *paint.Canvas
	Width  int

	size    image.Point
	unit    float64
	palette *paint.Palette
	blocks  []block // that of each row
}

// block is drawn whole for its first row in view.
type block struct {
	top, rows int
	draw      func(area image.Rectangle)
}

// Page makes a page whose rows are all one height, in units.
func (k *Kit) Page(rowHeight float64, write func(*Page)) *Page {
	p, drawn := &Page{}, -1
	p.List = k.List(rowHeight, func(c *paint.Canvas, width int) int {
		drawn = -1
		if p.size != c.Bounds().Size() || p.unit != c.Unit || p.palette != c.Palette {
			p.unit, p.palette = c.Unit, c.Palette
			p.Canvas, p.Width, p.size, p.blocks = c, width, c.Bounds().Size(), nil
			write(p)
		}
		return len(p.blocks)
	}, func(_ *paint.Canvas, area image.Rectangle, row int) {
		if b := p.blocks[row]; b.top != drawn {
			drawn = b.top
			top := area.Min.Y + (b.top-row)*area.Dy()
			b.draw(image.Rect(area.Min.X, top, area.Max.X, top+b.rows*area.Dy()))
		}
	})
	return p
}

// Block adds a picture that is some rows high.
func (p *Page) Block(rows int, draw func(area image.Rectangle)) {
	p.blocks = append(p.blocks, slices.Repeat([]block{{top: len(p.blocks), rows: rows, draw: draw}}, rows)...)
}

// Rows is the number of rows written so far.
func (p *Page) Rows() int { return len(p.blocks) }

// Update shows the page anew, where it is scrolled to.
func (p *Page) Update() {
	p.size = image.Point{}
	p.Redraw()
}

// Rewrite shows the page anew, from its top.
func (p *Page) Rewrite() {
	p.size = image.Point{}
	p.ScrollTo(0)
}
