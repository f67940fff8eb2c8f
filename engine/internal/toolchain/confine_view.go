//go:build !js

package toolchain

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// What a confined command may see.

// systemFolders hold the system's own programs and libraries.
var systemFolders = []string{
	"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc/ld.so.cache", "/nix/store", "/gnu/store", "/home/linuxbrew/.linuxbrew",
}

// toolSettings are what the system's compilers and interpreters need of /etc.
var toolSettings = []string{"/etc/alternatives", "/etc/java*", "/etc/fpc*", "/etc/crypto-policies", "/etc/clang*"}

// toolParts are the parts of an installation. The rest of its folder may be anybody's.
var toolParts = []string{"bin", "lib", "lib64", "libexec", "include", "conf", "*-linux-*", "pyvenv.cfg", "release"}

// confine lets a command of the job read the tool that it is, the build and the source's folder.
func (j *job) confine(command Command) Command {
	if j.wrapper == nil {
		return command
	}
	c := &Confinement{wrapper: j.wrapper}
	if command.Confinement != nil {
		c.readable, c.writable = command.Confinement.readable, command.Confinement.writable
	}
	if !within(command.Path, j.dir) {
		var parts []string
		command.Path, parts = installation(command.Path)
		c.readable = slices.Concat(c.readable, parts, matching("/", toolSettings))
		if j.path != "" {
			c.readable = append(c.readable, filepath.Dir(j.path))
		}
	}
	c.readable = append(c.readable, j.dir)
	command.Confinement = c
	return command
}

// installation lists what a tool outside the system's folders needs, and gives the path to start it by.
func installation(tool string) (path string, parts []string) {
	target, err := filepath.EvalSymlinks(tool)
	if err != nil {
		return tool, nil
	}
	if isPersonal(filepath.Dir(filepath.Dir(tool))) && !isSystem(tool) {
		tool = target // a link in ~/bin
	}
	for _, file := range slices.Compact([]string{tool, target}) {
		switch folder := filepath.Dir(file); {
		case isSystem(file):
		case filepath.Base(folder) != "bin" || isPersonal(filepath.Dir(folder)):
			parts = append(parts, file)
		default:
			parts = append(parts, matching(filepath.Dir(folder), toolParts)...)
		}
	}
	return tool, parts
}

func isSystem(path string) bool {
	return slices.ContainsFunc(systemFolders, func(folder string) bool { return within(path, folder) })
}

// isPersonal reports whether a folder that has a bin is more than the home of one tool.
func isPersonal(folder string) bool {
	home, _ := os.UserHomeDir()
	return folder == "/" || within(home, folder) || folder == filepath.Join(home, ".local")
}

func within(path, folder string) bool {
	return path == folder || strings.HasPrefix(path, folder+string(filepath.Separator))
}

func matching(folder string, patterns []string) (paths []string) {
	for _, pattern := range patterns {
		parent := filepath.Join(folder, filepath.Dir(pattern))
		entries, _ := os.ReadDir(parent)
		for _, entry := range entries {
			if matches, _ := filepath.Match(filepath.Base(pattern), entry.Name()); !matches {
				continue
			}
			path := filepath.Join(parent, entry.Name())
			if _, err := os.Stat(path); err == nil {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// behindLauncher asks a tool where it really is, if the job is confined: a launcher such as rustup
// needs the user's own files. The tool's answer, with the rest joined to it, is the path.
func (j *job) behindLauncher(ctx context.Context, tool string, ask []string, rest ...string) string {
	if j.wrapper == nil {
		return tool
	}
	result, err := Run(ctx, Command{Path: tool, Args: ask, Env: []string{"GOTOOLCHAIN=local"}}, j.dir, "", compilerLimits)
	path := filepath.Join(append([]string{strings.TrimSpace(result.Stdout)}, rest...)...)
	if _, missing := os.Stat(path); err != nil || missing != nil || !filepath.IsAbs(path) {
		return tool
	}
	return path
}

// withGoFolders gives a confined Go compiler its library, and a cache without which each build would
// compile that anew. Builds can share it, since without cgo no code of a student's runs in one.
func (j *job) withGoFolders(compiler Command) Command {
	if j.wrapper == nil {
		return compiler
	}
	compiler.Confinement = &Confinement{}
	compiler.Env = append(compiler.Env, "CGO_ENABLED=0")
	root := filepath.Dir(filepath.Dir(compiler.Path))
	if !isSystem(root) && !isPersonal(root) {
		compiler.Confinement.readable = matching(root, []string{"src", "pkg", "go.env", "VERSION"})
	}
	if cache, err := os.UserCacheDir(); err == nil {
		if cache = filepath.Join(cache, "gridstep", "go-build"); os.MkdirAll(cache, 0o700) == nil {
			compiler.Confinement.writable = []string{cache}
			compiler.Env = append(compiler.Env, "GOCACHE="+cache)
		}
	}
	return compiler
}
