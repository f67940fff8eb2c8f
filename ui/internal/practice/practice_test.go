package practice

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
	"gridstep/lessons"
	"gridstep/lessons/text"
	"gridstep/ui/internal/task"
)

func eachBug(t *testing.T, test func(t *testing.T, program engine.Program)) {
	for _, game := range games.All() {
		for _, program := range suspects(task.MustProgram(game, "", game.Bugs[0].ID))[1:] {
			t.Run(program.Method.ID+"/"+program.Bugs[0], func(t *testing.T) { test(t, program) })
		}
	}
}

func worded(t *testing.T, messages ...engine.Message) {
	t.Helper()
	for _, language := range text.Languages() {
		for _, message := range messages {
			if said := text.For(language).Say(message); said == message.Key || strings.ContainsAny(said, "{}") {
				t.Errorf("%s: %q", language, said)
			}
		}
	}
}

func show(t *testing.T, scene lessons.Scene) (row int, step engine.Step) {
	t.Helper()
	program, err := scene.Program()
	must(t, err)
	run := program.Lockstep(scene.Puzzle())
	row, found := scene.Row(run)
	if !found {
		t.Fatalf("never reached:\n%s", scene.Marshal())
	}
	return row, run.Trace(engine.Correct).Step(run.Index(engine.Correct, row))
}

func puzzleOf(t *testing.T, source string) engine.Puzzle {
	t.Helper()
	input, err := games.Parse(source, games.Options{})
	must(t, err)
	return input.Puzzle(0)
}

// shows reports whether the step after a question has its answer in view.
func shows(step engine.Step, p task.Prediction) bool {
	switch p.Kind {
	case lessons.KindTiles:
		return slices.Equal(lineOf(step.Board, p.After.Puzzle().Direction, p.After.Place.Occurrence-1), p.Right.Tiles)
	case lessons.KindCell:
		turn, _ := samegame.Take(step.Board, *step.Stack[len(step.Stack)-1].Cell)
		return len(turn.Cluster) == len(p.Cells) && slices.Contains(turn.Cluster, p.Right.Cell)
	default:
		name := map[string]string{"report": "points", "choose": "size"}[step.Anchor]
		variable, ok := step.Stack[len(step.Stack)-1].Var(name)
		return ok && variable.Value == p.Right.Number || !ok && slices.Contains(step.Stats, engine.Stat{ID: "score", Value: p.Right.Number})
	}
}

func TestPredictDealsABoardOnWhichTheBugShows(t *testing.T) {
	eachBug(t, func(t *testing.T, target engine.Program) {
		source := NewSource(1, nil)
		for range 3 {
			reached, shown := 0, false
			for _, p := range source.predict(target) {
				before, _ := show(t, p.Before)
				after, step := show(t, p.After)
				if before < reached || after <= before || !shows(step, p) {
					t.Fatalf("%v, rows %d to %d, answer %v:\n%s", p.Ask, before, after, p.Right, p.After.Marshal())
				}
				reached = after
				verdict := Judge(&p, p.Right)
				if worded(t, append(verdict.Feedback, p.Ask, p.Rule)...); !verdict.Right || verdict.Mistake != "" {
					t.Errorf("the right answer got %+v", verdict)
				}
				shown = shown || slices.ContainsFunc(p.Slips, func(s task.Slip) bool { return s.Bug == target.Bugs[0] })
			}
			if !shown {
				t.Error("no question would show the bug")
			}
		}
	})
}

func TestWrongPredictionIsNamedOnlyIfABugGivesIt(t *testing.T) {
	tiles := suspects(task.MustProgram(twenty48.Game, "", "no-skip"))
	stones := suspects(task.MustProgram(samegame.Game, "", "diagonal"))
	row := drill(twenty48.Game).Predict(puzzleOf(t, "L\n2 2 4 0"), tiles)[0]
	column := drill(twenty48.Game).Predict(puzzleOf(t, "D\n2 0 0 0\n2 0 0 0\n2 0 0 0\n0 0 0 0"), tiles)[0]
	tie := drill(samegame.Game).Predict(puzzleOf(t, "RGBB/RGBR/RBGG"), stones)
	cleared := drill(samegame.Game).Predict(puzzleOf(t, "GBRG/RRRB/BRRG/GRRB"), stones)
	for _, c := range []struct {
		question task.Prediction
		answer   lessons.Answer
		bug      string
	}{
		{row, lessons.Answer{Tiles: []int{8, 0, 0, 0}}, "merge-twice"},
		{row, lessons.Answer{Tiles: []int{4, 2, 4, 0}}, "no-skip"},
		{row, lessons.Answer{Tiles: []int{2, 2, 2, 2}}, ""},
		{column, lessons.Answer{Tiles: []int{0, 0, 4, 2}}, "far-pair"},
		{tie[0], lessons.Answer{Cell: engine.Cell{Row: 0, Col: 3}}, "last-tie"},
		{tie[0], lessons.Answer{Cell: engine.Cell{Row: -1}}, ""},
		{tie[1], lessons.Answer{Number: 9}, ""},
		{tie[2], lessons.Answer{Number: 0}, "stale-visited"},
		{cleared[4], lessons.Answer{Number: 36}, "min-three"},
	} {
		verdict := Judge(&c.question, c.answer)
		if worded(t, verdict.Feedback...); verdict.Right || verdict.Mistake != c.bug {
			t.Errorf("%v: want %q, got %+v", c.answer, c.bug, verdict)
		}
	}
}

