// Package python records Python programs. The probes are placed by the student's own interpreter,
// which alone knows its grammar: see tracer/gridstep_rewrite.py.
package python

import (
	"embed"
	"io/fs"
	"path"

	"gridstep/engine/internal/toolchain"
)

// studentFile is where the launcher looks for the source. No import can mistake it for a module.
const studentFile = "gridstep_student.txt"

var (
	//go:embed tracer/launcher.py
	launcher string
	//go:embed tracer/gridstep_*.py
	tracer embed.FS
)

// Probe gives a launcher that runs the source under the tracer.
func Probe(source string) ([]toolchain.Rewrite, error) {
	beside := map[string]string{studentFile: source}
	names, err := fs.Glob(tracer, "tracer/*")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		text, err := tracer.ReadFile(name)
		if err != nil {
			return nil, err
		}
		beside[path.Base(name)] = string(text)
	}
	return []toolchain.Rewrite{{Source: launcher, Beside: beside}}, nil
}
