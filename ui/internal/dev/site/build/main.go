// Build writes the site for a browser. `make web` runs it as: build FOLDER VERSION
package main

import (
	"log"
	"os"

	"gridstep/ui/internal/dev/site"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: build FOLDER VERSION")
	}
	if err := site.Build(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}
