// Gridstep-cli is Gridstep with no window, for servers that have no graphics libraries.
package main

import (
	"os"

	"gridstep/ui/cli"
)

// `make cli` sets this from FyneApp.toml, which only the top package can embed.
var version = "dev"

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, cli.WithVersion(version)))
}
