package classroom

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/toolchain"
)

// Guessing which of a student's sources is for the exercise. Runs have the last word.

var (
	needsMain = regexp.MustCompile(`(?i)\.(c|cc|cpp|cxx|c\+\+|java|go|rs)$`)
	cFamily   = regexp.MustCompile(`(?i)\.(c|cc|cpp|cxx|c\+\+)$`)
	hasMain   = regexp.MustCompile(`\bmain\s*\(`)
	draftName = regexp.MustCompile(`(?i)(^|[^\pL])(old|backup|copy|draft|tests?|te?mp|scratch|template|starter|nhap|nháp|cũ)([^\pL]|$)|副本|複製|舊`)
	finalName = regexp.MustCompile(`(?i)final|fixed`)
	nonLetter = regexp.MustCompile(`[^\pL\pN]+`)
	longWord  = regexp.MustCompile(`\pL{5,}`)
)

func weigh(s source, game *engine.Game) source {
	text, _ := toolchain.ReadSource(s.path) // its check will say what is wrong with it
	s.isPart = needsMain.MatchString(s.own) && !hasMain.MatchString(text)
	if s.isPart {
		s.likeness -= 16
	}
	if draftName.MatchString(s.own) {
		s.likeness -= 8
	} else if finalName.MatchString(s.own) {
		s.likeness++
	}
	name := nonLetter.ReplaceAllString(strings.ToLower(s.own), "")
	for _, e := range exercise.All() {
		signs := 0
		if strings.Contains(name, e.Game().ID) {
			signs += 2
		}
		if speaksOf(e.Game(), text) {
			signs += 2
		}
		if e.Game() != game {
			signs = -signs
		}
		s.likeness += signs
	}
	return s
}

// speaksOf looks for the words of the game's answer, or else for its directions.
func speaksOf(game *engine.Game, text string) bool {
	var words []string
	if len(game.Examples) > 0 {
		words = longWord.FindAllString(exercise.RightAnswer(game, game.Examples[0].Puzzle), -1)
	}
	if len(words) == 0 {
		text = strings.ReplaceAll(text, `"`, `'`)
		for _, way := range game.Directions {
			words = append(words, "'"+string(way)+"'")
		}
	}
	found := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !strings.Contains(text, word) })
	return 2*len(found) > len(words)
}

func likelierFirst(a, b source) int {
	return cmp.Or(b.likeness-a.likeness, strings.Count(a.own, "/")-strings.Count(b.own, "/"), strings.Compare(a.own, b.own))
}

// partsBeside lists the sources with no main that a C or C++ program may need to be linked with.
func (w *work) partsBeside(main source) (paths []string) {
	for _, s := range w.sources {
		if s.isPart && !main.isPart && cFamily.MatchString(s.own) && cFamily.MatchString(main.own) && path.Dir(s.own) == path.Dir(main.own) {
			paths = append(paths, s.path)
		}
	}
	return paths
}
