package state

import (
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons"
)

// SetMethod changes the method and switches off the bugs that it does not have. The note says
// which, if there were any.
func (s *Session) SetMethod(method string) (note engine.Message) {
	if method == s.program.Method.ID {
		return note
	}
	scene := s.Scene()
	kept, dropped := s.splitBugs(method)
	scene.Method, scene.Bugs, scene.Place = method, kept, engine.Place{}
	s.change(scene, "")
	if len(dropped) > 0 {
		note = engine.Msg("state.bugs-dropped", "method", engine.Msg("method."+method), "bugs", strings.Join(dropped, ", "))
	}
	return note
}

func (s *Session) splitBugs(method string) (kept, dropped []string) {
	for _, id := range s.program.Bugs {
		if slices.Contains(s.game.Bug(id).Methods, method) {
			kept = append(kept, id)
		} else {
			dropped = append(dropped, id)
		}
	}
	return kept, dropped
}

// ToggleBug switches a bug of the game in view on or off, and keeps the place where it can. A bug
// of the other method switches the method, and the note says so. The error says why two bugs
// exclude each other.
func (s *Session) ToggleBug(bug *engine.Bug) (note engine.Message, err error) {
	scene := s.correctScene()
	switch {
	case slices.Contains(s.program.Bugs, bug.ID):
		scene.Bugs = slices.DeleteFunc(slices.Clone(s.program.Bugs), func(id string) bool { return id == bug.ID })
	case slices.Contains(bug.Methods, scene.Method):
		scene.Bugs = append(slices.Clone(s.program.Bugs), bug.ID)
	default:
		scene.Method, scene.Place = bug.Methods[0], engine.Place{}
		kept, dropped := s.splitBugs(scene.Method)
		scene.Bugs = append(kept, bug.ID)
		note = engine.Msg("state.method-switched", "bug", engine.Msg("bug."+bug.ID+".title"), "method", engine.Msg("method."+scene.Method))
		if len(dropped) > 0 {
			note.Key, note.Args["bugs"] = "state.method-switched-dropping", strings.Join(dropped, ", ")
		}
	}
	program, err := scene.Program()
	if err != nil {
		return engine.Message{}, s.titled(err)
	}
	scene.Bugs = program.Bugs
	s.change(scene, "")
	return note, nil
}

// correctScene names the place by the correct run, which is the same whatever bugs are on.
func (s *Session) correctScene() lessons.Scene {
	scene := s.positionAt(s.run.Row(engine.Correct, s.run.Index(engine.Correct, s.Row()))).in(s.scenes[s.game])
	scene.Method = s.program.Method.ID
	if s.Tracing() && !s.inCorrectRun(scene.Place) {
		scene.Place = engine.Place{} // only the run could tell where that is
	}
	return scene
}

func (s *Session) inCorrectRun(place engine.Place) bool {
	listing := method{s.program.Correct(), s.puzzle}.Listing(engine.CPP)
	return place.Side == engine.Correct && slices.ContainsFunc(listing, func(line engine.Line) bool { return line.Anchor == place.Anchor })
}

// titled names two clashing bugs as the window does.
func (s *Session) titled(err error) error {
	if clash, ok := err.(engine.Message); ok && clash.Key == "program.same-line" {
		for name, id := range clash.Args {
			clash.Args[name] = engine.Msg("bug." + id.(string) + ".title")
		}
	}
	return err
}

// ClearBugs switches every bug off.
func (s *Session) ClearBugs() {
	if scene := s.correctScene(); len(scene.Bugs) > 0 {
		scene.Bugs = nil
		s.change(scene, "")
	}
}

// GoToFirstDecision goes to where the runs part, at a step size that stops there. It reports
// whether they do part.
func (s *Session) GoToFirstDecision() bool {
	row, mistake := s.run.FirstDecision()
	if mistake != nil {
		s.ShowRow(row)
	}
	return mistake != nil
}

// GoToFirstBoard goes to the first step at which the boards differ, and reports whether they do.
func (s *Session) GoToFirstBoard() bool {
	row, found := s.run.FirstBoard(s.level)
	if found {
		s.GoToRow(row)
	}
	return found
}

// ShowProgram opens a run from its start. Undo brings back what was there.
func (s *Session) ShowProgram(program engine.Program, input *games.Input, index int) error {
	return s.Show(lessons.Scene{Input: input, Case: index, Method: program.Method.ID, Bugs: program.Bugs, Level: s.level})
}

// ShowMistake opens a comparison at its first different decision.
func (s *Session) ShowMistake(program engine.Program, puzzle engine.Puzzle) error {
	err := s.ShowProgram(program, games.NewInput(program.Game, puzzle), 0)
	s.WhenTraced(func() { s.GoToFirstDecision() })
	return err
}
