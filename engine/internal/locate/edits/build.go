package edits

import (
	"context"
	_ "embed"
	"errors"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine/internal/toolchain"
)

var (
	//go:embed runtime/driver.c.txt
	nativeDriver string
	//go:embed runtime/Driver.java
	javaDriver string
	//go:embed runtime/driver.py
	pythonDriver string
)

// build is one program, and the variants that a job can choose in it.
type build struct {
	toolchain.Program
	made    []*variant // those that no job can switch off
	choices map[*site][]*variant
}

func madeBy(e Edit) []*variant {
	return slices.DeleteFunc(slices.Clone(e.parts), func(v *variant) bool { return v.site.role != fixed })
}

// picks returns the site and the number of each part of an edit, if the build has them all.
func (b *build) picks(e Edit) (picks []int, ok bool) {
	for _, v := range e.parts {
		if number := slices.Index(b.choices[v.site], v) + 1; number > 0 {
			picks = append(picks, v.site.id, number)
		} else if v.site.role != fixed {
			return nil, false
		}
	}
	return picks, slices.Equal(b.made, madeBy(e))
}

// newBuild plans a program with the parts of some edits, which agree in what must be made.
func (s *Source) newBuild(edits []Edit) *build {
	b := &build{made: madeBy(edits[0]), choices: map[*site][]*variant{}}
	made := Edit{parts: b.made}.changes()
	for _, at := range s.sites {
		isRewritten := slices.ContainsFunc(made, func(c change) bool { return c.from < s.at(at.to-1).to && s.at(at.from).from < c.to })
		if at.role != fixed && !isRewritten {
			b.choices[at] = nil
		}
	}
	for _, e := range edits {
		for _, v := range e.parts {
			if variants, ok := b.choices[v.site]; ok && !slices.Contains(variants, v) {
				b.choices[v.site] = append(variants, v)
			}
		}
	}
	return b
}

// batches shares edits out among builds. Java allows a method only 64 KB of code.
func (s *Source) batches(edits []Edit) (all [][]Edit) {
	room := 48_000
	if s.language != java { // a share for each core
		room = max(30_000, len(edits)*60/workers())
	}
	var (
		sizes []map[int]int // of each function in each batch
		holds []map[*variant]bool
	)
	for _, e := range edits {
		i := slices.IndexFunc(all, func(batch []Edit) bool { return slices.Equal(madeBy(batch[0]), madeBy(e)) })
		for i >= 0 && i < len(all) && (!slices.Equal(madeBy(all[i][0]), madeBy(e)) ||
			slices.ContainsFunc(e.parts, func(v *variant) bool { return !holds[i][v] && sizes[i][v.site.function] > room })) {
			i++
		}
		if i < 0 || i == len(all) {
			i, all, sizes, holds = len(all), append(all, nil), append(sizes, map[int]int{}), append(holds, map[*variant]bool{})
		}
		all[i] = append(all[i], e)
		for _, v := range e.parts {
			if !holds[i][v] {
				const choosing, perToken = 24, 2
				holds[i][v] = true
				sizes[i][v.site.function] += choosing + perToken*max(v.site.to-v.site.from, len(v.added)/2)
			}
		}
	}
	return all
}

// compile builds a batch without the variants that the compiler refuses. If it cannot tell which
// those are, it tries each half.
func (l *Lab) compile(ctx context.Context, batch []Edit, splits int) ([]*build, error) {
	const mostAttempts = 5
	b := l.source.newBuild(batch)
	var err error
	for range mostAttempts {
		l.leaveOutRefused(b)
		text := l.source.weave(Edit{parts: b.made}.changes(), b.choices)
		b.Program, err = l.buildText(ctx, text)
		rejection, isRejected := errors.AsType[*toolchain.Rejection](err)
		if err == nil {
			return []*build{b}, nil
		} else if !isRejected {
			return nil, err
		} else if len(b.made) > 0 || !l.blame(b, text, rejection.Output) {
			break
		}
	}
	if splits == 0 || len(batch) == 1 || len(b.made) > 0 {
		return nil, err
	}
	first, firstErr := l.compile(ctx, batch[:len(batch)/2], splits-1)
	second, secondErr := l.compile(ctx, batch[len(batch)/2:], splits-1)
	return append(first, second...), errors.Join(firstErr, secondErr)
}

func (l *Lab) leaveOutRefused(b *build) {
	l.lock.Lock()
	defer l.lock.Unlock()
	maps.DeleteFunc(b.choices, func(at *site, _ []*variant) bool { return l.refusedSites[at] })
	for at, variants := range b.choices {
		b.choices[at] = slices.DeleteFunc(variants, func(v *variant) bool { return l.refused[v] })
	}
}

