package side

import (
	"image"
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
	ui      pane.UI
	pane    *Pane
	content fyne.CanvasObject
	vars    *kit.Page
	cost    *kit.Surface
	stack   *kit.List

	shown        state.Step
	step, before engine.Step
}

// varsSlice is the height, in units, by which the variables scroll.
const varsSlice = 4

func newInspector(p *Pane) *inspector {
	ui := p.ui
	n := &inspector{ui: ui, pane: p}
	n.vars, n.cost = ui.Page(varsSlice, n.writeVars), ui.Surface(n.drawCost)
	n.vars.Least, n.cost.Least = fyne.NewSize(50, 40), fyne.NewSize(100, 54)
	if p.spare {
		n.cost.Least.Height = 20
	}
	n.stack = ui.List(20, func(*paint.Canvas, int) int { return len(n.current().Stack) + 1 }, n.drawFrame)
	n.stack.Flat, n.vars.Flat, n.cost.Sparse = true, true, true
	n.stack.OnTap = func(row int, _ float64) { ui.Do(func() { ui.Session().SelectFrame(row - 1) }) }
	n.stack.Least = fyne.NewSize(150, 40)
	n.content = kit.Frame(nil, container.NewBorder(nil, nil, nil, n.stack.Surface, n.vars.Surface), n.cost)
	return n
}

func (n *inspector) show() {
	n.stack.ScrollTo(n.ui.Session().Frame() + min(n.ui.Session().Frame(), 1))
	if n.ui.Session().Watched() != nil {
		n.vars.Update() // the student may have scrolled to an array
	} else {
		n.vars.Rewrite()
	}
	n.cost.Redraw()
}

// current describes the step in view when it is first drawn, not each time that it is passed.
func (n *inspector) current() engine.Step {
	s := n.ui.Session()
	if now := s.InView(); now != n.shown {
		at := func(stop int) engine.Step {
			return s.Run().Trace(s.CodeSide()).Step(s.Run().Index(s.CodeSide(), s.Run().Stop(s.Level(), stop)))
		}
		if n.shown.Stop++; n.shown == now { // one step on, as is usual
			n.before = n.step
		} else {
			n.before = at(max(0, now.Stop-1))
		}
		n.shown, n.step = now, at(now.Stop)
	}
	return n.step
}

func (n *inspector) frameIndex() int { return len(n.current().Stack) - 1 - n.ui.Session().Frame() }

func (n *inspector) frame() engine.Frame { return n.current().Stack[n.frameIndex()] }

// earlier returns a variable of the selected frame, or a global one, as the step before showed it.
func (n *inspector) earlier(now engine.Variable) (engine.Variable, bool) {
	i := n.frameIndex()
	if now.Global {
		i = 0
	}
	if i < len(n.before.Stack) && n.before.Stack[i].Function == n.step.Stack[i].Function {
		for _, variable := range n.before.Stack[i].Vars {
			if variable.Name == now.Name && variable.Global == now.Global {
				return variable, true
			}
		}
	}
	return engine.Variable{}, false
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
	if n.ui.Session().Watched() != nil {
		line, font := n.ui.T("watch.frame-line", "line", frame.Anchor), c.Font(paint.Regular, 12)
		area.Max.X -= c.Px(4)
		c.Label(area, line, font, c.Palette.Muted, paint.Right)
		area.Max.X -= c.Width(line+" ", font)
		c.Label(area, paint.Shorten(frame.Function, max(4, area.Dx()/c.Px(7))), c.Font(paint.Mono, 13), c.Palette.Text, paint.Left)
		return
	}
	var arguments []string
	if len(frame.Vars) > 1 && frame.Vars[0].Name == "r" && frame.Vars[1].Name == "c" {
		arguments = []string{frame.Vars[0].String(), frame.Vars[1].String()}
	}
	c.Label(area, frame.Function+"("+strings.Join(arguments, ", ")+")", c.Font(paint.Mono, 13), c.Palette.Text, paint.Left)
}

func (n *inspector) drawCost(c *paint.Canvas) {
	if n.ui.Session().Watched() != nil {
		return
	}
	area, cost, method := c.Bounds().Inset(c.Px(2)), n.current().Cost, n.ui.Session().Source().Name()
	counters := n.ui.T("method."+method+".counters", "reads", cost.Reads, "calls", cost.Calls, "deepest", cost.Deepest)
	c.Label(paint.CutTop(&area, c.Px(16)), counters, c.Font(paint.Bold, 12), c.Palette.Text, paint.Left)
	if !n.pane.spare {
		c.Paragraph(area, n.ui.T("method."+method+".cost"), c.Font(paint.Regular, 12), c.Palette.Muted, paint.Left)
	}
}
