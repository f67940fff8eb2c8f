package side

import (
	"image"
	"slices"
	"strconv"

	"gridstep/engine"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
)

// writeVars makes the text smaller to fit, as far as the floor. Past that the page scrolls.
func (n *inspector) writeVars(page *kit.Page) {
	c, small := page.Canvas, page.Canvas.Font(paint.Regular, 12)
	block := func(height int, draw func(area image.Rectangle)) {
		page.Block((height+c.Px(varsSlice)-1)/c.Px(varsSlice), func(area image.Rectangle) {
			area.Min.X += c.Px(4)
			draw(area)
		})
	}
	heading := func(key string) {
		block(c.Px(20), func(area image.Rectangle) {
			c.Label(area, n.ui.T(key), c.Font(paint.Bold, 12), c.Palette.Muted, paint.Left)
		})
	}
	heading("code.variables")
	own, globals := n.variables()
	room, size := image.Rect(0, 0, page.Width-c.Px(4), c.Bounds().Dy()-c.Px(30)), c.Px(14)
	if n.ui.Session().Watched() != nil { // whose arrays seldom fit at any size
		size = c.Px(13)
	} else {
		for size > small.Size && n.placeVars(c, room, own, size, false) > room.Max.Y {
			size--
		}
	}
	write := func(variables []engine.Variable) {
		block(n.placeVars(c, room, variables, size, false), func(area image.Rectangle) { n.placeVars(c, area, variables, size, true) })
		for _, variable := range variables {
			if isTable(variable) {
				table := n.newTable(c, variable, room.Dx())
				block(table.height(), table.draw)
			}
		}
	}
	if write(own); len(own) > 0 && len(globals) > 0 {
		heading("watch.globals")
	}
	write(globals)
	if cell := n.frame().Cell; cell != nil && n.ui.Session().Game().FromBottom && !n.pane.FromZero {
		note := n.ui.T("code.numbering", "row", n.step.Board.Rows-cell.Row, "column", cell.Col+1)
		for _, line := range c.Wrap(note, small, room.Dx()) {
			block(small.Height(), func(area image.Rectangle) { c.Label(area, line, small, c.Palette.Muted, paint.Left) })
		}
	}
}

// variables are those of the selected frame, and the global ones.
func (n *inspector) variables() (own, globals []engine.Variable) {
	own = slices.DeleteFunc(slices.Clone(n.frame().Vars), func(v engine.Variable) bool { return v.Global })
	return own, slices.DeleteFunc(slices.Clone(n.current().Stack[0].Vars), func(v engine.Variable) bool { return !v.Global })
}

// hasCells reports whether a list gets a cell for each item. A student's pairs and long lists do not.
func (n *inspector) hasCells(variable engine.Variable) bool {
	const fewest, most = 3, 40
	items := len(variable.Items)
	return variable.Kind == engine.List && (n.ui.Session().Watched() == nil || items >= fewest && items <= most)
}

// placeVars flows the plain values, gives each list rows of its own, and returns where it ended.
func (n *inspector) placeVars(c *paint.Canvas, area image.Rectangle, variables []engine.Variable, size int, draw bool) int {
	font, height, at := paint.Font{Style: paint.Mono, Size: size}, size*8/5, area.Min
	var lists []engine.Variable
	for _, variable := range variables {
		if isTable(variable) {
			continue
		}
		text := variable.Name + "=" + variable.String()
		fits := c.Width(text, font)+size <= area.Dx()
		if n.hasCells(variable) || !fits {
			lists = append(lists, variable)
			continue
		}
		box := image.Rectangle{Max: image.Pt(c.Width(text, font)+size*2/3, height-2)}
		if at.X > area.Min.X && at.X+box.Dx() > area.Max.X {
			at = image.Pt(area.Min.X, at.Y+height)
		}
		if draw {
			drawValue(c, box.Add(at), text, font, n.changed(variable))
		}
		at.X += box.Dx() + size/4
	}
	if at.X > area.Min.X {
		at.Y += height
	}
	for _, list := range lists {
		area.Min.Y = at.Y
		if n.hasCells(list) {
			at.Y = n.placeList(c, area, font, list, draw)
		} else {
			at.Y = n.placeLong(c, area, font, list, draw)
		}
	}
	return at.Y
}

func (n *inspector) changed(variable engine.Variable) bool {
	earlier, existed := n.earlier(variable)
	return !existed || earlier.String() != variable.String()
}

// placeLong wraps a value that is wider than the page, and returns where it ended.
func (n *inspector) placeLong(c *paint.Canvas, area image.Rectangle, font paint.Font, variable engine.Variable, draw bool) int {
	const mostLines = 3
	pad := font.Size / 3
	perLine := (area.Dx() - 2*pad) * 10 / max(1, c.Width("0000000000", font))
	lines := c.Wrap(paint.Shorten(variable.Name+"="+variable.String(), max(12, mostLines*(perLine-4))), font, area.Dx()-2*pad)
	area.Max.Y = area.Min.Y + len(lines)*font.Height() + pad
	if draw {
		drawValue(c, area, "", font, n.changed(variable))
		for i, line := range lines {
			c.Text(area.Min.X+pad, area.Min.Y+pad/2+(2*i+1)*font.Height()/2, line, font, c.Palette.Text)
		}
	}
	return area.Max.Y + 2
}

func drawValue(c *paint.Canvas, box image.Rectangle, text string, font paint.Font, changed bool) {
	if changed {
		c.Box(box, c.Px(4), c.Palette.AccentSoft)
		c.Frame(box, c.Px(4), c.Px(2), c.Palette.Accent)
	}
	c.Label(box, text, font, c.Palette.Text, paint.Middle)
}

// placeList gives each item a cell with its index under it, and returns where they ended.
func (n *inspector) placeList(c *paint.Canvas, area image.Rectangle, font paint.Font, list engine.Variable, draw bool) int {
	indexFont, height := c.Font(paint.Regular, 12), font.Size*3/2
	name := image.Rectangle{Max: image.Pt(c.Width(list.Name+" ", font), height)}.Add(area.Min)
	if draw {
		c.Label(name, list.Name, font, c.Palette.Text, paint.Left)
	}
	if len(list.Items) == 0 {
		if draw {
			c.Text(name.Max.X, paint.Centre(name).Y, list.String(), font, c.Palette.Muted)
		}
		return name.Max.Y + indexFont.Size + 2
	}
	digits := max(c.Width(strconv.Itoa(slices.Max(list.Items)), font), c.Width(strconv.Itoa(slices.Min(list.Items)), font))
	width := max(2*font.Size, digits+font.Size*2/3)
	perRow, pitch := max(1, (area.Max.X-name.Max.X)/width), height+indexFont.Size+2
	if draw {
		earlier, _ := n.earlier(list)
		for k, item := range list.Items {
			cell := image.Rect(1, 0, width-1, height).Add(image.Pt(name.Max.X+k%perRow*width, name.Min.Y+k/perRow*pitch))
			c.Frame(cell, c.Px(4), c.Px(1), c.Palette.Muted)
			drawValue(c, cell, strconv.Itoa(item), font, k >= len(earlier.Items) || earlier.Items[k] != item)
			cell.Min.Y, cell.Max.Y = cell.Max.Y, cell.Min.Y+pitch
			c.Label(cell, strconv.Itoa(k), indexFont, c.Palette.Muted, paint.Middle)
		}
	}
	return name.Min.Y + (len(list.Items)+perRow-1)/perRow*pitch
}
