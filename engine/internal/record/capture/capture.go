// Package capture builds a student's program twice, plainly and with probes, runs both, and keeps
// the tape only if they agree.
package capture

import (
	"context"
	"errors"
	"os"
	"sync"

	"gridstep/engine"
	"gridstep/engine/internal/toolchain"
)

// Program is a source that is ready to be recorded, any number of times and from any goroutine.
type Program struct {
	Language Language
	Source   string
	Plain    toolchain.Program
	// Fallback is how many richer rewrites did not compile.
	Fallback int

	probed toolchain.Program
	dir    string
}

// ErrLanguage says that the file is no source in a language that can be recorded.
var ErrLanguage = errors.New("no probes for this language")

// ErrCannotProbe says that the source builds, but not with probes in it. What wraps it holds the
// compiler's words, which are of no use to a student.
var ErrCannotProbe = errors.New("the probed source does not build")

// Build builds a source in the folder dir. The error is a [*toolchain.Rejection] of the plain
// source, [ErrLanguage], [ErrCannotProbe], an [engine.Message] or that of ctx.
func Build(ctx context.Context, name string, options toolchain.Options, dir string) (*Program, error) {
	language, known := LanguageOf(name)
	if !known {
		return nil, ErrLanguage
	}
	source, err := toolchain.ReadSource(name)
	if err != nil {
		return nil, err
	}
	p := &Program{Language: language, Source: source, dir: dir}
	options.NoPause = true
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var probeErr error
	var probing sync.WaitGroup
	probing.Go(func() { probeErr = p.buildProbed(ctx, name, options) })
	if p.Plain, err = p.build(ctx, name, options); err != nil {
		stop()
	}
	probing.Wait()
	if err != nil {
		return nil, err
	}
	return p, probeErr
}

func (p *Program) buildProbed(ctx context.Context, name string, options toolchain.Options) error {
	rewrites, err := p.Language.Probe(p.Source)
	refusals := []error{ErrCannotProbe, err}
	for i := range rewrites {
		options.Rewrite, p.Fallback = &rewrites[i], i
		p.probed, err = p.build(ctx, name, options)
		rejection, isRejected := errors.AsType[*toolchain.Rejection](err)
		if !isRejected {
			return err
		}
		refusals = append(refusals, errors.New(rejection.Output))
	}
	return errors.Join(refusals...)
}

func (p *Program) build(ctx context.Context, name string, options toolchain.Options) (toolchain.Program, error) {
	dir, err := p.folder("build-")
	if err != nil {
		return toolchain.Program{}, err
	}
	return toolchain.Build(ctx, []string{name}, options, dir)
}

func (p *Program) folder(prefix string) (string, error) {
	dir, err := os.MkdirTemp(p.dir, prefix)
	return dir, noFolder(err)
}

func noFolder(err error) error {
	if err == nil {
		return nil
	}
	return engine.Msg("check.no-folder", "cause", err.Error())
}
