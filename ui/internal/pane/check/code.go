package check

import (
	"context"
	"os"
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

// check puts the code in a file, which is gone afterwards.
func (code pastedCode) check(ctx context.Context, request judge.CheckRequest, ending string) (judge.Report, error) {
	dir, err := os.MkdirTemp("", "gridstep-code-")
	if err != nil {
		return judge.Report{}, engine.Msg("check.no-folder", "cause", err.Error())
	}
	defer func() { _ = os.RemoveAll(dir) }()
	path := filepath.Join(dir, "pasted"+ending)
	// A web page or a chat gives its indents as no-break spaces, which no compiler takes.
	if err := os.WriteFile(path, []byte(strings.ReplaceAll(code.text, "\u00a0", " ")), 0o600); err != nil {
		return judge.Report{}, engine.Msg("check.no-folder", "cause", err.Error())
	}
	request.Command = []string{path}
	return judge.Check(ctx, request)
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
