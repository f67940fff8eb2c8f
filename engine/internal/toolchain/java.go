//go:build !js

package toolchain

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"gridstep/engine/internal/answer"
)

var (
	publicClass = regexp.MustCompile(`(?m)^\s*public\s+(?:final\s+)?class\s+([\pL\pN_$]+)`)
	javaWord    = regexp.MustCompile(`[\pL\pN_$]+`)
	javaType    = regexp.MustCompile(`\b(?:class|interface|enum|record)\s+([\pL\pN_$]+)`)
	quickStart  = []string{"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"}
	// lateCompiling spares a short run the compiling of code that only starts it. Java 8 lacks the option.
	lateCompiling = []string{"-XX:+IgnoreUnrecognizedVMOptions", "-XX:CompileThresholdScaling=4"}
)

// buildJava names the file after its public class, as judges do, whatever the student called it.
func buildJava(ctx context.Context, j *job) (Command, error) {
	advice := installAdvice("java")
	compiler, err := tool(advice, "javac")
	if err != nil {
		return Command{}, err
	}
	// An older java may come first on PATH, and could not load what this javac makes.
	java, err := tool(advice, filepath.Join(filepath.Dir(compiler), "java"), "java")
	if err != nil {
		return Command{}, err
	}
	class := "Main"
	if found := publicClass.FindStringSubmatch(j.source); found != nil {
		class = found[1]
	}
	j.requireUTF8()
	if err := j.copyAs(class + ".java"); err != nil {
		return Command{}, err
	}
	args := []string{"-encoding", "UTF-8", "-d", ".", "-XDstringConcat=inline"} // the usual way of joining strings is slow to start
	for _, option := range quickStart {
		args = append(args, "-J"+option)
	}
	ours := j.addedJava()
	args = slices.Concat(args, j.Flags, []string{j.name}, ours)
	err = j.compile(ctx, Command{Path: compiler, Args: args})
	// Alone first: the files beside it may as well be other students' work.
	var borrowed []string
	if rejection, isRejected := errors.AsType[*Rejection](err); isRejected && unicode.IsDigit(rune(class[0])) {
		rejection.Cause = answer.NewNote("check.build.class-name", "name", class)
	} else if isRejected {
		borrowed = j.borrowClasses()
	}
	if len(borrowed) > 0 {
		j.notes = append(j.notes, answer.NewNote("check.build.borrowed", "files", strings.Join(borrowed, ", ")))
		err = j.compile(ctx, Command{Path: compiler, Args: append(args, borrowed...)})
	}
	return Command{Path: java, Args: slices.Concat(quickStart, lateCompiling, []string{"-Xms16m", "-Xmx512m", "-cp", j.dir, mainClass(j.dir, class, append(borrowed, ours...))})}, err
}

// addedJava lists the Java files of a rewrite.
func (j *job) addedJava() []string {
	if j.Rewrite == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(j.Rewrite.Beside)), func(name string) bool { return filepath.Ext(name) != ".java" })
}

// borrowClasses copies the files beside the source whose classes it names, and those that they name.
func (j *job) borrowClasses() (borrowed []string) {
	known := map[string]bool{strings.TrimSuffix(j.name, ".java"): true, strings.TrimSuffix(filepath.Base(j.path), ".java"): true}
	beside, _ := os.ReadDir(filepath.Dir(j.path))
	for texts := []string{j.source}; len(texts) > 0; texts = texts[1:] {
		for _, declared := range javaType.FindAllStringSubmatch(texts[0], -1) {
			known[declared[1]] = true
		}
		words := javaWord.FindAllString(texts[0], -1)
		for _, entry := range beside {
			class, isJava := strings.CutSuffix(entry.Name(), ".java")
			if !isJava || known[class] || !slices.Contains(words, class) {
				continue
			}
			known[class] = true
			text, _, err := readSource(filepath.Join(filepath.Dir(j.path), entry.Name()))
			if err == nil {
				err = j.write(entry.Name(), strings.ToValidUTF8(text, "?"))
			}
			if err == nil { // otherwise javac says which class is missing
				borrowed, texts = append(borrowed, entry.Name()), append(texts, text)
			}
		}
	}
	return borrowed
}

// mainClass returns the full name of the compiled class that has a main, the preferred one first.
// The classes of the borrowed files do not count.
func mainClass(dir, preferred string, borrowed []string) string {
	const mainConstant = "\x01\x00\x04main" // as a class file spells the name
	found := ""
	_ = fs.WalkDir(os.DirFS(dir), ".", func(path string, _ fs.DirEntry, _ error) error {
		name, isClass := strings.CutSuffix(path, ".class")
		code, _ := os.ReadFile(filepath.Join(dir, path))
		isClass = isClass && !slices.Contains(borrowed, filepath.Base(name)+".java")
		if isClass && bytes.Contains(code, []byte(mainConstant)) && (found == "" || filepath.Base(name) == preferred) {
			found = strings.ReplaceAll(name, "/", ".")
		}
		return nil
	})
	if found == "" {
		return preferred // java will say what is missing
	}
	return found
}
