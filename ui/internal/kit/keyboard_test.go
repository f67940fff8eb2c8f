package kit_test

import (
	"runtime"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gridstep/engine/games"
	"gridstep/ui/internal/dev/rig"
	"gridstep/ui/internal/kit"
)

// stroke is what Fyne reports of a key: its name, X11's number for it, and what it types.
type stroke struct {
	name  fyne.KeyName
	code  int
	held  fyne.KeyModifier
	types string
	late  bool // the character comes after the release, as through an input method that is switched off
}

func TestAKeyThatTypesNothingOfUseCountsByItsPlace(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the keys' numbers are those of X11")
	}
	const shift, alt, ctrl = fyne.KeyModifierShift, fyne.KeyModifierAlt, fyne.KeyModifierControl
	for name, c := range map[string]struct {
		stroke
		want string
	}{
		"us ]":                {stroke{name: "]", code: 35, types: "]"}, "]"},
		"us # is no 3":        {stroke{name: "3", code: 12, held: shift, types: "#"}, "#"},
		"vn ]":                {stroke{code: 35, types: "ơ"}, "]"},
		"vn 3":                {stroke{name: "3", code: 12, types: "ê"}, "3"},
		"vn 8 is a dead key":  {stroke{name: "8", code: 17}, "8"},
		"vn Ctrl+=":           {stroke{code: 21, held: ctrl}, "<=>"},
		"fr ]":                {stroke{code: 35, types: "$"}, "]"},
		"fr [ is a dead key":  {stroke{code: 34}, "["},
		"fr 3":                {stroke{name: "3", code: 12, types: `"`}, "3"},
		"fr Shift+3":          {stroke{name: "3", code: 12, held: shift, types: "3"}, "3"},
		"fr A stays A":        {stroke{name: "A", code: 24, types: "a"}, "a"},
		"fr Alt+A":            {stroke{name: "A", code: 24, held: alt}, "a"},
		"de + stays +":        {stroke{name: "+", code: 35, types: "+"}, "+"},
		"ru B":                {stroke{code: 56, types: "и"}, "b"},
		"ru >":                {stroke{code: 60, held: shift, types: "Ю"}, ">"},
		"ru Alt+B":            {stroke{code: 56, held: alt}, "b"},
		"a late digit":        {stroke{name: "3", code: 12, types: "3", late: true}, "3"},
		"a late letter":       {stroke{name: "B", code: 56, types: "b", late: true}, "b"},
		"a full-width letter": {stroke{types: "ｂ"}, "b"},
		"a chosen candidate":  {stroke{name: "1", code: 10, types: "第三"}, "第三"},
		"AltGr on Windows":    {stroke{name: "9", code: 18, held: ctrl | alt, types: "]"}, "]"},
		"Alt and the keypad":  {stroke{name: "3", code: 89, held: alt}, ""},
	} {
		r, got := rig.Empty(t, games.All()[0]), &strings.Builder{}
		r.OnKey = func(key kit.Key) {
			if key.Rune != 0 {
				got.WriteRune(key.Rune)
			}
		}
		r.OnShortcut = func(s fyne.Shortcut) { got.WriteString("<" + string(s.(fyne.KeyboardShortcut).Key()) + ">") }
		r.Held = func() fyne.KeyModifier { return c.held }
		event := &fyne.KeyEvent{Name: c.name, Physical: fyne.HardwareKey{ScanCode: c.code}}
		r.KeyDown(event)
		if c.held&^shift == 0 {
			r.Window.Canvas().OnTypedKey()(event)
		}
		if c.late {
			r.KeyUp(event)
		}
		for _, char := range c.types {
			r.Window.Canvas().OnTypedRune()(char)
		}
		r.KeyUp(event)
		if got.String() != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
