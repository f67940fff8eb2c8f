package state

import (
	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/stage"
)

// Source is where the run in view comes from: one of our methods, or steps that were recorded
// elsewhere. Panes cannot tell which.
type Source interface {
	// Name stands for its code. Breakpoints are kept under it, and so are its texts, as "method.NAME".
	Name() string
	Run() *engine.Lockstep
	Listing(language engine.Language) engine.Listing
}

// method is the source that a scene describes.
type method struct {
	program engine.Program
	puzzle  engine.Puzzle
}

func (m method) Name() string          { return m.program.Method.ID }
func (m method) Run() *engine.Lockstep { return m.program.Lockstep(m.puzzle) }

func (m method) Listing(language engine.Language) engine.Listing {
	return m.program.Listing(language, m.puzzle.Board.Rows, m.puzzle.Board.Cols)
}

// Source is where the run in view came from.
func (s *Session) Source() Source { return s.source }

// Watch shows another source's run of the puzzle in view, from its start, until the next change.
func (s *Session) Watch(source Source) {
	s.source, s.run = source, source.Run()
	s.GoToRow(0)
}

// position is a place in a run.
type position struct {
	run   *engine.Lockstep // nil for one that no scene can name
	level engine.Level
	row   int
}

func (s *Session) positionAt(row int) position {
	if _, ours := s.source.(method); !ours {
		return position{level: s.level}
	}
	return position{s.run, s.level, row}
}

// in puts the position into a scene.
func (p position) in(scene lessons.Scene) lessons.Scene {
	scene.Level, scene.Place = p.level, engine.Place{}
	if p.run != nil {
		scene.Place = p.run.Place(p.row)
	}
	return scene
}

// Moment is what the stage shows of the step in view.
func (s *Session) Moment() stage.Moment {
	return stage.At(pieces.For(s.game).Style(), s.program, s.puzzle, s.run, s.level, s.Row())
}

// Step tells one step in view from any other.
type Step struct {
	Run   *engine.Lockstep
	Level engine.Level
	Stop  int
}

// InView is the step in view.
func (s *Session) InView() Step { return Step{s.run, s.level, s.Stop()} }
