package export

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/lessons/text"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/stage"
)

// Handout says what a printed lesson holds.
type Handout struct {
	Lesson  *lessons.Lesson
	Paper   string // one of Papers
	Code    engine.Language
	Printer *text.Printer
}

// A scene's picture, in millimetres, and how many of the stage's units it is wide.
const (
	sceneWidth, sceneHeight = 108.0, 78.0
	sceneUnits              = 560
	codeAround              = 4 // lines on each side of the one that has just run
)

const wideSpace = "\u00a0\u00a0"

var (
	prosePen  = pen{size: 3.3}
	promptPen = pen{size: 3.3, bold: true}
)

// Write writes a PDF: each scene with its text and its question, and then the answers on a page of their own.
func (h Handout) Write(ctx context.Context, path string, progress Progress) error {
	return write(ctx, path, func(w io.Writer) error {
		pdf := newPaper(cmp.Or(h.Paper, Papers()[0]))
		if err := h.layOut(ctx, pdf, progress); err != nil {
			return err
		}
		return pdf.Output(w)
	})
}

// booklet lays out a handout.
type booklet struct {
	*page
	Handout
}

func (h Handout) layOut(ctx context.Context, pdf *paper, progress Progress) error {
	b := booklet{&page{paper: pdf, Sheet: Sheet{Printer: h.Printer}}, h}
	title := strings.Join(b.paragraphs(h.Lesson.Title), " ")
	pdf.describe(title, h.Printer)
	b.heading = func() (string, string, string) { return title, "", "Gridstep" }
	b.begin()
	b.nameLine()
	if slices.ContainsFunc(h.Lesson.Pages[:len(h.Lesson.Pages)-1], func(page lessons.Page) bool { return page.Question != nil }) {
		b.flow(b.free.width, footPen, h.Printer.T("handout.cover"))
	}
	for i, scene := range h.Lesson.Pages {
		if err := ctx.Err(); err != nil {
			return err
		}
		b.scene(scene, i+1)
		progress.report(i+1, len(h.Lesson.Pages))
	}
	b.heading = func() (string, string, string) { return title, h.Printer.T("sheet.key"), "Gridstep" }
	b.free.height = 0 // so that the first answer starts a page
	for i, scene := range h.Lesson.Pages {
		if q := scene.Question; q != nil {
			b.flow(b.free.width, promptPen, h.Printer.T("handout.key", "number", i+1, "answer", b.answer(scene)))
			b.flow(b.free.width, prosePen, b.paragraphs(q.Explanation)...)
			b.take(2)
		}
	}
	return nil
}

func (b booklet) paragraphs(words lessons.Text) (plain []string) {
	for _, spans := range words.Paragraphs(b.Printer.Language()) {
		paragraph := ""
		for _, span := range spans {
			if span.Code && strings.Trim(span.Text, "0123456789 ·") == "" { // a row of tiles, which narrow spaces would run together
				span.Text = strings.ReplaceAll(span.Text, " ", wideSpace)
			}
			paragraph += span.Text
		}
		plain = append(plain, paragraph)
	}
	return plain
}

func (b booklet) wrap(width float64, s pen, paragraph string) []string {
	return b.ruler.Wrap(paragraph, s.font(), int(width*rulerScale))
}

// flow writes paragraphs at the left of the page, and goes on to the next page if need be.
func (b booklet) flow(width float64, s pen, paragraphs ...string) {
	for _, paragraph := range paragraphs {
		for _, line := range b.wrap(width, s, paragraph) {
			b.line(width, s, line)
		}
		b.take(1.5)
	}
}

func (b booklet) line(width float64, s pen, text string) {
	if b.free.height < s.leading() {
		b.begin()
	}
	area := b.take(s.leading())
	area.width = width
	b.label(area, text, s, paint.Left)
}

