// Command slips measures how well the search for the faulty line does on one-token slips in right
// programs. Run it from the top of the project, with "make locate-figures". docs/check.md gives the method.
package main

import (
	"context"
	"flag"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"strings"

	"gridstep/engine/games"
	"gridstep/engine/internal/locate/edits"
)

func main() {
	folder := flag.String("programs", "engine/internal/dev/slips/testdata", "right programs, in a folder for each game that is named by its ID")
	only := flag.String("only", "", "measure only the programs whose path holds this")
	each := flag.Int("each", 6, "how many slips to make in each program")
	seed := flag.Uint64("seed", 1, "chooses the slips")
	keep := flag.String("keep", "", "a folder for the slipped programs whose line was not first")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()

	var all []result
	for _, game := range games.All() {
		paths, _ := filepath.Glob(filepath.Join(*folder, game.ID, "*"))
		for _, path := range paths {
			if !edits.Supports(path) || !strings.Contains(path, *only) || ctx.Err() != nil {
				continue
			}
			name := fnv.New64()
			_, _ = name.Write([]byte(filepath.Base(path)))
			results, err := measure(ctx, subject{game, path, *keep}, rand.New(rand.NewPCG(*seed, name.Sum64())), *each)
			if err != nil {
				fmt.Fprintln(os.Stderr, path, err)
			}
			all = append(all, results...)
		}
	}
	if len(all) == 0 {
		fmt.Fprintln(os.Stderr, "no right program in", *folder)
		return
	}
	fmt.Print("\n", table(all))
}
