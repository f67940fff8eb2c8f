package record_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gridstep/engine"
	_ "gridstep/engine/games"
	"gridstep/engine/internal/diagnose"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/record"
	"gridstep/engine/internal/record/follow"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

// recorderOf builds a program of testdata, with pairs of old and new text put in.
func recorderOf(t *testing.T, file string, slip ...string) *record.Recorder {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", file))
	if err != nil {
		t.Fatal(err)
	}
	if len(slip) > 0 && !strings.Contains(string(data), slip[0]) {
		t.Fatalf("%s has no %q", file, slip[0])
	}
	request := diagnose.CheckRequest{Game: samegame.Game}
	if strings.HasPrefix(file, "tiles") {
		request.Game, request.Format = twenty48.Game, "kattis"
	}
	return build(t, request, filepath.Base(file), strings.NewReplacer(slip...).Replace(string(data)))
}

func build(t *testing.T, request diagnose.CheckRequest, name, source string) *record.Recorder {
	t.Helper()
	request.Command = []string{filepath.Join(t.TempDir(), name)}
	if request.Timeout == 0 {
		request.Timeout = time.Minute
	}
	if err := os.WriteFile(request.Command[0], []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	recorder, err := record.NewRecorder(t.Context(), request, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return recorder
}

func recorded(t *testing.T, recorder *record.Recorder, puzzles ...engine.Puzzle) *record.Recording {
	t.Helper()
	recording, err := recorder.Record(t.Context(), puzzles)
	if err != nil {
		t.Fatal(err)
	}
	return recording
}

func tiles(way engine.Direction, cells ...int) engine.Puzzle {
	board := engine.NewBoard(4, 4)
	copy(board.Cells, cells)
	return engine.Puzzle{Board: board, Direction: way}
}

// stones is a board of square patches, which takes few moves.
func stones(seed uint64) engine.Puzzle {
	rng, board := rand.New(rand.NewPCG(seed, 1)), engine.NewBoard(10, 15)
	patches := make([]int, 4*5)
	for i := range patches {
		patches[i] = int("RGB"[rng.IntN(3)])
	}
	for i := range board.Cells {
		board.Cells[i] = patches[i/15/3*5+i%15/3]
	}
	return engine.Puzzle{Board: board}
}

func courseOf(r *record.Recording, puzzle engine.Puzzle) exercise.Course {
	e, _ := exercise.Of(r.Game)
	return e.(exercise.Guide).Course(puzzle)
}

// changes yields the views at the steps that change the board.
func changes(r *record.Recording) (views []follow.View) {
	trace := r.Trace()
	for i := range trace.Len() {
		if trace.Position(i).Level >= engine.LevelCell {
			views = append(views, r.View(i))
		}
	}
	return views
}

func wantRightCourse(t *testing.T, r *record.Recording) {
	t.Helper()
	if !r.Right || r.FirstWrong != nil {
		t.Fatalf("a right program is right: %v, with the wrong moment %+v", r.Right, r.FirstWrong)
	}
	var want []engine.Board
	for _, puzzle := range r.Puzzles {
		want = append(want, puzzle.Board)
		for _, move := range courseOf(r, puzzle).Moves {
			want = append(want, move.After)
		}
	}
	trace, last := r.Trace(), want[len(want)-1]
	for i := range trace.Len() {
		for len(want) > 0 && trace.Position(i).Level >= engine.LevelCell && trace.Board(i).Equal(want[0]) {
			want = want[1:]
		}
	}
	if got := trace.Board(trace.Len() - 1); len(want) > 0 || !got.Equal(last) {
		t.Errorf("on\n%s%d right boards never show, and the last is %v", r.Game.Format(r.Puzzles...), len(want), got.Cells)
	}
}

func TestTilesAreFollowedInManyStyles(t *testing.T) {
	for file, want := range map[string]struct{ variable, lastCell string }{
		"flat.c": {"g.cells", "g.cells[15]"}, "border.c": {"a", "a[4][4]"}, "rotate.cpp": {"board", "board[3][3]"},
		"zip.py": {"board", "board[3][3]"}, "second.py": {"given", "result[3][3]"}, "unstored.py": {"rows", "rows[3][3]"},
		"keys.py": {"tiles", "tiles[3, 3]"}, "rows.py": {"a … d", "d[3]"}, "Objects.java": {"game.tiles", "game.tiles[3][3].value"},
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			recorder, named := recorderOf(t, "tiles/"+file), false
			for _, way := range twenty48.Game.Directions {
				// On the last two, a move and a mirror look alike.
				for _, puzzle := range []engine.Puzzle{tiles(way, 2, 2, 4, 0, 0, 2, 4, 8, 2, 0, 4, 8, 16, 16, 4, 0), tiles(way, 2), tiles(way, 4, 0, 0, 4)} {
					r := recorded(t, recorder, puzzle)
					if wantRightCourse(t, r); r.BoardVariable != want.variable {
						t.Errorf("the board is %q, want %q", r.BoardVariable, want.variable)
					}
					named = named || slices.ContainsFunc(changes(r), func(v follow.View) bool { return slices.Index(v.Names, want.lastCell) == 15 })
				}
			}
			if !named {
				t.Errorf("the last cell is never called %s", want.lastCell)
			}
		})
	}
}

