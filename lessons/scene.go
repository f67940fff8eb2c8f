// Package lessons reads and writes scenes and lessons, and holds the built-in lessons.
// docs/scenes.md describes the file format.
package lessons

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons/internal/form"
)

const (
	// version is all that a scene needs, and a lesson too unless it has one of the later keys.
	version = 1
	// newestVersion gave a lesson the keys show, hint and fresh.
	newestVersion = 2
)

// Scene is one moment of one run: all that the window needs to show it again.
type Scene struct {
	Input  *games.Input
	Case   int // which game of the input, from 0
	Method string
	Bugs   []string
	Level  engine.Level
	Place  engine.Place // zero: the start
}

// Puzzle returns the game that the scene shows.
func (s Scene) Puzzle() engine.Puzzle { return s.Input.Puzzle(s.Case) }

// Program returns the scene's method with its bugs switched on.
func (s Scene) Program() (engine.Program, error) {
	if s.Input.Game() == nil {
		return engine.Program{}, engine.Msg("program.none")
	}
	return s.Input.Game().Program(s.Method, s.Bugs...)
}

// Row returns the row of the scene's place in its run. If the run never gets there, as after
// someone edited the board in the file, it returns the start and false.
func (s Scene) Row(run *engine.Lockstep) (row int, found bool) {
	if s.Place == (engine.Place{}) || run == nil {
		return 0, run != nil
	}
	return run.Find(s.Place)
}

// Marshal writes the scene as a file that [Open] reads. A scene of no game gives nil.
func (s Scene) Marshal() []byte {
	if s.Input.Game() == nil {
		return nil
	}
	var out bytes.Buffer
	fmt.Fprintf(&out, "# A Gridstep scene. Open it in Gridstep, or paste it there.\nversion = %d\n", version)
	s.write(&out)
	return out.Bytes()
}

// write needs no escapes: names are ASCII, and an input has no quote.
func (s Scene) write(out *bytes.Buffer) {
	fmt.Fprintf(out, "game = %q\n", s.Input.Game().ID)
	if s.Method != "" {
		fmt.Fprintf(out, "method = %q\n", s.Method)
	}
	if len(s.Bugs) > 0 {
		fmt.Fprintf(out, "bugs = [\"%s\"]\n", strings.Join(s.Bugs, `", "`))
	}
	if s.Input.Len() > 1 {
		fmt.Fprintf(out, "case = %d\n", s.Case+1)
	}
	fmt.Fprintf(out, "level = %q\n", s.Level)
	if s.Place.Anchor != "" {
		fmt.Fprintf(out, "at = { anchor = %q, occurrence = %d", s.Place.Anchor, s.Place.Occurrence)
		if s.Place.Side == engine.Buggy {
			out.WriteString(`, side = "buggy"`)
		}
		out.WriteString(" }\n")
	}
	out.WriteString("input = '''\n")
	out.WriteString(s.Input.String())
	out.WriteString("'''\n")
}

var (
	sceneKeys = []string{"game", "method", "bugs", "case", "level", "at", "input"}
	sideNames = []string{engine.Correct: "correct", engine.Buggy: "buggy"}
)

// readScene starts from the previous scene's settings, if it is given one. The scene's Input is
// nil if there is none that can be used.
func readScene(table form.Table, previous Scene, direction engine.Direction) Scene {
	scene := previous
	scene.Place = engine.Place{}
	game := readGame(table)
	if table.Has("input") {
		scene = Scene{Level: engine.LevelPhase}
		scene.Input = readInput(table, games.Options{Game: game, Direction: direction, AllowEmpty: true})
	} else if scene.Input != nil && game != nil && game != scene.Input.Game() {
		table.Need("input")
	}
	if level, ok := table.OneOf("level", "line", "cell", "phase"); ok {
		scene.Level = engine.Level(level)
	}
	if method, ok := table.String("method"); ok {
		scene.Method = method
	}
	if bugs, ok := table.Strings("bugs"); ok {
		scene.Bugs = bugs
	}
	if scene.Input != nil {
		game = scene.Input.Game()
		if number, ok := table.Count("case", scene.Input.Len()); ok {
			scene.Case = number - 1
		}
	}
	program, ok := chooseProgram(table, game, scene)
	scene.Place = readPlace(table, "at", program)
	if !ok {
		return Scene{}
	}
	scene.Method, scene.Bugs = program.Method.ID, program.Bugs
	return scene
}

func gameIDs() []string {
	var ids []string
	for _, game := range games.All() {
		ids = append(ids, game.ID)
	}
	return ids
}

func readGame(table form.Table) *engine.Game {
	if index, ok := table.OneOf("game", gameIDs()...); ok {
		return games.All()[index]
	}
	return nil
}

func readInput(table form.Table, o games.Options) *games.Input {
	source, ok := table.String("input")
	if !ok {
		return nil
	}
	input, err := games.Parse(source, o)
	if err != nil {
		table.FaultWithin("input", faultOf(err))
		return nil
	}
	return input
}

func chooseProgram(table form.Table, game *engine.Game, scene Scene) (engine.Program, bool) {
	if game == nil {
		return engine.Program{}, false
	}
	key := "method"
	program, err := game.Program(scene.Method)
	if err == nil {
		program, err = game.Program(scene.Method, scene.Bugs...)
		if table.Has("bugs") {
			key = "bugs"
		}
	}
	if message, failed := errors.AsType[engine.Message](err); failed {
		table.Fault(key, message)
	}
	return program, err == nil
}

// readPlace reads "anchor" or { anchor, occurrence, side }. The program is zero if it is not known.
func readPlace(table form.Table, key string, program engine.Program) engine.Place {
	place := engine.Place{Occurrence: 1}
	named := true
	if anchor, short := table.Value(key).(string); short {
		place.Anchor = anchor
	} else if long, ok := table.Table(key); ok {
		long.Only("anchor", "occurrence", "side")
		long.Need("anchor")
		place.Anchor, named = long.String("anchor")
		if occurrence, ok := long.Count("occurrence", engine.MaxSteps); ok {
			place.Occurrence = occurrence
		}
		place.Side = readSide(long, program, engine.Correct)
	} else {
		return engine.Place{}
	}
	if !named || program.Method == nil {
		return place
	}
	if known := anchors(program); !slices.Contains(known, place.Anchor) {
		table.Fault(key, engine.Msg("scene.unknown-anchor",
			"anchor", form.Clip(place.Anchor, 40), "method", program.Method.ID, "known", strings.Join(known, ", ")))
	}
	return place
}

func readSide(table form.Table, program engine.Program, usual engine.Side) engine.Side {
	index, ok := table.OneOf("side", sideNames...)
	if !ok {
		return usual
	}
	if engine.Side(index) == engine.Buggy && program.Method != nil && len(program.Bugs) == 0 {
		table.Fault("side", engine.Msg("scene.no-buggy-side"))
	}
	return engine.Side(index)
}

// anchors lists the named lines of both runs: a listing keeps the lines that its bugs removed.
func anchors(program engine.Program) []string {
	var names []string
	for _, line := range program.Listing(engine.CPP, program.Game.JudgeRows, program.Game.JudgeCols) {
		if line.Anchor != "" {
			names = append(names, line.Anchor)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
