package kit

import (
	"image/color"
	"strings"
	"sync"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridstep/ui/internal/fonts"
	"gridstep/ui/internal/paint"
)

// Theme dresses Fyne's own widgets in the kit's palette, zoom and language.
func (k *Kit) Theme() fyne.Theme {
	now := currentLook()
	now.palette, now.zoom, now.chinese = k.Palette, k.Zoom, now.chinese || k.Printer.Language() == "zh-Hant"
	return now
}

type look struct {
	palette *paint.Palette
	zoom    float32
	// The large fonts, which stay once a text has needed them.
	chinese, fullMono bool
	late              bool // one of them came after the first text was measured
}

func currentLook() look {
	now, _ := fyne.CurrentApp().Settings().Theme().(look)
	return now
}

// loadFontsFor changes to a large font if a text needs it. Fyne takes one font of ours for each
// style, and turns to its own and then to the system's for what that lacks.
func loadFontsFor(text string, mono bool) {
	now := currentLook()
	next := now
	if mono {
		next.fullMono = now.fullMono || strings.ContainsFunc(text, func(char rune) bool { return char > unicode.MaxASCII })
	} else {
		next.chinese = now.chinese || fonts.NeedsChinese(text)
	}
	if next != now && now.palette != nil {
		next.late = true
		fyne.CurrentApp().Settings().SetTheme(next)
	}
}

// reloadFonts is for the start of Fyne's loop, before which it keeps the fonts that it first read.
func reloadFonts() {
	if now := currentLook(); now.late {
		fyne.CurrentApp().Settings().SetTheme(now)
	}
}

var (
	monoFont     = lazyFont("mono.ttf", fonts.Mono)
	fullMonoFont = lazyFont("mono-full.ttf", fonts.FullMono)
	latinFonts   = fontPair("latin", fonts.Latin)
	chineseFonts = fontPair("chinese", fonts.Chinese)
)

// lazyFont reads a font when it is first used, since a browser must download the large ones.
func lazyFont(name string, read func() []byte) func() fyne.Resource {
	return sync.OnceValue(func() fyne.Resource { return fyne.NewStaticResource(name, read()) })
}

func fontPair(name string, font func(bold bool) []byte) weights {
	return weights{lazyFont(name+".ttf", func() []byte { return font(false) }), lazyFont(name+"-bold.ttf", func() []byte { return font(true) })}
}

type weights struct{ regular, bold func() fyne.Resource }

// Font gives a large font only to those who need it, because Fyne parses all of a font.
func (l look) Font(style fyne.TextStyle) fyne.Resource {
	pair := latinFonts
	if l.chinese {
		pair = chineseFonts
	}
	switch {
	case style.Monospace && l.fullMono:
		return fullMonoFont()
	case style.Monospace:
		return monoFont()
	case style.Bold:
		return pair.bold()
	default:
		return pair.regular()
	}
}

func (look) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

func (l look) Size(name fyne.ThemeSizeName) float32 {
	if name == theme.SizeNameInnerPadding || name == theme.SizeNameInputRadius {
		return 6 * l.zoom
	}
	return theme.DefaultTheme().Size(name) * l.zoom
}

func (l look) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	p := l.palette
	switch name {
	case theme.ColorNameBackground:
		// Fyne clears the window with each channel divided by 255², and it must match our surfaces.
		return color.RGBA64{R: uint16(p.Background.R) * 255, G: uint16(p.Background.G) * 255, B: uint16(p.Background.B) * 255, A: 65535}
	case theme.ColorNameOverlayBackground, theme.ColorNameHeaderBackground, theme.ColorNameDisabledButton:
		return p.Background
	case theme.ColorNameMenuBackground, theme.ColorNameInputBackground:
		return p.Card
	case theme.ColorNameButton:
		return p.Control
	case theme.ColorNameForeground:
		// Fyne's menus give a key's name 95% of this alpha and then keep only its low byte. All
		// but opaque, this one leaves that byte full.
		return color.RGBA64{R: uint16(p.Text.R) * 257, G: uint16(p.Text.G) * 257, B: uint16(p.Text.B) * 257, A: 65482}
	case theme.ColorNameDisabled, theme.ColorNamePlaceHolder, theme.ColorNameInputBorder:
		return p.Muted
	case theme.ColorNamePrimary, theme.ColorNameHyperlink:
		return p.Accent
	case theme.ColorNameError, theme.ColorNameWarning:
		return p.Wrong
	case theme.ColorNameSuccess:
		return p.Right
	case theme.ColorNameForegroundOnPrimary, theme.ColorNameForegroundOnError, theme.ColorNameForegroundOnSuccess,
		theme.ColorNameForegroundOnWarning:
		return p.OnAccent
	case theme.ColorNameFocus, theme.ColorNameSelection:
		return color.NRGBA{R: p.Accent.R, G: p.Accent.G, B: p.Accent.B, A: 0x55}
	case theme.ColorNameSeparator:
		return p.Border
	}
	if p.Dark {
		return theme.DefaultTheme().Color(name, theme.VariantDark)
	}
	return theme.DefaultTheme().Color(name, theme.VariantLight)
}
