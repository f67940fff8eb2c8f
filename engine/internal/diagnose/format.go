package diagnose

import (
	"regexp"
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
)

// Formats lists the formats to choose from. It is empty for a game that has only one.
func Formats(game *engine.Game) []exercise.InputFormat {
	if formatter, ok := formatterOf(game); ok {
		return formatter.Formats()
	}
	return nil
}

// FormatOf tells the format of an input, if the game has several.
func FormatOf(game *engine.Game, text string) exercise.InputFormat {
	if formatter, ok := formatterOf(game); ok {
		return formatter.FormatOf(text)
	}
	return ""
}

func formatterOf(game *engine.Game) (exercise.Formatter, bool) {
	e, _ := exercise.Of(game)
	formatter, ok := e.(exercise.Formatter)
	return formatter, ok
}

func write(game *engine.Game, format exercise.InputFormat, puzzles []engine.Puzzle) string {
	if formatter, ok := formatterOf(game); ok {
		return formatter.Write(format, puzzles)
	}
	return game.Format(puzzles...)
}

// How well a run suggests that the program understood its input.
const (
	misread = iota
	unclear
	hung
	plausible = 10
	solved    = 100
)

var parseFailure = regexp.MustCompile(`ValueError|InputMismatch|NumberFormat|KeyError|invalid_argument|invalid syntax`)

// chooseFormat tries each format on some probes. A wrong program is right in none, so an answer
// that is near also counts.
func (s *student) chooseFormat(like engine.Board) []answer.Note {
	formatter, ok := s.exercise.(exercise.Formatter)
	if s.Format != "" || !ok {
		return nil
	}
	s.announce("check.stage.format", 0, 0)
	formats, probes := formatter.Formats(), formatter.FormatProbes(like.Rows, like.Cols)
	scores, stopped := make([]int, len(formats)), make([]bool, len(formats))
	for _, probe := range probes {
		for i, format := range formats {
			if !stopped[i] && slices.Max(scores) < solved {
				r := s.runAs(format, s.Timeout, []engine.Puzzle{probe})
				scores[i] += understanding(formatter, r, len(probes))
				stopped[i] = r.Stopped()
			}
		}
	}
	best := slices.Index(scores, slices.Max(scores))
	s.Format = formats[best]
	s.formatGuessed = scores[best] < plausible || slices.Contains(scores[best+1:], scores[best])
	if s.formatGuessed {
		// The source decides between equals, and between formats that neither gave an answer nor were refused.
		i := slices.Index(formats, formatter.FormatReadBy(s.program.Source))
		if s.program.Source != "" && (scores[i] == scores[best] || scores[best] < plausible && scores[i] != misread) {
			s.Format = formats[i]
		}
		return []answer.Note{answer.NewNote("check.format.guessed", "format", s.Format.Title())}
	}
	return []answer.Note{answer.NewNote("check.format.found", "format", s.Format.Title())}
}

func understanding(formatter exercise.Formatter, r *answer.Run, probes int) int {
	switch right, near := formatter.Understood(r.Meant()); {
	case right || r.Got.Contains(r.Want):
		return solved
	case near:
		return plausible
	case r.Stopped():
		return hung * probes // it is not tried again
	case parseFailure.MatchString(r.Stderr):
		return misread
	default:
		return unclear
	}
}
