package kit

import (
	"runtime"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Commands are typed characters, but a layout may lack them and an input method may swallow them.
// So a key that types nothing of use counts as the key in its place on a US keyboard, and any
// character can also be given as a chord, which input methods leave alone.

// signs are what commands and answers use besides letters and digits.
const signs = "[]<>+=-?.,"

// The keys of a US keyboard, row by row, and what they type with Shift.
const (
	usKeys    = `1234567890-=` + `qwertyuiop[]` + `asdfghjkl;'` + `zxcvbnm,./`
	usShifted = `!@#$%^&*()_+` + `QWERTYUIOP{}` + `ASDFGHJKL:"` + `ZXCVBNM<>?`
)

// scanCodes holds each system's numbers for usKeys. X11's are those of Windows, plus 8.
var scanCodes = map[string][]int{
	"windows": rowsFrom(2, 16, 30, 44),
	"linux":   rowsFrom(10, 24, 38, 52),
	"darwin": {
		18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24,
		12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 33, 30,
		0, 1, 2, 3, 5, 4, 38, 40, 37, 41, 39,
		6, 7, 8, 9, 11, 45, 46, 43, 47, 44,
	},
}

func rowsFrom(firsts ...int) (codes []int) {
	for row, length := range []int{12, 12, 11, 10} {
		for i := range length {
			codes = append(codes, firsts[row]+i)
		}
	}
	return codes
}

// chordKey is the modifier of those chords, and its name. On macOS Option types characters.
func chordKey() (fyne.KeyModifier, string) {
	if runtime.GOOS == "darwin" {
		return fyne.KeyModifierControl, "Control"
	}
	return fyne.KeyModifierAlt, "Alt"
}

// ChordName names the key that, held down, gets any character past an input method.
func ChordName() string {
	_, name := chordKey()
	return name
}

// HasChords reports whether those chords reach the window.
func (k *Kit) HasChords() bool {
	chord, _ := chordKey()
	return k.Gets(fyne.KeyA, chord)
}

func ofUse(char rune) bool {
	return char < unicode.MaxASCII && (unicode.IsLetter(char) || unicode.IsDigit(char) || strings.ContainsRune(signs, char))
}

// keyboard pairs each key with the character that follows it.
type keyboard struct {
	// Held returns the modifiers that are down.
	Held func() fyne.KeyModifier
	// waiting is the key that has typed nothing yet, and standIn its character on a US keyboard.
	waiting fyne.KeyEvent
	standIn rune
	// answered holds the keys that counted on their release. An input method may yet deliver them.
	answered []rune
}

func heldModifiers() fyne.KeyModifier {
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		return driver.CurrentKeyModifiers()
	}
	return 0
}

func (k *Kit) listen() {
	k.Held = heldModifiers
	canvas := k.Window.Canvas()
	canvas.SetOnTypedKey(k.typedKey)
	canvas.SetOnTypedRune(k.typedRune)
	if keys, ok := canvas.(desktop.Canvas); ok {
		keys.SetOnKeyDown(k.KeyDown)
		keys.SetOnKeyUp(k.KeyUp)
	}
}

// usPlace is the index in usKeys of the key in the same place, or -1.
func usPlace(event *fyne.KeyEvent) int {
	return slices.Index(scanCodes[runtime.GOOS], event.Physical.ScanCode)
}

func (k *Kit) usChar(place int) rune {
	if k.Held()&fyne.KeyModifierShift != 0 {
		return rune(usShifted[place])
	}
	return rune(usKeys[place])
}

// KeyDown runs the chords that Fyne does not: those for a character, and shortcuts on a key that it cannot name.
func (k *Kit) KeyDown(event *fyne.KeyEvent) {
	k.standIn = 0
	place := usPlace(event)
	chord, _ := chordKey()
	switch held := k.Held() &^ fyne.KeyModifierShift; {
	case place < 0:
	case held == chord:
		k.Press(Key{Rune: k.chordChar(event.Name, place)})
	case held == fyne.KeyModifierShortcutDefault && event.Name == fyne.KeyUnknown && !unicode.IsLetter(rune(usKeys[place])):
		k.OnShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyName(usKeys[place : place+1]), Modifier: k.Held()})
	}
}

// chordChar goes by what is printed on the key if that is of use, and else by its place.
func (k *Kit) chordChar(name fyne.KeyName, place int) rune {
	printed := strings.ToLower(string(name))
	if len(printed) != 1 || !ofUse(rune(printed[0])) {
		return k.usChar(place)
	}
	if place = strings.Index(usKeys, printed); place >= 0 {
		return k.usChar(place)
	}
	return rune(printed[0])
}

// KeyUp counts a dead key, which types nothing by itself. Fyne names a digit's key by its place, and
// has no name for any other dead key.
func (k *Kit) KeyUp(event *fyne.KeyEvent) {
	char := k.standIn
	if event.Physical != k.waiting.Physical || !ofUse(char) || k.waiting.Name != fyne.KeyUnknown && !unicode.IsDigit(char) {
		return
	}
	k.standIn, k.answered = 0, append(k.answered, char)
	k.Press(Key{Rune: char})
}

func (k *Kit) typedKey(event *fyne.KeyEvent) {
	k.waiting, k.standIn = *event, 0
	if place := usPlace(event); place >= 0 {
		k.standIn = k.usChar(place)
	}
	name := event.Name
	if name == fyne.KeyEnter {
		name = fyne.KeyReturn
	}
	if name != fyne.KeyUnknown {
		k.Press(Key{Name: name})
	}
}

func (k *Kit) typedRune(char rune) {
	const firstComposed = '⺀' // from here on, characters come from an input method and not from one key
	standIn := k.standIn
	k.standIn = 0
	if char >= '！' && char <= '～' { // the full-width forms of ASCII
		char += '!' - '！'
	}
	if late := slices.Index(k.answered, char); late >= 0 && standIn == 0 {
		k.answered = k.answered[late+1:]
		return
	}
	k.answered = nil
	switch {
	case char == ' ': // it comes as a named key as well, and that is the one that counts
	case standIn != 0 && !ofUse(char) && char < firstComposed:
		k.Press(Key{Rune: standIn})
	default:
		k.Press(Key{Rune: char})
	}
}

// KeyDown passes the key on.
func (b *Button) KeyDown(event *fyne.KeyEvent) { b.kit.KeyDown(event) }

// KeyUp passes the key on.
func (b *Button) KeyUp(event *fyne.KeyEvent) { b.kit.KeyUp(event) }
