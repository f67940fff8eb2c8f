package toolchain

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sys/windows"
)

// installRoots lists the folders that installers offer.
func installRoots() []string {
	roots := []string{cmp.Or(os.Getenv("SystemDrive"), "C:") + `\`, os.Getenv("ProgramFiles"), os.Getenv("ProgramFiles(x86)")}
	return slices.DeleteFunc(roots, func(root string) bool { return root == "" })
}

// asciiTempFolders offers other places if the user's own is under a name such as "Nguyễn", where
// MinGW can make no temporary file. The first is that same folder by its short name, if it has one.
func asciiTempFolders() []string {
	if isASCII(os.TempDir()) {
		return nil
	}
	folders := []string{shortPath(os.TempDir()), os.Getenv("ProgramData"), os.Getenv("PUBLIC")}
	return slices.DeleteFunc(folders, func(folder string) bool { return folder == "" || !isASCII(folder) })
}

// withoutSpaces names a compiler's folder by its short name, because some builds of MinGW cannot
// link from under "Program Files".
func withoutSpaces(path string) string {
	folder, name := filepath.Split(path)
	if !strings.Contains(folder, " ") && isASCII(folder) {
		return path
	}
	return filepath.Join(cmp.Or(shortPath(folder), folder), name)
}

func shortPath(path string) string {
	long, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return ""
	}
	short := make([]uint16, windows.MAX_PATH)
	if length, err := windows.GetShortPathName(long, &short[0], windows.MAX_PATH); err != nil || length >= windows.MAX_PATH {
		return ""
	}
	return windows.UTF16ToString(short)
}
