package side

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridstep/engine"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/state"
)

// inspector shows the variables of the selected frame, the call stack, and the cost of the run.
type inspector struct {
	ui         pane.UI
	content    fyne.CanvasObject
	vars, cost *kit.Surface
	stack      *kit.List

	shown        state.Step
	step, before engine.Step
}

func newInspector(ui pane.UI) *inspector {
	n := &inspector{ui: ui}
	n.vars, n.cost = ui.Surface(n.drawVars), ui.Surface(n.drawCost)
	n.vars.Least, n.cost.Least = fyne.NewSize(50, 40), fyne.NewSize(100, 52)
	n.stack = ui.List(20, func(*paint.Canvas, int) int { return len(n.current().Stack) + 1 }, n.drawFrame)
	n.stack.OnTap = func(row int, _ float64) { ui.Do(func() { ui.Session().SelectFrame(row - 1) }) }
	n.content = kit.Frame(nil, container.NewGridWithColumns(2, n.vars, n.stack.Surface), n.cost)
	return n
}

func (n *inspector) show() {
	n.stack.ScrollTo(n.ui.Session().Frame() + min(n.ui.Session().Frame(), 1))
	n.vars.Redraw()
	n.cost.Redraw()
}

// current describes the step in view when it is first drawn, not each time that it is passed.
func (n *inspector) current() engine.Step {
	s := n.ui.Session()
	if now := s.InView(); now != n.shown {
		at := func(stop int) engine.Step {
			return s.Run().Trace(s.CodeSide()).Step(s.Run().Index(s.CodeSide(), s.Run().Stop(s.Level(), stop)))
		}
		n.shown, n.step, n.before = now, at(now.Stop), at(max(0, now.Stop-1))
	}
	return n.step
}

func (n *inspector) frameIndex() int { return len(n.current().Stack) - 1 - n.ui.Session().Frame() }

func (n *inspector) frame() engine.Frame { return n.current().Stack[n.frameIndex()] }

// earlier returns a variable of the selected frame as the step before showed it.
func (n *inspector) earlier(name string) (engine.Variable, bool) {
	if i := n.frameIndex(); i < len(n.before.Stack) && n.before.Stack[i].Function == n.frame().Function {
		return n.before.Stack[i].Var(name)
	}
	return engine.Variable{}, false
}

func (n *inspector) drawVars(c *paint.Canvas) {
	c.Box(c.Bounds(), c.Px(6), c.Palette.Card)
	c.Frame(c.Bounds(), c.Px(6), c.Px(1), c.Palette.Border)
	area, frame := c.Bounds().Inset(c.Px(6)), n.frame()
	c.Label(paint.CutTop(&area, c.Px(16)), n.ui.T("code.variables"), c.Font(paint.Bold, 12), c.Palette.Muted, paint.Left)
	if frame.Cell != nil && n.ui.Session().Game().FromBottom {
		note := n.ui.T("code.numbering", "row", n.step.Board.Rows-frame.Cell.Row, "column", frame.Cell.Col+1)
		c.Paragraph(paint.CutBottom(&area, c.Px(32)), note, c.Font(paint.Regular, 12), c.Palette.Muted, paint.Left)
	}
	// Smaller and smaller until all of it fits.
	size := c.Px(14)
	for size > 7 && n.placeVars(c, area, size, false) > area.Max.Y {
		size--
	}
	c.Clipped(area.Inset(-c.Px(3)), func() { n.placeVars(c, area, size, true) })
}

