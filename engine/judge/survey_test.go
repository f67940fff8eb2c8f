package judge

import (
	"slices"
	"testing"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

func TestFreshBoardsCatchWhatThePackMisses(t *testing.T) {
	for file, way := range map[string]engine.Direction{"false-accept.c": engine.Left, "false-accept-up.c": engine.Up} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			report := mustCheck(t, CheckRequest{Game: twenty48.Game, Command: []string{studentFile(file)}})
			assertReport(t, report, WrongAnswer, nil, "check.fresh.failed")
			if report.Failure.Puzzle().Direction != way {
				t.Errorf("it does not fail on\n%s", report.Failure.Input)
			}
		})
	}
}

func TestASlowProgramIsToldHowManyFreshBoardsRan(t *testing.T) {
	t.Parallel()
	// Its naps alone outlast the budget, on any machine.
	report := mustCheck(t, CheckRequest{Game: twenty48.Game, Command: []string{studentFile("tiles.c"), "nap"}, Format: Clue, Timeout: time.Second})
	assertReport(t, report, Accepted, nil)
	counts := noteOf(t, report, "check.fresh.some").Message.Args
	if ran := counts["ran"].(int); ran == 0 || ran >= counts["count"].(int) || report.Total != len(Pack(twenty48.Game)) {
		t.Errorf("%v, and %d tests", counts, report.Total)
	}
}

func stonesInClusters(board engine.Board) (count int) {
	for i, stone := range board.Cells {
		row, col := i/board.Cols, i%board.Cols
		around := []engine.Cell{{Row: row - 1, Col: col}, {Row: row + 1, Col: col}, {Row: row, Col: col - 1}, {Row: row, Col: col + 1}}
		if slices.ContainsFunc(around, func(cell engine.Cell) bool { return board.At(cell) == stone }) {
			count++
		}
	}
	return count
}

func TestAQuietBoardPointsAtTheTopRow(t *testing.T) {
	t.Parallel()
	f := mustCheck(t, CheckRequest{Game: samegame.Game, Command: []string{studentFile("top-row-stays.cpp")}, Flags: []string{"-O0"}}).Failure
	inTopRow := slices.ContainsFunc(f.Involved, func(cell engine.Cell) bool { return cell.Row == 0 })
	if stonesInClusters(f.Puzzle().Board) > 16 || len(f.Involved) > 16 || !inTopRow {
		t.Errorf("%v matter in\n%s", f.Involved, f.Input)
	}
}

func TestTheClusterSizeInANoteHoldsOfTheInputShown(t *testing.T) {
	t.Parallel()
	report := mustCheck(t, CheckRequest{Game: samegame.Game, Command: []string{studentFile("exponential-fill.c")}, Timeout: 500 * time.Millisecond})
	assertReport(t, report, TimeLimit, nil)
	for _, note := range report.Notes {
		if note.Message.Key == "check.shared.large-cluster" && note.Message.Args["least"].(int) > largestMove(report.Failure) {
			t.Errorf("%v, but it fails on\n%s", note.Message, report.Failure.Input)
		}
	}
}

func largestMove(f *Failure) (size int) {
	const numbersOfAMove, sizeAt = 5, 3
	for _, line := range answer.Read(f.Expected.Output) {
		if numbers := answer.Numbers(line.Text); len(numbers) == numbersOfAMove {
			size = max(size, numbers[sizeAt])
		}
	}
	return size
}

func TestOneRowOfOutputIsNotShownAsAWholeBoard(t *testing.T) {
	f := inquire(t, "R\n2 2 2 2\n", "8 0 0 0\n").Report().Failure
	if !slices.Equal(f.Given.Board.Cells, []int{8, 0, 0, 0}) || !slices.Equal(f.Expected.Board.Cells, []int{0, 0, 4, 4}) {
		t.Errorf("%v is shown beside %v", f.Given.Board, f.Expected.Board)
	}
}
