package board

import (
	"image"
	"image/color"

	"gridstep/engine"
	"gridstep/ui/internal/paint"
)

// Sign is one kind of mark: a role, or one of those below.
type Sign uint8

// The signs that are no role.
const (
	Trail Sign = 24 + iota
	Tried
	Calls
)

// Signs is a set of them.
type Signs uint32

func (s *Signs) add(sign Sign) { *s |= 1 << sign }

// signNames is in the order of a legend, which names each by "mark.NAME" in the catalogue.
var signNames = []struct {
	Sign
	name string
}{
	{Sign(engine.RoleMistake), "mistake"},
	{Sign(engine.RoleDiffers), "differs"},
	{Sign(engine.RoleWritten), "written"},
	{Sign(engine.RoleRead), "read"},
	{Sign(engine.RoleFocus), "focus"},
	{Sign(engine.RoleFrame), "frame"},
	{Sign(engine.RoleGroup), "group"},
	{Sign(engine.RoleBest), "best"},
	{Sign(engine.RoleSize), "size"},
	{Sign(engine.RoleVisited), "visited"},
	{Sign(engine.RoleOrder), "order"},
	{Sign(engine.RoleMerged), "merged"},
	{Sign(engine.RoleRejected), "rejected"},
	{Sign(engine.RoleRemoved), "ghost"},
	{Trail, "trail"},
	{Tried, "tried"},
	{Calls, "calls"},
}

// All yields the signs of a set with their names.
func (s Signs) All(yield func(Sign, string) bool) {
	for _, entry := range signNames {
		if s&(1<<entry.Sign) != 0 && !yield(entry.Sign, entry.name) {
			return
		}
	}
}

// Sample draws a sign in a small square, for a legend. list is as in a [View].
func Sample(c *paint.Canvas, box image.Rectangle, style *Style, sign Sign, list bool) {
	blank := Style{Roundness: style.Roundness, Look: func(p *paint.Palette, _ int) (color.RGBA, string) { return p.Muted, "" }}
	d := &drawing{
		Canvas: c, roles: []roleSet{0},
		Geometry: Geometry{Origin: box.Min, Pitch: box.Dx(), cells: span(engine.Cell{}), limit: box},
		View:     View{Style: &blank, Board: engine.NewBoard(1, 1), List: list, Seen: new(Signs)},
	}
	centre, reach := paint.Centre(box), image.Pt(box.Dx()*2/5, 0)
	switch sign {
	case Trail:
		d.arrow(centre.Sub(reach), centre.Add(reach), c.Palette.Text)
	case Tried:
		d.arrow(centre.Sub(reach), centre.Add(reach), c.Palette.Accent)
	case Calls:
		d.call(centre, box.Dx()/3, 1, 0)
	default:
		d.Board.Cells[0] = 1
		c.Box(box, d.radius(box), c.Palette.Hole)
		d.Marks = []engine.Mark{{Role: engine.Role(sign), Label: 3}}
		d.marks()
	}
}