func (l *Lab) buildText(ctx context.Context, text string) (toolchain.Program, error) {
	dir, err := os.MkdirTemp(l.dir, "build-")
	if err != nil {
		return toolchain.Program{}, err
	}
	options, sites := l.options, strconv.Itoa(len(l.source.sites))
	switch l.source.language {
	case python:
		options.Rewrite = &toolchain.Rewrite{Source: pythonDriver, Beside: map[string]string{"student.txt": text}, Flags: []string{"-S"}}
	case java:
		options.Rewrite = &toolchain.Rewrite{Source: text, Beside: map[string]string{"gridstep/Driver.java": javaDriver}}
		// Each job loads the classes anew, and would pay again for the linking of every + between strings.
		options.Rewrite.Flags = []string{"-Xmaxerrs", "5000", "-nowarn", "-g:none", "-XDstringConcat=inline"}
	default:
		options.Rewrite = &toolchain.Rewrite{Source: text, Beside: map[string]string{"gridstep_driver.c": nativeDriver}}
		options.Rewrite.Flags = []string{"gridstep_driver.c", "-DGRIDSTEP_SITES=" + sites}
		if l.library != "" {
			options.Rewrite.Source = wholeLibrary.ReplaceAllString(text, `#include "`+lightHeader+`"`)
			options.Rewrite.Beside[lightHeader] = l.library
		}
		// With a dialect named, a refusal is not tried again in every other.
		dialect := map[language]string{plainC: "-std=gnu11", cpp: "-std=c++17"}[l.source.language]
		options.Flags = slices.Concat([]string{dialect}, options.Flags, []string{"-O0", "-w", "-Wno-error", "-Wno-narrowing"})
	}
	program, err := toolchain.Build(ctx, []string{l.source.path}, options, dir)
	if last := len(program.Args) - 1; err == nil && l.source.language == java {
		quick := []string{"-XX:-DontCompileHugeMethods", "-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"}
		program.Args = slices.Concat(quick, program.Args[:last], []string{"gridstep.Driver", dir, program.Args[last], sites}, l.source.inputFiles())
	}
	return program, err
}

var (
	complaint  = regexp.MustCompile(`(?m)^([^\s:][^:\n]*):(\d+):(?:\d+:)?\s+(?:error|required from here|note: (?:in expansion|in instantiation|expanded)).*`)
	unassigned = regexp.MustCompile(`variable (\S+) might not have been initialized`)
)

// blame refuses the variants and the sites that a compiler complains of, and reports whether there were any.
func (l *Lab) blame(b *build, text, output string) (found bool) {
	l.lock.Lock()
	defer l.lock.Unlock()
	lines := strings.Split(text, "\n")
	sites, explained := map[*site]bool{}, map[*site]bool{}
	refuse := func(v *variant) { l.refused[v], explained[v.site], found = true, true, true }
	for _, place := range complaint.FindAllStringSubmatch(output, -1) {
		line, _ := strconv.Atoi(place[2])
		if languageOf(place[1]) == 0 || line > len(lines) {
			continue
		}
		for line > 0 && !ownerMark.MatchString(lines[line-1]) {
			line--
		}
		if owner := ownerMark.FindStringSubmatch(lines[max(line-1, 0)]); owner != nil && owner[1] != "" {
			id, _ := strconv.Atoi(owner[1])
			number, _ := strconv.Atoi(owner[2])
			if id >= len(l.source.sites) {
				continue
			} else if at := l.source.sites[id]; strings.Contains(place[0], "bad type in conditional") {
				l.refusedSites[at], found = true, true // javac names the first ? of the chain, not the bad branch
			} else if number > 0 && number <= len(b.choices[at]) {
				refuse(b.choices[at][number-1])
			} else {
				sites[at] = true
			}
		}
	}
	// Java complains where a variable is read, of a variant elsewhere that no longer sets it.
	unset := unassigned.FindAllStringSubmatch(output, -1)
	for _, variable := range slices.CompactFunc(unset, slices.Equal) {
		sets := regexp.MustCompile(`(^|\W)` + regexp.QuoteMeta(variable[1]) + `\s*=[^=]`)
		for at, variants := range b.choices {
			for _, v := range variants {
				if at.role != repeat && sets.MatchString(l.source.textOf(at.span)) && !sets.MatchString(l.source.variantText(v)) {
					refuse(v)
				}
			}
		}
	}
	for at := range sites {
		if !explained[at] && (len(unset) == 0 || !found) {
			l.refusedSites[at] = true
		}
	}
	return found || len(sites) > 0
}
