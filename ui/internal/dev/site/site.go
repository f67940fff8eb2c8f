// Package site builds the static site that holds Gridstep for a browser.
package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"gridstep/lessons/text"
)

//go:embed page
var page embed.FS

// Program is the name of the compiled window.
const Program = "gridstep.wasm"

// tags leave out Fyne's emoji font, its checks on threads, and a protocol that a browser speaks itself.
const tags = "no_emoji,migrated_fynedo,nethttpomithttp2"

// inlined are the packages in which a step or a search spends its time. Inlining all would add a megabyte.
var inlined = []string{
	"runtime", "internal/runtime/...", "internal/abi", "internal/bytealg", "sync/...", "math", "math/bits", "unicode/...", "image/...", "golang.org/x/image/...",
	"gridstep/engine", "gridstep/ui/internal/paint",
}

// lexers are those of the listings' languages.
var lexers = map[string]string{"cpp.xml": "c++.xml", "python.xml": "python.xml"}

var (
	fonts = []string{"chinese-regular.ttf", "chinese-bold.ttf", "mono-full.ttf"}
	// fontsOf holds those that a language's own texts need. The rest are fetched when a user's text does.
	fontsOf = map[string][]string{"vi": {"mono-full.ttf"}, "zh-Hant": fonts}
	texts   = []string{"loading", "no-script", "no-server", "too-old", "no-webgl", "not-loaded", "stopped", "missing-file"}
)

// contents is what index.html tells start.js.
type contents struct {
	Version string // changes with any file
	Files   map[string]packed
	First   map[string][]string // what the first visit fetches for working offline, by language
	Texts   map[string]map[string]string
}

type packed struct {
	Address string
	Size    int
}

// Build writes the site into a folder that exists. It must run inside the project.
func Build(dir, version string) error {
	large, small, err := gather(dir, version)
	if err != nil {
		return err
	}
	site := contents{Files: map[string]packed{}, First: map[string][]string{}, Texts: pageTexts()}
	for _, language := range text.Languages() {
		site.First[language] = append(slices.Sorted(maps.Keys(lexers)), fontsOf[language]...)
	}
	for name, data := range large {
		small[name+".gz"] = pack(data)
	}
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(small)) {
		sum.Write(small[name])
	}
	site.Version = fmt.Sprintf("%x", sum.Sum(nil)[:6])
	for name := range large {
		site.Files[name] = packed{Address: name + ".gz?v=" + site.Version, Size: len(small[name+".gz"])}
	}
	var index bytes.Buffer
	if err := template.Must(template.New("").Parse(string(small["index.html"]))).Execute(&index, site); err != nil {
		return err
	}
	small["index.html"] = index.Bytes()
	for name, data := range small {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// FirstVisit is the number of bytes that the first visit to a built site downloads, in a language.
func FirstVisit(dir, language string) (total int64, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil {
			return 0, err
		}
		if name := strings.TrimSuffix(entry.Name(), ".gz"); !slices.Contains(fonts, name) || slices.Contains(fontsOf[language], name) {
			total += info.Size()
		}
	}
	return total, err
}

// gather returns the files that are to be packed, and those that are not.
func gather(scratch, version string) (large, small map[string][]byte, err error) {
	program := filepath.Join(scratch, Program)
	defer func() { _ = os.Remove(program) }() // the site holds it packed
	build := []string{"build", "-tags", tags, "-trimpath", "-ldflags", "-s -w -X main.version=" + version, "-gcflags=all=-l"}
	for _, pattern := range inlined {
		build = append(build, "-gcflags="+pattern+"=")
	}
	if _, err := runGo(append(build, "-o", program, "gridstep/ui/internal/gridstep-web")...); err != nil {
		return nil, nil, err
	}
	folders, err := runGo("list", "-f", "{{.Dir}}", "gridstep", "github.com/alecthomas/chroma/v2", "syscall/js")
	if err != nil {
		return nil, nil, err
	}
	project, chroma, goRoot := folders[0], folders[1], filepath.Join(folders[2], "../../..")
	largePaths := map[string]string{Program: program}
	for _, name := range fonts {
		largePaths[name] = filepath.Join(project, "ui/internal/fonts", name)
	}
	for name, file := range lexers {
		largePaths[name] = filepath.Join(chroma, "lexers/embedded", file)
	}
	if large, err = readAll(largePaths, os.ReadFile); err != nil {
		return nil, nil, err
	}
	small, err = readAll(map[string]string{
		"wasm_exec.js": filepath.Join(goRoot, "lib/wasm/wasm_exec.js"), "icon.svg": filepath.Join(project, "ui/desktop/icon.svg"),
	}, os.ReadFile)
	if err != nil {
		return nil, nil, err
	}
	own, err := readAll(map[string]string{"index.html": "page/index.html", "start.js": "page/start.js", "worker.js": "page/worker.js"}, page.ReadFile)
	maps.Copy(small, own)
	return large, small, err
}

// runGo runs the go command for a browser, and returns the lines that it printed.
func runGo(args ...string) ([]string, error) {
	var faults bytes.Buffer
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), &faults
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s", args[0], err, &faults)
	}
	return strings.Split(strings.TrimSpace(string(output)), "\n"), nil
}

func readAll(paths map[string]string, read func(path string) ([]byte, error)) (map[string][]byte, error) {
	files := map[string][]byte{}
	for name, path := range paths {
		data, err := read(path)
		if err != nil {
			return nil, err
		}
		files[name] = data
	}
	return files, nil
}

// pack writes to memory, which cannot fail.
func pack(data []byte) []byte {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = packer.Write(data)
	_ = packer.Close()
	return packed.Bytes()
}

func pageTexts() map[string]map[string]string {
	all := map[string]map[string]string{}
	for _, language := range text.Languages() {
		all[language] = map[string]string{}
		for _, key := range texts {
			all[language][key] = text.For(language).T("page." + key)
		}
	}
	return all
}
