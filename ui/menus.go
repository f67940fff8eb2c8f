package ui

import (
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"gridstep/ui/internal/kit"
)

// Turning the table of commands into menus, and keys into commands.

var menuOrder = []string{"file", "edit", "board", "step", "bugs", "learn", "editor", "view", "help"}

func (w *window) buildMenus() {
	w.commands = w.allCommands()
	if w.writes() {
		w.commands = w.editor.Among(w.commands)
	}
	if w.presenting {
		w.commands = w.forClicker(w.commands)
	}
	for _, c := range w.commands {
		for _, shortcut := range c.Shortcuts {
			w.Window.Canvas().AddShortcut(shortcut, w.shortcut)
		}
	}
	if w.presenting {
		w.Window.SetMainMenu(nil)
		return
	}
	menus, quit := w.menus(), fyne.NewMenuItem(w.T("command.quit"), w.askToQuit)
	quit.IsQuit = true
	if w.Browser == nil { // a page is closed from outside
		menus[0].Items = append(menus[0].Items, fyne.NewMenuItemSeparator(), quit)
	}
	w.Window.SetMainMenu(fyne.NewMainMenu(menus...))
}

func (w *window) menus() []*fyne.Menu {
	var menus []*fyne.Menu
	for _, name := range menuOrder {
		if items := w.menuItems(name); len(items) > 0 {
			menus = append(menus, fyne.NewMenu(w.T("menu."+name), items...))
		}
	}
	return menus
}

func (w *window) menuItems(menu string) []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, c := range w.commands {
		if c.Menu != menu {
			continue
		}
		if c.Divider && len(items) > 0 {
			items = append(items, fyne.NewMenuItemSeparator())
		}
		item := fyne.NewMenuItem(w.T(c.Title), w.Act(c.Run))
		item.Disabled = w.screen != nil && !c.Global
		// Fyne shows only real shortcuts, and would run them ahead of a focused text box.
		switch keys := w.KeyNames(c); {
		case len(keys) == 0:
		case runtime.GOOS == "darwin": // whose own menus would bind the key
			item.Label += "  (" + keys[0] + ")"
		default:
			item.Shortcut = shownKey(keys[0])
		}
		items = append(items, item)
	}
	return items
}

// shownKey is text for the right edge of a menu item. No key ever triggers it.
type shownKey string

func (k shownKey) ShortcutName() string { return "shown:" + string(k) }
func (k shownKey) Key() fyne.KeyName    { return fyne.KeyName(k) }
func (shownKey) Mod() fyne.KeyModifier  { return 0 }

// press gets every key that no widget and no dialog wanted. A letter comes twice, as a name and as
// a character, and only the character means anything.
func (w *window) press(key kit.Key) {
	if len(key.Name) == 1 || strings.HasPrefix(string(key.Name), "Left") && key.Name != fyne.KeyLeft ||
		strings.HasPrefix(string(key.Name), "Right") && key.Name != fyne.KeyRight {
		return
	}
	taken := w.pressClicker(key)
	if taken {
		w.show()
		return
	}
	w.Do(func() {
		c, known := kit.CommandFor(w.commands, key)
		if w.screen != nil && !c.Global {
			w.screen.Press(key)
			return
		}
		taken := w.screen == nil && w.pressOnStage(key)
		switch {
		case taken:
		case key.Name == fyne.KeyEscape && w.Focused():
			w.Focus(nil)
		case key.Name == fyne.KeyEscape && w.presenting:
			w.togglePresenting()
			w.escaped = true
		case known:
			c.Run()
		}
	})
}

// pressOnStage offers a key to the lesson and then to the editor. Esc undoes one layer at a time:
// the focus, then editing, then presenting.
func (w *window) pressOnStage(key kit.Key) (taken bool) {
	taken = w.lesson != nil && w.lesson.Press(key)
	leavesFocus := key.Name == fyne.KeyEscape && w.Focused()
	return taken || !leavesFocus && w.player.Edit(key)
}

func (w *window) shortcut(shortcut fyne.Shortcut) {
	w.escaped = false
	if w.Blanked() {
		w.Unblank()
		return
	}
	w.OfferShortcut(shortcut)
	for _, c := range w.commands {
		matches := slices.ContainsFunc(c.Shortcuts, func(own fyne.Shortcut) bool { return own.ShortcutName() == shortcut.ShortcutName() })
		if matches && (w.screen == nil || c.Global) && (!w.ModalOpen() || c.OverDialogs) {
			w.Do(c.Run)
			return
		}
	}
}
