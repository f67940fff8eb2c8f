//go:build !js

package toolchain

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
)

// worthPrecompiling is how many builds must have included the header, since making it costs about three.
const worthPrecompiling = 3

var wholeLibrary = regexp.MustCompile(`#\s*include\s*<bits/stdc\+\+\.h>`)

// withPrecompiled lets g++ take <bits/stdc++.h> ready made, which is most of a small build. g++ itself
// passes it over where it would change the meaning of a program.
func (j *job) withPrecompiled(ctx context.Context, compiler Command) Command {
	p := j.Precompiled
	if p == nil || runtime.GOOS != "linux" || filepath.Base(compiler.Path) != "g++" || !wholeLibrary.MatchString(j.source) {
		return compiler
	}
	if p.uses.Add(1) == worthPrecompiling {
		maker := &job{dir: p.Dir, wrapper: j.wrapper}
		args := append(j.judgeMark("-D"), cppStandards[0], "-O2", "-x", "c++-header", "all.h", "-o", "bits/stdc++.h.gch")
		p.ready.Store(maker.write("all.h", "#include <bits/stdc++.h>\n") == nil && os.MkdirAll(filepath.Join(p.Dir, "bits"), 0o700) == nil &&
			maker.write("bits/stdc++.h", "#include_next <bits/stdc++.h>\n") == nil && // for a second #include, which g++ looks for here
			maker.compile(ctx, Command{Path: compiler.Path, Args: args}) == nil)
	}
	if !p.ready.Load() {
		return compiler
	}
	compiler.Args = slices.Concat([]string{"-I", p.Dir}, compiler.Args)
	if j.wrapper != nil {
		compiler.Confinement = &Confinement{readable: []string{p.Dir}}
	}
	return compiler
}
