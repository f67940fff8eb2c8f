package packs

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/internal/disk"
	"gridstep/engine/internal/exercise"
)

// ungrouped is the group of a teacher's tests whose names are bare numbers.
const ungrouped = "tests"

// Load reads a teacher's folder of tests, as judge.LoadTests says.
func Load(game *engine.Game, dir string) ([]Test, error) {
	if _, err := exercise.Of(game); err != nil {
		return nil, err
	}
	names, err := inputNames(dir)
	if err != nil {
		return nil, err
	}
	var tests []Test
	var faults []error
	for _, name := range names {
		test, err := loadTest(game, dir, name)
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

// inputNames lists the .in files, with slashes and in the order that people count in.
func inputNames(dir string) ([]string, error) {
	if info, err := os.Stat(dir); err != nil {
		return nil, unreadableTest(dir, err)
	} else if !info.IsDir() {
		return nil, engine.Msg("tests.not-a-folder", "file", dir)
	}
	var names []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch hidden := name != "." && strings.HasPrefix(path.Base(name), "."); {
		case err != nil:
			return unreadableTest(filepath.Join(dir, name), err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && strings.EqualFold(path.Ext(name), ".in"):
			names = append(names, name)
		}
		return nil
	})
	if err == nil && len(names) == 0 {
		err = engine.Msg("tests.none", "file", dir)
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Or(cmp.Compare(nameStem(a), nameStem(b)), len(a)-len(b)) })
	return names, err
}

func nameStem(name string) string {
	return strings.TrimRight(strings.TrimSuffix(name, path.Ext(name)), "0123456789-_. /")
}

func loadTest(game *engine.Game, dir, name string) (Test, error) {
	file := filepath.Join(dir, name)
	text, err := readTestFile(file)
	if err != nil {
		return Test{}, err
	}
	test := Test{Name: strings.TrimSuffix(name, path.Ext(name)), Group: cmp.Or(nameStem(name), ungrouped), Input: text}
	if err := test.read(game); err != nil {
		return Test{}, inFile(file, err)
	}
	if len(game.Directions) > 0 {
		test.Group = string(test.Puzzles[0].Direction)
	}
	return test, verifyAnswerFiles(file, test.Want)
}

func verifyAnswerFiles(inputFile, want string) error {
	base, found := strings.TrimSuffix(inputFile, filepath.Ext(inputFile)), false
	for _, extension := range []string{".out", ".ans", ".OUT", ".ANS"} {
		file := base + extension
		if _, err := os.Lstat(file); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		text, err := readTestFile(file)
		if err != nil {
			return err
		}
		if err := verifyAnswer(file, text, want); err != nil {
			return err
		}
		found = true
	}
	if !found {
		return engine.Msg("tests.no-answer", "file", inputFile, "name", filepath.Base(base))
	}
	return nil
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
