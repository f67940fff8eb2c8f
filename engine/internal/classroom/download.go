package classroom

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/disk"
)

// Listing a folder or a ZIP, and the ZIPs within it. Nothing is written under a name from it.

// The limits of a download. docs/class.md states them.
const (
	mostStudents = 2000
	mostEntries  = 100_000
	mostBytes    = 2 << 30 // of a ZIP, unpacked
	mostDepth    = 40      // of folders
	// These are for a student's own ZIP, with all the ZIPs within it.
	mostInnerEntries = 10_000
	mostInnerBytes   = 256 << 20
	mostNesting      = 3
)

// entry is a file or a folder of the download.
type entry struct {
	parts  []string // of its path; a ZIP counts as a folder
	folder bool
	size   int64
	open   func() (io.ReadCloser, error)
	// unusable says why it cannot be read. With clutter set, it is no sign of a student either.
	unusable engine.Message
	clutter  bool
}

func (e entry) path() string { return strings.Join(e.parts, "/") }
func (e entry) name() string { return e.parts[len(e.parts)-1] }

type download struct {
	ctx     context.Context
	scratch string
	entries []entry
	files   []*os.File
	bytes   uint64 // of all ZIPs, unpacked
	seen    int
	// cluttered holds the folders that were passed over whole.
	cluttered map[string]bool
}

// allowance is what a ZIP may still hold.
type allowance struct {
	entries int
	bytes   uint64
}

func (a *allowance) take(files []*zip.File) bool {
	for _, file := range files {
		if a.entries == 0 || file.UncompressedSize64 > a.bytes {
			return false
		}
		a.entries, a.bytes = a.entries-1, a.bytes-file.UncompressedSize64
	}
	return true
}

func (d *download) close() {
	for _, file := range d.files {
		_ = file.Close() // it was only read
		if filepath.Dir(file.Name()) == d.scratch {
			_ = os.Remove(file.Name()) // or it goes with the folder
		}
	}
}

func (d *download) list(from string) error {
	d.cluttered = map[string]bool{}
	info, err := os.Stat(from)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = engine.Msg("class.not-found")
	case err != nil:
	case info.IsDir():
		err = d.listFolder(from, nil)
	case disk.IsFile(info.Mode()):
		err = d.listClassZIP(from, info.Size())
	default:
		err = engine.Msg("class.not-a-class")
	}
	if err == nil || d.ctx.Err() != nil {
		return d.ctx.Err()
	}
	return engine.Msg("class.cannot-open", "path", from, "fault", causeOf(err))
}

// causeOf leaves out the path, which the message around it gives.
func causeOf(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err
	}
	return err
}

func unreadable(err error) engine.Message {
	return engine.Msg("class.skip.unreadable", "cause", causeOf(err).Error())
}

