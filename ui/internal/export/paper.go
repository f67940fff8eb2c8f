package export

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"
	"strings"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/sfnt"

	"gridstep/lessons/text"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/fonts"
	"gridstep/ui/internal/paint"
)

func grey(level uint8) color.RGBA { return color.RGBA{R: level, G: level, B: level, A: 255} }

// printed has white cells to write in, and stones that differ in lightness alone.
var printed = &paint.Palette{
	Background: grey(0xFF), Text: grey(0x00), Muted: grey(0x30), Accent: grey(0x00), Best: grey(0x00),
	Board: grey(0xC8), Hole: grey(0xFF),
	Stones: [3]color.RGBA{grey(0xA8), grey(0xEE), grey(0x68)},
}

// blank has a grid that survives a photocopier, and no ink for the zeros of an empty list.
var blank = &paint.Palette{Background: printed.Background, Muted: printed.Muted, Board: grey(0xB0), Hole: printed.Hole, Text: printed.Hole}

// box is an area of a page, in millimetres.
type box struct{ x, y, width, height float64 }

// pen is a style of text. Its size is in millimetres.
type pen struct {
	size  float64
	bold  bool
	shade int
}

const (
	dotsPerMM = 12 // about 300 to the inch
	// axesRoom is the margin of a board that has axes.
	axesRoom = 5.0
	// rimRoom is the margin of any other, as a share of a cell.
	rimRoom = 0.08
)

// paper is a PDF whose text falls back from the Latin font to the Chinese one.
type paper struct {
	*fpdf.Fpdf
	latin         *sfnt.Font
	ruler, canvas *paint.Canvas
	loaded        map[string]bool // fonts and images
}

func newPaper(size string) *paper {
	p := &paper{Fpdf: fpdf.New("P", "mm", size, ""), ruler: &paint.Canvas{}, canvas: &paint.Canvas{}, loaded: map[string]bool{}}
	p.SetAutoPageBreak(false, 0)
	latin, err := sfnt.Parse(fonts.Latin(false))
	p.latin = latin
	p.SetError(err)
	return p
}

func (p *paper) describe(title string, printer *text.Printer) {
	p.SetTitle(title, true)
	p.SetCreator("Gridstep", false)
	p.SetLang(printer.Language())
}

// rulerScale is the ruler's pixels to the millimetre: enough that rounding does not matter.
const rulerScale = 25

func (s pen) leading() float64 { return s.size * 1.45 }

func (s pen) font() paint.Font {
	font := paint.Font{Size: int(s.size * rulerScale)}
	if s.bold {
		font.Style = paint.Bold
	}
	return font
}

func (p *paper) measure(text string, s pen) float64 {
	return float64(p.ruler.Width(text, s.font())) / rulerScale
}

// label writes one line in the middle of a box's height, made smaller if it would not fit.
func (p *paper) label(area box, text string, s pen, align paint.Align) {
	if strings.ContainsFunc(text, p.lacks) {
		p.painted(area, text, s, align)
		return
	}
	width := p.measure(text, s)
	if width > area.width {
		s.size, width = s.size*area.width/width, area.width
	}
	x, baseline := area.x+(area.width-width)*float64(align)/2, area.y+area.height/2+s.size*0.36
	p.SetTextColor(s.shade, s.shade, s.shade)
	for chars := []rune(text); len(chars) > 0; {
		latin, end := p.isLatin(chars[0]), 1
		for end < len(chars) && p.isLatin(chars[end]) == latin {
			end++
		}
		p.useFont(latin, s)
		p.Text(x, baseline, string(chars[:end]))
		x += p.GetStringWidth(string(chars[:end]))
		chars = chars[end:]
	}
}

// paragraph wraps text from the top of a box, and returns the height that it took.
func (p *paper) paragraph(area box, text string, s pen) float64 {
	lines := p.ruler.Wrap(text, s.font(), int(area.width*rulerScale))
	area.height = s.leading()
	for _, line := range lines {
		p.label(area, line, s, paint.Left)
		area.y += area.height
	}
	return area.height * float64(len(lines))
}

func (p *paper) isLatin(char rune) bool {
	index, err := p.latin.GlyphIndex(nil, char)
	return err == nil && index != 0
}

func (p *paper) lacks(char rune) bool {
	if p.isLatin(char) {
		return false
	}
	index, err := fonts.ParsedChinese(false).GlyphIndex(nil, char)
	return err != nil || index == 0 || char > 0xFFFF // which is all that fpdf can write
}

func (p *paper) useFont(latin bool, s pen) {
	family, font := fmt.Sprint("chinese-", s.bold), fonts.Chinese
	if latin {
		family, font = fmt.Sprint("latin-", s.bold), fonts.Latin
	}
	if !p.loaded[family] {
		p.loaded[family] = true
		p.AddUTF8FontFromBytes(family, "", slices.Clone(font(s.bold))) // the fonts are shared, and fpdf keeps and reslices what it is given
	}
	p.SetFont(family, "", s.size*p.GetConversionRatio())
}

func (p *paper) rule(x, y, width, thickness float64, shade int) {
	p.SetDrawColor(shade, shade, shade)
	p.SetLineWidth(thickness)
	p.Line(x, y, x+width, y)
}

// board draws a board with the corner of its cells at (x, y). Equal pictures are stored once.
func (p *paper) board(x, y, cell float64, view board.View, palette *paint.Palette) {
	pitch := int(cell * dotsPerMM)
	rim := int(float64(pitch)*rimRoom) + 2
	if view.Axes {
		rim = axesRoom*dotsPerMM + 2
	}
	size := image.Pt(view.Board.Cols*pitch+2*rim, view.Board.Rows*pitch+2*rim)
	name := fmt.Sprint(size, view.Board, view.Marks, view.Wall, view.Axes, palette == blank)
	dot := cell / float64(pitch)
	p.picture(name, box{x - float64(rim)*dot, y - float64(rim)*dot, float64(size.X) * dot, float64(size.Y) * dot}, func() {
		view.MaxCell = pitch
		p.canvas.Reset(size.X, size.Y, axesRoom*dotsPerMM/20, palette)
		board.Draw(p.canvas, p.canvas.Bounds(), view)
	})
}

// picture places, in grey, what fill leaves on the canvas. It is filled once for each name.
func (p *paper) picture(name string, area box, fill func()) {
	options := fpdf.ImageOptions{ImageType: "png"}
	if !p.loaded[name] {
		p.loaded[name] = true
		fill()
		picture := image.NewGray(p.canvas.Bounds())
		draw.Draw(picture, picture.Rect, p.canvas.Image, image.Point{}, draw.Src)
		var encoded bytes.Buffer
		p.SetError(png.Encode(&encoded, picture))
		p.RegisterImageOptionsReader(name, options, &encoded)
	}
	p.ImageOptions(name, area.x, area.y, area.width, area.height, false, options, 0, "")
}

// painted is for a teacher's text that our fonts lack a character of. The painter has the system's too.
func (p *paper) painted(area box, text string, s pen, align paint.Align) {
	p.picture(fmt.Sprint(text, s, area.width, area.height, align), area, func() {
		p.canvas.Reset(int(area.width*rulerScale), int(area.height*rulerScale), 1, printed)
		p.canvas.Label(p.canvas.Bounds(), text, s.font(), grey(uint8(s.shade)), align)
	})
}
