package toolchain

import (
	"context"
	"os"
	"path/filepath"
	"sync"

	"gridstep/engine/internal/answer"
)

// Pool runs one program many times. A sandbox costs several times as much to start as a small
// program, so that of a run which left nothing behind is kept for the next. It may be used from
// several goroutines.
type Pool struct {
	command Command
	parent  string

	lock   sync.Mutex
	idle   []*Slot
	unable bool // no sandbox can be kept here, so each run has its own
}

// Slot is a place for one run.
type Slot struct {
	Dir string // an empty folder, which no other run is using

	pool    *Pool
	sandbox *sandbox
}

// NewPool makes its folders in parent. It must be closed.
func NewPool(command Command, parent string) *Pool { return &Pool{command: command, parent: parent} }

// Take returns a slot, which must be released.
func (p *Pool) Take() (*Slot, error) {
	p.lock.Lock()
	defer p.lock.Unlock()
	if last := len(p.idle) - 1; last >= 0 {
		slot := p.idle[last]
		p.idle = p.idle[:last]
		return slot, nil
	}
	dir, err := os.MkdirTemp(p.parent, "run-")
	return &Slot{Dir: dir, pool: p}, err
}

// Close ends the sandboxes, once all slots are released.
func (p *Pool) Close() {
	for _, slot := range p.idle {
		slot.discard()
	}
	p.idle = nil
}

// Run is [Run] in the slot's folder.
func (s *Slot) Run(ctx context.Context, stdin string, limits Limits) (answer.Result, error) {
	if !s.sandbox.suits(limits) {
		s.sandbox.close()
		s.sandbox = s.pool.open(ctx, s.Dir, limits)
	}
	if s.sandbox == nil {
		return Run(ctx, s.pool.command, s.Dir, stdin, limits)
	}
	return s.sandbox.run(ctx, stdin, limits)
}

func (p *Pool) open(ctx context.Context, dir string, limits Limits) *sandbox {
	p.lock.Lock()
	unable := p.unable
	p.lock.Unlock()
	if unable || p.command.Confinement == nil {
		return nil
	}
	opened := openSandbox(ctx, p.command, dir, limits)
	if opened == nil {
		p.lock.Lock()
		p.unable = true
		p.lock.Unlock()
	}
	return opened
}

// Release removes the files of the run.
func (s *Slot) Release() {
	if !s.sandbox.isOpen() || !emptied(s.Dir) {
		s.discard()
		return
	}
	s.pool.lock.Lock()
	defer s.pool.lock.Unlock()
	s.pool.idle = append(s.pool.idle, s)
}

func (s *Slot) discard() {
	s.sandbox.close()
	_ = os.RemoveAll(s.Dir) // what stays goes with the parent
}

// emptied reports whether a folder could be made as good as new.
func emptied(dir string) bool {
	if info, err := os.Stat(dir); err != nil || info.Mode()&^os.ModeSetgid != os.ModeDir|0o700 {
		return false
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if os.RemoveAll(filepath.Join(dir, entry.Name())) != nil {
			return false
		}
	}
	return err == nil
}