// placeVars flows the numbers, gives each list a row of cells, and returns where it ended.
func (n *inspector) placeVars(c *paint.Canvas, area image.Rectangle, size int, draw bool) int {
	font, height := paint.Font{Style: paint.Mono, Size: size}, size*8/5
	at := area.Min.Add(image.Pt(0, size/5))
	vars := slices.Clone(n.frame().Vars)
	slices.SortStableFunc(vars, func(a, b engine.Variable) int { return int(a.Kind/engine.List) - int(b.Kind/engine.List) })
	for _, variable := range vars {
		earlier, existed := n.earlier(variable.Name)
		text := variable.Name + "=" + variable.String()
		box := image.Rectangle{Max: image.Pt(c.Width(text, font)+size*2/3, height-2)}
		if variable.Kind == engine.List {
			box.Max = image.Pt(area.Dx(), height+size*3/4)
		}
		if at.X > area.Min.X && at.X+box.Dx() > area.Max.X {
			at = image.Pt(area.Min.X, at.Y+height)
		}
		box = box.Add(at)
		switch {
		case variable.Kind == engine.List:
			at.Y = box.Max.Y
			if draw {
				drawList(c, box, font, variable, earlier.Items)
			}
		case draw:
			drawValue(c, box, text, font, !existed || earlier.Value != variable.Value)
			fallthrough
		default:
			at.X = box.Max.X + size/4
		}
	}
	if at.X > area.Min.X {
		return at.Y + height
	}
	return at.Y
}

func drawValue(c *paint.Canvas, box image.Rectangle, text string, font paint.Font, changed bool) {
	if changed {
		c.Box(box, c.Px(4), c.Palette.AccentSoft)
		c.Frame(box, c.Px(4), c.Px(2), c.Palette.Accent)
	}
	c.Label(box.Inset(c.Px(2)), text, font, c.Palette.Text, paint.Middle)
}

func drawList(c *paint.Canvas, area image.Rectangle, font paint.Font, list engine.Variable, earlier []int) {
	indices := paint.CutBottom(&area, font.Size*3/4)
	c.Label(paint.CutLeft(&area, font.Size*4/3), list.Name, font, c.Palette.Text, paint.Middle)
	if len(list.Items) == 0 {
		c.Label(area, list.String(), font, c.Palette.Muted, paint.Left)
		return
	}
	width := min(font.Size*5/2, area.Dx()/len(list.Items))
	for k, item := range list.Items {
		cell := paint.CutLeft(&area, width).Inset(1)
		c.Frame(cell, c.Px(4), c.Px(1), c.Palette.Muted)
		drawValue(c, cell, strconv.Itoa(item), font, k >= len(earlier) || earlier[k] != item)
		indices.Min.X, indices.Max.X = cell.Min.X, cell.Max.X
		c.Label(indices, strconv.Itoa(k), paint.Font{Size: font.Size * 3 / 4}, c.Palette.Muted, paint.Middle)
	}
}

func (n *inspector) drawFrame(c *paint.Canvas, area image.Rectangle, row int) {
	stack := n.current().Stack
	if row-1 == n.ui.Session().Frame() {
		c.Box(area, c.Px(4), c.Palette.AccentSoft)
		c.Fill(image.Rect(area.Min.X, area.Min.Y, area.Min.X+c.Px(3), area.Max.Y), c.Palette.Accent)
	}
	area.Min.X += c.Px(6)
	if row == 0 {
		c.Label(area, n.ui.T("code.stack", "depth", len(stack)), c.Font(paint.Bold, 12), c.Palette.Muted, paint.Left)
		return
	}
	frame := stack[len(stack)-row]
	var arguments []string
	if len(frame.Vars) > 1 && frame.Vars[0].Name == "r" && frame.Vars[1].Name == "c" {
		arguments = []string{frame.Vars[0].String(), frame.Vars[1].String()}
	}
	c.Label(area, frame.Function+"("+strings.Join(arguments, ", ")+")", c.Font(paint.Mono, 13), c.Palette.Text, paint.Left)
}

func (n *inspector) drawCost(c *paint.Canvas) {
	area, cost, method := c.Bounds().Inset(c.Px(2)), n.current().Cost, n.ui.Session().Source().Name()
	counters := n.ui.T("method."+method+".counters", "reads", cost.Reads, "calls", cost.Calls, "deepest", cost.Deepest)
	c.Label(paint.CutTop(&area, c.Px(16)), counters, c.Font(paint.Bold, 12), c.Palette.Text, paint.Left)
	c.Paragraph(area, n.ui.T("method."+method+".cost"), c.Font(paint.Regular, 12), c.Palette.Muted, paint.Left)
}
