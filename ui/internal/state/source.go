package state

import "gridstep/engine"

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
	s.stopTracing()
	s.source, s.run = source, source.Run()
	s.GoToRow(0)
}
