package kit

import (
	"cmp"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Command is one thing that the user can ask for. The menus, the keys and Help all come from the
// one table of them, so they cannot disagree.
type Command struct {
	Menu  string // under "menu." in the catalogue
	Title string // a key of the catalogue
	Run   func()
	// Keys work when no text box has the focus; Shortcuts work everywhere.
	Keys      []Key
	Shortcuts []fyne.Shortcut
	Toolbar   string // the key of a short title, for a command with a button there
	Divider   bool   // a line stands before it in the menu
	Global    bool   // it also works while a screen has replaced the workspace
	// OverDialogs lets the shortcuts work while a dialog is open, as zoom must if it cannot be read.
	OverDialogs bool
}

// Named lists keys by their names.
func Named(names ...fyne.KeyName) []Key {
	var keys []Key
	for _, name := range names {
		keys = append(keys, Key{Name: name})
	}
	return keys
}

// Typed lists the keys that type some characters.
func Typed(chars string) []Key {
	var keys []Key
	for _, char := range chars {
		keys = append(keys, Key{Rune: char})
	}
	return keys
}

// Ctrl lists shortcuts with Ctrl, or with Cmd on macOS.
func Ctrl(names ...fyne.KeyName) []fyne.Shortcut { return chord(0, names...) }

// CtrlShift adds Shift to [Ctrl].
func CtrlShift(names ...fyne.KeyName) []fyne.Shortcut { return chord(fyne.KeyModifierShift, names...) }

func chord(extra fyne.KeyModifier, names ...fyne.KeyName) []fyne.Shortcut {
	var shortcuts []fyne.Shortcut
	for _, name := range names {
		shortcuts = append(shortcuts, &desktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault | extra})
	}
	return shortcuts
}

// InMenu puts commands in a menu.
func InMenu(menu string, commands ...Command) []Command {
	for i := range commands {
		commands[i].Menu = menu
	}
	return commands
}

var keyLabels = map[fyne.KeyName]string{
	fyne.KeyLeft: "←", fyne.KeyRight: "→", fyne.KeyUp: "↑", fyne.KeyDown: "↓",
	fyne.KeyPageDown: "PageDown", fyne.KeyPageUp: "PageUp", fyne.KeyReturn: "Enter", fyne.KeyEscape: "Esc",
}

// KeyNames lists a command's keys as they are printed on a keyboard.
func (k *Kit) KeyNames(c Command) []string {
	label := func(name fyne.KeyName) string {
		if name == fyne.KeySpace {
			return k.T("help.space")
		}
		return cmp.Or(keyLabels[name], string(name))
	}
	keys := slices.DeleteFunc(slices.Clone(c.Keys), func(key Key) bool { return key.Rune == 0 && !k.Gets(key.Name, 0) })
	names := Labels(keys, func(key Key) string {
		if key.Rune == 0 {
			return label(key.Name)
		}
		return strings.ToUpper(string(key.Rune))
	})
	if runtime.GOOS == "darwin" { // which keeps that key for itself
		names = slices.DeleteFunc(names, func(name string) bool { return name == string(fyne.KeyF11) })
	}
	for _, shortcut := range c.Shortcuts[:min(1, len(c.Shortcuts))] {
		chord := shortcut.(fyne.KeyboardShortcut)
		if !k.Gets(chord.Key(), chord.Mod()) {
			continue
		}
		prefix := "Ctrl+"
		if fyne.KeyModifierShortcutDefault == fyne.KeyModifierSuper {
			prefix = "Cmd+"
		}
		if chord.Mod()&fyne.KeyModifierShift != 0 {
			prefix += "Shift+"
		}
		names = append(names, prefix+label(chord.Key()))
	}
	return slices.Compact(names)
}

// ChordNames names the chord for a command's character, if it has one. An input method leaves that alone.
func (k *Kit) ChordNames(c Command) []string {
	for _, key := range c.Keys {
		if key.Rune != 0 && k.HasChords() {
			return []string{ChordName() + "+" + strings.ToUpper(string(key.Rune))}
		}
	}
	return nil
}

// CommandFor finds the command that a key runs.
func CommandFor(commands []Command, key Key) (Command, bool) {
	index := slices.IndexFunc(commands, func(c Command) bool { return slices.Contains(c.Keys, key) })
	if index < 0 {
		return Command{}, false
	}
	return commands[index], true
}

// Titled finds a command that must be there.
func Titled(commands []Command, title string) Command {
	return commands[slices.IndexFunc(commands, func(c Command) bool { return c.Title == title })]
}
