// Package java records Java programs. It puts probes into the source, with no new lines, and they
// call the classes of the folder runtime.
package java

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"

	"gridstep/engine/internal/syntax"
	"gridstep/engine/internal/toolchain"
)

const (
	frameClass  = "gridstep_probes.GridstepFrame"
	outputClass = "gridstep_probes.GridstepOutput"
)

//go:embed runtime/*.java
var runtimeFiles embed.FS

// Probe gives a source with all probes, and one that changes no expression: it has no indices, no
// steps for a loop's end or in lambdas, and no variables that are declared without a value.
func Probe(source string) ([]toolchain.Rewrite, error) {
	names, err := fs.Glob(runtimeFiles, "runtime/*")
	if err != nil {
		return nil, err
	}
	beside := map[string]string{}
	for _, name := range names {
		text, err := runtimeFiles.ReadFile(name)
		if err != nil {
			return nil, err
		}
		beside[path.Base(name)] = string(text)
	}
	file := syntax.Parse(source, syntax.Java)
	return []toolchain.Rewrite{{Source: rewrite(file, true), Beside: beside}, {Source: rewrite(file, false), Beside: beside}}, nil
}

// rewriter collects the texts that go around each token, in the order in which they are added.
type rewriter struct {
	*syntax.File
	rich          bool
	before, after map[int]string
	instead       map[int]string
	constants     map[string]bool // the names of final variables
}

func rewrite(file *syntax.File, rich bool) string {
	r := &rewriter{File: file, rich: rich, before: map[int]string{}, after: map[int]string{}, instead: map[int]string{}}
	r.findConstants()
	r.watchStatics()
	r.watchOutput()
	var around []*method
	for _, function := range file.Functions {
		around = slices.DeleteFunc(around, func(outer *method) bool { return !outer.function.Has(function.From) })
		around = append(around, r.probeFunction(function, around))
	}

	var out strings.Builder
	done := 0
	for i, token := range file.Tokens {
		text, replaced := r.instead[i]
		if !replaced {
			text = token.Text
		}
		out.WriteString(file.Source[done:token.Start] + r.before[i] + text + r.after[i])
		done = token.End
	}
	return out.String() + file.Source[done:]
}

// findConstants takes every name for one that is given a value after the word final, or in an interface.
func (r *rewriter) findConstants() {
	r.constants = map[string]bool{}
	isFinal := false
	for i, token := range r.Tokens {
		isFinal = token.Text == "final" || isFinal && !r.Is(i, ";", "{", "(", ")")
		if isFinal && r.Is(i+1, "=") {
			r.constants[token.Text] = true
		}
	}
	for _, class := range r.Classes {
		for _, field := range class.Fields {
			for _, declarator := range field.Declarators {
				r.constants[declarator.Name] = r.constants[declarator.Name] || class.Keyword == "interface"
			}
		}
	}
}

// watchStatics also starts the runtime before any field of the student's can take hold of System.out.
func (r *rewriter) watchStatics() {
	for _, class := range r.Classes {
		isStatic := class.Outer == nil || r.Has(syntax.Span{From: class.From, To: class.Body.From}, "static")
		if class.Keyword == "class" && isStatic && !class.IsLocal {
			r.after[class.Body.From] += "static{" + frameClass + ".statics(" + class.Name + ".class);}"
		}
	}
}

// watchOutput replaces the streams that write to FileDescriptor.out, past System.out.
func (r *rewriter) watchOutput() {
	for i := range r.Tokens {
		if !r.Is(i, "FileOutputStream", "FileWriter") || !r.Is(i+1, "(") || !strings.HasSuffix(r.Join(r.Inside(i+1), ""), "FileDescriptor.out") {
			continue
		}
		for part := i - 1; r.Is(part, ".", "java", "io"); part-- {
			r.instead[part] = ""
		}
		if r.instead[i] = outputClass; r.Is(i, "FileWriter") {
			r.instead[i] = "java.io.OutputStreamWriter(new " + outputClass
			r.after[r.Partner(i+1)] += ")"
		}
	}
}
