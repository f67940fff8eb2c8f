package lessons

import (
	"context"
	"slices"

	"gridstep/engine"
	"gridstep/engine/games"
)

const (
	// freshDeals bounds the search for a board.
	freshDeals = 200
	// freshSlips is how many different wrong answers the bugs must give for a board to be worth asking about.
	freshSlips = 2
	// freshSteps bounds the steps that are traced in search of such a board, once a lesser one is found.
	freshSteps = 100_000
)

// Afresh asks the page's question about another board, with another answer. deal makes up boards of
// the scene's size. The new page has neither text nor explanation, which speak of the old board.
// It reports false, and returns the page itself, unless the question is Fresh and a board fits it.
func (p Page) Afresh(ctx context.Context, deal func() engine.Board) (Page, bool) {
	if p.Question == nil || !p.Question.Fresh {
		return p, false
	}
	old, ok := p.pose(p.Scene)
	if !ok {
		return p, false
	}
	best, mostSlips, steps := p, -1, 0
	for range freshDeals {
		if ctx.Err() != nil || mostSlips >= freshSlips || mostSlips >= 0 && steps > freshSteps {
			break
		}
		dealt, ok := p.pose(withBoard(p.Scene, deal()))
		if !ok || dealt.truth.words == old.truth.words || old.showsBug && !dealt.showsBug {
			continue
		}
		slips := dealt.slips(p.Question)
		steps += dealt.later.run.Len() * len(dealt.later.program.Game.Bugs)
		if question, ok := dealt.ask(p.Question, slips); ok && len(slips) > mostSlips {
			best, mostSlips = Page{Scene: dealt.scene, Question: question, Show: p.Show}, len(slips)
		}
	}
	return best, mostSlips >= 0
}

// withBoard leaves empty the rows that the scene has empty, so that the new board is no more work than the old.
func withBoard(scene Scene, board engine.Board) Scene {
	puzzle := scene.Puzzle()
	old := puzzle.Board
	for start := 0; start < len(old.Cells) && len(old.Cells) == len(board.Cells); start += old.Cols {
		if slices.Max(old.Cells[start:start+old.Cols]) == engine.Empty {
			clear(board.Cells[start : start+old.Cols])
		}
	}
	puzzle.Board = board
	scene.Input, scene.Case = games.NewInput(scene.Input.Game(), puzzle), 0
	return scene
}

// posed is a question's answer on one board.
type posed struct {
	scene    Scene
	later    moment
	truth    value
	showsBug bool // the correct and the buggy run give different answers
}

// pose reports false if the scene's run never gets to the question, or shows its answer from the start.
func (p Page) pose(scene Scene) (posed, bool) {
	q := p.Question
	program, err := scene.Program()
	ask, known := findFact(q.fact)
	if err != nil || !known {
		return posed{}, false
	}
	run := program.Lockstep(scene.Puzzle())
	from, placed := scene.Row(run)
	to, reached := run.Find(q.Reveal)
	if !placed || !reached || to <= from {
		return posed{}, false
	}
	found := posed{scene: scene, later: moment{program, run, to}}
	found.truth, known = ask(found.later, q.side)
	if len(program.Bugs) > 0 {
		other, _ := ask(found.later, 1-q.side)
		found.showsBug = other.words != found.truth.words
	}
	shown, inView := ask(moment{program, run, from}, q.side)
	return found, known && (!inView || shown.words != found.truth.words)
}

// slips lists the wrong answers that the game's bugs give.
func (p posed) slips(q *Question) (wrong []string) {
	ask, _ := findFact(q.fact)
	for _, bug := range p.later.program.Game.Bugs {
		other, reached := p.later.withBug(bug.ID, p.scene.Puzzle())
		if !reached {
			continue
		}
		given, known := ask(other, engine.Buggy)
		if known && given.words != "" && given.words != p.truth.words && !slices.Contains(p.truth.alike, given.words) {
			wrong = append(wrong, given.words)
		}
	}
	slices.Sort(wrong)
	return slices.Compact(wrong)
}

// ask makes the question. An answer that can be typed or clicked is; otherwise the old choices stay
// if the answer is among them, or else the bugs supply new ones.
func (p posed) ask(old *Question, slips []string) (*Question, bool) {
	q := &Question{Prompt: old.Prompt, Hint: old.Hint, Reveal: old.Reveal}
	switch {
	case p.truth.kind != KindChoice:
		q.Kind, q.Right, q.Slots, q.Cells = p.truth.kind, p.truth.answer, p.truth.slots, p.truth.cells
		return q, p.truth.words != ""
	case slices.Contains(old.values, p.truth.words):
		for _, choice := range old.Choices {
			q.Choices = append(q.Choices, Choice{Text: choice.Text})
		}
		q.Right.Choice = slices.Index(old.values, p.truth.words)
		return q, true
	default:
		values := append(slices.Clone(slips[:min(len(slips), 3)]), p.truth.words)
		slices.Sort(values)
		for _, value := range values {
			q.Choices = append(q.Choices, Choice{Text: Text{"": "`" + value + "`"}})
		}
		q.Right.Choice = slices.Index(values, p.truth.words)
		return q, len(slips) >= freshSlips
	}
}
