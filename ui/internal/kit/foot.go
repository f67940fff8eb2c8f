package kit

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridstep/ui/internal/paint"
)

// A notice's text and margins, in units, and the most lines that it may take from the picture.
const (
	noticeText, noticeTextLeast = 15, 13
	noticeMargin, noticePad     = 10, 5
	mostNoticeLines             = 8
)

// FootHeight is the height, in units, of a slot that holds two lines of a notice.
const FootHeight = 2*noticeTextLeast*1.35 + 3

// foot is the lowest bar of the window, and the notice.
type foot struct {
	kit    *Kit
	box    *fyne.Container
	bars   []fyne.CanvasObject
	slot   fyne.CanvasObject
	notice *Surface
	ruler  *paint.Canvas // measures text before any is painted
}

// Foot puts bars, of which one at most is visible, under a centre. A notice lies over the slot,
// a part of the first bar, so that nothing moves. One that does not fit there gets a row of its own.
func (k *Kit) Foot(centre, slot fyne.CanvasObject, bars ...fyne.CanvasObject) *fyne.Container {
	f := &foot{kit: k, bars: bars, slot: slot, ruler: paint.New(1, 1, float64(k.Zoom), k.Palette)}
	f.notice = k.Surface(f.draw)
	f.notice.OnPress = func(image.Point) { k.Dismiss() }
	f.notice.Hidden = k.messages == nil
	f.box = container.New(f, append(append([]fyne.CanvasObject{centre}, bars...), f.notice)...)
	k.foot = f
	return f.box
}

func (f *foot) update() {
	if f != nil {
		SetVisible(f.notice, f.kit.messages != nil)
		f.Layout(f.box.Objects, f.box.Size())
		f.notice.Redraw()
	}
}

// RefitNotice follows a change in the widths of the first bar.
func (k *Kit) RefitNotice() {
	if k.foot == nil || k.messages == nil {
		return
	}
	if bar, ok := k.foot.bars[0].(*fyne.Container); ok {
		bar.Layout.Layout(bar.Objects, bar.Size())
	}
	k.foot.update()
}

// noticeHeight is what the notice's text needs at a width.
func (f *foot) noticeHeight(width float32, size float64) float32 {
	font := f.ruler.Font(paint.Bold, size)
	lines := f.ruler.Wrap(f.kit.NoticeText(), font, int(width)-f.ruler.Px(2*noticeMargin+4))
	return float32(min(len(lines), mostNoticeLines) * font.Height())
}

func (f *foot) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	pad, top := theme.Padding(), size.Height
	place := func(object fyne.CanvasObject, height float32) {
		object.Move(fyne.NewPos(0, top-height))
		object.Resize(fyne.NewSize(size.Width, height))
		top -= height + pad
	}
	for _, bar := range f.bars {
		if bar.Visible() {
			place(bar, heightAt(bar, size.Width))
		}
	}
	switch room := f.slot.Size(); {
	case !f.notice.Visible() || size.IsZero():
	case f.bars[0].Visible() && f.noticeHeight(room.Width, noticeTextLeast) <= room.Height:
		f.notice.Move(f.bars[0].Position().Add(f.slot.Position()))
		f.notice.Resize(room)
	default:
		place(f.notice, f.noticeHeight(size.Width, noticeText)+2*noticePad*f.kit.Zoom)
	}
	place(objects[0], max(0, top))
}

func (f *foot) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return frame{}.MinSize(objects[:len(objects)-1])
}

func (f *foot) draw(c *paint.Canvas) {
	f.kit.fresh = false
	area, ink, ground := c.Bounds(), c.Palette.Accent, c.Palette.AccentSoft
	if f.kit.fault {
		ink, ground = c.Palette.Wrong, c.Palette.WrongSoft
	}
	c.Box(area, c.Px(6), ground)
	c.Frame(area, c.Px(6), c.Px(1), ink)
	area.Min.X, area.Max.X = area.Min.X+c.Px(noticeMargin), area.Max.X-c.Px(noticeMargin)
	c.Paragraph(area, f.kit.NoticeText(), c.Font(paint.Bold, noticeText), c.Palette.Text, paint.Left)
}
