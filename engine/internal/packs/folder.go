package packs

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gridstep/engine"
)

// How the files of a teacher's folder pair up into tests.

// testFiles names the files of one test, with slashes.
type testFiles struct {
	input   string
	answers []string
	// title orders and groups the test. It is the folder's name where each test has a folder and
	// the files are named after the task, as in Themis.
	title string
}

// Skipped names the files of a folder that belong to no test.
func Skipped(dir string) (notice engine.Message, found bool) {
	const shown = 8
	_, skipped, _ := survey(dir) // Load tells of a folder that cannot be read
	names := strings.Join(skipped[:min(len(skipped), shown)], ", ")
	if len(skipped) > shown {
		names += ", …"
	}
	return engine.Msg("tests.skipped", "count", len(skipped), "files", names), len(skipped) > 0
}

// survey lists the tests in the order that people count in, and the files that are left over.
func survey(dir string) (tests []testFiles, skipped []string, err error) {
	names, folders, err := listFolder(dir)
	if err != nil {
		return nil, nil, err
	}
	answers := map[string][]string{}
	for _, name := range slices.Concat(names, folders) {
		if hasEnding(name, ".out", ".ans", ".a") {
			answers[answerKey(name)] = append(answers[answerKey(name)], name)
		}
	}
	used, testsIn := map[string]bool{}, map[string]int{}
	for _, name := range names {
		own := answers[answerKey(name)]
		isPolygon := path.Ext(name) == "" && slices.ContainsFunc(own, func(answer string) bool { return hasEnding(answer, ".a") })
		if !isPolygon && !hasEnding(name, ".in", ".inp") {
			continue
		}
		// Where case tells names apart, a.in and A.in each keep their own answer.
		if exact := slices.DeleteFunc(slices.Clone(own), func(answer string) bool { return withoutEnding(answer) != withoutEnding(name) }); len(exact) > 0 {
			own = exact
		}
		tests = append(tests, testFiles{input: name, answers: own, title: withoutEnding(name)})
		testsIn[path.Dir(name)]++
		used[name] = true
		for _, answer := range own {
			used[answer] = true
		}
	}
	for i, test := range tests {
		if folder := path.Dir(test.input); folder != "." && testsIn[folder] == 1 && hasEnding(test.input, ".inp") {
			tests[i].title = folder
		}
	}
	slices.SortStableFunc(tests, func(a, b testFiles) int {
		return cmp.Or(cmp.Compare(nameStem(a.title), nameStem(b.title)), len(a.title)-len(b.title))
	})
	return tests, slices.DeleteFunc(names, func(name string) bool { return used[name] }), nil
}

// listFolder leaves out what is hidden, such as .git.
func listFolder(dir string) (files, folders []string, err error) {
	if info, err := os.Stat(dir); err != nil {
		return nil, nil, unreadableTest(dir, err)
	} else if !info.IsDir() {
		return nil, nil, engine.Msg("tests.not-a-folder", "file", dir)
	}
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch hidden := name != "." && strings.HasPrefix(path.Base(name), "."); {
		case err != nil:
			return unreadableTest(filepath.Join(dir, name), err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir():
			folders = append(folders, name)
		case !hidden:
			files = append(files, name)
		}
		return nil
	})
	return files, folders, err
}

func hasEnding(name string, endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(path.Ext(name)))
}

func withoutEnding(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// answerKey overlooks case, as the Windows on which the folder was made did.
func answerKey(name string) string { return strings.ToLower(withoutEnding(name)) }

func nameStem(title string) string { return strings.TrimRight(title, "0123456789-_. /") }
