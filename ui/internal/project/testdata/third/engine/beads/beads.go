// Package beads is a tiny game that shows how one is added: beads fall down their columns.
package beads

import (
	_ "embed"
	"slices"
	"strings"

	"gridstep/engine"
)

// Heading is the first line of an input.
const Heading = "BEADS"

const (
	phaseGather = "gather"
	phaseStack  = "stack"
	upsideDown  = "upside-down"
)

var (
	//go:embed listings/drop.cpp
	dropCPP string
	//go:embed listings/drop.py
	dropPython string
)

var example = engine.Puzzle{Board: engine.Board{Rows: 3, Cols: 4, Cells: []int{
	'O', 0, 'X', 0,
	0, 'X', 0, 0,
	'X', 0, 0, 'O',
}}}

// Game is Falling Beads.
var Game = &engine.Game{
	ID: "beads",
	Methods: []*engine.Method{{
		ID:      "drop",
		Phases:  []string{phaseGather, phaseStack},
		Sources: map[engine.Language]string{engine.CPP: dropCPP, engine.Python: dropPython},
		Run:     run,
	}},
	Bugs:      []*engine.Bug{{ID: upsideDown, Methods: []string{"drop"}, Phase: phaseStack, Example: example}},
	Examples:  []engine.Example{{ID: "small", Puzzle: example}},
	JudgeRows: 3, JudgeCols: 4,
	MinSide: 1, MaxSide: 6,
	Pieces:  []int{'O', 'X'},
	Letters: true,
	Format:  format,
}

func format(puzzles ...engine.Puzzle) string {
	var text strings.Builder
	for _, puzzle := range puzzles {
		text.WriteString(Heading + "\n" + boardText(puzzle.Board))
	}
	return text.String()
}

func boardText(board engine.Board) string {
	var text []byte
	for i, bead := range board.Cells {
		text = append(text, max(byte(bead), '.'))
		if (i+1)%board.Cols == 0 {
			text = append(text, '\n')
		}
	}
	return string(text)
}

var (
	atStart  = engine.NewAnchor("main", "start", "").At(engine.LevelPhase)
	atGather = engine.NewAnchor("main", "gather", "c").At(engine.LevelPhase)
	atPut    = engine.NewAnchor("main", "put", "c r").At(engine.LevelCell)
	atStack  = engine.NewAnchor("main", "stack", "c").At(engine.LevelPhase)
	atDone   = engine.NewAnchor("main", "done", "").At(engine.LevelPhase)
)

func run(rec *engine.Recorder, puzzle engine.Puzzle, bugs []string) {
	v := view{board: puzzle.Board}
	rec.Show(v)
	rec.Step(atStart)
	for c := range v.board.Cols {
		rec.Section(engine.Msg("outline.beads", "c", c))
		rec.Begin(1+c, 0, phaseGather)
		v.column, v.beads = c, gather(v.board, c)
		rec.Show(v)
		rec.Step(atGather, c)

		rec.Begin(1+c, 1, phaseStack)
		pile := slices.Clone(v.beads)
		if slices.Contains(bugs, upsideDown) {
			slices.Reverse(pile)
		}
		if !slices.Equal(pile, v.beads) {
			rec.Astray(upsideDown, engine.Args{"c": c}, engine.Cell{Row: v.board.Rows - 1, Col: c})
		}
		for r, bead := range append(make([]int, v.board.Rows-len(pile)), pile...) {
			rec.Count(r, 0)
			v.board = v.board.With(engine.Cell{Row: r, Col: c}, bead)
			rec.Show(v)
			rec.Step(atPut, c, r)
		}
		rec.Step(atStack, c)
	}
	rec.Begin(engine.LastRound, 0, engine.PhaseDone)
	rec.Printf("%s", boardText(v.board))
	rec.Step(atDone)
}

// gather lists the beads of a column from the top.
func gather(board engine.Board, c int) (beads []int) {
	for r := range board.Rows {
		if bead := board.At(engine.Cell{Row: r, Col: c}); bead != engine.Empty {
			beads = append(beads, bead)
		}
	}
	return beads
}

type view struct {
	board  engine.Board
	column int
	beads  []int
}

func (v view) Board() engine.Board { return v.board }

func (v view) Describe(step *engine.Step) {
	gathered, stacked := engine.NewBoard(1, v.board.Rows), engine.NewBoard(v.board.Rows, 1)
	step.Panels = []engine.Panel{
		{Phase: phaseGather, Pictures: []engine.Picture{{Label: "beads", Board: gathered}}},
		{Phase: phaseStack, Pictures: []engine.Picture{{Board: stacked}}},
	}
	if step.Phase != phaseGather && step.Phase != phaseStack {
		return
	}
	copy(gathered.Cells, v.beads)
	step.Caption.Args["count"] = len(v.beads)
	for r := range v.board.Rows {
		cell := engine.Cell{Row: r, Col: v.column}
		stacked.Cells[r] = v.board.At(cell)
		step.Marks = append(step.Marks, engine.Mark{Cell: cell, Role: engine.RoleGroup})
	}
	step.Panels[0].Progress = engine.Active
	if step.Phase == phaseStack {
		step.Panels[0].Progress, step.Panels[1].Progress = engine.Finished, engine.Active
	}
}