func TestSourceIsSeededAndLeansTowardMistakes(t *testing.T) {
	if !reflect.DeepEqual(NewSource(7, nil).Play(samegame.Game).Board(), NewSource(7, nil).Play(samegame.Game).Board()) ||
		NewSource(7, nil).Play(samegame.Game).Board().Equal(NewSource(8, nil).Play(samegame.Game).Board()) {
		t.Error("the seed does not decide the board")
	}
	dealt := map[string]int{}
	source := NewSource(1, func() map[string]int { return map[string]int{"no-shift": 3, "cascade": 9, "gone": 1} })
	for range 300 {
		dealt[source.nextProgram(samegame.Game).Bugs[0]]++
	}
	if dealt["no-shift"] < 75 || dealt["no-shift"] > 150 || len(dealt) != 12 {
		t.Errorf("dealt %v", dealt)
	}
}

func TestHunt(t *testing.T) {
	eachBug(t, func(t *testing.T, program engine.Program) {
		hunt := NewSource(2, nil).hunt(program)
		show(t, hunt.Solution)
		for _, level := range []engine.Level{engine.LevelPhase, engine.LevelCell} {
			var accepted []int
			for n := range hunt.Run().Stops(level) {
				row := hunt.Run().Stop(level, n)
				verdict := hunt.Point(level, row)
				if worded(t, verdict.Feedback[0], hunt.Run().Trace(engine.Correct).Step(row).Caption); verdict.Right {
					accepted = append(accepted, row)
				}
			}
			if len(accepted) == 0 || accepted[0] == 0 || !hunt.Point(level, hunt.sight).Right {
				t.Errorf("at the %s size, rows %v count as first", level, accepted)
			}
		}
		right := 0
		for i, suspect := range hunt.Suspects {
			verdict := hunt.Accuse(i)
			worded(t, append(verdict.Feedback, suspect.Title)...)
			if verdict.Right {
				right++
			}
			fits := suspect.program.Solve(hunt.Plain.Puzzle()) == hunt.Run().Trace(engine.Correct).Result()
			if out, in := hunt.Mend(i, engine.Python); verdict.Right != fits || len(out)+len(in) == 0 || (verdict.Mistake == "") != fits {
				t.Errorf("%v: %+v, mended by %q for %q", suspect.Title, verdict, in, out)
			}
		}
		if right != 1 || len(hunt.Plain.Bugs) > 0 {
			t.Errorf("%d suspects are right, and the plain scene has %v", right, hunt.Plain.Bugs)
		}
	})
}

func TestHuntAtThePhaseSize(t *testing.T) {
	hunt := NewSource(3, nil).hunt(task.MustProgram(twenty48.Game, "lines", "merge-twice"))
	puzzle := hunt.Plain.Puzzle()
	want, got := finalBoard(hunt.program.Correct(), puzzle), finalBoard(hunt.program, puzzle)
	line := 0
	for slices.Equal(lineOf(want, puzzle.Direction, line), lineOf(got, puzzle.Direction, line)) {
		line++
	}
	for place, key := range map[engine.Place]string{
		task.At("dropped", line+1): "early", task.At("merged", line+1): "exact", task.At("written", line+1): "shows", task.At("done", 1): "also",
	} {
		row, _ := hunt.Run().Find(place)
		if verdict := hunt.Point(engine.LevelPhase, row); verdict.Feedback[0].Key != "practice.find."+key {
			t.Errorf("%v: want %s, got %+v", place, key, verdict)
		}
	}
}

func TestNoStepWithAListThatTheCorrectRunLacksIsCalledRight(t *testing.T) {
	eachBug(t, func(t *testing.T, program engine.Program) {
		for seed := range uint64(3) {
			hunt := NewSource(seed, nil).hunt(program)
			correct, lists := program.Correct().Trace(hunt.Plain.Puzzle()), []string{}
			for i := range correct.Len() {
				lists = append(lists, pictures(correct.Step(i))...)
			}
			slices.Sort(lists)
			for _, level := range []engine.Level{engine.LevelPhase, engine.LevelCell} {
				for n := range hunt.Run().Stops(level) {
					row := hunt.Run().Stop(level, n)
					for _, shown := range pictures(hunt.Run().Trace(engine.Correct).Step(row)) {
						if _, held := slices.BinarySearch(lists, shown); !held && !hunt.Point(level, row).Right {
							t.Fatalf("step %d shows %s, and gets %v", row, shown, hunt.Point(level, row).Feedback)
						}
					}
				}
			}
		}
	})
}

