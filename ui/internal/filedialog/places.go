package filedialog

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/adrg/xdg"
)

// Place is a folder to offer. One that every user has bears an ID, and a drive its own name.
type Place struct{ ID, Name, Path string }

// Places lists the user's folders that exist, and then the drives.
func Places() []Place {
	xdg.Reload()
	places := []Place{{ID: "home", Path: xdg.Home}}
	for _, place := range []Place{
		{ID: "desktop", Path: xdg.UserDirs.Desktop}, {ID: "documents", Path: xdg.UserDirs.Documents}, {ID: "downloads", Path: xdg.UserDirs.Download},
	} {
		// A desktop switches a folder off by making it the home.
		if info, err := os.Stat(place.Path); err == nil && info.IsDir() && filepath.Clean(place.Path) != filepath.Clean(xdg.Home) {
			places = append(places, place)
		}
	}
	return slices.Concat(places, drives())
}