func TestStonesAreFollowedInManyStyles(t *testing.T) {
	for file, want := range map[string]struct {
		variable, held, firstCell string
		shown                     []string
	}{
		"heights.c":    {"a", "follow.held.clockwise", "a[1][10]", []string{"a"}},
		"columns.py":   {"columns", "follow.held.clockwise", "columns[0][9]", []string{"columns", "words"}},
		"marks.cpp":    {"grid", "", "grid[0][0]", []string{"grid", "next"}},
		"Scratch.java": {"field", "follow.held.upside-down", "field[9][0]", []string{"field"}},
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			r := recorded(t, recorderOf(t, "stones/"+file), stones(1), stones(2))
			wantRightCourse(t, r)
			var shown []string
			views := changes(r)
			for _, view := range views {
				if view.Variable != "" {
					shown = append(shown, view.Variable)
				}
			}
			slices.Sort(shown)
			if shown = slices.Compact(shown); r.BoardVariable != want.variable || !slices.Equal(shown, want.shown) {
				t.Errorf("the board is %q and passes through %q, want %q and %q", r.BoardVariable, shown, want.variable, want.shown)
			}
			if last := views[len(views)-1]; last.Held.Key != want.held || last.Names[0] != want.firstCell || last.Puzzle != 1 {
				t.Errorf("game %d is held %q with %s at the top left", last.Puzzle, last.Held.Key, last.Names[0])
			}
			moves := len(courseOf(r, stones(1)).Moves) + len(courseOf(r, stones(2)).Moves)
			if sections := r.Trace().Outline(); len(sections) < moves+2 || len(sections) > moves+4 {
				t.Errorf("%d sections for two games of %d moves in all", len(sections), moves)
			}
		})
	}
}

func TestATurnedBoardIsDrawnAsTheJudgeDoes(t *testing.T) {
	r := recorded(t, recorderOf(t, "tiles/rotate.cpp"), tiles(engine.Up, 0, 0, 0, 0, 0, 2, 0, 0, 0, 2))
	views := changes(r)
	merge := views[slices.IndexFunc(views, func(v follow.View) bool { return slices.Contains(v.Board.Cells, 4) })]
	if !slices.Equal(merge.Written, []engine.Cell{{Row: 0, Col: 1}}) || merge.Names[1] != "g[2][0]" || merge.Held.Key != "follow.held.anticlockwise" {
		t.Errorf("the merge writes %v, where the second cell is %s, held %q", merge.Written, merge.Names[1], merge.Held.Key)
	}
	if got := strings.Join(append(merge.RowLabels, merge.ColumnLabels...), ""); got != "01233210" {
		t.Errorf("the axes read %s", got)
	}
}

