package capture

import (
	"path/filepath"
	"strings"

	"gridstep/engine/internal/record/java"
	"gridstep/engine/internal/record/native"
	"gridstep/engine/internal/record/python"
	"gridstep/engine/internal/toolchain"
)

// Language is a programming language that can be recorded.
type Language struct {
	ID string // c, cpp, python or java
	// Probe gives what to build in place of a source so that it writes a tape, the richest first.
	Probe func(source string) ([]toolchain.Rewrite, error)
	// Wraps says that a negative index counts from the end.
	Wraps bool
}

// languages is keyed by the endings of a file's name.
var languages = map[string]Language{
	".c":    {ID: "c", Probe: native.ProbeC},
	".cpp":  {ID: "cpp", Probe: native.ProbeCPP},
	".py":   {ID: "python", Probe: python.Probe, Wraps: true},
	".java": {ID: "java", Probe: java.Probe},
}

// LanguageOf goes by the name of a source.
func LanguageOf(name string) (Language, bool) {
	ending := filepath.Ext(name)
	if toolchain.IsCPP(name) {
		ending = ".cpp"
	}
	language, known := languages[strings.ToLower(ending)]
	return language, known
}