func (b booklet) scene(page lessons.Page, number int) {
	program, _ := page.Scene.Program() // the lesson has been checked
	run := Run{Program: program, Puzzle: page.Scene.Puzzle(), Lockstep: program.Lockstep(page.Scene.Puzzle()), Level: page.Scene.Level}
	row, _ := page.Scene.Row(run.Lockstep)
	moment := run.moment(run.Lockstep.Stop(run.Level, run.Lockstep.StopAt(run.Level, row)))
	words, prompt, choices, code := b.paragraphs(page.Text), []string(nil), []string(nil), b.code(page, run, moment)
	if q := page.Question; q != nil {
		prompt, choices = b.paragraphs(q.Prompt), b.choices(page)
		moment.Outcome = "" // which may give the answer away, as may a caption
		for i := range moment.Sides {
			moment.Sides[i].Caption, moment.Sides[i].Held = engine.Message{}, false
		}
	}
	width, height := b.free.width-sceneWidth-gap, headHeight
	for _, paragraph := range slices.Concat(words, prompt, choices) {
		height += float64(len(b.wrap(width, promptPen, paragraph)))*prosePen.leading() + 1.5
	}
	tall := sceneHeight + float64(len(code))*keyLine
	if _, whole := b.GetPageSize(); b.free.height < max(tall, min(height, whole/2)) {
		b.begin()
	}
	picture, pageNumber := box{b.free.x + width + gap, b.free.y, sceneWidth, sceneHeight}, b.PageNo()
	b.stage(picture, moment, stage.Options{Printer: b.Printer, FromZero: page.Scene.Level == engine.LevelLine, Phases: slices.Contains(page.Show, lessons.PanePhases)})
	for i, line := range code {
		b.label(box{picture.x + 2, picture.y + sceneHeight + float64(i)*keyLine, sceneWidth - 2, keyLine}, line.Text, pen{size: keyPen.size, bold: line.current}, paint.Left)
	}
	b.flow(width, headPen, b.Printer.T("handout.scene", "number", number))
	b.flow(width, prosePen, words...)
	b.flow(width, promptPen, prompt...)
	b.flow(width, prosePen, choices...)
	if b.PageNo() == pageNumber {
		b.take(max(0, picture.y+tall-b.free.y))
	}
	b.rule(b.free.x, b.take(1).y+1, b.free.width, 0.15, 0xB0)
	b.take(2)
}

func (b booklet) stage(area box, moment stage.Moment, options stage.Options) {
	size := image.Pt(int(area.width*dotsPerMM), int(area.height*dotsPerMM))
	b.picture(fmt.Sprint("scene ", b.PageNo(), area), area, func() {
		b.canvas.Reset(size.X, size.Y, float64(size.X)/sceneUnits, onPaper())
		stage.Draw(b.canvas, b.canvas.Bounds(), moment, options)
	})
}

// onPaper is the light theme on white, with stones that differ in lightness.
func onPaper() *paint.Palette {
	palette := *paint.Light
	palette.Background, palette.Stones = printed.Background, printed.Stones
	return &palette
}

type codeLine struct {
	Text    string
	current bool
}

// code is the lines round the scene's own, and the variables, if the scene shows them in the window.
func (b booklet) code(page lessons.Page, run Run, moment stage.Moment) (lines []codeLine) {
	if beside := page.Beside(); beside != lessons.PaneCode && beside != lessons.PaneStack {
		return nil
	}
	step, listing := moment.Sides[len(moment.Sides)-1].Step, run.Program.Listing(cmp.Or(b.Code, engine.CPP), run.Puzzle.Board.Rows, run.Puzzle.Board.Cols)
	listing = slices.DeleteFunc(slices.Clone(listing), func(line engine.Line) bool { return line.Change == engine.Removed })
	at := slices.IndexFunc(listing, func(line engine.Line) bool { return line.Anchor == step.Anchor })
	for i := max(0, at-codeAround); at >= 0 && i <= min(at+codeAround, len(listing)-1); i++ {
		lines = append(lines, codeLine{listing[i].Text, i == at})
	}
	frames := step.Stack[len(step.Stack)-1:]
	if page.Beside() == lessons.PaneStack {
		frames = step.Stack[max(0, len(step.Stack)-2*codeAround):]
	}
	for _, frame := range frames {
		words := []string{frame.Function + ":"}
		for _, variable := range frame.Vars {
			words = append(words, variable.Name+" = "+variable.String())
		}
		lines = append(lines, codeLine{Text: strings.Join(words, "    "), current: true})
	}
	return lines
}

// choices is what stands under a question: its choices, or else a place for the answer.
func (b booklet) choices(page lessons.Page) (lines []string) {
	for i, choice := range page.Question.Choices {
		lines = append(lines, "("+strconv.Itoa(i+1)+")  "+strings.Join(b.paragraphs(choice.Text), " "))
	}
	if page.Question.Kind == lessons.KindCell {
		return []string{b.Printer.T("handout.ring")}
	}
	return append(lines, b.Printer.T("handout.answer")+" "+strings.Repeat("_", 22))
}

func (b booklet) answer(page lessons.Page) string {
	switch q := page.Question; q.Kind {
	case lessons.KindChoice:
		return b.choices(page)[q.Right.Choice]
	case lessons.KindNumber:
		return strconv.Itoa(q.Right.Number)
	case lessons.KindTiles:
		return strings.ReplaceAll(strings.Trim(fmt.Sprint(q.Right.Tiles), "[]"), " ", wideSpace)
	default:
		row, column, style := q.Right.Cell.Row, q.Right.Cell.Col, pieces.For(page.Scene.Input.Game()).Style()
		if style.JudgeAxes && page.Scene.Level != engine.LevelLine {
			row, column = page.Scene.Puzzle().Board.Rows-row, column+1
		}
		cell := engine.Msg("ask.cell", "row", row, "column", column)
		if len(q.Cells) > 1 {
			cell = engine.Msg("handout.cluster", "cell", cell)
		}
		return b.Printer.Say(cell)
	}
}
