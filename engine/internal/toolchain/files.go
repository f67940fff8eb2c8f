package toolchain

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gridstep/engine/internal/disk"
)

// The files that a program reads and writes in place of standard input and output.

const (
	mostInputFiles = 32
	// mostScratch bounds the subfolders of a run, where a command such as "go run" builds.
	mostScratch = 256 << 20
)

var (
	stringLiteral = regexp.MustCompile(`"([^"\n]*)"|'([^'\n]*)'`)
	dataFile      = regexp.MustCompile(`^(?:\./)?([\pL\pN_ .-]*|\$?\{\w*\}|%s)(\.(?i:inp?|txt|dat|input))$`)
	outputFile    = regexp.MustCompile(`(?i)\.(out?|ans|output)$|^(out|ans|res|kq|ketqua)[^.]*\.(txt|dat)$`)
	taskName      = regexp.MustCompile(`^[\w-]{1,32}$`)
)

// InputFiles lists the names under which a program may look for its input. They come from the
// strings of its source. A bare ending, as in TASK ".INP", is joined to each string that could be
// the task's name. Without a source, the program's own name is taken, as school judges do.
func (p Program) InputFiles() []string {
	if p.Source == "" {
		task := strings.TrimSuffix(filepath.Base(p.Path), filepath.Ext(p.Path))
		return []string{task + ".INP", task + ".inp", task + ".in"}
	}
	var names, tasks, endings []string
	for _, found := range stringLiteral.FindAllStringSubmatch(p.Source, -1) {
		text := found[1] + found[2]
		switch file := dataFile.FindStringSubmatch(text); {
		case taskName.MatchString(text):
			tasks = append(tasks, text)
		case file == nil || outputFile.MatchString(text):
		case file[1] == "" || strings.ContainsAny(file[1], "{%"):
			endings = append(endings, file[2])
		default:
			names = append(names, file[1]+file[2])
		}
	}
	// A single letter is far more often a direction, a colour or a mode than a task.
	slices.SortStableFunc(tasks, func(a, b string) int { return min(len(b), 2) - min(len(a), 2) })
	for _, task := range tasks {
		for _, ending := range endings {
			names = append(names, task+ending)
		}
	}
	var distinct []string
	for _, name := range names {
		if filepath.IsLocal(name) && !slices.Contains(distinct, name) && len(distinct) < mostInputFiles {
			distinct = append(distinct, name)
		}
	}
	return distinct
}

// WrittenFile returns the file in dir that most looks like a program's answer, and up to limit
// bytes of its text. The files that still hold the input that they were given do not count.
func WrittenFile(dir string, given []string, input string, limit int) (name, text string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !disk.IsFile(entry.Type()) {
			continue
		}
		held := readStart(filepath.Join(dir, entry.Name()), limit)
		isGiven := slices.ContainsFunc(given, func(name string) bool { return strings.EqualFold(name, entry.Name()) })
		if isGiven && held == input {
			continue
		}
		if name == "" || !outputFile.MatchString(name) && (outputFile.MatchString(entry.Name()) || text == "") {
			name, text = entry.Name(), held
		}
	}
	return name, text
}

func readStart(path string, limit int) string {
	file, err := os.OpenInRoot(filepath.Dir(path), filepath.Base(path))
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	text, _ := io.ReadAll(io.LimitReader(file, int64(limit))) // what could be read is all that a judge would get
	return string(text)
}

// overfull reports whether the files in dir have passed the limit.
func (l Limits) overfull(dir string) bool {
	if l.Files == 0 {
		return false
	}
	var own, scratch int64
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		const entrySize = 4 << 10 // even an empty file takes room
		if scratch += entrySize; errors.Is(err, fs.ErrPermission) {
			scratch += mostScratch // a locked folder may hide anything
		}
		// The size in a Windows folder's listing lags while the file is open.
		switch info, err := os.Lstat(path); {
		case err != nil || info.IsDir():
		case filepath.Dir(path) == filepath.Clean(dir):
			own += info.Size()
		default:
			scratch += info.Size()
		}
		return nil
	})
	return own > int64(l.Files) || scratch > mostScratch
}
