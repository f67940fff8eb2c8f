package store

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"syscall"

	"gridstep/engine"
)

// writeFault words what the system said in terms of the file that the user knows.
func writeFault(path string, err error) error {
	code, _ := errors.AsType[syscall.Errno](err)
	full, readOnly := []syscall.Errno{syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG}, syscall.EROFS
	if runtime.GOOS == "windows" {
		const writeProtect, handleDiskFull, diskFull = 19, 39, 112
		full, readOnly = []syscall.Errno{handleDiskFull, diskFull}, writeProtect
	}
	switch {
	case slices.Contains(full, code):
		return engine.Msg("store.full", "path", path)
	case errors.Is(err, fs.ErrPermission) || code == readOnly:
		return engine.Msg("store.read-only", "path", path)
	case absent(err):
		return engine.Msg("store.no-folder", "path", path)
	default:
		return engine.Msg("store.cannot-write", "path", path, "cause", cause(err))
	}
}

func absent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// cause drops the path from a system error, which may be that of a draft or a lock.
func cause(err error) string {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err.Error()
	}
	if linkError, ok := errors.AsType[*os.LinkError](err); ok {
		return linkError.Err.Error()
	}
	return err.Error()
}
