package edits

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/toolchain"
)

// A driver runs jobs one after another in one process. In its folder are the inputs in0, in1, …,
// and the file "jobs", with a line for each:
//
//	INPUT BUDGET ROOM COVERS COUNT SITE VARIANT …
//
// Python has the first four in a JSON list, and then the changes to make. For each job it prints
//
//	ENDING STEPS LENGTH REACHED …
//
// and LENGTH bytes of the program's output. ENDING is done, spent (its steps or its room), exit,
// signal, or the name of an exception. REACHED are sites, or for Python lines, if COVERS is 1.

const mostWorkers = 4

// Lab builds and runs a source with edits. Its methods are for one goroutine at a time.
type Lab struct {
	source  *Source
	options toolchain.Options
	dir     string
	builds  []*build
	// apart starts a process for each job, where there is no fork or the program uses files.
	apart bool
	// library stands in for the whole library of C++, unless it is empty.
	library   string
	lightened sync.Once

	lock         sync.Mutex
	refused      map[*variant]bool
	refusedSites map[*site]bool
}

// NewLab works in a folder, which the caller removes.
func NewLab(source *Source, options toolchain.Options, dir string) *Lab {
	isNative := source.language == plainC || source.language == cpp
	usesFiles := source.holds(span{0, len(source.tokens)}, "fopen", "ifstream", "ofstream", "fstream")
	return &Lab{
		source: source, options: options, dir: dir, apart: isNative && (runtime.GOOS == "windows" || usesFiles),
		refused: map[*variant]bool{}, refusedSites: map[*site]bool{},
	}
}

// IsApart reports whether each job costs the start of a process.
func (l *Lab) IsApart() bool { return l.apart }

// Job is one run of the program.
type Job struct {
	Edit   Edit
	Input  string
	Budget int  // in steps, each of which is about a statement
	Room   int  // in bytes of output
	Covers bool // note what the run reaches
}

// Outcome is how a job went. A run that spent its budget is over time.
type Outcome struct {
	answer.Result
	Ran     bool // false for an edit that does not compile, and once the context has ended
	Steps   int
	reached map[int]bool
}

// Reaches reports whether a job that covers came to a part of an edit. A run that died before it
// could tell may have come anywhere.
func (l *Lab) Reaches(o Outcome, e Edit) bool {
	return len(o.reached) == 0 || slices.ContainsFunc(e.parts, func(v *variant) bool {
		if l.source.language != python {
			return v.site.role == fixed || o.reached[v.site.id]
		}
		first := v.site.from
		if v.site.role == gap {
			first = v.site.anchor
		}
		return o.reached[v.line] || o.reached[l.source.lineAt(l.source.tokens[first].from)]
	})
}

// Prepare builds what the edits need and no earlier build has. The error is that of a build which
// could not be made at all; the others are still there to run.
func (l *Lab) Prepare(ctx context.Context, edits []Edit) error {
	if l.source.language == python {
		if len(l.builds) > 0 {
			return nil
		}
		program, err := l.buildText(ctx, l.source.text)
		if err == nil {
			l.builds = []*build{{Program: program}}
		}
		return err
	}
	l.lightened.Do(func() { l.lighten(ctx) })
	batches := l.source.batches(slices.DeleteFunc(slices.Clone(edits), func(e Edit) bool {
		return l.buildFor(e) != nil || slices.ContainsFunc(e.parts, func(v *variant) bool { return l.refused[v] || l.refusedSites[v.site] })
	}))
	built, failures := make([][]*build, len(batches)), make([]error, len(batches))
	inParallel(len(batches), func(i int) {
		const splits = 2
		built[i], failures[i] = l.compile(ctx, batches[i], splits)
	})
	l.builds = append(l.builds, slices.Concat(built...)...)
	if i := slices.IndexFunc(failures, func(err error) bool { return err != nil }); i >= 0 {
		return failures[i]
	}
	return nil
}

func (l *Lab) buildFor(e Edit) *build {
	for _, b := range l.builds {
		if _, ok := b.picks(e); ok || l.source.language == python {
			return b
		}
	}
	return nil
}

// Run runs the jobs whose edits are prepared, on all cores.
func (l *Lab) Run(ctx context.Context, jobs []Job) []Outcome {
	byBuild := map[*build][]int{}
	for i, job := range jobs {
		b := l.buildFor(job.Edit)
		byBuild[b] = append(byBuild[b], i)
	}
	type share struct {
		build *build
		jobs  []int
	}
	var shares []share
	for _, b := range l.builds {
		// Neighbours stay together, since Python compiles an edit once for them.
		dealt, hand := make([][]int, workers()), min(max(len(byBuild[b])/(2*workers()), 1), 8)
		for n, i := range byBuild[b] {
			dealt[n/hand%len(dealt)] = append(dealt[n/hand%len(dealt)], i)
		}
		for _, mine := range dealt {
			shares = append(shares, share{b, mine})
		}
	}
	outcomes := make([]Outcome, len(jobs))
	inParallel(len(shares), func(n int) {
		for left := shares[n].jobs; len(left) > 0 && ctx.Err() == nil; {
			var mine []Job
			for _, i := range left {
				mine = append(mine, jobs[i])
			}
			done := l.drive(ctx, shares[n].build, mine)
			for i, o := range done {
				outcomes[left[i]] = o
			}
			left = left[len(done):]
		}
	})
	return outcomes
}

func workers() int { return min(runtime.GOMAXPROCS(0), mostWorkers) }

func inParallel(count int, do func(i int)) {
	var all sync.WaitGroup
	slots := make(chan struct{}, workers())
	for i := range count {
		slots <- struct{}{}
		all.Go(func() {
			do(i)
			<-slots
		})
	}
	all.Wait()
}
