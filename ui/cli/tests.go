package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/store"
)

func (a *app) testsCommand() *cobra.Command {
	var chosen selection
	cmd := newCommand("tests --game GAME --to DIR", "cli.tests")
	chosen.addGameFlag(cmd)
	dir := cmd.Flags().String("to", "", "cli.tests.to")
	force := cmd.Flags().Bool("force", false, "cli.tests.force")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := requireFlags(cmd, "game", "to"); err != nil {
			return err
		}
		if *dir == "" {
			return emptyFlag(cmd, "to")
		}
		pack := judge.Pack(chosen.namedGame())
		if err := writePack(pack, *dir, *force); err != nil {
			return err
		}
		a.warn(engine.Msg("cli.tests.written", "count", len(pack), "dir", *dir))
		return nil
	}
	return cmd
}

// emptyFlag refuses a folder with no name, which is most often a script's unset variable.
func emptyFlag(cmd *cobra.Command, name string) error {
	return usageError(cmd, engine.Msg("cli.missing-value", "flag", "--"+name))
}

// writePack writes nothing at all if it would have to replace someone's own file.
func writePack(pack []judge.Test, dir string, force bool) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fileError(dir, err)
	}
	type file struct{ path, content string }
	var files []file
	for _, test := range pack {
		base := filepath.Join(dir, test.Name)
		files = append(files, file{base + ".in", test.Input}, file{base + ".out", test.Want})
	}
	for _, file := range files {
		if !force && holdsOther(file.path, file.content) {
			return engine.Msg("cli.tests.in-the-way", "file", file.path)
		}
	}
	for _, file := range files {
		if err := store.WriteFile(file.path, []byte(file.content)); err != nil {
			return err
		}
	}
	return nil
}

func holdsOther(path, content string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return !errors.Is(err, fs.ErrNotExist)
	}
	if info.Size() != int64(len(content)) {
		return true
	}
	old, err := os.ReadFile(path)
	return err != nil || string(old) != content
}
