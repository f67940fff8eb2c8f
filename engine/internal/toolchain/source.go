//go:build !js

package toolchain

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/disk"
)

// Reading a source in any encoding, and copying it to where it is built.

const (
	maxSource = 4 << 20
	// standInName is for the copy of a file whose own name a compiler might not take.
	standInName = "student_source"
)

var safeName = regexp.MustCompile(`^\w[\w.+-]*$`)

// ReadSource returns the text of a source as it is built. The error is an [engine.Message].
func ReadSource(name string) (string, error) {
	text, _, err := readSource(name)
	return text, err
}

// readSource converts UTF-16, which Notepad calls "Unicode", and says whether it did.
func readSource(name string) (text string, wide bool, err error) {
	info, err := os.Stat(name)
	if err != nil {
		return "", false, unreadable(name, err)
	}
	if !disk.IsFile(info.Mode()) || info.Size() > maxSource {
		return "", false, engine.Msg("check.not-a-program", "program", name)
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return "", false, unreadable(name, err)
	}
	order, wide := utf16Order(data)
	if wide {
		if data, err = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data); err != nil {
			return "", false, unreadable(name, err)
		}
	}
	return strings.TrimPrefix(string(data), "\uFEFF"), wide, nil
}

// utf16Order goes by the mark, or by the zero bytes of the two ASCII characters that start a source.
func utf16Order(data []byte) (order unicode.Endianness, wide bool) {
	isPair := func(zero, other int) bool {
		return len(data) >= 4 && data[zero] == 0 && data[zero+2] == 0 && data[other] != 0
	}
	if bytes.HasPrefix(data, []byte{0xfe, 0xff}) || isPair(0, 1) {
		return unicode.BigEndian, true
	}
	return unicode.LittleEndian, bytes.HasPrefix(data, []byte{0xff, 0xfe}) || isPair(1, 0)
}

// requireUTF8 drops the letters of an old code page, for a language that refuses them. Which page
// it is cannot be told, and such letters stand in comments and prompts, never in an answer.
func (j *job) requireUTF8() {
	line := slices.IndexFunc(strings.Split(j.source, "\n"), func(line string) bool { return !utf8.ValidString(line) })
	if line >= 0 {
		j.source, j.converted = strings.ToValidUTF8(j.source, "?"), true
		j.notes = append(j.notes, answer.NewNote("check.build.code-page", "line", line+1))
	}
}

// inPlaceOrCopy gives the path of the source as UTF-8. It stays where it is if it can, so that it
// finds the modules beside it.
func (j *job) inPlaceOrCopy() (string, error) {
	j.requireUTF8()
	if !j.converted {
		return j.path, nil
	}
	err := j.copyAs(j.plainName())
	return filepath.Join(j.dir, j.name), err
}

// plainName is the file's own name if every compiler takes that.
func (j *job) plainName() string {
	if name := filepath.Base(j.path); safeName.MatchString(name) {
		return name
	}
	return standInName + filepath.Ext(j.path)
}

// copyAs puts the source in the build folder.
func (j *job) copyAs(name string) error {
	j.name = name
	return j.write(name, j.source)
}

func (j *job) write(name, text string) error {
	path := filepath.Join(j.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return noFolder(err)
	}
	return noFolder(os.WriteFile(path, []byte(text), 0o600))
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}
