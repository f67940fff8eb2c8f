//go:build !js

package toolchain

import (
	"context"
	"path/filepath"
	"strings"

	"gridstep/engine"
)

// IsSource reports whether a file's name is that of a source which [Build] builds.
func IsSource(name string) bool { return builderOf(name) != nil }

// builderOf is nil for a file that is no source of a language that we build.
func builderOf(name string) func(context.Context, *job) (Command, error) {
	if IsCPP(name) {
		return buildCPP
	}
	switch strings.ToLower(filepath.Ext(name)) {
	case ".c":
		return buildC
	case ".py":
		return buildPython
	case ".java":
		return buildJava
	case ".go":
		return buildGo
	case ".pas", ".pp", ".dpr", ".lpr":
		return buildPascal
	case ".rs":
		return buildRust
	case ".js", ".mjs", ".cjs":
		return buildJavaScript
	default:
		return nil
	}
}

// foreign holds the languages that we do not build: the command that builds one, if it needs
// that, and the one that runs it. FILE stands for the source.
var foreign = map[string]struct{ language, build, run string }{
	".rb":    {"Ruby", "", "ruby FILE"},
	".php":   {"PHP", "", "php FILE"},
	".pl":    {"Perl", "", "perl FILE"},
	".lua":   {"Lua", "", "lua FILE"},
	".jl":    {"Julia", "", "julia FILE"},
	".r":     {"R", "", "Rscript FILE"},
	".sh":    {"Shell", "", "bash FILE"},
	".dart":  {"Dart", "", "dart FILE"},
	".ml":    {"OCaml", "", "ocaml FILE"},
	".ts":    {"TypeScript", "tsc --outDir built FILE", "node built/STEM.js"},
	".kt":    {"Kotlin", "kotlinc FILE -include-runtime -d mine.jar", "java -jar mine.jar"},
	".cs":    {"C#", "mcs -out:mine.exe FILE", "mono mine.exe"},
	".swift": {"Swift", "swiftc -O -o mine FILE", "mine"},
	".hs":    {"Haskell", "ghc -O -o mine FILE", "mine"},
	".jar":   {"Java", "", "java -jar FILE"},
}

// adviceOnForeign says what to do with a file of a known kind that we cannot build.
func adviceOnForeign(name string) (engine.Message, bool) {
	ending := strings.ToLower(filepath.Ext(name))
	switch ending {
	case ".cbp", ".dev", ".sln", ".vcxproj", ".lpi", ".h", ".hpp", ".class", ".o":
		return engine.Msg("check.foreign.project", "program", name), true
	case ".ipynb", ".txt", ".doc", ".docx", ".pdf", ".rtf":
		return engine.Msg("check.foreign.document", "program", name), true
	case ".zip", ".rar", ".7z":
		return engine.Msg("check.foreign.archive", "program", name), true
	}
	how, ok := foreign[ending]
	file := name
	if strings.Contains(file, " ") {
		file = `"` + file + `"`
	}
	fill := strings.NewReplacer("FILE", file, "STEM", strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))).Replace
	if how.build == "" {
		return engine.Msg("check.foreign.script", "program", name, "language", how.language, "run", fill(how.run)), ok
	}
	return engine.Msg("check.foreign.built", "program", name, "language", how.language, "build", fill(how.build), "run", fill(how.run)), ok
}
