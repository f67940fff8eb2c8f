package packs

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/internal/disk"
	"gridstep/engine/internal/exercise"
)

// ungrouped is the group of a teacher's tests whose names are bare numbers.
const ungrouped = "tests"

// ctrlZ is what old Windows editors put at the end of a file.
const ctrlZ = "\x1a"

// Load reads a teacher's folder of tests, as judge.LoadTests says.
func Load(game *engine.Game, dir string) ([]Test, error) {
	if _, err := exercise.Of(game); err != nil {
		return nil, err
	}
	found, _, err := survey(dir)
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, engine.Msg("tests.none", "file", dir)
	}
	var tests []Test
	var faults []error
	for _, files := range found {
		test, err := loadTest(game, dir, files)
		if err != nil {
			faults = append(faults, err)
		}
		tests = append(tests, test)
	}
	if len(faults) > 0 {
		return nil, listFaults(faults)
	}
	return tests, nil
}

// listFaults tells of several files at once, so that they can be mended in one go.
func listFaults(faults []error) error {
	const shown = 5
	if len(faults) > shown+1 {
		faults = append(faults[:shown:shown], engine.Msg("tests.more-faults", "count", len(faults)-shown))
	}
	if len(faults) == 1 {
		return faults[0]
	}
	return engine.Msg("tests.faults", "first", faults[0], "rest", listFaults(faults[1:]))
}

func loadTest(game *engine.Game, dir string, files testFiles) (Test, error) {
	file := filepath.Join(dir, files.input)
	text, err := readTestFile(file)
	if err != nil {
		return Test{}, err
	}
	test := Test{Name: withoutEnding(files.input), Group: cmp.Or(nameStem(files.title), ungrouped), Input: text}
	if err := test.read(game); err != nil {
		return Test{}, inFile(file, err)
	}
	if len(game.Directions) > 0 {
		test.Group = string(test.Puzzles[0].Direction)
	}
	if len(files.answers) == 0 {
		return test, engine.Msg("tests.no-answer", "file", file, "name", path.Base(test.Name))
	}
	for _, name := range files.answers {
		file := filepath.Join(dir, name)
		text, err := readTestFile(file)
		if err != nil {
			return test, err
		}
		if err := verifyAnswer(file, text, test.Want); err != nil {
			return test, err
		}
	}
	return test, nil
}

// verifyAnswer overlooks blank lines and spacing, on which judges differ.
func verifyAnswer(file, text, want string) error {
	wanted := strings.FieldsFunc(want, func(r rune) bool { return r == '\n' })
	for i, line := range strings.Split(text, "\n") {
		line = strings.Join(strings.Fields(line), " ")
		switch {
		case line == "":
		case len(wanted) == 0:
			return engine.Msg("tests.long-answer", "file", file, "line", i+1, "found", clipAnswerLine(line))
		case line != wanted[0]:
			return engine.Msg("tests.wrong-answer", "file", file, "line", i+1, "found", clipAnswerLine(line), "want", wanted[0])
		default:
			wanted = wanted[1:]
		}
	}
	if len(wanted) > 0 {
		return engine.Msg("tests.short-answer", "file", file, "want", wanted[0])
	}
	return nil
}

func clipAnswerLine(line string) string {
	const longest = 100
	if runes := []rune(line); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return line
}

func readTestFile(file string) (string, error) {
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(file); err == nil && !disk.IsFile(info.Mode()) {
		return "", engine.Msg("tests.not-a-file", "file", file)
	}
	opened, err := os.Open(file)
	if err != nil {
		return "", unreadableTest(file, err)
	}
	defer func() { _ = opened.Close() }()
	text, err := games.Decode(opened)
	if err != nil {
		return "", inFile(file, err)
	}
	if before, after, found := strings.Cut(text, ctrlZ); found && strings.Trim(after, ctrlZ+" \r\n") == "" {
		text = before
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), nil
}

func inFile(file string, err error) error {
	return engine.Msg("tests.in-file", "file", file, "fault", err)
}

func unreadableTest(file string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return engine.Msg("tests.absent", "file", file)
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return engine.Msg("tests.unreadable", "file", file, "cause", err)
}
