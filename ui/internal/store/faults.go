package store

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"syscall"

	"gridstep/engine"
)

// writeFault words what the system said in terms of the file that the user knows.
func writeFault(path string, err error) error {
	code, _ := errors.AsType[syscall.Errno](err)
	switch {
	case diskFull(code):
		return engine.Msg("store.full", "path", path)
	case errors.Is(err, fs.ErrPermission) || diskReadOnly(code):
		return engine.Msg("store.read-only", "path", path)
	case absent(err):
		return engine.Msg("store.no-folder", "path", path)
	default:
		return engine.Msg("store.cannot-write", "path", path, "cause", cause(err))
	}
}

func diskFull(code syscall.Errno) bool {
	const handleDiskFull, windowsDiskFull = 39, 112
	if runtime.GOOS == "windows" {
		return code == handleDiskFull || code == windowsDiskFull
	}
	return code == syscall.ENOSPC || code == syscall.EDQUOT || code == syscall.EFBIG
}

func diskReadOnly(code syscall.Errno) bool {
	const writeProtect = 19
	if runtime.GOOS == "windows" {
		return code == writeProtect
	}
	return code == syscall.EROFS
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
