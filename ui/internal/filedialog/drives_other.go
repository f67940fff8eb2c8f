//go:build !windows

package filedialog

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// drives touches none of them, since one on a network may take long to answer.
func drives() []Place {
	table, _ := os.ReadFile("/proc/self/mounts") // only Linux has this,
	volumes, _ := filepath.Glob("/Volumes/*")    // and only macOS these
	var places []Place
	for _, path := range slices.Concat(mounted(string(table)), volumes) {
		places = append(places, Place{Name: filepath.Base(path), Path: path})
	}
	return places
}

var mountEscapes = strings.NewReplacer(`\040`, " ", `\011`, "\t", `\012`, "\n", `\134`, `\`)

// mounted picks from Linux's table the drives that were mounted for users.
func mounted(table string) (paths []string) {
	for line := range strings.Lines(table) {
		fields := strings.Split(line, " ")
		if len(fields) < 2 {
			continue
		}
		path := mountEscapes.Replace(fields[1])
		under := func(dir string) bool { return strings.HasPrefix(path+"/", dir) }
		if slices.ContainsFunc([]string{"/media/", "/run/media/", "/mnt/"}, under) && !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	return paths
}
