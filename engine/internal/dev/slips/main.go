// Command slips measures how well the search for the faulty line does on one-token slips, and on a
// list of larger mistakes. Run it from the top of the project, with "make locate-figures".
// docs/check.md gives the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"

	"gridstep/engine/games"
	"gridstep/engine/internal/locate"
	"gridstep/engine/internal/locate/edits"
)

const testdata = "engine/internal/locate/testdata/"

var (
	folder   = flag.String("programs", testdata+"programs", "right programs, in a folder for each game that is named by its ID")
	mistakes = flag.String("mistakes", testdata+"mistakes.txt", "the larger mistakes to make; empty for none")
	only     = flag.String("only", "", "measure only the programs whose path holds this")
	each     = flag.Int("each", 4, "how many slips to make in each program")
	seed     = flag.Uint64("seed", 1, "chooses the slips")
	limit    = flag.Duration("limit", locate.TimeLimit, "the time for one search; raise it on a busy machine")
	keep     = flag.String("keep", "", "a folder for the wrong programs whose line was not first")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run() (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	var list []byte
	if *mistakes != "" {
		if list, err = os.ReadFile(*mistakes); err != nil {
			return err
		}
	}
	var all []result
	for _, game := range games.All() {
		paths, _ := filepath.Glob(filepath.Join(*folder, game.ID, "*"))
		for _, path := range paths {
			if !edits.Supports(path) || !strings.Contains(path, *only) || ctx.Err() != nil {
				continue
			}
			results, failure := measure(ctx, game, path, string(list))
			if all = append(all, results...); failure != nil {
				err = errors.Join(err, fmt.Errorf("%s: %w", path, failure))
			}
		}
	}
	if len(all) == 0 {
		return errors.Join(err, errors.New("nothing was measured"))
	}
	fmt.Print("\n", table(all))
	return err
}
