package kit

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridstep/ui/internal/paint"
)

// FileRequest says what a file is chosen for.
type FileRequest struct {
	Title, Verb string
	// Name is the suggested name of a file to write. Its extension is added to a name without one.
	Name string
	// Append allows an existing file to be named for writing without a question.
	Append bool
	Folder bool
}

// chooser stands in for Fyne's file dialog, which needs a mouse, cannot follow our language, and
// empties a file as soon as it is chosen for saving.
type chooser struct {
	FileRequest
	kit      *Kit
	chosen   func(path string)
	modal    *Modal
	dir      string
	names    []string // a folder's ends with the separator
	selected int

	entry          *Entry
	list           *List
	place, problem *Label
}

const separator = string(filepath.Separator)

// ChooseFile asks for a path, and touches no file.
func (k *Kit) ChooseFile(request FileRequest, chosen func(path string)) {
	c := &chooser{FileRequest: request, kit: k, chosen: chosen, entry: k.Entry(), place: Heading(""), problem: Problem()}
	c.place.Truncation = fyne.TextTruncateEllipsis
	c.list = k.List(26, func(*paint.Canvas, int) int { return len(c.names) }, c.drawRow)
	c.list.Least = fyne.NewSize(200, 60)
	c.list.OnTap = func(row int, _ float64) {
		again := row == c.selected
		c.pick(row)
		if again || strings.HasSuffix(c.names[row], separator) {
			c.submit()
		}
		if c.modal.Open() && k.topModal() == c.modal {
			k.Focus(c.entry)
		}
	}
	c.entry.SetPlaceHolder(k.T("kit.path-hint"))
	c.entry.OnSubmitted = func(string) { c.submit() }
	c.entry.OnKey = func(name fyne.KeyName) bool {
		by := Arrows[name].Row
		if by != 0 {
			c.pick(min(max(c.selected+by, 0), len(c.names)-1))
		}
		return by != 0
	}
	c.enter(k.startDir())
	content := Frame(c.place, c.list.Surface, container.NewVBox(c.entry, c.problem))
	c.modal = k.Modal(request.Title, fyne.NewSize(620, 520), content, k.Primary(request.Verb, c.submit))
	c.entry.FocusAll()
}

func (k *Kit) startDir() string {
	if k.lastDir != "" {
		return k.lastDir
	}
	if dir, err := os.Getwd(); err == nil && filepath.Dir(dir) != dir {
		return dir
	}
	home, _ := os.UserHomeDir()
	return home
}

func (c *chooser) enter(dir string) {
	entries, err := os.ReadDir(dir)
	if err != nil && c.dir != "" {
		c.problem.SetText(c.kit.T("kit.no-folder", "path", dir))
		return
	}
	folders, files := []string{".." + separator}, []string(nil)
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case entry.IsDir() || entry.Type()&os.ModeSymlink != 0 && isFolder(filepath.Join(dir, name)):
			folders = append(folders, name+separator)
		case !c.Folder:
			files = append(files, name)
		}
	}
	c.dir, c.names, c.selected = dir, slices.Concat(folders, files), -1
	c.place.SetText(dir)
	c.problem.SetText("")
	c.entry.SetTextAtEnd(c.Name)
	c.list.ScrollTo(0)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (c *chooser) pick(row int) {
	c.selected = row
	c.entry.SetTextAtEnd(c.names[row])
	c.list.ScrollTo(row)
}

func (c *chooser) drawRow(canvas *paint.Canvas, area image.Rectangle, row int) {
	if row == c.selected {
		canvas.Box(area, canvas.Px(4), canvas.Palette.AccentSoft)
	}
	style := paint.Regular
	if strings.HasSuffix(c.names[row], separator) {
		style = paint.Bold
	}
	canvas.Text(area.Min.X+canvas.Px(8), paint.Centre(area).Y, c.names[row], canvas.Font(style, 14), canvas.Palette.Text)
}

func (c *chooser) path() string {
	path := strings.Trim(strings.TrimSpace(c.entry.Text), `"`)
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(path, "~/")) {
		return filepath.Join(home, path[1:])
	}
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(c.dir, path)
}

func (c *chooser) submit() {
	path, writing := c.path(), c.Name != ""
	if isFolder(path) && (!c.Folder || path != c.dir) {
		c.enter(path)
		return
	}
	if writing && filepath.Ext(path) == "" {
		path += filepath.Ext(c.Name)
	}
	finish := func() {
		c.kit.lastDir = filepath.Dir(path)
		c.modal.Close()
		c.chosen(path)
	}
	switch _, err := os.Stat(path); {
	case c.Folder && !isFolder(path):
		c.problem.SetText(c.kit.T("kit.no-folder", "path", path))
	case !isFolder(filepath.Dir(path)):
		c.problem.SetText(c.kit.T("kit.no-folder", "path", filepath.Dir(path)))
	case !writing && err != nil:
		c.problem.SetText(c.kit.T("kit.no-file", "path", path))
	case writing && err == nil && !c.Append:
		c.kit.Confirm(c.Title, c.kit.T("kit.replace-question", "name", filepath.Base(path)), c.kit.T("kit.replace"), finish)
	default:
		finish()
	}
}
