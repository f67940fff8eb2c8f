//go:build unix

package toolchain

// Here compilers are on PATH, and take any folder.

func installRoots() []string           { return nil }
func asciiTempFolders() []string       { return nil }
func withoutSpaces(path string) string { return path }
