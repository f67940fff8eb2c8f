//go:build !js

package toolchain

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"gridstep/engine"
)

// Finding compilers.

// windowsHomes lists where installers put compilers without adding them to PATH, newest first.
// Each is looked for under each of [installRoots].
var windowsHomes = []string{
	"msys64/ucrt64/bin", "msys64/mingw64/bin", "msys64/clang64/bin", "msys64/mingw32/bin",
	"CodeBlocks/MinGW/bin", "Embarcadero/Dev-Cpp/TDM-GCC-64/bin", "Dev-Cpp/MinGW64/bin", "Dev-Cpp/MinGW32/bin", "Dev-Cpp/bin",
	"mingw64/bin", "TDM-GCC-64/bin", "MinGW/bin", "Themis/gcc/bin",
	"FPC/*/bin/*", "lazarus/fpc/*/bin/*", "Themis/FPC/bin/*",
}

// tool returns the first of the names that is on PATH, or else in one of the usual folders.
func tool(advice engine.Message, names ...string) (string, error) {
	candidates := slices.Clone(names)
	for _, folder := range homesUnder(installRoots()) {
		for _, name := range names {
			candidates = append(candidates, filepath.Join(folder, name))
		}
	}
	for _, candidate := range candidates {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return "", engine.Msg("check.missing-tool", "tool", names[0], "advice", advice)
}

// Installed is a text that changes when a compiler or an interpreter does.
func Installed() string {
	var all strings.Builder
	for _, name := range strings.Fields("g++ gcc clang python3 python py javac go fpc rustc node") {
		path, _ := tool(engine.Message{}, name)
		if info, err := os.Stat(path); err == nil {
			fmt.Fprintln(&all, path, info.Size(), info.ModTime().Unix())
		}
	}
	return all.String()
}

func homesUnder(roots []string) []string {
	var folders []string
	for _, home := range windowsHomes {
		for _, root := range roots {
			found, _ := fs.Glob(os.DirFS(root), home) // the patterns are sound
			for _, folder := range slices.Backward(found) {
				folders = append(folders, filepath.Join(root, folder))
			}
		}
	}
	return folders
}

// besideTool puts a compiler's folder first on PATH on Windows, where its parts find their DLLs so.
func besideTool(compiler string) []string {
	if runtime.GOOS != "windows" {
		return nil
	}
	return []string{"PATH=" + filepath.Dir(compiler) + string(os.PathListSeparator) + os.Getenv("PATH")}
}

// installAdvice says how to get a tool on this system.
func installAdvice(what string) engine.Message {
	switch {
	case runtime.GOOS == "linux":
		return engine.Msg("check.get." + what + "-linux")
	case what != "compiler":
		return engine.Msg("check.get." + what)
	case runtime.GOOS == "windows":
		return engine.Msg("check.get.compiler-windows")
	default:
		return engine.Msg("check.get.compiler-mac")
	}
}
