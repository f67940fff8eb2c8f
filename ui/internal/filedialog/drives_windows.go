package filedialog

import "golang.org/x/sys/windows"

// drives touches none of them, since one on a network may take long to answer.
func drives() (places []Place) {
	present, _ := windows.GetLogicalDrives() // none, on an error
	for i := range 26 {
		if name := string(rune('A'+i)) + ":"; present&(1<<i) != 0 {
			places = append(places, Place{Name: name, Path: name + `\`})
		}
	}
	return places
}
