package kit

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"gridstep/ui/internal/filedialog"
)

// FileRequest says what a file is chosen for.
type FileRequest struct {
	Title, Verb string
	// Name is the suggested name of a file to write. Its extension is added to a name without one.
	Name   string
	Folder bool
}

// choice is a request under way, in either dialog.
type choice struct {
	FileRequest
	kit    *Kit
	chosen func(path string)
	modal  *Modal
}

// ChooseFile asks for a path, in the system's dialog if there is one, and touches no file.
func (k *Kit) ChooseFile(request FileRequest, chosen func(path string)) {
	c := &choice{FileRequest: request, kit: k, chosen: chosen}
	switch {
	case k.Browser != nil && request.Folder:
		k.SendToDesktop("web.no-folders")
	case k.Browser != nil:
		k.Browser.ChooseFile(request, chosen)
	case k.SystemDialog == nil:
		askOurselves(c)
	default:
		c.askSystem()
	}
}

// askSystem holds the window with a dialog of ours, which is also the way out if the system's never shows.
func (c *choice) askSystem() {
	k, ask := c.kit, c.kit.SystemDialog
	giveUp := func() {
		k.SystemDialog = nil
		c.modal.Close()
		askOurselves(c)
	}
	request := filedialog.Request{
		Title: strings.TrimSuffix(c.Title, "…"), Verb: c.Verb, Dir: k.startDir(), Name: c.Name, Folder: c.Folder, X11Window: k.x11Window(),
	}
	c.modal = k.Modal(c.Title, fyne.NewSize(480, 200), Text(k.T("kit.system-dialog")), k.Button(k.T("kit.choose-here"), nil, giveUp))
	c.modal.holdsWork = true
	c.modal.OnClosed = k.Background(func(ctx context.Context) func() {
		path, err := ask(ctx, request)
		return func() {
			if err != nil {
				giveUp()
				return
			}
			c.modal.Close()
			if path != "" {
				path = filepath.Clean(path)
				c.finish(c.withExtension(path), c.withExtension(path) != path) // the system asked only about the name as typed
			}
		}
	})
}

func (k *Kit) x11Window() (handle uintptr) {
	if native, ok := k.Window.(driver.NativeWindow); ok {
		native.RunNative(func(context any) {
			if x11, ok := context.(driver.X11WindowContext); ok {
				handle = x11.WindowHandle
			}
		})
	}
	return handle
}

func (k *Kit) startDir() string {
	if k.lastDir != "" && isFolder(k.lastDir) {
		return k.lastDir
	}
	if dir, err := os.Getwd(); err == nil && filepath.Dir(dir) != dir {
		return dir
	}
	home, _ := os.UserHomeDir()
	return home
}

func (c *choice) withExtension(path string) string {
	if filepath.Ext(path) == "" {
		return path + filepath.Ext(c.Name)
	}
	return path
}

// finish hands over the path, after a question if that is wanted and the file exists.
func (c *choice) finish(path string, askToReplace bool) {
	k := c.kit
	done := func() {
		k.lastDir = filepath.Dir(path)
		c.modal.Close()
		c.chosen(path)
	}
	if _, err := os.Stat(path); err == nil && askToReplace {
		k.Confirm(c.Title, k.T("kit.replace-question", "name", filepath.Base(path)), k.T("kit.replace"), done)
	} else {
		done()
	}
}
