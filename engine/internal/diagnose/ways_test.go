package diagnose

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/twenty48"
)

// part is what a fake student does in one direction.
type part struct {
	print func(engine.Puzzle) string
	bugs  []string
	told  string // the key that must be said of it, if one must
}

func rightOutput(p engine.Puzzle) string { return exercise.RightAnswer(twenty48.Game, p) }

func boardText(cells []int) (text string) {
	for row := range slices.Chunk(cells, 4) {
		text += strings.Trim(fmt.Sprint(row), "[]") + "\n"
	}
	return text
}

// lineCells lists the cells of a row or column from the wall.
func lineCells(way engine.Direction, t int) []int {
	start := map[engine.Direction]int{engine.Left: 4 * t, engine.Right: 4*t + 3, engine.Up: t, engine.Down: 12 + t}[way]
	step := map[engine.Direction]int{engine.Left: 1, engine.Right: -1, engine.Up: 4, engine.Down: -4}[way]
	return []int{start, start + step, start + 2*step, start + 3*step}
}

// slider pushes each cell toward the wall in turn, as many students do. Its fields are its slips.
type slider struct {
	lines, reach     int
	sum              func(int) int
	zerosPair, again bool
}

func (s slider) print(p engine.Puzzle) string {
	cells := slices.Clone(p.Board.Cells)
	for t := range s.lines {
		at, merged := lineCells(p.Direction, t), [4]bool{}
		for start := 1; start < 4; start++ {
			for k := start; k > max(start-s.reach, 0); k-- {
				tile, ahead := cells[at[k]], cells[at[k-1]]
				if tile == ahead && (tile != 0 || s.zerosPair) && (!merged[k-1] || s.again) {
					cells[at[k-1]], cells[at[k]], merged[k-1] = s.sum(tile), 0, true
					break
				} else if ahead != 0 {
					break
				}
				cells[at[k-1]], cells[at[k]] = tile, 0
			}
		}
	}
	return boardText(cells)
}

func double(tile int) int { return 2 * tile }

func fakeParts() []part {
	return []part{
		{print: rightOutput, told: "right"},
		{print: func(engine.Puzzle) string { return "" }, told: "nothing.always"},
		{print: func(engine.Puzzle) string { return "todo\n" }, told: "no-answer.always"},
		{print: func(p engine.Puzzle) string { return boardText(p.Board.Cells) }, told: "unchanged"},
		{print: func(p engine.Puzzle) string {
			ways := twenty48.Game.Directions
			p.Direction = ways[(slices.Index(ways, p.Direction)+1)%4]
			return rightOutput(p)
		}, told: "other"},
		{print: func(p engine.Puzzle) string {
			cells := answer.Numbers(rightOutput(p))
			if i := slices.Index(cells, 0); i >= 0 {
				cells[i] = 2
			}
			return boardText(cells)
		}, told: "spawn"},
		{print: slider{lines: 4, reach: 3, sum: func(tile int) int { return tile * tile }}.print, told: "not-doubled"},
		{print: slider{lines: 4, reach: 3, sum: func(tile int) int { return tile }}.print, told: "not-doubled"},
		{print: slider{lines: 4, reach: 3, sum: double, zerosPair: true}.print, told: "empty-pair"},
		{print: slider{lines: 4, reach: 2, sum: double}.print, told: "short"},
		{print: slider{lines: 3, reach: 3, sum: double}.print, told: "one-"},
	}
}

func randomPart(rng *rand.Rand, suspects []engine.Program) part {
	switch parts := fakeParts(); rng.IntN(4) {
	case 0:
		sums := []func(int) int{double, double, func(tile int) int { return 4 * tile }, func(int) int { return 0 }}
		return part{print: slider{3 + rng.IntN(2), 1 + rng.IntN(3), sums[rng.IntN(4)], rng.IntN(2) == 0, rng.IntN(2) == 0}.print}
	case 1:
		p := suspects[rng.IntN(1+rng.IntN(len(suspects)))]
		return part{print: func(puzzle engine.Puzzle) string { return p.Solve(puzzle).Output }, bugs: p.Bugs}
	default:
		return parts[rng.IntN(len(parts))]
	}
}

// everyLine is boards that between them hold every line over 0, 2, 4 and 8.
func everyLine(way engine.Direction) (puzzles []engine.Puzzle) {
	for line := range 256 {
		if line%4 == 0 {
			puzzles = append(puzzles, engine.Puzzle{Board: engine.NewBoard(4, 4), Direction: way})
		}
		for k, cell := range lineCells(way, line%4) {
			puzzles[line/4].Board.Cells[cell] = []int{0, 2, 4, 8}[line>>(2*k)&3]
		}
	}
	return puzzles
}

func waysOf(names engine.Message) []engine.Direction {
	if letter, ok := strings.CutPrefix(names.Key, "direction."); ok {
		return []engine.Direction{engine.Direction(letter[0])}
	}
	return append(waysOf(names.Args["first"].(engine.Message)), waysOf(names.Args["rest"].(engine.Message))...)
}