func TestMarksOverlaysAndTheLastWrite(t *testing.T) {
	r := recorded(t, recorderOf(t, "tiles/border.c"), tiles(engine.Left, 0, 2, 2))
	trace, corner := r.Trace(), engine.Cell{}
	lineOf := func(step int) string {
		return strings.TrimSpace(r.Listing[slices.IndexFunc(r.Listing, func(l engine.Line) bool { return l.Anchor == trace.Position(step).Anchor })].Text)
	}
	merge, found := r.LastWrite(trace.Len()-1, corner)
	if !found || lineOf(merge) != "a[nr][nc] *= 2;" {
		t.Fatalf("the corner was last written by %q", lineOf(merge))
	}
	if test := r.View(merge - 1); !slices.Equal(test.Read, []engine.Cell{corner, {Col: 1}}) || len(test.Written) > 0 {
		t.Errorf("the test before the merge reads %v and writes %v", test.Read, test.Written)
	}
	if slide, _ := r.LastWrite(merge-1, corner); lineOf(slide) != "a[nr][nc] = a[r][c];" {
		t.Errorf("before the merge the corner was last written by %q", lineOf(slide))
	}
	if read, _ := r.LastWrite(merge, engine.Cell{Row: 3, Col: 3}); !strings.Contains(lineOf(read), "scanf") {
		t.Errorf("an empty cell was last written by %q", lineOf(read))
	}
	if _, found := r.LastWrite(0, corner); found {
		t.Error("the corner is written before the board is read")
	}
	overlays := r.View(merge + 1).Overlays
	if len(overlays) != 1 || overlays[0].Variable != "merged" || !overlays[0].Flags || strings.Join(overlays[0].Cells, ",") != "1"+strings.Repeat(",", 15) {
		t.Errorf("the overlays are %+v", overlays)
	}
}

func TestAnotherVariableCanBePicked(t *testing.T) {
	puzzle := tiles(engine.Right, 2, 2)
	r := recorded(t, recorderOf(t, "tiles/second.py"), puzzle)
	if !slices.Equal(r.BoardChoices, []string{"given", "result"}) {
		t.Fatalf("the choices are %q", r.BoardChoices)
	}
	picked, last := r.WithBoard("result"), r.Trace().Len()-1
	for _, view := range changes(picked) {
		if view.Board.Equal(puzzle.Board) {
			t.Error("result shows the input, which it never holds")
		}
	}
	if got := picked.View(last); got.Variable != "result" || !got.Board.Equal(tiles(0, 0, 0, 0, 4).Board) {
		t.Errorf("in the end %s holds %v", got.Variable, got.Board.Cells)
	}
	if back := picked.WithBoard("given"); back.BoardVariable != "given" || !slices.ContainsFunc(changes(back), func(v follow.View) bool { return v.Board.Equal(puzzle.Board) }) {
		t.Error("picking the first choice does not bring the found board back")
	}
}