func TestPredictAsksNothingTrivial(t *testing.T) {
	source := NewSource(5, nil)
	for range 40 {
		questions := source.Predict(twenty48.Game)
		if len(questions) < 3 {
			t.Errorf("only %d questions", len(questions))
		}
		for _, p := range questions {
			puzzle := p.Before.Puzzle()
			before := lineOf(puzzle.Board, puzzle.Direction, p.After.Place.Occurrence-1)
			if slices.Equal(before, p.Right.Tiles) || (engine.Board{Cells: before}).Pieces() < 2 {
				t.Errorf("it asks what becomes of %v", before)
			}
		}
	}
	for range 5 {
		if points := source.Predict(samegame.Game)[1].Right.Number; points == 0 {
			t.Error("it asks for the points of a pair")
		}
	}
}

func TestChallenge(t *testing.T) {
	eachBug(t, func(t *testing.T, program engine.Program) {
		c, err := challenge(t.Context(), program)
		must(t, err)
		show(t, c.Smallest)
		if worded(t, c.Ask); c.Judge(c.Start.Puzzle()).Right || c.Judge(c.Smallest.Puzzle()).Feedback[1].Key != "practice.break.equal" {
			t.Errorf("%+v", c)
		}
	})
	for _, c := range []struct{ bug, board, key string }{
		{"scan-order", "L\n2 4 0 0", "outcome.never-acts"},
		{"scan-order", "R\n2 2 0 0", "outcome.still-right"},
		{"scan-order", "R\n2 4 8 0", "practice.break.larger"},
		{"min-three", "RRGG", "practice.break.larger"},
	} {
		dealt, err := challenge(t.Context(), task.MustProgram(games.OfBug(c.bug), "", c.bug))
		must(t, err)
		verdict := dealt.Judge(puzzleOf(t, c.board))
		worded(t, verdict.Feedback...)
		if !slices.ContainsFunc(verdict.Feedback, func(m engine.Message) bool { return m.Key == c.key }) {
			t.Errorf("%s: %+v", c.board, verdict)
		}
	}
}

func TestEveryDealtMatchCanBeWon(t *testing.T) {
	source := NewSource(4, nil)
	for range 20 {
		match := source.Play(samegame.Game)
		for _, cell := range match.Solution() {
			if _, legal := match.Take(cell); !legal {
				t.Fatalf("%v is no move", cell)
			}
		}
		if match.Status().Key != "practice.play.won" {
			t.Errorf("%v", match.Status())
		}
	}
}

func TestMatchByHand(t *testing.T) {
	match := NewMatch(samegame.Game, puzzleOf(t, "RRRGGRRR").Board)
	turn, _ := match.Preview(engine.Cell{Col: 1})
	if worded(t, PreviewText(turn), match.Status()); match.Greedy != 1002 || turn.Points != 1 || match.Moves() != 0 {
		t.Fatalf("%+v, %+v", match, turn)
	}
	for range 3 {
		match.Take(engine.Cell{})
	}
	if worded(t, match.Status()); match.Status().Key != "practice.play.tied" {
		t.Errorf("%v", match.Status())
	}
	for range 4 {
		match.Undo()
	}
	match.Take(engine.Cell{Col: 3})
	if _, legal := match.Take(engine.Cell{Col: 7}); legal || match.Over() {
		t.Error("a hole was taken")
	}
	if match.Take(engine.Cell{}); match.Score() != 1016 || !match.Over() {
		t.Errorf("%v", match.Status())
	}
}

func BenchmarkDeal(b *testing.B) {
	source := NewSource(1, nil)
	for name, deal := range map[string]func(){
		"predict": func() { source.Predict(samegame.Game) },
		"find":    func() { source.FindTheBug(samegame.Game) },
		"play":    func() { source.Play(samegame.Game) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				deal()
			}
		})
	}
}

func lineOf(board engine.Board, way engine.Direction, t int) (tiles []int) {
	for k := range board.Rows {
		cell := engine.Cell{Row: k, Col: t}
		if way == engine.Left || way == engine.Right {
			cell = engine.Cell{Row: t, Col: k}
		}
		tiles = append(tiles, board.At(cell))
	}
	return tiles
}

func finalBoard(program engine.Program, puzzle engine.Puzzle) engine.Board {
	trace := program.Trace(puzzle)
	return trace.Board(trace.Len() - 1)
}