func (d *download) listFolder(dir string, parts []string) error {
	found, err := os.ReadDir(dir)
	if err != nil && parts != nil {
		d.entries = append(d.entries, entry{parts: parts, folder: true, unusable: unreadable(err)})
		return nil
	} else if err != nil {
		return err
	}
	names := make([]string, len(found))
	for i, file := range found {
		names[i] = file.Name()
	}
	for i, name := range decodeNames(names) {
		whole := filepath.Join(dir, found[i].Name())
		e := entry{parts: append(slices.Clip(parts), name), folder: found[i].IsDir()}
		e.open = func() (io.ReadCloser, error) { return os.Open(whole) }
		switch info, err := found[i].Info(); {
		case err != nil:
			e.unusable = unreadable(err)
		case e.folder && isOurOutput(whole):
			e.unusable, e.clutter = engine.Msg("class.skip.ours"), true
		case !e.folder && !disk.IsFile(info.Mode()):
			e.unusable = engine.Msg("class.skip.link")
		default:
			e.size = info.Size()
		}
		usable, err := d.add(e, nil, 0)
		if usable && e.folder && err == nil {
			err = d.listFolder(whole, e.parts)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// isOurOutput knows the results of an earlier run by the list of pages that is written with them.
func isOurOutput(dir string) bool {
	return slices.ContainsFunc([]string{".gridstep-pages", "feedback/.gridstep-pages"}, func(name string) bool {
		_, err := os.Lstat(filepath.Join(dir, name))
		return err == nil
	})
}

func (d *download) listClassZIP(from string, size int64) error {
	file, err := os.Open(from)
	if err != nil {
		return err
	}
	d.files = append(d.files, file)
	if size > mostBytes {
		return errTooLarge
	}
	archive, err := zip.NewReader(file, size)
	switch {
	case archive != nil: // an unsafe name is an error too, and is dealt with later
		return d.listZIP(archive, nil, nil, 0)
	case errors.Is(err, zip.ErrFormat) && !isZIP(from):
		return engine.Msg("class.not-a-class")
	default:
		return engine.Msg("class.damaged")
	}
}

var (
	errTooLarge = engine.Msg("class.limit.size", "most", mostBytes>>20)
	rooted      = regexp.MustCompile(`^(/|[A-Za-z]:/)`)
)

func (d *download) listZIP(archive *zip.Reader, under []string, left *allowance, nesting int) error {
	for _, file := range archive.File {
		if d.bytes += min(file.UncompressedSize64, mostBytes+1); d.bytes > mostBytes {
			return errTooLarge
		}
	}
	for i, name := range zipNames(archive.File) {
		file, name := archive.File[i], strings.ReplaceAll(name, `\`, "/")
		parts := slices.DeleteFunc(strings.Split(name, "/"), func(part string) bool { return part == "" || part == "." })
		if len(parts) == 0 {
			continue
		}
		e := entry{
			parts: slices.Concat(under, parts), folder: strings.HasSuffix(name, "/") || file.Mode().IsDir(),
			size: int64(file.UncompressedSize64), open: file.Open,
		}
		const encrypted = 1
		switch {
		case slices.Contains(parts, "..") || rooted.MatchString(name):
			e.parts, e.unusable, e.clutter = append(slices.Clip(under), name), engine.Msg("class.skip.outside"), true
		case e.folder:
		case !disk.IsFile(file.Mode()):
			e.unusable = engine.Msg("class.skip.link")
		case file.Flags&encrypted != 0:
			e.unusable = engine.Msg("class.skip.password")
		}
		if _, err := d.add(e, left, nesting); err != nil {
			return err
		}
	}
	return nil
}

// add lists an entry, or what it holds if it is a ZIP. An error refuses the whole download.
func (d *download) add(e entry, left *allowance, nesting int) (usable bool, err error) {
	if d.seen++; d.seen > mostEntries {
		return false, engine.Msg("class.limit.count", "most", mostEntries)
	}
	if at := slices.IndexFunc(e.parts, isClutter); at >= 0 && !e.clutter {
		e = entry{parts: e.parts[:at+1], folder: e.folder || at+1 < len(e.parts), unusable: engine.Msg("class.skip.clutter"), clutter: true}
	} else if len(e.parts) > mostDepth {
		e = entry{parts: e.parts[:mostDepth], folder: true, unusable: engine.Msg("class.skip.deep", "most", mostDepth)}
	}
	if e.unusable.Key != "" && e.folder {
		if d.cluttered[e.path()] {
			return false, nil
		}
		d.cluttered[e.path()] = true
	}
	if e.unusable.Key == "" && !e.folder && isZIP(e.name()) {
		left = cmp.Or(left, &allowance{mostInnerEntries, mostInnerBytes})
		var archive *zip.Reader
		if archive, e.unusable = d.openInner(e, left, nesting); archive != nil {
			d.entries = append(d.entries, entry{parts: e.parts, folder: true})
			return false, d.listZIP(archive, e.parts, left, nesting+1)
		}
	}
	d.entries = append(d.entries, e)
	return e.unusable.Key == "", d.ctx.Err()
}

// openInner opens a student's ZIP, or says why not. One student's cannot spoil the class.
func (d *download) openInner(e entry, left *allowance, nesting int) (*zip.Reader, engine.Message) {
	tooLarge := engine.Msg("class.skip.large-zip", "megabytes", mostInnerBytes>>20, "files", mostInnerEntries, "depth", mostNesting)
	if nesting == mostNesting || e.size > mostInnerBytes {
		return nil, tooLarge
	}
	from, err := e.open()
	if err != nil {
		return nil, unreadable(err)
	}
	file, onDisk := from.(*os.File)
	if !onDisk {
		defer func() { _ = from.Close() }() // it was only read
		if file, err = os.CreateTemp(d.scratch, "zip-"); err != nil {
			return nil, unreadable(err)
		}
		_, err = io.Copy(file, from) // the reader stops at the stated size
	}
	d.files = append(d.files, file)
	if err != nil {
		return nil, unreadable(err)
	}
	archive, err := zip.NewReader(file, e.size)
	switch {
	case archive == nil:
		return nil, unreadable(err)
	case !left.take(archive.File):
		return nil, tooLarge
	default:
		return archive, engine.Message{}
	}
}

func isZIP(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

var clutter = regexp.MustCompile(`(?i)^(__MACOSX|__pycache__|node_modules|venv|site-packages|CMakeFiles|cmake-build-.*|Thumbs\.db|desktop\.ini|` +
	`tempCodeRunnerFile\..*|\..*|~\$.*|#.*#|.*~|.*\.(dSYM|swp|bak|orig))$`)

// isClutter knows what systems, editors and build tools leave behind.
func isClutter(name string) bool { return clutter.MatchString(name) }
