package ui

import (
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridstep/ui/internal/kit"
)

// Turning the table of commands into menus, and keys into commands.

var menuOrder = []string{"file", "edit", "board", "step", "bugs", "learn", "view", "help"}

func (w *window) buildMenus() {
	w.commands = w.allCommands()
	for _, c := range w.commands {
		for _, shortcut := range c.shortcuts {
			w.Window.Canvas().AddShortcut(shortcut, w.shortcut)
		}
	}
	if w.view.presenting {
		w.Window.SetMainMenu(nil)
		return
	}
	var menus []*fyne.Menu
	for _, name := range menuOrder {
		if items := w.menuItems(name); len(items) > 0 {
			menus = append(menus, fyne.NewMenu(w.T("menu."+name), items...))
		}
	}
	quit := fyne.NewMenuItem(w.T("command.quit"), w.quit)
	quit.IsQuit = true
	menus[0].Items = append(menus[0].Items, fyne.NewMenuItemSeparator(), quit)
	w.Window.SetMainMenu(fyne.NewMainMenu(menus...))
}

func (w *window) menuItems(menu string) []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, c := range w.commands {
		if c.menu != menu {
			continue
		}
		if c.divider && len(items) > 0 {
			items = append(items, fyne.NewMenuItemSeparator())
		}
		item := fyne.NewMenuItem(w.T(c.title), w.act(c.run))
		item.Disabled = w.screen != nil && !c.global
		// Fyne shows only real shortcuts, and would run them ahead of a focused text box.
		switch keys := w.keyNames(c); {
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

// popUp shows a menu for a command that came from the keyboard.
func (w *window) popUp(items []*fyne.MenuItem) {
	size := w.Window.Canvas().Size()
	menu := widget.NewPopUpMenu(fyne.NewMenu("", items...), w.Window.Canvas())
	menu.ShowAtPosition(fyne.NewPos(size.Width/5, size.Height/8))
	menu.ActivateNext()
}

var keyLabels = map[fyne.KeyName]string{
	fyne.KeyLeft: "←", fyne.KeyRight: "→", fyne.KeyUp: "↑", fyne.KeyDown: "↓",
	fyne.KeyPageDown: "PageDown", fyne.KeyPageUp: "PageUp", fyne.KeyReturn: "Enter", fyne.KeyEscape: "Esc",
}

// keyNames lists a command's keys as they are printed on a keyboard.
func (w *window) keyNames(c command) []string {
	label := func(name fyne.KeyName) string {
		if name == fyne.KeySpace {
			return w.T("help.space")
		}
		if known, ok := keyLabels[name]; ok {
			return known
		}
		return string(name)
	}
	var names []string
	for _, key := range c.keys {
		if key.Rune == 0 {
			names = append(names, label(key.Name))
		} else {
			names = append(names, strings.ToUpper(string(key.Rune)))
		}
	}
	for _, shortcut := range c.shortcuts[:min(1, len(c.shortcuts))] {
		chord := shortcut.(fyne.KeyboardShortcut)
		prefix := map[bool]string{false: "Ctrl+", true: "Cmd+"}[fyne.KeyModifierShortcutDefault == fyne.KeyModifierSuper]
		if chord.Mod()&fyne.KeyModifierShift != 0 {
			prefix += "Shift+"
		}
		names = append(names, prefix+label(chord.Key()))
	}
	return slices.Compact(names)
}

func commandFor(commands []command, key kit.Key) (command, bool) {
	index := slices.IndexFunc(commands, func(c command) bool { return slices.Contains(c.keys, key) })
	if index < 0 {
		return command{}, false
	}
	return commands[index], true
}

// press gets every key that no widget and no dialog wanted. A letter comes twice, as a name and as
// a character, and only the character means anything.
func (w *window) press(key kit.Key) {
	if len(key.Name) == 1 || strings.HasPrefix(string(key.Name), "Left") && key.Name != fyne.KeyLeft ||
		strings.HasPrefix(string(key.Name), "Right") && key.Name != fyne.KeyRight {
		return
	}
	w.act(func() {
		c, known := commandFor(w.commands, key)
		switch {
		case w.screen != nil && !c.global:
			w.screen.press(key)
		case w.screen == nil && w.companion != nil && w.companion.press(key):
		case w.screen == nil && w.Window.Canvas().Focused() == nil && w.player.edit(key):
		case key.Name == fyne.KeyEscape:
			w.escape()
		case w.screen == nil && w.player.edit(key):
		case known:
			c.run()
		}
	})()
}

// escape undoes one layer: the focus, and then presenting.
func (w *window) escape() {
	switch {
	case w.Window.Canvas().Focused() != nil:
		w.Focus(nil)
	case w.view.presenting:
		w.togglePresenting()
	}
}

func (w *window) shortcut(shortcut fyne.Shortcut) {
	w.OfferShortcut(shortcut)
	for _, c := range w.commands {
		matches := slices.ContainsFunc(c.shortcuts, func(own fyne.Shortcut) bool { return own.ShortcutName() == shortcut.ShortcutName() })
		if matches && (w.screen == nil || c.global) && (!w.ModalOpen() || c.overDialogs) {
			w.act(c.run)()
			return
		}
	}
}