func TestTheFirstWrongMoment(t *testing.T) {
	cascade := tiles(engine.Left, 0, 0, 0, 0, 2, 2, 4)
	for name, c := range map[string]struct {
		file, old, new string
		puzzle         engine.Puzzle
		why, line      string
		cells          int
	}{
		"merges twice":           {"tiles/border.c", " && !merged[nr][nc]", "", cascade, "stranger", "*= 2", 1},
		"merges twice, turned":   {"tiles/rotate.cpp", "row[wall++] = 2", "row[wall] = 2", tiles(engine.Down, 4, 0, 0, 0, 2, 0, 0, 0, 2), "stranger", "2 * v", 1},
		"stops short":            {"tiles/border.c", "r = nr, c = nc;", "break;", tiles(engine.Left, 0, 0, 2), "line", "a[r][c] = 0", 2},
		"leaves a line out":      {"tiles/flat.c", "t = 0; t < 4", "t = 2; t < 4", cascade, "untouched", "printf", 3},
		"loses the result":       {"tiles/rotate.cpp", "board = left(board)", "left(board)", cascade, "untouched", "cout", 3},
		"prints it turned":       {"tiles/rotate.cpp", "i % 4; i++", "i < 0; i++", tiles(engine.Up, 2, 4), "print", "cout", 0},
		"prints the wrong array": {"tiles/second.py", "for row in result", "for row in given", cascade, "print", "print(", 0},
		"prints nothing":         {"tiles/zip.py", "print(*row)", "pass", cascade, "silent", "for row", 0},
		"no shift":               {"stones/marks.cpp", "if (floor < 9) to++", "to++", stones(1), "move", "next[floor--]", -1},
		"no fall":                {"stones/marks.cpp", "grid = settled(grid);", "", stones(1), "move", "g[r][c] = to", -1},
		"top row stays":          {"stones/Scratch.java", "r < 10; r++) {", "r < 9; r++) {", stones(1), "move", "g[top++][to]", -1},
		"nothing falls":          {"stones/Scratch.java", "g[top++][to] = stone;", "g[r][c] = stone;", stones(1), "passed", "g[r][c]", -1},
		"takes the wrong stones": {"stones/marks.cpp", "size > best", "size > 1", stones(1), "taken", "g[r][c] = to", 1},
		"takes too few":          {"stones/marks.cpp", "paint(grid, br, bc, color, '.')", "grid[br][bc] = '.'", stones(1), "spared", "grid[br][bc] = '.'", -1},
		"scores wrongly":         {"stones/heights.c", "score += (best - 2) * (best - 2)", "score += best", stones(1), "print", "Final score", 0},
		"keeps an empty column":  {"stones/columns.py", "in columns if column]", "in columns]", stones(1), "move", "columns = [[stone", -1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := recorded(t, recorderOf(t, c.file, c.old, c.new), c.puzzle)
			wrong := r.FirstWrong
			if wrong == nil {
				t.Fatalf("no wrong moment; right: %v", r.Right)
			}
			if line := r.Listing[wrong.Line-1].Text; wrong.Why.Key != "follow.wrong."+c.why || !strings.Contains(line, c.line) {
				t.Errorf("%v on the line %q", wrong.Why, line)
			}
			if len(wrong.Cells) != c.cells && (c.cells >= 0 || len(wrong.Cells) == 0) {
				t.Errorf("the disputed cells are %v", wrong.Cells)
			}
			for _, cell := range wrong.Cells {
				if r.Trace().Board(wrong.Step).At(cell) == wrong.Right.At(cell) {
					t.Errorf("%v is disputed, but both boards have the same there", cell)
				}
			}
		})
	}
}

func TestTheFormatOfAProgramThatPrintsNothingIsFoundFromItsBoard(t *testing.T) {
	const source = "board = [list(map(int, input().split())) for _ in range(4)] if __import__('sys').stdin.buffer.peek()[:1].isdigit() else None\n"
	r := recorded(t, build(t, diagnose.CheckRequest{Game: twenty48.Game}, "begun.py", source), tiles(engine.Right, 2))
	if r.Format != "kattis" || r.BoardVariable != "board" {
		t.Errorf("it reads the format %q into %q", r.Format, r.BoardVariable)
	}
}

func TestTelltalesShowEveryTurn(t *testing.T) {
	for _, e := range exercise.All() {
		game := e.Game()
		for _, way := range append(slices.Clone(game.Directions), 0)[:max(len(game.Directions), 1)] {
			puzzle := follow.Telltale(e, engine.Puzzle{Board: engine.NewBoard(game.JudgeRows, game.JudgeCols), Direction: way})
			moves := e.(exercise.Guide).Course(puzzle).Moves
			if err := game.Check(puzzle); err != nil || len(moves) == 0 || len(moves) > 2 {
				t.Fatalf("%s has %d moves: %v", game.Format(puzzle), len(moves), err)
			}
			for _, board := range []engine.Board{puzzle.Board, moves[0].After} {
				mirror := slices.Clone(board.Cells)
				for row := range slices.Chunk(mirror, board.Cols) {
					slices.Reverse(row)
				}
				half := slices.Clone(board.Cells)
				if slices.Reverse(half); slices.Equal(board.Cells, mirror) || slices.Equal(board.Cells, half) || slices.Equal(mirror, half) {
					t.Errorf("%v is its own mirror image", board.Cells)
				}
			}
		}
	}
}
