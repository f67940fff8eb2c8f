package gradebook

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/lessons/text"
	"gridstep/ui/internal/store"
)

// What [Book.Write] makes in its folder.
const (
	Grades   = "grades.csv"
	Index    = "index.html"
	Feedback = "feedback"
	// pageList names the pages that we wrote. The engine passes over a folder that has one.
	pageList    = ".gridstep-pages"
	listVersion = "version 1"
	// signature is near the top of each of our pages.
	signature = `<meta name="generator" content="Gridstep">`
)

// Prepare makes the folder, and refuses one in which [Book.Write] would replace somebody else's
// file. Call it before a long marking, to fail early.
func Prepare(dir string) error {
	if path := filepath.Join(dir, Index); isForeign(path, isOurPage) {
		return engine.Msg("class.not-ours", "path", path)
	}
	if path := filepath.Join(dir, Grades); isForeign(path, isOurGrades) {
		return engine.Msg("class.not-ours", "path", path)
	}
	if err := os.MkdirAll(filepath.Join(dir, Feedback), 0o777); err != nil {
		if inner, ok := errors.AsType[*fs.PathError](err); ok {
			err = inner.Err
		}
		return engine.Msg("class.cannot-write", "path", dir, "cause", err.Error())
	}
	if list := filepath.Join(dir, Feedback, pageList); !isForeign(list, func([]byte) bool { return false }) {
		return writeList(list, nil)
	}
	return nil
}

// isForeign reports whether something is at the path, and is no file of ours by its start.
func isForeign(path string, isOurs func(start []byte) bool) bool {
	info, err := os.Lstat(path)
	if err != nil {
		return false
	}
	if !store.IsFile(info.Mode()) {
		return true
	}
	file, err := os.Open(path)
	if err != nil {
		return true
	}
	defer func() { _ = file.Close() }() // it was only read
	start, _ := io.ReadAll(io.LimitReader(file, 1<<10))
	return !isOurs(start)
}

func isOurPage(start []byte) bool { return bytes.Contains(start, []byte(signature)) }

// isOurGrades goes by the heading, so a column that the teacher added makes the file theirs.
func isOurGrades(start []byte) bool {
	return slices.ContainsFunc(text.Languages(), func(language string) bool {
		var heading bytes.Buffer
		return Book{Printer: text.For(language)}.writeGrades(&heading) == nil && bytes.HasPrefix(start, heading.Bytes())
	})
}

// Write writes the grades, the overview and the students' pages, for a class in which everybody
// is marked. It removes the pages of an earlier run that are no longer needed, and no other file.
// The error is an [engine.Message].
func (b Book) Write(dir string) error {
	if err := Prepare(dir); err != nil {
		return err
	}
	folder := filepath.Join(dir, Feedback)
	list := filepath.Join(folder, pageList)
	pages, earlier := pageNames(folder, b.Marks.Students), readList(list)
	// Both are listed until the end, so that a run that is cut short forgets no page.
	if err := writeList(list, slices.Concat(earlier, pages)); err != nil {
		return err
	}
	for _, name := range earlier {
		if path := filepath.Join(folder, name); !slices.Contains(pages, name) && !isForeign(path, isOurPage) {
			if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return engine.Msg("class.cannot-write", "path", path, "cause", errors.Unwrap(err).Error())
			}
		}
	}
	for i, student := range b.Marks.Students {
		if err := store.Write(filepath.Join(folder, pages[i]), func(to io.Writer) error { return b.writeFeedback(to, student) }); err != nil {
			return err
		}
	}
	return cmp.Or(
		store.Write(filepath.Join(dir, Index), func(to io.Writer) error { return b.writeIndex(to, pages) }),
		store.Write(filepath.Join(dir, Grades), b.writeGrades),
		writeList(list, pages),
	)
}

func writeList(path string, pages []string) error {
	return store.WriteFile(path, []byte(strings.Join(append([]string{listVersion}, pages...), "\n")+"\n"))
}

func readList(path string) []string {
	data, _ := os.ReadFile(path) // with no list, nothing is removed
	return slices.DeleteFunc(strings.Split(string(data), "\n"), func(name string) bool {
		return filepath.Ext(name) != ".html" || filepath.Base(name) != name
	})
}

var windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)[0-9¹²³])$`)

// pageNames gives each student a name that every system takes, and that differs from the others in
// more than letter case, and from the teacher's own files.
func pageNames(folder string, students []judge.Student) []string {
	const longest = 50
	names, taken := make([]string, len(students)), map[string]bool{}
	for i, student := range students {
		words := strings.FieldsFunc(student.Name, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) && r != '_' })
		letters := []rune(strings.Join(words, "-"))
		stem := cmp.Or(string(letters[:min(len(letters), longest)]), "_")
		if windowsDevice.MatchString(stem) {
			stem += "_"
		}
		names[i] = stem + ".html"
		for n := 2; taken[strings.ToUpper(names[i])] || isForeign(filepath.Join(folder, names[i]), isOurPage); n++ {
			names[i] = fmt.Sprintf("%s-%d.html", stem, n)
		}
		taken[strings.ToUpper(names[i])] = true
	}
	return names
}
