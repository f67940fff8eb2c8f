package filedialog

import (
	"context"
	"errors"
	"runtime"
	"time"

	"github.com/sqweek/dialog"
	"golang.org/x/sys/windows"
)

// System returns the system's dialog.
func System() Ask { return ask }

func ask(ctx context.Context, request Request) (string, error) {
	var path string
	var err error
	thread, done := make(chan uint32, 1), make(chan struct{})
	go func() {
		defer close(done)
		runtime.LockOSThread() // for good, so that the thread ends with its COM state
		thread <- windows.GetCurrentThreadId()
		if err = windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED); err == nil {
			defer windows.CoUninitialize()
			path, err = show(request)
		}
	}()
	select {
	case <-done:
	case <-ctx.Done():
		closeWindows(<-thread, done)
		return "", nil
	}
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}

func show(request Request) (string, error) {
	if request.Folder {
		return dialog.Directory().Title(request.Title).SetStartDir(request.Dir).Browse()
	}
	file := dialog.File().Title(request.Title).SetStartDir(request.Dir)
	if request.Name != "" {
		return file.SetStartFile(request.Name).Save()
	}
	return file.Load()
}

var (
	user32            = windows.NewLazySystemDLL("user32.dll")
	enumThreadWindows = user32.NewProc("EnumThreadWindows")
	postMessage       = user32.NewProc("PostMessageW")
	closeWindow       = windows.NewCallback(func(window, _ uintptr) uintptr {
		const wmClose = 0x10
		if windows.IsWindowVisible(windows.HWND(window)) {
			_, _, _ = postMessage.Call(window, wmClose, 0, 0) // closeWindows tries again
		}
		return 1
	})
)

// closeWindows keeps trying for a second, since the dialog may not have come up yet.
func closeWindows(thread uint32, done <-chan struct{}) {
	for range 10 {
		_, _, _ = enumThreadWindows.Call(uintptr(thread), closeWindow, 0) // it fails if there is no window
		select {
		case <-done:
			return
		case <-time.After(100 * time.Millisecond):
		}
	}
}
