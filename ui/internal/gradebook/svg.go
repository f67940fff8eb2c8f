package gradebook

import (
	"fmt"
	"html"
	"html/template"
	"image/color"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
)

// The sizes of a drawn board, in its own units.
const (
	pitch  = 40
	margin = 22
	piece  = pitch - 4
)

// drawBoard draws as the window does, but in lines that stay sharp on paper.
func drawBoard(v board.View, title string) template.HTML {
	var svg strings.Builder
	put := func(format string, args ...any) { fmt.Fprintf(&svg, format, args...) }
	ink, width, height := paint.Light, v.Board.Cols*pitch, v.Board.Rows*pitch
	put(`<svg role="img" aria-label="%s" width="%d" viewBox="%d %d %d %d">`, html.EscapeString(title),
		(width+2*margin)*5/4, -margin, -margin, width+2*margin, height+2*margin)
	put(`<rect x="-2" y="-2" width="%d" height="%d" rx="6" fill="%s"/>`, width+4, height+4, css(ink.Board))
	label := func(x, y, size int, fill color.RGBA, text string) {
		put(`<text x="%d" y="%d" dy=".35em" font-size="%d" fill="%s">%s</text>`, x, y, size, css(fill), html.EscapeString(text))
	}
	for i, value := range v.Board.Cells {
		cell := engine.Cell{Row: i / v.Board.Cols, Col: i % v.Board.Cols}
		x, y, fill, text := cell.Col*pitch+2, cell.Row*pitch+2, ink.Hole, ""
		if value != engine.Empty {
			if fill, text = v.Style.Look(ink, value); v.Dim != nil && v.Dim(cell) {
				fill = paint.Mix(fill, ink.Hole, 0.62)
			}
		}
		put(`<rect x="%d" y="%d" width="%d" height="%d" rx="%d" fill="%s"`, x, y, piece, piece, piece*v.Style.Roundness/100, css(fill))
		if at := slices.IndexFunc(v.Marks, func(mark engine.Mark) bool { return mark.Cell == cell }); at >= 0 && v.Marks[at].Role == engine.RoleDiffers {
			put(` stroke="%s" stroke-width="3"`, css(ink.Wrong))
		} else if at >= 0 {
			put(` stroke="%s" stroke-width="4"`, css(ink.Text))
		}
		if put(`/>`); text != "" {
			label(x+piece/2, y+piece/2, min(19, 52/len(text)), paint.InkOn(fill), text)
		}
	}
	put(`<g class="axes">`)
	const aside = 14
	for row := range v.Board.Rows {
		number := row
		if v.Style.JudgeAxes {
			number = v.Board.Rows - row
		}
		label(-aside, row*pitch+pitch/2, 13, ink.Muted, fmt.Sprint(number))
	}
	for col := range v.Board.Cols {
		number, y := col, -aside
		if v.Style.JudgeAxes {
			number, y = col+1, height+aside
		}
		label(col*pitch+pitch/2, y, 13, ink.Muted, fmt.Sprint(number))
	}
	put(`</g>`)
	walls := map[engine.Direction][4]int{
		engine.Left: {-6, 0, 4, height}, engine.Right: {width + 2, 0, 4, height}, engine.Up: {0, -6, width, 4}, engine.Down: {0, height + 2, width, 4},
	}
	if wall, ok := walls[v.Wall]; ok {
		put(`<rect x="%d" y="%d" width="%d" height="%d" rx="2" fill="%s"/>`, wall[0], wall[1], wall[2], wall[3], css(ink.Accent))
	}
	return template.HTML(svg.String() + "</svg>")
}

func css(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
