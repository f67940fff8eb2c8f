// Package api compares the exported API with that of the last release. `.ci/check-api` runs it.
//
// It calls apidiff as a library, because the apidiff command reports every type that became an
// alias of an internal type as changed, and then looks no further into it. It is a module of its
// own so that the product does not depend on these tools.
package api

import (
	"flag"
	"go/types"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"
)

var release = flag.String("release", "", "the folder that holds the source of the last release")

func TestTheReleasedAPIStillHolds(t *testing.T) {
	if *release == "" {
		t.Fatal("no release was named; run .ci/check-api")
	}
	for _, change := range incompatibleChanges(t, *release, "../..") {
		t.Error(change)
	}
}

func incompatibleChanges(t *testing.T, oldFolder, newFolder string) (messages []string) {
	for _, change := range apidiff.ModuleChanges(publicAPI(t, oldFolder), publicAPI(t, newFolder)).Changes {
		if !change.Compatible {
			messages = append(messages, change.Message)
		}
	}
	return messages
}

func publicAPI(t *testing.T, folder string) *apidiff.Module {
	loaded, err := packages.Load(&packages.Config{Dir: folder, Mode: packages.NeedName | packages.NeedTypes | packages.NeedModule}, "./...")
	if err != nil || len(loaded) == 0 || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("cannot load the packages in %s: %v", folder, err)
	}
	module := &apidiff.Module{Path: loaded[0].Module.Path}
	for _, pkg := range loaded {
		if !isInternal(pkg.Types) {
			adoptAliases(pkg.Types)
			module.Packages = append(module.Packages, pkg.Types)
		}
	}
	return module
}

func isInternal(pkg *types.Package) bool {
	return pkg != nil && slices.Contains(strings.Split(pkg.Path(), "/"), "internal")
}

// adoptAliases gives each internal type the name and package of its exported alias, which is all
// that another program knows it by. Then apidiff compares its fields and methods.
func adoptAliases(pkg *types.Package) {
	for _, name := range pkg.Scope().Names() {
		alias, isType := pkg.Scope().Lookup(name).(*types.TypeName)
		if !isType || !alias.Exported() {
			continue
		}
		if target, ok := types.Unalias(alias.Type()).(*types.Named); ok && isInternal(target.Obj().Pkg()) {
			*target.Obj() = *types.NewTypeName(alias.Pos(), pkg, name, target.Origin())
		}
	}
}

func TestOnlyABreakFails(t *testing.T) {
	const (
		user     = "package user; import \"m/judge\"; func First() (t judge.Test) { return }"
		released = `package judge
			type Test struct{ Input, Want string }
			func (Test) Size() int { return 0 }
			type Runner interface{ Run(Test) }
			func Check(Runner, []Test) {}`
		front = `package judge; import "m/internal/room"
			type Test = room.Case
			type Runner = room.Runner
			func Check(Runner, []Test) {}`
		room = `package room
			type Case struct{ Input, Want string }
			func (Case) Size() int { return 0 }
			type Runner interface{ Run(Case) }
			func Helper() {}`
	)
	write := func(judge, room string) string {
		folder := t.TempDir()
		if err := os.CopyFS(folder, fstest.MapFS{
			"go.mod":                {Data: []byte("module m\ngo 1.26")},
			"user/user.go":          {Data: []byte(user)},
			"judge/judge.go":        {Data: []byte(judge)},
			"internal/room/room.go": {Data: []byte(room)},
		}); err != nil {
			t.Fatal(err)
		}
		return folder
	}
	// A release may come before the move into an internal package, or after it.
	releases := []string{write(released, room), write(front, room)}
	for _, c := range []struct{ from, to, want string }{
		{"func Helper() {}", "", ""},
		{"Input, Want", "Input, Want, Name", ""},
		{"Input, Want", "Input", "Test.Want: removed"},
		{"Size() int", "Size() uint", "Test.Size: changed"},
		{"func Check(Runner, []Test) {}", "", "Check: removed"},
		{"Run(Case)", "Run(Case); Stop()", "Runner.Stop: added"},
	} {
		changed := write(strings.Replace(front, c.from, c.to, 1), strings.Replace(room, c.from, c.to, 1))
		for _, old := range releases {
			got := strings.Join(incompatibleChanges(t, old, changed), "\n")
			if !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
				t.Errorf("%q to %q: got %q, want %q", c.from, c.to, got, c.want)
			}
		}
	}
}
