// Package state is what the window shows and remembers: the boards of every game, the bugs, the
// run, the cursor and the undo history. It knows nothing of the toolkit, and one goroutine owns it.
package state

import (
	"cmp"
	"maps"
	"slices"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons"
)

const maxUndo = 200

var errPlaceLost = engine.Msg("state.place-lost")

// work is the part of a session that undo brings back. Its map is never written once shared.
type work struct {
	game   *engine.Game
	scenes map[*engine.Game]lessons.Scene
}

func (w work) with(scene lessons.Scene) work {
	next := work{game: scene.Input.Game(), scenes: maps.Clone(w.scenes)}
	next.scenes[next.game] = scene
	return next
}

// Session is one window's state.
type Session struct {
	work
	undo, redo []work
	// gesture names the edit in progress, whose parts are undone as one.
	gesture string

	program engine.Program
	puzzle  engine.Puzzle
	source  Source
	run     *engine.Lockstep
	job     *job // nil unless the run is still being traced

	// Background takes the long traces. Without one, every change waits for its run.
	Background Background

	cursor
	Editor Editor
}

// New returns a session on the first example of each game.
func New() *Session {
	start := work{game: games.All()[0], scenes: map[*engine.Game]lessons.Scene{}}
	for _, game := range games.All() {
		start.scenes[game] = lessons.Scene{
			Input: games.NewInput(game, game.Examples[0].Puzzle), Method: game.Methods[0].ID, Level: engine.LevelPhase,
		}
	}
	s := &Session{cursor: cursor{breakpoints: map[breakpoint]bool{}}}
	s.Editor = Editor{session: s, Brush: engine.Unset}
	s.load(start)
	return s
}

// Game is the game in view.
func (s *Session) Game() *engine.Game { return s.game }

// Program is the method in view, with the bugs that are on.
func (s *Session) Program() engine.Program { return s.program }

// Puzzle is the board in view, before any step.
func (s *Session) Puzzle() engine.Puzzle { return s.puzzle }

// PuzzleOf is the board of a game, whether or not it is in view.
func (s *Session) PuzzleOf(game *engine.Game) engine.Puzzle { return s.scenes[game].Puzzle() }

// Run is the trace of the puzzle in view. It is a new value after every change, and again when a
// long trace arrives.
func (s *Session) Run() *engine.Lockstep { return s.run }

// Input is all the puzzles of the game in view.
func (s *Session) Input() *games.Input { return s.scenes[s.game].Input }

// Case is the index in the input of the puzzle in view.
func (s *Session) Case() int { return s.scenes[s.game].Case }

// Scene is the moment in view.
func (s *Session) Scene() lessons.Scene { return s.positionAt(s.Row()).in(s.scenes[s.game]) }

// load traces the scene in view, which must have a valid program. It reports false if the run is
// known never to get to the scene's place.
func (s *Session) load(next work) bool {
	scene := next.scenes[next.game]
	program, err := scene.Program()
	if err != nil {
		panic(err) // every way in has checked it
	}
	s.work, s.program, s.puzzle = next, program, scene.Puzzle()
	s.level = scene.Level
	placed := s.trace(scene.Place)
	s.Editor.fit()
	return placed
}

func (s *Session) current() work { return s.with(s.Scene()) }

// change shows a scene, and lets undo bring back what was there. Changes that follow each other
// under one gesture are undone together.
func (s *Session) change(scene lessons.Scene, gesture string) bool {
	before := s.current()
	if gesture == "" || gesture != s.gesture {
		s.undo = append(s.undo[max(0, len(s.undo)+1-maxUndo):], before)
	}
	s.redo, s.gesture = nil, gesture
	if gesture != "type" {
		s.Editor.typed = ""
	}
	return s.load(before.with(scene))
}

// Show opens a scene. If the run never gets to its place it shows the start, and says so.
func (s *Session) Show(scene lessons.Scene) error {
	if _, err := scene.Program(); err != nil {
		return err
	}
	s.Editor.active = false
	placed := s.change(scene, "")
	if !placed {
		return errPlaceLost
	}
	if s.Tracing() {
		s.job.promised = true
	}
	return nil
}

// SetInput shows an input from its start, with the method and the bugs that its game had.
func (s *Session) SetInput(input *games.Input, gesture string) {
	scene := s.current().scenes[input.Game()]
	scene.Input, scene.Case, scene.Place = input, 0, engine.Place{}
	s.change(scene, gesture)
}

// SetPuzzle replaces the puzzle in view, and goes to its start.
func (s *Session) SetPuzzle(puzzle engine.Puzzle, gesture string) {
	if puzzle.Direction == s.puzzle.Direction && puzzle.Board.Equal(s.puzzle.Board) {
		s.rewind()
		return
	}
	scene := s.Scene()
	scene.Input, scene.Place = scene.Input.With(scene.Case, puzzle), engine.Place{}
	s.change(scene, gesture)
}

// SetDirection changes the swipe, in a game that has one.
func (s *Session) SetDirection(way engine.Direction) {
	if puzzle := s.puzzle; slices.Contains(s.game.Directions, way) {
		puzzle.Direction = way
		s.SetPuzzle(puzzle, "")
	}
}

// UseResult makes the correct run's last board the next puzzle, unless no input may hold it.
// It needs the whole run.
func (s *Session) UseResult() error {
	puzzle, trace := s.puzzle, s.run.Trace(engine.Correct)
	if s.Watched() != nil { // whose last board may be wrong, or missing
		trace = s.program.Correct().Trace(puzzle)
	}
	puzzle.Board = trace.Board(trace.Len() - 1)
	if largest := slices.Max(puzzle.Board.Cells); largest > slices.Max(s.game.Pieces) {
		return s.Editor.notAPiece(largest)
	}
	s.SetPuzzle(puzzle, "")
	return nil
}

// SetGame turns to a game, where it was left.
func (s *Session) SetGame(game *engine.Game) {
	if game != s.game {
		next := s.current()
		next.game, s.gesture = game, ""
		s.load(next)
	}
}

// SetCase turns to another puzzle of the input.
func (s *Session) SetCase(index int) {
	if scene := s.Scene(); index >= 0 && index < scene.Input.Len() && index != scene.Case {
		scene.Case, scene.Place, s.gesture = index, engine.Place{}, ""
		s.load(s.with(scene))
	}
}

// EndGesture makes the next edit an undo step of its own.
func (s *Session) EndGesture() { s.gesture = "" }

// Undo takes the last change back, and reports whether there was one.
func (s *Session) Undo() bool { return s.travel(&s.undo, &s.redo) }

// Redo makes the last undone change again, and reports whether there was one.
func (s *Session) Redo() bool { return s.travel(&s.redo, &s.undo) }

func (s *Session) travel(from, to *[]work) bool {
	if len(*from) == 0 {
		return false
	}
	next := (*from)[len(*from)-1]
	*from, *to = slices.Clip((*from)[:len(*from)-1]), append(*to, s.current())
	s.gesture, s.Editor.typed = "", ""
	s.load(next)
	return true
}

// ReadOptions lets a board with no direction keep the one that its game has now.
func (s *Session) ReadOptions(options games.Options) games.Options {
	for _, game := range games.All() {
		options.DefaultDirection = cmp.Or(options.DefaultDirection, s.PuzzleOf(game).Direction)
	}
	return options
}
