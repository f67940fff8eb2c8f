package classroom

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/toolchain"
)

// Copying a student's sources into a folder of their own.

const (
	mostSourceBytes = 4 << 20
	mostWorkBytes   = 16 << 20
	mostWorkFiles   = 500
)

// work is the copy of what one student handed in.
type work struct {
	dir        string
	sources    []source // the likeliest first
	digest     string   // of the names and the contents of all the files
	passedOver []PassedOver
	copies     int // of files that could not keep their place
}

type source struct {
	shown, own, path string // in the download, within the work, and on the disk
	likeness         int
	isPart           bool // it has no main, so it may be a part of another
}

var (
	headerName = regexp.MustCompile(`(?i)\.(h|hh|hpp|hxx|inc|tpp)$`)
	unfitChars = regexp.MustCompile(`[\x00-\x1f<>:"|?*\\/]|[. ]$`)
)

func unpack(o *owner, dir string, game *engine.Game) (*work, error) {
	w, digests := &work{dir: dir}, []string{}
	var room int64 = mostWorkBytes
	for _, file := range o.files {
		if file.folder && file.unusable.Key == "" {
			continue
		}
		var text []byte
		why := refusal(o, file)
		if why.Key == "" && (file.size > room || len(digests) == mostWorkFiles) {
			why = engine.Msg("class.skip.too-much", "megabytes", mostWorkBytes>>20, "files", mostWorkFiles)
		} else if why.Key == "" {
			room -= file.size
			text, why = readText(file.entry)
		}
		if why.Key != "" {
			w.passedOver = append(w.passedOver, PassedOver{Path: file.path(), Student: o.name, Why: why})
			continue
		}
		own, err := w.write(file, text)
		if err != nil {
			return nil, noFolder(err)
		}
		digests = append(digests, fmt.Sprintf("%q %x", own, sha256.Sum256(text)))
		if toolchain.IsSource(own) {
			w.sources = append(w.sources, weigh(source{shown: file.path(), own: own, path: filepath.Join(dir, own)}, game))
		}
	}
	slices.Sort(digests)
	w.digest = strings.Join(digests, "\n")
	slices.SortFunc(w.sources, likelierFirst)
	return w, nil
}

// refusal says why a file is not worth reading, or is the zero message.
func refusal(o *owner, file owned) engine.Message {
	switch name := file.name(); {
	case file.unusable.Key != "":
		return file.unusable
	case isArchive(name):
		return engine.Msg("class.skip.archive")
	case len(file.own) == 0 || !toolchain.IsSource(name) && !headerName.MatchString(name):
		return engine.Msg("class.skip.not-source")
	case file.size > mostSourceBytes:
		return engine.Msg("class.skip.large", "megabytes", mostSourceBytes>>20)
	case o.superseded(file):
		return engine.Msg("class.skip.older")
	default:
		return engine.Message{}
	}
}

func readText(e entry) ([]byte, engine.Message) {
	file, err := e.open()
	if err != nil {
		return nil, unreadable(err)
	}
	defer func() { _ = file.Close() }() // it was only read
	text, err := io.ReadAll(io.LimitReader(file, mostSourceBytes))
	switch {
	case err != nil:
		return nil, unreadable(err)
	case bytes.Contains(text[:min(len(text), 1<<10)], []byte{0, 0, 0, 0}): // UTF-16 has fewer in a row
		return nil, engine.Msg("class.skip.binary")
	default:
		return text, engine.Message{}
	}
}

// write keeps the student's own names where this system can, so that their files find each other.
func (w *work) write(file owned, text []byte) (own string, err error) {
	parts := make([]string, len(file.own))
	for i, part := range file.own {
		if i == 0 && file.upload != "" {
			part = canvasAgain.ReplaceAllString(part, "$1")
		}
		parts[i] = fitName(part)
	}
	own = path.Join(parts...)
	if w.create(own, text) == nil {
		return own, nil
	}
	// The name is taken, or the path is too long.
	w.copies++
	own = path.Join(fmt.Sprint(".copy-", w.copies), parts[len(parts)-1])
	return own, w.create(own, text)
}

func (w *work) create(own string, text []byte) error {
	root, err := os.OpenRoot(w.dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	if err := root.MkdirAll(path.Dir(own), 0o700); err != nil {
		return err
	}
	file, err := root.OpenFile(own, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(text)
	return cmp.Or(err, file.Close())
}

func fitName(name string) string {
	const longest = 120
	name = unfitChars.ReplaceAllString(name, "_")
	name = strings.ToValidUTF8(name[max(len(name)-longest, 0):], "")
	if !filepath.IsLocal(name) {
		return "_" + name // a device of Windows
	}
	return name
}
