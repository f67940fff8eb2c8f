// Package desktop fits the program to the system that starts it: its name and icon, a silent
// start, and no console after a double click.
package desktop

import (
	_ "embed"
	"os"

	"fyne.io/fyne/v2"
	_ "fyne.io/fyne/v2/lang" // so that its init has run before ours
	"github.com/pelletier/go-toml/v2"

	"gridstep/ui/internal/hush"
	"gridstep/ui/internal/terminal"
)

// Drawn from icon.svg by `rsvg-convert -w 256 icon.svg -o icon.png`.
//
//go:embed icon.png
var icon []byte

// The toolkit's log may quote a file's name or a pasted text.
func init() { hush.End(terminal.Writer{To: os.Stderr}) }

// Metadata reads the embedded FyneApp.toml, and panics if that is not TOML.
func Metadata(description []byte) fyne.AppMetadata {
	var file struct {
		Details struct {
			fyne.AppMetadata
			Icon string // a path, which only the fyne tool uses
		}
		Migrations map[string]bool
	}
	if err := toml.Unmarshal(description, &file); err != nil {
		panic(err)
	}
	metadata := file.Details.AppMetadata
	metadata.Icon, metadata.Migrations = fyne.NewStaticResource("icon.png", icon), file.Migrations
	return metadata
}
