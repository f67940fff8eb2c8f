//go:build !js

package toolchain

import (
	"context"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"

	"gridstep/engine"
)

// worthPrecompiling is how many builds must include the header, since making it costs about three.
const worthPrecompiling = 3

var wholeLibrary = regexp.MustCompile(`#\s*include\s*<bits/stdc\+\+\.h>`)

// Prepare makes <bits/stdc++.h> ready for g++, if enough of the sources include it. That is most of
// a small build. Builds do without it until it is ready, or if it cannot be made.
func (p *Precompiled) Prepare(ctx context.Context, sources []string, options Options) {
	compiler, err := tool(engine.Message{}, "g++")
	if err != nil || runtime.GOOS != "linux" || !enoughIncludeAll(sources) {
		return
	}
	maker := &job{Options: options, dir: p.Dir}
	if options.Confined {
		if maker.wrapper, err = findWrapper(ctx); err != nil {
			return
		}
	}
	args := append(maker.judgeMark("-D"), cppStandards[0], "-O2", "-x", "c++-header", "all.h", "-o", "bits/stdc++.h.gch")
	p.ready.Store(maker.write("all.h", "#include <bits/stdc++.h>\n") == nil &&
		maker.write("bits/stdc++.h", "#include_next <bits/stdc++.h>\n") == nil && // for a second #include, which g++ looks for here
		maker.compile(ctx, Command{Path: compiler, Args: args}) == nil)
}

func enoughIncludeAll(sources []string) bool {
	count := 0
	for _, path := range sources {
		if !IsCPP(path) {
			continue
		}
		if text, _, _ := readSource(path); wholeLibrary.MatchString(text) {
			count++
		}
		if count == worthPrecompiling {
			return true
		}
	}
	return false
}

// withPrecompiled offers g++ the header. g++ itself passes it over where it would change the
// meaning of a program.
func (j *job) withPrecompiled(compiler Command) Command {
	p := j.Precompiled
	if p == nil || !p.ready.Load() || filepath.Base(compiler.Path) != "g++" || !wholeLibrary.MatchString(j.source) {
		return compiler
	}
	compiler.Args = slices.Concat([]string{"-I", p.Dir}, compiler.Args)
	if j.wrapper != nil {
		compiler.Confinement = &Confinement{readable: []string{p.Dir}}
	}
	return compiler
}
