package diagnose

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/toolchain"
)

// channel is the way in which a program gets its input and gives its answer.
type channel uint8

const (
	streams  channel = iota // standard input and output
	files                   // the files that its source opens, and nothing else
	anyOfTwo                // the input is in both, and the answer in a file if it wrote one
)

// runIn runs the program in an empty folder, and judges what came through its channel.
func (s *student) runIn(slot *toolchain.Slot, timeout time.Duration, puzzles []engine.Puzzle, input, expected string) *answer.Run {
	stdin, given := input, s.inputFiles
	switch s.channel {
	case streams:
		given = nil
	case files:
		stdin = ""
	case anyOfTwo:
	}
	for _, name := range given {
		if err := os.WriteFile(filepath.Join(slot.Dir, name), []byte(input), 0o600); err != nil {
			s.abort(engine.Msg("check.no-folder", "cause", err.Error()))
		}
	}
	limits := limitsFor(timeout, expected, len(given)*len(input))
	result, err := slot.Run(s.ctx, stdin, limits)
	if err != nil {
		s.abort(engine.Msg("check.cannot-start", "program", s.Command[0], "cause", err.Error()))
	}
	name, text := toolchain.WrittenFile(slot.Dir, given, input, limits.Output)
	flooded := result.Exceeded == answer.OverOutput && len(text) > len(result.Stdout)
	if flooded || s.channel == files && result.Exceeded != answer.OverOutput || s.channel == anyOfTwo && text != "" {
		result.Stdout = text
	}
	r := answer.Judge(puzzles, input, expected, result)
	r.LeftFile, r.LeftText = name, text
	return r
}

// limitsFor allows for the bytes of the input files that lie in the run's folder.
func limitsFor(timeout time.Duration, expected string, given int) toolchain.Limits {
	most := spareOutput + 8*len(expected)
	return toolchain.Limits{Time: timeout, Output: most, Files: most + given, Memory: memoryLimit}
}

func isFileNote(note answer.Note) bool {
	return slices.Contains([]string{"check.freopen", "check.opens-file", "check.wrote-file"}, note.Message.Key)
}

// fileObstacle says how the program's way to read and write differs from the judge's.
func (s *student) fileObstacle(report Report) []answer.Note {
	if s.Files {
		return []answer.Note{answer.NewNote("check.files.wanted")}
	}
	cause := answer.NewNote("check.opens-file")
	if i := slices.IndexFunc(report.Notes, isFileNote); i >= 0 {
		cause = report.Notes[i]
	}
	return []answer.Note{cause, answer.NewNote("check.files.offer")}
}

// namesInputFile is false for a source whose only use of files is within an #if.
func (s *student) namesInputFile() bool {
	guarded := s.fileUse(false) == "" && s.fileUse(true) != ""
	return s.program.Source != "" && len(s.inputFiles) > 0 && !guarded
}
