package cli

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime/debug"
	"strconv"

	"gridstep/engine"
	"gridstep/ui/internal/terminal"
)

// fileArg is the optional FILE.
func fileArg(args []string) string {
	if len(args) == 0 {
		return ""
	}
	return args[0]
}

// readFile gives a file to read, or standard input for "" and "-". An error names the file.
func (a *app) readFile(path string, read func(io.Reader) error) error {
	// Left alone, the collector would let the heap double round the largest input.
	const readingMemory = 176 << 20
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(readingMemory))
	if path == "" || path == "-" {
		return read(a.stdin)
	}
	if err := checkFile(path); err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return fileError(path, err)
	}
	defer func() { _ = file.Close() }() // it was only read
	if err := read(file); err != nil {
		return fileError(path, err)
	}
	return nil
}

func checkFile(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return fileError(path, err)
	}
	if info.IsDir() {
		return fileError(path, engine.Msg("cli.file.folder"))
	}
	return nil
}

// fileError puts a file's name before what went wrong with it.
func fileError(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		err = engine.Msg("cli.file.missing")
	} else if errors.Is(err, fs.ErrPermission) {
		err = engine.Msg("cli.file.forbidden")
	} else if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return engine.Msg("cli.file", "file", path, "fault", err)
}

// print writes a result to standard output. It may quote a user's file or program.
func (a *app) print(result string) error {
	_, err := io.WriteString(a.stdout, terminal.Text(result))
	return outputError(err)
}

func outputError(err error) error {
	if err != nil {
		return engine.Msg("cli.cannot-write", "fault", err)
	}
	return nil
}

// jsonVersion is the "version" of every JSON document.
const jsonVersion = 1

// printJSON prints a struct or a map as one document, with "version" put first.
func (a *app) printJSON(document any) error {
	head, err := openJSON(document)
	if err != nil {
		return err
	}
	return a.print(head + "}\n")
}

// openJSON is a document without its closing brace, so that more fields can follow.
func openJSON(document any) (string, error) {
	fields, err := json.Marshal(document)
	if err != nil {
		return "", err
	}
	head := `{"version":` + strconv.Itoa(jsonVersion)
	fields = fields[1 : len(fields)-1]
	if len(fields) > 0 {
		head += "," + string(fields)
	}
	return head, nil
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&fs.ModeCharDevice != 0
}
