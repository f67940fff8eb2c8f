// Package disk tells a file from a folder, a pipe or a device.
package disk

import "io/fs"

// IsFile also accepts what Go calls irregular, as it does every file in a OneDrive folder.
func IsFile(mode fs.FileMode) bool { return mode.Type()&^fs.ModeIrregular == 0 }
