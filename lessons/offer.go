package lessons

import (
	"context"
	"slices"
	"strconv"

	"gridstep/engine"
)

// Fact is something that a question can ask, with its answer as a lesson file states it.
type Fact struct {
	Name   string // as in "row 0"
	Answer string
	Kind   Kind // KindChoice if it can be neither typed nor clicked
	Others []OtherAnswer
}

// OtherAnswer is a wrong answer that some program gives: the one with Bug, or else the correct one.
type OtherAnswer struct{ Answer, Bug string }

// FactsAt lists what a question in the scene can ask about a later place of its run: all that has
// another value by then. The facts are the buggy run's if a bug is on. It runs every bug of the
// method, so it may take a while, and gives nothing if ctx ends.
func (s Scene) FactsAt(ctx context.Context, reveal engine.Place) (found []Fact) {
	program, err := s.Program()
	if err != nil {
		return nil
	}
	run, side := program.Lockstep(s.Puzzle()), engine.Side(min(len(program.Bugs), 1))
	from, placed := s.Row(run)
	to, reached := run.Find(reveal)
	if !placed || !reached || to <= from {
		return nil
	}
	now, later := moment{program, run, from}, moment{program, run, to}
	for _, name := range factNames(later, side) {
		ask, _ := findFact(name)
		truth, known := ask(later, side)
		if shown, inView := ask(now, side); known && truth.words != "" && (!inView || shown.words != truth.words) {
			found = append(found, Fact{Name: name, Answer: truth.words, Kind: truth.kind})
		}
	}
	if side == engine.Buggy {
		addOthers(found, later, engine.Correct, later, "")
	}
	for _, bug := range program.Game.Bugs {
		if ctx.Err() != nil {
			return nil
		}
		if other, ok := later.withBug(bug.ID, s.Puzzle()); ok {
			addOthers(found, other, engine.Buggy, later, bug.ID)
		}
	}
	return found
}

func factNames(at moment, side engine.Side) (names []string) {
	v := view{moment: at, step: at.run.Trace(side).Step(at.run.Index(side, at.row))}
	if side == engine.Buggy {
		names = append(names, "outcome")
	}
	var rows, columns []string
	for i := range v.step.Board.Rows {
		row, _ := v.label(engine.Cell{Row: i})
		rows = append(rows, "row "+strconv.Itoa(row))
	}
	for i := range v.step.Board.Cols {
		_, column := v.label(engine.Cell{Col: i})
		columns = append(columns, "column "+strconv.Itoa(column))
	}
	names = slices.Concat(names, []string{"score", "stones", "best", "cluster"}, rows, columns)
	for _, variable := range v.step.Stack[len(v.step.Stack)-1].Vars {
		names = append(names, "variable "+variable.Name)
	}
	return append(names, "cell", "move", "output", "reads", "calls", "deepest")
}

// withBug is the same moment in a program that has only one bug, if that program gets there too.
func (m moment) withBug(bug string, puzzle engine.Puzzle) (moment, bool) {
	program, err := m.program.Game.Program(m.program.Method.ID, bug)
	if err != nil {
		return moment{}, false
	}
	run := program.Lockstep(puzzle)
	row, found := run.Find(m.run.Place(m.row))
	if m.row == m.run.Len()-1 {
		return moment{program, run, run.Len() - 1}, run.Trace(engine.Buggy).Result().Crash == ""
	}
	anchor := func(side engine.Side) string { return run.Trace(side).Position(run.Index(side, row)).Anchor }
	return moment{program, run, row}, found && !run.Held(engine.Buggy, row) && anchor(engine.Buggy) == anchor(engine.Correct)
}

func addOthers(found []Fact, other moment, side engine.Side, asked moment, bug string) {
	for i, f := range found {
		ask, _ := findFact(f.Name)
		truth, _ := ask(asked, engine.Side(asked.run.Sides()-1))
		given, known := ask(other, side)
		isNew := given.words != f.Answer && !slices.Contains(truth.alike, given.words) &&
			!slices.ContainsFunc(f.Others, func(o OtherAnswer) bool { return o.Answer == given.words })
		if known && isNew && given.words != "" && f.Name != "outcome" {
			found[i].Others = append(f.Others, OtherAnswer{given.words, bug})
		}
	}
}
