package check

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
)

// sourceLanguage is a language that can be pasted, and what gives its code away.
type sourceLanguage struct {
	name, ending string
	sign         *regexp.Regexp
}

// sourceLanguages is in the order in which their signs are trusted.
var sourceLanguages = []sourceLanguage{
	{"C++", ".cpp", regexp.MustCompile(`(?m)^\s*#\s*include\s*[<"]([a-z_]+|bits.stdc\+\+\.h)[>"]|using\s+namespace|\bstd::(cin|cout|vector)`)},
	{"C", ".c", regexp.MustCompile(`(?m)^\s*#\s*include\s*[<"]`)},
	{"Java", ".java", regexp.MustCompile(`\bvoid\s+main\s*\(\s*(final\s+)?String`)},
	{"Go", ".go", regexp.MustCompile(`(?m)^package main\b`)},
	{"Rust", ".rs", regexp.MustCompile(`\bfn\s+main\s*\(`)},
	{"Pascal", ".pas", regexp.MustCompile(`(?is)\bbegin\b.*\bend\s*\.(\s|$)`)},
	{"JavaScript", ".js", regexp.MustCompile(`\bconsole\.log\b|\bprocess\.std(in|out)\b|\brequire\(['"]`)},
	{"Python", ".py", regexp.MustCompile(`\bprint\b|\binput\(|\bsys\.std`)},
}

// pastedCode is a source that the student pasted or typed, in place of a file.
type pastedCode struct {
	text   string
	chosen string // the name of its language, or empty to go by the signs
}

func (code pastedCode) language() (sourceLanguage, error) {
	index := slices.IndexFunc(sourceLanguages, func(l sourceLanguage) bool { return l.name == code.chosen })
	if index < 0 {
		index = slices.IndexFunc(sourceLanguages, func(l sourceLanguage) bool { return l.sign.MatchString(code.text) })
	}
	switch {
	case strings.TrimSpace(code.text) == "":
		return sourceLanguage{}, engine.Msg("dialog.code-first")
	case index < 0:
		return sourceLanguage{}, engine.Msg("dialog.which-language")
	default:
		return sourceLanguages[index], nil
	}
}

// IsSource reports whether a file's name is that of a source that can be checked.
func IsSource(path string) bool {
	ending := strings.ToLower(filepath.Ext(path))
	return judge.Recordable(path) || slices.ContainsFunc(sourceLanguages, func(l sourceLanguage) bool { return l.ending == ending })
}

// codeColumn makes the box for the code, with its language below.
func (p *programCheck) codeColumn() fyne.CanvasObject {
	ui, code := p.c.ui, p.code
	entry := ui.CodeEntry()
	p.entry = entry
	keep := func(text string) {
		code.text = text
		entry.SetPlaceHolder(ui.T("dialog.code-hint"))
	}
	hold := func(text string) {
		entry.SetText("")
		code.text, p.held = text, true
		entry.SetPlaceHolder(ui.T("dialog.code-held", "count", strings.Count(strings.TrimSpace(text), "\n")+1))
	}
	if p.held {
		hold(code.text)
	} else {
		entry.SetText(code.text)
		keep(code.text)
	}
	entry.OnLongPaste = hold
	entry.OnChanged = func(text string) {
		p.held = false
		keep(text)
	}
	names := kit.Labels(sourceLanguages, func(l sourceLanguage) string { return l.name })
	languages := dropdown(p.c, append([]string{ui.T("dialog.any-language")}, names...), append([]string{""}, names...), &code.chosen)
	width := ui.Surface(func(*paint.Canvas) {})
	width.Least = fyne.NewSize(330, 60)
	return kit.Frame(nil, container.NewStack(width, entry), languages)
}
