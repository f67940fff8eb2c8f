package fonts

import "gridstep/ui/internal/browser/download"

// large downloads one of the fonts that hold Chinese. If that fails, a small one stands in.
func large(name string, standIn []byte) []byte {
	if data := download.File(name); data != nil {
		return data
	}
	return standIn
}