func diagnoseFake(e exercise.Exercise, parts map[engine.Direction]part) []answer.Note {
	runAll := func(inputs [][]engine.Puzzle) (runs []*answer.Run) {
		for _, input := range inputs {
			runs = append(runs, seen(e, input[0], answer.Result{Stdout: parts[input[0].Direction].print(input[0])}).Meant())
		}
		return runs
	}
	puzzles := e.(exercise.Observer).Probes(4, 4)
	for _, group := range e.Pack() {
		puzzles = append(puzzles, group.Puzzles...)
	}
	return wayNotes(e, runAll(slices.Collect(slices.Chunk(puzzles, 1))), func(runs []*answer.Run) (engine.Message, bool) { return confirmWay(e, runs, runAll) })
}

// holds tests a claim about all the answers of a direction on a board that the check never ran.
func holds(what engine.Message, p part, puzzle engine.Puzzle) bool {
	output := p.print(puzzle)
	switch what.Key {
	case "check.way.right":
		return output == rightOutput(puzzle)
	case "check.way.nothing.always":
		return output == ""
	case "check.way.unchanged":
		return output == boardText(puzzle.Board.Cells)
	case "check.way.other":
		puzzle.Direction = waysOf(what.Args["way"].(engine.Message))[0]
		return output == rightOutput(puzzle)
	case "check.way.bug":
		id := what.Args["bug"].(engine.Message).Args["id"].(string)
		return slices.Contains(p.bugs, id) || slices.ContainsFunc(twenty48.Game.Bug(id).Methods, func(method string) bool {
			named, err := twenty48.Game.Program(method, id)
			return err == nil && named.Solve(puzzle).Output == output
		})
	default:
		return true // the others come with an example
	}
}

// exampleHolds plays the line of an example again, in each place on the board.
func exampleHolds(what, example engine.Message, parts map[engine.Direction]part) bool {
	way := waysOf(example.Args["way"].(engine.Message))[0]
	line := func(name string) []int {
		tiles := answer.Numbers(example.Args[name].(string))
		if way == engine.Right || way == engine.Down {
			slices.Reverse(tiles)
		}
		return tiles
	}
	measure := func(tiles []int) (sum, count int, gap bool) {
		for k, tile := range tiles {
			sum, count, gap = sum+tile, count+min(tile, 1), gap || tile != 0 && count < k
		}
		return sum, count, gap
	}
	sum, count, gap := measure(line("got"))
	wantSum, wantCount, _ := measure(line("want"))
	fits, known := map[string]bool{
		"less": sum < wantSum, "more": sum > wantSum, "short": gap, "not-doubled": count == wantCount && sum != wantSum,
		"unmerged": count > wantCount, "empty-pair": count > wantCount, "overmerged": count < wantCount, "order": sum == wantSum,
	}[strings.TrimPrefix(what.Key, "check.way.")]
	for t := range 4 {
		puzzle, got, want := engine.Puzzle{Board: engine.NewBoard(4, 4), Direction: way}, []int{}, []int{}
		for k, cell := range lineCells(way, t) {
			puzzle.Board.Cells[cell] = line("before")[k]
		}
		for _, cell := range lineCells(way, t) {
			got, want = append(got, answer.Numbers(parts[way].print(puzzle))[cell]), append(want, answer.Numbers(rightOutput(puzzle))[cell])
		}
		if slices.Equal(got, line("got")) && slices.Equal(want, line("want")) && !slices.Equal(got, want) {
			return fits || !known
		}
	}
	return false
}

func TestWhatIsSaidOfEachDirectionIsTrue(t *testing.T) {
	e, suspects := exerciseOf(t, twenty48.Game), allSuspects(twenty48.Game)
	for seed := range uint64(60) {
		rng, parts := rand.New(rand.NewPCG(seed, 15)), map[engine.Direction]part{}
		for _, way := range e.Game().Directions {
			parts[way] = randomPart(rng, suspects)
		}
		notes, untold := diagnoseFake(e, parts), maps.Clone(parts)
		for _, note := range notes {
			finding := note.Message
			if example, ok := finding.Args["example"].(engine.Message); ok {
				finding = finding.Args["finding"].(engine.Message)
				if !exampleHolds(finding.Args["what"].(engine.Message), example, parts) {
					t.Errorf("seed %d: a false example: %v", seed, note)
				}
			}
			what := finding.Args["what"].(engine.Message)
			for _, way := range waysOf(finding.Args["ways"].(engine.Message)) {
				if slices.ContainsFunc(everyLine(way), func(p engine.Puzzle) bool { return !holds(what, parts[way], p) }) {
					t.Errorf("seed %d: %v is false of %c, which has %v", seed, what, way, parts[way].bugs)
				}
				if strings.HasPrefix(what.Key, "check.way."+parts[way].told) {
					delete(untold, way)
				}
			}
		}
		for way, p := range untold {
			t.Errorf("seed %d: %q is not said of %c in %v", seed, p.told, way, notes)
		}
	}
}

func TestADirectionThatIsNeverReadIsToldAlone(t *testing.T) {
	alwaysRight := part{print: func(p engine.Puzzle) string { p.Direction = engine.Right; return rightOutput(p) }}
	notes := diagnoseFake(exerciseOf(t, twenty48.Game), map[engine.Direction]part{
		engine.Left: alwaysRight, engine.Right: alwaysRight, engine.Up: alwaysRight, engine.Down: alwaysRight,
	})
	want := []answer.Note{
		answer.NewNote("check.way.ignored"),
		answer.NewNote("check.way", "ways", engine.Msg("direction.R"), "what", engine.Msg("check.way.right")),
	}
	if fmt.Sprint(notes) != fmt.Sprint(want) {
		t.Errorf("got %v", notes)
	}
}
