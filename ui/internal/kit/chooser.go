package kit

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/ui/internal/filedialog"
	"gridstep/ui/internal/paint"
)

// chooser is our own file dialog. Fyne's needs a mouse, cannot follow our language, and
// empties a file as soon as it is chosen for saving.
type chooser struct {
	*choice
	dir      string
	names    []string // a folder's ends with the separator
	selected int

	entry          *Entry
	list           *List
	place, problem *Label
}

const separator = string(filepath.Separator)

func askOurselves(request *choice) {
	k := request.kit
	c := &chooser{choice: request, entry: k.Entry(), place: Heading(""), problem: Problem()}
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
	content := Frame(c.places(), Frame(c.place, c.list.Surface, nil), container.NewVBox(c.entry, c.problem))
	var buttons []fyne.CanvasObject
	if c.Name != "" {
		buttons = append(buttons, k.Button(k.T("kit.new-folder"), theme.FolderNewIcon(), c.askNewFolder))
	}
	c.modal = k.Modal(c.Title, fyne.NewSize(620, 560), content, append(buttons, k.Primary(c.Verb, c.submit))...)
	c.entry.FocusAll()
}

func (c *chooser) places() *fyne.Container {
	row := Flow()
	for _, place := range filedialog.Places() {
		name, icon := place.Name, theme.StorageIcon()
		if place.ID != "" {
			name, icon = c.kit.T("kit.place."+place.ID), theme.FolderIcon()
		}
		row.Add(c.kit.Button(name, icon, func() { c.goTo(place.Path) }))
	}
	return row
}

// goTo keeps a name that was typed for the file to write.
func (c *chooser) goTo(dir string) {
	typed := c.entry.Text
	c.enter(dir)
	if c.Name != "" && typed == filepath.Base(typed) {
		c.entry.SetTextAtEnd(typed)
	}
	c.entry.FocusAll()
}

func (c *chooser) askNewFolder() {
	k := c.kit
	k.Ask(k.T("kit.new-folder"), k.T("kit.folder-name"), "", func(name string) error {
		name = strings.TrimSpace(name)
		if !filepath.IsLocal(name) || name != filepath.Base(name) {
			return engine.Msg("kit.bad-folder-name")
		}
		path := filepath.Join(c.dir, name)
		if err := os.Mkdir(path, 0o777); err != nil && !isFolder(path) {
			return engine.Msg("kit.folder-failed", "cause", errors.Unwrap(err))
		}
		k.topModal().Close()
		c.goTo(path)
		return nil
	})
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
	path = c.withExtension(path)
	switch _, err := os.Stat(path); {
	case c.Folder && !isFolder(path):
		c.problem.SetText(c.kit.T("kit.no-folder", "path", path))
	case !isFolder(filepath.Dir(path)):
		c.problem.SetText(c.kit.T("kit.no-folder", "path", filepath.Dir(path)))
	case !writing && err != nil:
		c.problem.SetText(c.kit.T("kit.no-file", "path", path))
	default:
		c.finish(path, writing)
	}
}
