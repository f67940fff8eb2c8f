package gradebook

import (
	"regexp"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/judge"
	"gridstep/lessons"
	"gridstep/lessons/text"
	"gridstep/ui/internal/draft"
)

// Lessons made of a class's mistakes. They hold no name, no source and no word that a student printed.

// mostRetaught is how many mistakes one lesson goes over.
const mostRetaught = 3

// Teachable reports whether a group has a mistake that a board shows.
func Teachable(group judge.ClassGroup) bool {
	return group.Failure != nil && (group.Kind == judge.GroupBug || group.Kind == judge.GroupBehaviour)
}

// Largest lists the groups that are most worth a lesson.
func (b Book) Largest() []judge.ClassGroup {
	groups := slices.DeleteFunc(slices.Clone(b.Marks.Groups), func(group judge.ClassGroup) bool { return !Teachable(group) })
	slices.SortStableFunc(groups, func(a, b judge.ClassGroup) int { return len(b.Students) - len(a.Students) })
	return groups[:min(len(groups), mostRetaught)]
}

// Teach makes a lesson that opens at one group's mistake.
func (b Book) Teach(group judge.ClassGroup) draft.Draft {
	return draft.New(draft.Worded(engine.Msg("class.scene.one"))).WithPages(b.mistakePages(group)...)
}

// Reteach makes a lesson of the largest groups. Each board is first shown in the correct program alone.
func (b Book) Reteach() draft.Draft {
	var pages []draft.Page
	for _, group := range b.Largest() {
		pages = append(pages, draft.NewPage(b.sceneOf(group), draft.Worded(engine.Msg("class.scene.try", "count", len(group.Students)))))
		pages = append(pages, b.mistakePages(group)...)
	}
	return draft.New(draft.Worded(engine.Msg("class.scene.title", "game", engine.Msg("game."+b.Class.Game.ID)))).WithPages(pages...)
}

// sceneOf is the start of the correct run on the group's board.
func (b Book) sceneOf(group judge.ClassGroup) lessons.Scene {
	method := b.Class.Game.Methods[0]
	if group.Match != nil {
		method = group.Match.Method
	}
	return lessons.Scene{Input: games.NewInput(b.Class.Game, group.Failure.Puzzle()), Method: method.ID, Level: engine.LevelPhase}
}

func (b Book) mistakePages(group judge.ClassGroup) []draft.Page {
	scene := b.sceneOf(group)
	if group.Match == nil {
		return []draft.Page{unnamedPage(scene, group)}
	}
	scene.Bugs = group.Match.Bugs
	run := group.Match.Lockstep(scene.Puzzle())
	var mistake, fix []engine.Message
	for _, bug := range scene.Bugs {
		mistake = append(mistake, engine.Msg("class.scene.bug", "title", engine.Msg("bug."+bug+".title"), "symptom", engine.Msg("bug."+bug+".symptom")))
		fix = append(fix, engine.Msg("bug."+bug+".why"), engine.Msg("class.scene.fix", "fix", engine.Msg("bug."+bug+".fix")))
	}
	parting, _ := run.FirstDecision()
	return []draft.Page{
		draft.NewPage(at(scene, run, parting), draft.Worded(append(mistake, engine.Msg("class.scene.parting"))...)),
		draft.NewPage(at(scene, run, run.Len()-1), draft.Worded(fix...)),
	}
}

// at puts a scene exactly at a row, with a finer step size if it takes one.
func at(scene lessons.Scene, run *engine.Lockstep, row int) lessons.Scene {
	for run.Stop(scene.Level, run.StopAt(scene.Level, row)) != row {
		scene.Level--
	}
	scene.Place = run.Place(row)
	return scene
}

// unnamedPage has no run of the mistake to show, so it puts what was printed beside the right answer.
func unnamedPage(scene lessons.Scene, group judge.ClassGroup) draft.Page {
	program, _ := scene.Program() // it is the game's own first method
	run, failure := program.Lockstep(scene.Puzzle()), group.Failure
	row := run.Len() - 1
	if moves := run.Trace(engine.Correct).Outline(); failure.Move > 0 && failure.Move <= len(moves) {
		row = run.Stop(scene.Level, run.StopAt(scene.Level, moves[failure.Move-1].First))
	}
	for stop := run.Stops(scene.Level) - 1; failure.AnswerIsBoard && stop >= 0; stop-- { // back to the last change of the board
		earlier := run.Stop(scene.Level, stop)
		if !run.Trace(engine.Correct).Board(earlier).Equal(failure.Expected.Board) {
			break
		}
		row = earlier
	}
	theirs, right := printed(failure)
	words := lessons.Text{}
	for _, language := range text.Languages() {
		say := text.For(language).T
		paragraphs := []string{say("class.scene.no-answer")}
		if theirs != nil {
			paragraphs = slices.Concat([]string{say("class.scene.printed")}, theirs)
		}
		if right != nil {
			paragraphs = slices.Concat(paragraphs, []string{say("class.scene.right")}, right)
		}
		words[language] = strings.Join(append(paragraphs, say("class.scene.find")), "\n\n")
	}
	return draft.NewPage(at(scene, run, row), words)
}

var (
	word      = regexp.MustCompile(`[\pL\pM]+`)
	plainLine = regexp.MustCompile(`^[\w ,.:()-]{1,120}$`)
)

// printed gives the lines that go wrong, as code. A line with a word of the student's own may hold
// their name, so it is left out.
func printed(failure *judge.Failure) (theirs, right []string) {
	if given := failure.Given.Board; failure.AnswerIsBoard && failure.Given.Output != "" && len(given.Cells) > 0 {
		for row := range slices.Chunk(given.Cells, given.Cols) {
			theirs = append(theirs, "`"+draft.Spaced(row)+"`")
		}
		return theirs, nil // the stage shows it
	}
	if failure.AnswerIsBoard {
		return nil, nil
	}
	line, known := strings.TrimSpace(failure.Given.Text), word.FindAllString(failure.Expected.Output, -1)
	isOwn := func(w string) bool { return len(w) > 1 && !slices.Contains(known, w) }
	if plainLine.MatchString(line) && !slices.ContainsFunc(word.FindAllString(line, -1), isOwn) {
		theirs = []string{"`" + line + "`"}
	}
	if line := strings.TrimSpace(failure.Expected.Text); line != "" {
		right = []string{"`" + line + "`"}
	}
	return theirs, right
}
