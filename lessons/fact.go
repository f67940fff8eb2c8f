package lessons

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons/internal/form"
)

// value is something that the engine computed.
type value struct {
	words  string   // as a lesson file states it
	alike  []string // other ways to state it: each stone names its cluster
	kind   Kind     // KindChoice if it can be neither typed nor clicked
	answer Answer
	slots  int
	cells  []engine.Cell
}

func number(n int) value {
	return value{words: strconv.Itoa(n), kind: KindNumber, answer: Answer{Number: n}}
}

func tiles(items []int) value {
	return value{words: spaced(items), kind: KindTiles, answer: Answer{Tiles: items}}
}

// view is one side's step at a moment, and what follows the fact's name, as in "row 0".
type view struct {
	moment
	step     engine.Step
	side     engine.Side
	argument string
}

// facts holds what a question can ask. Each reports whether the step has such a thing. A name that
// ends in a space takes an argument.
var facts = map[string]func(view) (value, bool){
	"variable ": variable,
	"row ":      func(v view) (value, bool) { return v.line(true) },
	"column ":   func(v view) (value, bool) { return v.line(false) },
	"cell":      func(v view) (value, bool) { return v.marked(engine.RoleFocus) },
	"cluster":   func(v view) (value, bool) { return v.marked(engine.RoleBest) },
	"score":     stat("score"),
	"stones":    stat("stones"),
	"move":      stat("move"),
	"best":      stat("best"),
	"reads":     func(v view) (value, bool) { return number(v.step.Cost.Reads), true },
	"calls":     func(v view) (value, bool) { return number(v.step.Cost.Calls), true },
	"deepest":   func(v view) (value, bool) { return number(v.step.Cost.Deepest), true },
	"output":    lastOutputLine,
	"outcome":   func(v view) (value, bool) { return value{words: string(v.run.Outcome())}, v.ended() },
	"ending":    ending,
	"passed":    passed,
	"passed ":   passed,
}

// fact works out one thing for one side of a run, if the step has it.
type fact func(moment, engine.Side) (value, bool)

func findFact(written string) (fact, bool) {
	name, argument, _ := strings.Cut(strings.TrimSpace(written), " ")
	argument = strings.TrimSpace(argument)
	if argument != "" {
		name += " "
	}
	compute, ok := facts[name]
	return func(at moment, side engine.Side) (value, bool) {
		return compute(view{moment: at, step: at.run.Trace(side).Step(at.run.Index(side, at.row)), side: side, argument: argument})
	}, ok
}

func readFact(table form.Table) (fact, bool) {
	written, ok := table.String("fact")
	if !ok {
		return nil, false
	}
	found, ok := findFact(written)
	if !ok {
		known := slices.Sorted(maps.Keys(facts))
		for i, name := range known {
			known[i] = strings.Replace(name, " ", " …", 1)
		}
		table.Fault("fact", engine.Msg("scene.want-one-of", "key", "fact", "found", form.Clip(written, 40), "known", strings.Join(known, ", ")))
	}
	return found, ok
}

func (v view) ended() bool { return v.row == v.run.Len()-1 }

func variable(v view) (value, bool) {
	found, ok := v.step.Stack[len(v.step.Stack)-1].Var(v.argument)
	switch found.Kind {
	case engine.List:
		return tiles(found.Items), ok
	case engine.Letter:
		return value{words: string(rune(found.Value))}, ok
	default:
		return number(found.Value), ok
	}
}

func stat(id string) func(view) (value, bool) {
	return func(v view) (value, bool) {
		for _, stat := range v.step.Stats {
			if stat.ID == id {
				return number(stat.Value), true
			}
		}
		return value{}, false
	}
}

// label gives a cell's row and column as the window numbers them.
func (v view) label(cell engine.Cell) (row, column int) {
	if v.program.Game.FromBottom {
		return v.step.Board.Rows - cell.Row, cell.Col + 1
	}
	return cell.Row, cell.Col
}

// line reads a row from the left or a column from the top.
func (v view) line(isRow bool) (value, bool) {
	var pieces []int
	for i, piece := range v.step.Board.Cells {
		row, column := v.label(engine.Cell{Row: i / v.step.Board.Cols, Col: i % v.step.Board.Cols})
		if isRow && strconv.Itoa(row) == v.argument || !isRow && strconv.Itoa(column) == v.argument {
			pieces = append(pieces, piece)
		}
	}
	if !v.program.Game.Letters {
		line := tiles(pieces)
		line.slots = len(pieces)
		return line, pieces != nil
	}
	letters := make([]byte, len(pieces))
	for i, stone := range pieces {
		letters[i] = max(byte(stone), '.')
	}
	return value{words: string(letters)}, pieces != nil
}

func (v view) marked(role engine.Role) (value, bool) {
	found := value{kind: KindCell}
	for _, mark := range v.step.Marks {
		if mark.Role == role && v.step.Board.Contains(mark.Cell) {
			row, column := v.label(mark.Cell)
			found.cells, found.alike = append(found.cells, mark.Cell), append(found.alike, spaced([]int{row, column}))
		}
	}
	if found.cells == nil {
		return value{}, false
	}
	found.words, found.answer.Cell = found.alike[0], found.cells[0]
	return found, true
}

func lastOutputLine(v view) (value, bool) {
	output := strings.TrimSpace(v.step.Output)
	return value{words: output[strings.LastIndexByte(output, '\n')+1:]}, output != ""
}

func ending(v view) (value, bool) {
	if crash := v.run.Trace(v.side).Result().Crash; crash != "" {
		return value{words: string(crash)}, v.ended()
	}
	return value{words: engine.PhaseDone}, v.ended()
}

// passed counts the tests of the game's pack, or of one of its groups, that the program passes.
func passed(v view) (value, bool) {
	if !v.ended() {
		return value{}, false
	}
	program := v.program
	if v.side == engine.Correct {
		program = program.Correct()
	}
	count, total := games.Passes(program, v.argument)
	return number(count), total > 0
}
