// Package native puts probes into C and C++ programs, and holds the runtime that writes their tape.
//
// A probe stands before and after each statement, on the statement's own line. The runtime keeps a copy
// of every live variable, and after a statement compares only those that the statement can have written.
package native

import (
	"embed"
	"errors"
	"slices"
	"strings"

	"gridstep/engine/internal/syntax"
	"gridstep/engine/internal/toolchain"
)

//go:embed runtime
var runtimeFiles embed.FS

func runtimeText(names ...string) string {
	var text strings.Builder
	for _, name := range names {
		part, _ := runtimeFiles.ReadFile("runtime/" + name) // a missing part fails every test
		text.Write(part)
	}
	return text.String()
}

// features are what a rewrite records besides its lines and calls.
type features struct{ macros, fields, indices, locals, globals bool }

// richestFirst drops one thing after another that a compiler might refuse.
var richestFirst = []features{
	{macros: true, fields: true, indices: true, locals: true, globals: true},
	{macros: true, fields: true, locals: true, globals: true},
	{locals: true, globals: true},
	{},
}

var errNoMain = errors.New("no function main was found")

// ProbeC gives what to build in place of a C source, the richest first.
func ProbeC(source string) ([]toolchain.Rewrite, error) { return probe(source, syntax.C) }

// ProbeCPP gives what to build in place of a C++ source, the richest first.
func ProbeCPP(source string) ([]toolchain.Rewrite, error) { return probe(source, syntax.CPP) }

func probe(source string, language syntax.Language) ([]toolchain.Rewrite, error) {
	source = strings.TrimPrefix(source, syntax.ByteOrderMark)
	files := map[bool]*syntax.File{false: syntax.Parse(source, language), true: syntax.Parse(syntax.Expand(source, language), language)}
	var rewrites []toolchain.Rewrite
	for _, wanted := range richestFirst {
		if file := files[wanted.macros]; slices.ContainsFunc(file.Functions, isMain) {
			rewrites = append(rewrites, newProber(file, wanted).rewrite())
		}
	}
	if rewrites == nil {
		return nil, errNoMain
	}
	return rewrites, nil
}

func isMain(f *syntax.Function) bool { return f.Name == "main" && f.Class == nil && f.Qualifier == "" }

func (p *prober) rewrite() toolchain.Rewrite {
	ending := p.probeFile()
	header, runtime := runtimeText("probes.h"), "gridstep-runtime.c"
	// -O1 builds in two thirds of the time. The runtime reads variables through other types than their own.
	flags := []string{"-O1", "-w", "-fno-strict-aliasing"}
	source := "#include \"gridstep-probes.h\"\n"
	if p.Language == syntax.CPP {
		source += runtimeText("types.hpp")
		ending += runtimeText("cout.hpp")
		runtime += "pp"
	}
	if p.isDefined["operatornew"] || p.isDefined["operatornew[]"] || p.isDefined["operatordelete"] {
		flags = append(flags, "-DGRIDSTEP_OWN_NEW")
	}
	return toolchain.Rewrite{
		Source: source + "#line 1\n" + p.edited() + "\n\n" + ending,
		Beside: map[string]string{
			"gridstep-probes.h": header,
			runtime: runtimeText("state.h") + p.String() +
				runtimeText("memory.h", "tape.h", "shapes.h", "values.h", "pointers.h", "variables.h", "steps.h", "crashes.h"),
		},
		Flags: append(flags, runtime),
	}
}
