// Command strength measures how many one-token mutants of right programs a check rejects. Run it
// from the top of the project, with "make strength". docs/check.md gives the method.
//
// It rewrites the programs, and then runs itself again with those in their place.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

const home = "./engine/internal/dev/strength"

func main() {
	list := flag.String("mutants", "", "the list of the mutants in this binary; set by the first run")
	only := flag.String("only", "", "measure only the programs whose file name holds this")
	flag.Parse()
	var err error
	if *list == "" {
		err = rewriteAndRun()
	} else {
		err = measureAll(*list, *only)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func rewriteAndRun() error {
	paths, _ := filepath.Glob(home + "/testdata/programs/*.go")
	if len(paths) == 0 {
		return errors.New("run this from the top of the project")
	}
	dir, err := os.MkdirTemp("", "strength-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	var w rewriter
	replace := map[string]string{}
	for _, path := range paths {
		text, err := w.file(path)
		if err != nil {
			return err
		}
		replace[path] = filepath.Join(dir, filepath.Base(path))
		if err := os.WriteFile(replace[path], []byte(text), 0o600); err != nil {
			return err
		}
	}
	overlay, list := filepath.Join(dir, "overlay.json"), filepath.Join(dir, "mutants.json")
	if err := errors.Join(writeJSON(overlay, map[string]any{"Replace": replace}), writeJSON(list, w.changes)); err != nil {
		return err
	}
	again := exec.Command("go", append([]string{"run", "-overlay", overlay, home, "-mutants", list}, os.Args[1:]...)...)
	again.Stdout, again.Stderr = os.Stdout, os.Stderr
	return again.Run()
}

func writeJSON(path string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o600)
}
